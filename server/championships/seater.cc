#include "server/championships/seater.h"

#include <algorithm>

#include "base/error.h"
#include "engine/tournament/draw.h"
#include "proto/mapping/championships.h"

namespace sakkok::server {
namespace {

using tournament::kComputer;

bool is_among(const EntrantIds& ids, AccountId entrant) {
  return std::ranges::count(ids, entrant) > 0;
}

}  // namespace

Seater::Seater(const ChampionshipRecord& record) : record_(record), entrants_(record) {
  const auto asks_for_bye = [&](const api::Entry* entry) {
    return std::ranges::count(entry->requested_byes, record.next_round()) > 0;
  };
  for (const AccountId entrant : entrants_.ids()) {
    const auto& members = entrants_.members(entrant);
    if (std::ranges::any_of(members, &api::Entry::withdrawn)) continue;
    if (std::ranges::any_of(members, asks_for_bye)) {
      resting_.push_back(entrant);
    } else if (!record.settings.check_in_required ||
               std::ranges::all_of(members, &api::Entry::checked_in)) {
      available_.push_back(entrant);
    }
  }
}

tournament::Round Seater::draw() const {
  return tournament::draw_round(to_tournament(record_), available_);
}

bool Seater::is_available(AccountId entrant) const { return is_among(available_, entrant); }

bool Seater::has_seat(const tournament::Round& round, AccountId entrant) const {
  return is_among(placed(round), entrant);
}

std::optional<tournament::Round> Seater::finals_due(const tournament::Round& finals) const {
  tournament::Championship before = to_tournament(record_);
  std::erase_if(before.rounds,
                [&](const tournament::Round& round) { return round.number >= finals.number; });
  // Once they have started, who has left or come since is of no account.
  EntrantIds candidates = available_;
  if (finals.number != record_.next_round()) {
    for (const AccountId entrant : placed(finals)) candidates.push_back(entrant);
  }
  try {
    return tournament::draw_round(before, candidates);
  } catch (const Error& refusal) {
    if (refusal.cause() != Cause::WrongState) throw;
    return std::nullopt;
  }
}

std::set<std::set<AccountId>> Seater::companies(const tournament::Round& round) const {
  std::set<std::set<AccountId>> all;
  for (const tournament::Table& table : round.tables) {
    std::set<AccountId> company;
    for (int seat = 0; seat < seats_per_table(); ++seat) company.insert(occupant(table, seat));
    all.insert(std::move(company));
  }
  return all;
}

EntrantIds Seater::leavers(const tournament::Round& round) const {
  EntrantIds left = placed(round);
  std::erase_if(left, [&](AccountId entrant) { return is_among(available_, entrant); });
  return left;
}

EntrantIds Seater::newcomers(const tournament::Round& round) const {
  if (round.stage != tournament::Stage::Qualifying) return {};
  const EntrantIds drawn = placed(round);
  EntrantIds come = available_;
  std::erase_if(come, [&](AccountId entrant) { return is_among(drawn, entrant); });
  return come;
}

std::optional<tournament::Round> Seater::mended(tournament::Round round) const {
  const EntrantIds left = leavers(round);
  EntrantIds spare = newcomers(round);
  if (left.empty() && spare.empty()) return round;
  if (round.stage != tournament::Stage::Qualifying || record_.settings.filler_level > 0)
    return std::nullopt;

  std::ranges::copy_if(round.forced_byes, std::back_inserter(spare),
                       [&](AccountId entrant) { return !is_among(left, entrant); });
  for (tournament::Table& table : round.tables) {
    for (int seat = 0; seat < seats_per_table(); ++seat) {
      if (!is_among(left, occupant(table, seat))) continue;
      if (spare.empty()) return std::nullopt;
      put(table, seat, spare.front());
      spare.erase(spare.begin());
    }
  }
  if (std::ssize(spare) >= seats_per_table()) return std::nullopt;
  round.forced_byes = spare;
  return round;
}

int Seater::seats_per_table() const { return record_.has_fixed_pairs() ? 2 : 4; }

AccountId Seater::occupant(const tournament::Table& table, int seat) const {
  return entrants_.entrant_of(table.seats.at(seat).player);
}

void Seater::put(tournament::Table& table, int seat, AccountId entrant) const {
  table.seats.at(seat).player = entrant;
  if (seats_per_table() == 4) return;
  table.seats.at(seat + 2).player = entrant;
  if (entrant == kComputer) return;
  for (const api::Entry* member : entrants_.members(entrant)) {
    if (member->person.account_id != entrant)
      table.seats.at(seat + 2).player = member->person.account_id;
  }
}

db::StoredRound Seater::as_round(const tournament::Round& drawn) const {
  const int number = record_.next_round();
  const db::StoredRound* prepared = record_.find_round(number);
  db::StoredRound round{{.number = number,
                         .state = prepared != nullptr ? prepared->state : api::RoundState::Draft,
                         .stage = to_api(drawn.stage),
                         .start_time = record_.appointment(number).start_time,
                         .cut_off_time = record_.appointment(number).cut_off_time,
                         .revision = prepared != nullptr ? prepared->revision + 1 : 1,
                         .shown_number = record_.shown_number(number),
                         .announced_only = record_.appointment(number).announced_only}};
  const Occupant computer{.computer_level = std::max(record_.settings.filler_level, 1)};
  std::set<AccountId> placed;
  for (const tournament::Table& table : drawn.tables) {
    db::DrawnTable& seated = round.tables.emplace_back();
    seated.number = static_cast<int>(round.tables.size());
    if (prepared != nullptr && seated.number <= std::ssize(prepared->tables))
      seated.over_the_board = prepared->tables[seated.number - 1].over_the_board;
    for (const Army army : kArmies) {
      const AccountId player = table.seats.at(index_of(army)).player;
      seated.seats[army] = player == kComputer ? computer : Occupant{.account = player};
      placed.insert(player);
    }
  }
  const auto add_byes = [&](const EntrantIds& ids, bool requested) {
    for (const AccountId entrant : ids) {
      for (const api::Entry* member : entrants_.members(entrant)) {
        if (placed.insert(member->person.account_id).second)
          round.byes.push_back({member->person.account_id, requested});
      }
    }
  };
  add_byes(drawn.forced_byes, false);
  if (round.stage == api::Stage::Main) add_byes(resting_, true);
  std::ranges::sort(round.byes, {}, &db::Bye::player);
  return round;
}

EntrantIds Seater::placed(const tournament::Round& round) const {
  EntrantIds ids = round.forced_byes;
  for (const tournament::Table& table : round.tables) {
    for (int seat = 0; seat < seats_per_table(); ++seat) {
      if (occupant(table, seat) != kComputer) ids.push_back(occupant(table, seat));
    }
  }
  return ids;
}

}  // namespace sakkok::server
