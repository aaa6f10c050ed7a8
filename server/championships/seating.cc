#include "server/championships/seating.h"

#include <algorithm>
#include <functional>

#include "base/translate.h"
#include "server/championships/seater.h"

namespace sakkok::server {
namespace {

// A seat or a forced bye of a round, which can be read and given to another.
struct Place {
  AccountId entrant;
  std::function<void(AccountId)> give;
};

// Anybody who is entered and could play may take a seat in the finals.
Place place_outside_finals(const ChampionshipRecord& record, const Seater& seater,
                           const tournament::Round& finals, AccountId player) {
  if (std::ranges::none_of(record.entries, [&](const api::Entry& entry) {
        return entry.person.account_id == player;
      }))
    throw Error(Cause::NotFound, tr("This member is not entered in {}.", record.settings.name));
  const AccountId entrant = seater.entrants().entrant_of(player);
  const std::string name = seater.entrants().name(entrant);
  if (seater.has_seat(finals, entrant))
    throw Error(Cause::WrongState, tr("{} has a seat in this round already.", name));
  if (!seater.is_available(entrant)) {
    throw Error(
        Cause::WrongState,
        tr("{} has withdrawn, has not checked in, or has asked to sit this round out.", name));
  }
  return {entrant, [](AccountId) {}};
}

Place place_at(const ChampionshipRecord& record, const Seater& seater, tournament::Round& round,
               const api::Spot& spot) {
  if (spot.table == 0 && round.stage != tournament::Stage::Qualifying)
    return place_outside_finals(record, seater, round, spot.account_id);
  if (spot.table == 0) {
    for (AccountId& entrant : round.forced_byes) {
      const auto& members = seater.entrants().members(entrant);
      if (std::ranges::none_of(members, [&](const api::Entry* member) {
            return member->person.account_id == spot.account_id;
          }))
        continue;
      return {entrant, [&entrant](AccountId other) { entrant = other; }};
    }
    throw Error(Cause::NotFound, tr("This player has no forced bye in this round."));
  }
  if (spot.table < 0 || spot.table > std::ssize(round.tables) || !spot.army) {
    throw Error(Cause::NotFound, tr("This round has no such seat."));
  }
  tournament::Table& table = round.tables[spot.table - 1];
  const int seat = index_of(*spot.army) % seater.seats_per_table();
  return {seater.occupant(table, seat),
          [&seater, &table, seat](AccountId other) { seater.put(table, seat, other); }};
}

}  // namespace

db::StoredRound draw_next_round(const ChampionshipRecord& record) {
  const Seater seater(record);
  return seater.as_round(seater.draw());
}

db::StoredRound ready_next_round(const ChampionshipRecord& record) {
  const db::StoredRound* prepared = record.find_round(record.next_round());
  if (prepared == nullptr) return draw_next_round(record);
  const Seater seater(record);
  const auto mended = seater.mended(to_tournament(*prepared, seater.entrants()));
  db::StoredRound ready = seater.as_round(mended ? *mended : seater.draw());
  ready.outdated = mended && prepared->outdated;
  return ready;
}

db::StoredRound with_spots_swapped(const ChampionshipRecord& record, const db::StoredRound& round,
                                   const api::Spot& first, const api::Spot& second) {
  const Seater seater(record);
  tournament::Round edited = to_tournament(round, seater.entrants());
  const Place one = place_at(record, seater, edited, first);
  const Place other = place_at(record, seater, edited, second);
  one.give(other.entrant);
  other.give(one.entrant);
  std::erase(edited.forced_byes, tournament::kComputer);
  db::StoredRound swapped = seater.as_round(edited);
  swapped.outdated = round.outdated;
  return swapped;
}

}  // namespace sakkok::server
