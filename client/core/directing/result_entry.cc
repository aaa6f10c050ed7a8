#include "client/core/directing/result_entry.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/directing/typed_input.h"
#include "engine/rules/names.h"

namespace sakkok::client {
namespace {

constexpr char kAbsentMark = '-';
constexpr char kSharedMark = '=';

bool are_rivals(Variant game, Army one, Army other) {
  return one != other && !(has_partners(game) && partner_of(one) == other);
}

void check_places(Variant game, const PerArmy<int>& places, bool is_shared) {
  bool has_tie = false;
  for (const Army one : kArmies) {
    for (const Army other : kArmies) {
      if (one >= other || places[one] == 0 || places[other] == 0) continue;
      const bool are_level = places[one] == places[other];
      if (!are_rivals(game, one, other) && !are_level)
        throw Error(Cause::BadInput, tr("Partners have the same place: 1212, or 2121."));
      if (!are_rivals(game, one, other) || !are_level) continue;
      has_tie = true;
      if (is_shared) continue;
      throw Error(Cause::BadInput,
                  tr("{0} and {1} have the same place. If they shared it, type = after the digits.",
                     army_name(one), army_name(other)));
    }
  }
  if (is_shared && !has_tie)
    throw Error(Cause::BadInput, tr("The = says that a place is shared, but none is."));
}

}  // namespace

ResultEntry::ResultEntry(Variant game, const std::vector<api::SeatResult>& known) : game_(game) {
  PerArmy<int> places;
  for (const Army player : kArmies) {
    const api::SeatResult& seat = known.at(index_of(player));
    places[player] = seat.absent ? 0 : seat.place;
    kings_[player] = seat.kings_captured;
  }
  take_places(places);
}

void ResultEntry::pick(Army player) {
  fault_.clear();
  absent_[player] = false;
  const bool all_are_picked = std::ranges::all_of(kArmies, [this](Army each) {
    return absent_[each] || std::ranges::count(picked_, each) > 0;
  });
  if (all_are_picked || has_partners(game_)) picked_.clear();
  const auto found = std::ranges::find(picked_, player);
  const bool had_a_place = found != picked_.end();
  picked_.erase(found, picked_.end());
  for (const Army each : kArmies) {
    const bool stays_last = each == player && !had_a_place && !picked_.empty();
    if (std::ranges::count(picked_, each) == 0 && !stays_last) level_[each] = false;
  }
  if (!had_a_place) picked_.push_back(player);
}

void ResultEntry::set_level(Army player, bool level) {
  level_[player] = level;
  if (has_partners(game_)) level_[partner_of(player)] = level;
}

void ResultEntry::set_absent(Army player, bool absent) {
  fault_.clear();
  absent_[player] = absent;
  std::erase(picked_, player);
  level_ = {};
}

bool ResultEntry::can_be_level(Army player) const {
  const std::vector<Army> order = finishing_order();
  return std::ranges::count(order, player) > 0 && are_rivals(game_, order.front(), player);
}

std::vector<Army> ResultEntry::finishing_order() const {
  std::vector<Army> order = picked_;
  std::vector<Army> left;
  for (const Army player : kArmies) {
    if (!absent_[player] && std::ranges::count(picked_, player) == 0) left.push_back(player);
  }
  const bool is_one_side = !left.empty() && std::ranges::none_of(left, [&](Army player) {
    return are_rivals(game_, left.front(), player);
  });
  if (is_one_side || (has_partners(game_) && !picked_.empty()))
    order.insert(order.end(), left.begin(), left.end());
  return fault_.empty() ? order : std::vector<Army>();
}

PerArmy<int> ResultEntry::places() const {
  const std::vector<Army> order = finishing_order();
  PerArmy<int> places;
  for (std::size_t at = 0; at < order.size(); ++at) {
    const Army player = order[at];
    if (has_partners(game_)) {
      places[player] = are_rivals(game_, order.front(), player) && !level_[player] ? 2 : 1;
    } else {
      places[player] = at > 0 && level_[player] ? places[order[at - 1]] : static_cast<int>(at) + 1;
    }
  }
  return places;
}

bool ResultEntry::is_complete() const {
  return std::ranges::all_of(kArmies,
                             [this](Army player) { return absent_[player] || place(player) != 0; });
}

// One with place 0 is absent.
void ResultEntry::take_places(const PerArmy<int>& places) {
  picked_.clear();
  for (const Army player : kArmies) {
    absent_[player] = places[player] == 0;
    if (!absent_[player]) picked_.push_back(player);
  }
  std::ranges::stable_sort(picked_, {}, [&](Army player) { return places[player]; });
  level_ = {};
  for (std::size_t at = 1; at < picked_.size(); ++at) {
    const Army ahead = picked_[has_partners(game_) ? 0 : at - 1];
    level_[picked_[at]] = places[picked_[at]] == places[ahead];
  }
}

void ResultEntry::read(std::string_view text) {
  std::string marks(text);
  std::erase_if(marks, [](char mark) { return mark == ' ' || mark == ','; });
  const bool is_shared = std::erase(marks, kSharedMark) > 0;
  if (marks.empty()) return;
  if (marks.size() != kArmies.size() || marks.find_first_not_of("1234-") != std::string::npos) {
    throw Error(Cause::BadInput, tr("Type four places from 1 to 4, as the players are listed. Type "
                                    "- for one who is absent."));
  }
  PerArmy<int> places;
  for (const Army player : kArmies) {
    const char mark = marks[index_of(player)];
    places[player] = mark == kAbsentMark ? 0 : mark - '0';
  }
  check_places(game_, places, is_shared);
  take_places(places);
}

void ResultEntry::type(std::string_view text) {
  picked_.clear();
  level_ = absent_ = {};
  fault_.clear();
  try {
    read(text);
  } catch (const Error& error) {
    fault_ = error.what();
  }
}

std::string ResultEntry::text() const {
  if (!is_complete()) return {};
  std::string text;
  for (const Army player : kArmies)
    text += absent_[player] ? kAbsentMark : static_cast<char>('0' + place(player));
  if (std::ranges::any_of(kArmies, [this](Army player) { return is_level(player); }))
    text += kSharedMark;
  return text;
}

std::vector<api::SeatResult> ResultEntry::value() const {
  if (!fault_.empty()) throw Error(Cause::BadInput, fault_);
  if (!is_complete()) {
    throw Error(Cause::BadInput,
                has_partners(game_)
                    ? tr("Click one of the winners, or type the places.")
                    : tr("Click the players in finishing order, or type their places."));
  }
  std::vector<api::SeatResult> seats;
  seats.reserve(kArmies.size());
  for (const Army player : kArmies)
    seats.push_back({place(player), kings_[player], absent_[player]});
  seats = normalised_result(seats);
  if (!has_partners(game_)) return seats;

  // Partners have one place, also where one of them played both armies.
  PerArmy<int> best;
  for (const Army player : kArmies)
    best[player] =
        std::min(seats[index_of(player)].place, seats[index_of(partner_of(player))].place);
  for (const Army player : kArmies)
    seats[index_of(player)].place = best[player] <= best[next_army(player)] ? 1 : 3;
  return seats;
}

}  // namespace sakkok::client
