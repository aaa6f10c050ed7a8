#include "client/core/board/verdict.h"

#include <algorithm>

#include "base/translate.h"
#include "engine/rules/names.h"

namespace sakkok::client {
namespace {

bool is_drawn_by_all(const GameResult& result) {
  return std::ranges::all_of(result.seats, [](const SeatResult& seat) { return seat.place == 1; });
}

// One who has both armies of a pair is one winner.
std::vector<Army> winners_of(const Game& game, const GameResult& result) {
  std::vector<Army> winners;
  for (const Army army : kArmies) {
    const bool is_named = !winners.empty() && !game.occupant(army).is_computer() &&
                          game.occupant(army).account != AccountId{} &&
                          game.occupant(army) == game.occupant(winners.front());
    if (result.seats[army].place == 1 && !result.seats[army].absent && !is_named)
      winners.push_back(army);
  }
  return winners;
}

Verdict final_verdict(const Game& game, const GameResult& result, const Seating& seating) {
  const SeatNames names = full_names(seating);
  Verdict verdict{
      .is_final = true, .detail = ending_caption(result.ending) + ".", .outlook = seating.outlook};
  for (const Army army : kArmies) {
    const Seating::Seat& seat = seating.seats[army];
    verdict.lines.push_back(
        {army,
         result.seats[army].absent ? tr("Absent") : place_caption(game, result.seats[army].place),
         seat.name.empty() ? army_name(army) : seat.name, seat.points, seat.rating_change,
         seat.is_users});
  }
  std::ranges::stable_sort(verdict.lines, {}, [&](const Verdict::Line& line) {
    return std::pair(result.seats[line.army].absent, result.seats[line.army].place);
  });

  const std::vector<Army> winners = winners_of(game, result);
  // Where several people share the screen, "you" would say nothing.
  const auto is_users = [&](Army army) { return seating.seats[army].is_users; };
  const bool have_all_users_won =
      std::ranges::any_of(kArmies, is_users) && std::ranges::all_of(kArmies, [&](Army army) {
        return !is_users(army) || (result.seats[army].place == 1 && !result.seats[army].absent);
      });
  if (winners.empty()) {
    verdict.headline = tr("Nobody turned up");
  } else if (is_drawn_by_all(result)) {
    verdict.headline = tr("The game is drawn.");
  } else if (winners.size() > 1 && !has_partners(game.variant())) {
    verdict.headline = tr("First place is shared.");
  } else if (have_all_users_won) {
    verdict.is_users_win = true;
    verdict.headline = tr("You have won!");
  } else {
    verdict.headline = winners.size() == 1
                           ? tr("{} has won.", names[winners[0]])
                           : tr("{0} and {1} have won.", names[winners[0]], names[winners[1]]);
  }
  return verdict;
}

// The last of the users to leave the game, once none of them is in it.
std::optional<Army> user_who_is_out(const Game& game, const Seating& seating) {
  std::optional<Army> last;
  if (has_partners(game.variant()) || !game.has_started()) return last;
  for (const Army army : kArmies) {
    if (!seating.seats[army].is_users) continue;
    if (game.is_playing(army)) return std::nullopt;
    if (!last || game.place_of(army) < game.place_of(*last)) last = army;
  }
  return last;
}

}  // namespace

std::optional<Verdict> verdict_of(const Game& game, const Seating& seating,
                                  std::span<const TakenKing> kings) {
  if (const auto& result = game.result()) return final_verdict(game, *result, seating);
  const SeatNames names = full_names(seating);
  if (game.is_over()) {
    const std::optional<Army> player = who_called_off(game);
    return Verdict{.is_final = true,
                   .headline = player ? tr("{} has called the game off.", names[*player])
                                      : tr("The game has been annulled."),
                   .outlook = seating.outlook};
  }
  const std::optional<Army> user = user_who_is_out(game, seating);
  if (!user) return std::nullopt;
  const auto taken = std::ranges::find(kings, *user, &TakenKing::victim);
  const bool by_capture = game.exit_of(*user) == Exit::KingTaken && taken != kings.end();
  return Verdict{.headline = tr("You are out, in place {}.", game.place_of(*user)),
                 .detail = by_capture ? tr("{} took your king.", names[taken->captor])
                                      : exit_caption(game.exit_of(*user)) + "."};
}

std::string place_caption(const Game& game, int place) {
  if (const auto& result = game.result(); result && is_drawn_by_all(*result))
    return tr_in("result", "Draw");
  if (!has_partners(game.variant())) return tr("Place {}", place);
  return place == 1 ? tr("Won") : tr("Lost");
}

SeatNames full_names(const Seating& seating) {
  SeatNames names;
  for (const Army army : kArmies) names[army] = seating.seats[army].name;
  return names_with_colours(names);
}

}  // namespace sakkok::client
