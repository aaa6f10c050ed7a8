#include "server/championships/seating.h"

#include <algorithm>
#include <set>

#include "base/translate.h"
#include "db/stores/mail_store.h"
#include "engine/tournament/draw.h"
#include "engine/tournament/warnings.h"
#include "proto/mapping/championships.h"
#include "server/championships/entrants.h"

namespace sakkok::server {
namespace {

using EntrantIds = std::vector<AccountId>;
using tournament::kComputer;

bool is_among(const EntrantIds& ids, AccountId entrant) {
  return std::ranges::count(ids, entrant) > 0;
}

// The next round of a record, and who wants to play in it.
class Seating {
 public:
  explicit Seating(const ChampionshipRecord& record) : record_(record), entrants_(record) {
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

  const Entrants& entrants() const { return entrants_; }

  tournament::Round draw() const {
    return tournament::draw_round(to_tournament(record_), available_);
  }

  bool is_available(AccountId entrant) const { return is_among(available_, entrant); }
  bool has_seat(const tournament::Round& round, AccountId entrant) const {
    return is_among(placed(round), entrant);
  }

  // These finals as they would be drawn now. Nothing while an earlier game has no result.
  std::optional<tournament::Round> finals_due(const tournament::Round& finals) const {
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

  // Who sits together, whatever the colours and the tables' order.
  std::set<std::set<AccountId>> companies(const tournament::Round& round) const {
    std::set<std::set<AccountId>> all;
    for (const tournament::Table& table : round.tables) {
      std::set<AccountId> company;
      for (int seat = 0; seat < seats_per_table(); ++seat) company.insert(occupant(table, seat));
      all.insert(std::move(company));
    }
    return all;
  }

  // Those who have a seat or a forced bye, and no longer want it.
  EntrantIds leavers(const tournament::Round& round) const {
    EntrantIds left = placed(round);
    std::erase_if(left, [&](AccountId entrant) { return is_among(available_, entrant); });
    return left;
  }

  // Those who want to play and were not drawn. Finals are by invitation.
  EntrantIds newcomers(const tournament::Round& round) const {
    if (round.stage != tournament::Stage::Qualifying) return {};
    const EntrantIds drawn = placed(round);
    EntrantIds come = available_;
    std::erase_if(come, [&](AccountId entrant) { return is_among(drawn, entrant); });
    return come;
  }

  // Nothing when the number of tables would have to change.
  std::optional<tournament::Round> mended(tournament::Round round) const {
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

  // A pair's seat is that of its Red or White, and the one opposite goes with it.
  int seats_per_table() const { return record_.has_fixed_pairs() ? 2 : 4; }
  AccountId occupant(const tournament::Table& table, int seat) const {
    return entrants_.entrant_of(table.seats.at(seat).player);
  }
  void put(tournament::Table& table, int seat, AccountId entrant) const {
    table.seats.at(seat).player = entrant;
    if (seats_per_table() == 4) return;
    table.seats.at(seat + 2).player = entrant;
    if (entrant == kComputer) return;
    for (const api::Entry* member : entrants_.members(entrant)) {
      if (member->person.account_id != entrant)
        table.seats.at(seat + 2).player = member->person.account_id;
    }
  }

  // The round in preparation, or a new draft, with this seating.
  db::StoredRound as_round(const tournament::Round& drawn) const {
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

  EntrantIds placed(const tournament::Round& round) const {
    EntrantIds ids = round.forced_byes;
    for (const tournament::Table& table : round.tables) {
      for (int seat = 0; seat < seats_per_table(); ++seat) {
        if (occupant(table, seat) != kComputer) ids.push_back(occupant(table, seat));
      }
    }
    return ids;
  }

 private:
  const ChampionshipRecord& record_;
  Entrants entrants_;
  EntrantIds available_;
  EntrantIds resting_;
};

// A seat or a forced bye of a round, which can be read and given to another.
struct Place {
  AccountId entrant;
  std::function<void(AccountId)> give;
};

// Anybody who is entered and could play may take a seat in the finals.
Place place_outside_finals(const ChampionshipRecord& record, const Seating& seating,
                           const tournament::Round& finals, AccountId player) {
  if (std::ranges::none_of(record.entries, [&](const api::Entry& entry) {
        return entry.person.account_id == player;
      }))
    throw Error(Cause::NotFound, tr("This member is not entered in {}.", record.settings.name));
  const AccountId entrant = seating.entrants().entrant_of(player);
  const std::string name = seating.entrants().name(entrant);
  if (seating.has_seat(finals, entrant))
    throw Error(Cause::WrongState, tr("{} has a seat in this round already.", name));
  if (!seating.is_available(entrant)) {
    throw Error(
        Cause::WrongState,
        tr("{} has withdrawn, has not checked in, or has asked to sit this round out.", name));
  }
  return {entrant, [](AccountId) {}};
}

Place place_at(const ChampionshipRecord& record, const Seating& seating, tournament::Round& round,
               const api::Spot& spot) {
  if (spot.table == 0 && round.stage != tournament::Stage::Qualifying)
    return place_outside_finals(record, seating, round, spot.account_id);
  if (spot.table == 0) {
    for (AccountId& entrant : round.forced_byes) {
      const auto& members = seating.entrants().members(entrant);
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
  const int seat = index_of(*spot.army) % seating.seats_per_table();
  return {seating.occupant(table, seat),
          [&seating, &table, seat](AccountId other) { seating.put(table, seat, other); }};
}

void warn_of_qualification(const Seating& seating, const tournament::Round& finals,
                           std::vector<std::string>& sentences) {
  const std::optional<tournament::Round> due = seating.finals_due(finals);
  if (!due) return;
  for (const AccountId entrant : seating.placed(finals)) {
    if (!seating.has_seat(*due, entrant) && seating.is_available(entrant))
      sentences.push_back(
          tr("{} has a seat, but has not qualified.", seating.entrants().name(entrant)));
  }
  for (const AccountId entrant : seating.placed(*due)) {
    if (!seating.has_seat(finals, entrant))
      sentences.push_back(
          tr("{} has qualified, but has no seat.", seating.entrants().name(entrant)));
  }
}

}  // namespace

db::StoredRound draw_next_round(const ChampionshipRecord& record) {
  const Seating seating(record);
  return seating.as_round(seating.draw());
}

db::StoredRound ready_next_round(const ChampionshipRecord& record) {
  const db::StoredRound* prepared = record.find_round(record.next_round());
  if (prepared == nullptr) return draw_next_round(record);
  const Seating seating(record);
  const auto mended = seating.mended(to_tournament(*prepared, seating.entrants()));
  db::StoredRound ready = seating.as_round(mended ? *mended : seating.draw());
  ready.outdated = mended && prepared->outdated;
  return ready;
}

db::StoredRound with_spots_swapped(const ChampionshipRecord& record, const db::StoredRound& round,
                                   const api::Spot& first, const api::Spot& second) {
  const Seating seating(record);
  tournament::Round edited = to_tournament(round, seating.entrants());
  const Place one = place_at(record, seating, edited, first);
  const Place other = place_at(record, seating, edited, second);
  one.give(other.entrant);
  other.give(one.entrant);
  std::erase(edited.forced_byes, kComputer);
  db::StoredRound swapped = seating.as_round(edited);
  swapped.outdated = round.outdated;
  return swapped;
}

bool rests_on_corrected_result(const ChampionshipRecord& record, const db::StoredRound& round) {
  if (!round.outdated || round.state == api::RoundState::Annulled) return false;
  if (round.stage == api::Stage::Main) {
    const api::Format format = record.settings.format;
    return (format == api::Format::Swiss || format == api::Format::PairsSwiss) &&
           round.state != api::RoundState::Finished;
  }
  const Seating seating(record);
  const tournament::Round finals = to_tournament(round, seating.entrants());
  const std::optional<tournament::Round> due = seating.finals_due(finals);
  return !due || seating.companies(*due) != seating.companies(finals);
}

std::vector<std::string> seating_warnings(const ChampionshipRecord& record,
                                          const db::StoredRound& round) {
  const Seating seating(record);
  const Entrants& entrants = seating.entrants();
  const tournament::Round draft = to_tournament(round, entrants);
  std::vector<std::string> sentences;
  if (rests_on_corrected_result(record, round)) {
    sentences.push_back(
        round.is_in_preparation()
            ? tr("A result has been corrected since this round was drawn. Draw it again.")
            : tr("A result has been corrected since this round was drawn. To draw it again, annul "
                 "it."));
  }
  if (round.stage != api::Stage::Main) warn_of_qualification(seating, draft, sentences);
  if (!round.is_in_preparation()) return sentences;

  const std::size_t earlier = sentences.size();
  for (const AccountId entrant : seating.leavers(draft))
    sentences.push_back(tr("{} no longer plays in this round.", entrants.name(entrant)));
  for (const AccountId entrant : seating.newcomers(draft))
    sentences.push_back(tr("{} has come since the draw.", entrants.name(entrant)));
  if (sentences.size() > earlier) {
    sentences.push_back(
        seating.mended(draft)
            ? tr("When the round is published or started, free seats go to those who have none.")
            : tr("When the round is published or started, it is drawn anew."));
  }
  const auto name_of = [&](AccountId player) { return entrants.name(entrants.entrant_of(player)); };
  for (const tournament::Warning& warning :
       tournament::warnings_for(to_tournament(record), draft)) {
    sentences.push_back(tournament::describe(warning, name_of));
  }
  return sentences;
}

PreparedRound PreparedRound::of(const ChampionshipRecord& record, db::StoredRound round) {
  const db::StoredRound* before = record.find_round(round.number);
  return {.championship = record.id,
          .version = record.version,
          .round = std::move(round),
          .tables_before = before != nullptr ? before->tables : std::vector<db::DrawnTable>()};
}

void PreparedRound::store(Transaction& tx) const {
  require_unchanged(tx.db, championship, version);
  db::save_round(tx.db, championship, round, tables_before);
  if (round.state != api::RoundState::Draft)
    db::queue_round_mails(tx.db, tx.wall_now, championship, round.number);
}

act::Seating seating_act(const db::StoredRound& round) {
  std::string places = "tables=";
  for (const db::DrawnTable& table : round.tables) {
    if (table.number > 1) places += ';';
    for (const Army army : kArmies) {
      const Occupant& drawn = table.seats[army];
      if (army != Army::Red) places += ',';
      places += drawn.is_computer() ? fmt::format("c{}", drawn.computer_level)
                                    : std::to_string(raw(drawn.account));
    }
  }
  for (const db::Bye& bye : round.byes)
    places += fmt::format(" {}={}", bye.requested ? "requested" : "bye", raw(bye.player));
  return {.round = round.number, .stage = raw(round.stage), .places = places};
}

}  // namespace sakkok::server
