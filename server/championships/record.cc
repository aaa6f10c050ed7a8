#include "server/championships/record.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "db/stores/act_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/entry_store.h"
#include "proto/mapping/championships.h"
#include "proto/settings/round_numbers.h"
#include "proto/settings/settings.h"

namespace sakkok::server {
namespace {

// Each annulled round has a replacement.
int last_planned_round(const ChampionshipOutline& championship) {
  const api::Finals finals = championship.settings.finals;
  const int main_rounds = championship.settings.rounds + championship.progress.annulled;
  if (finals == api::Finals::None) return main_rounds;
  return main_rounds + (finals == api::Finals::Final ? 1 : 2);
}

// For a request that names the wrong round: its sender needs the serial number too.
std::string both_numbers(const ChampionshipOutline& championship, int round) {
  const int shown = championship.shown_number(round);
  return shown == round ? std::to_string(round) : fmt::format("{} (#{})", shown, round);
}

}  // namespace

ChampionshipOutline ChampionshipOutline::load(db::Connection& db, ChampionshipId id) {
  return {.id = id,
          .settings = db::championship_settings(db, id),
          .progress = db::progress(db, id),
          .removed = db::is_removed(db, id)};
}

api::ChampionshipState ChampionshipOutline::state() const {
  if (progress.started == 0) return api::ChampionshipState::Open;
  const bool is_over = next_round() == 0 && !has_round_running();
  return is_over ? api::ChampionshipState::Finished : api::ChampionshipState::Running;
}

int ChampionshipOutline::next_round() const {
  const bool all_have_started = settings.finals == api::Finals::None
                                    ? progress.started >= settings.rounds
                                    : progress.final_started;
  return all_have_started ? 0 : progress.started + progress.annulled + 1;
}

bool ChampionshipOutline::has_fixed_pairs() const {
  return tournament::has_fixed_pairs(from_api(settings.format));
}

bool ChampionshipOutline::is_usually_over_the_board() const {
  return setting::value<&api::ChampionshipSettings::over_the_board>(settings);
}

std::vector<int> ChampionshipOutline::shown_numbers() const {
  const int last = last_planned_round(*this);
  std::vector<int> numbers = progress.shown_numbers;
  for (int free = 1; std::ssize(numbers) < last; ++free) {
    if (std::ranges::count(progress.shown_numbers_taken, free) == 0) numbers.push_back(free);
  }
  return numbers;
}

int ChampionshipOutline::shown_number(int round) const {
  return shown_round(shown_numbers(), round);
}

void ChampionshipOutline::require_unfinished() const {
  if (state() != api::ChampionshipState::Finished) return;
  throw Error(Cause::WrongState, tr("{} has no round left to play.", settings.name));
}

void ChampionshipOutline::require_to_come(int round) const {
  const int last = last_planned_round(*this);
  if (next_round() == 0 || round < next_round() || round > last) {
    throw Error(Cause::WrongState,
                tr("Round {} is not one of the rounds to come.", both_numbers(*this, round)));
  }
}

void ChampionshipOutline::require_next(int round) const {
  if (round >= 1 && round <= progress.started + progress.annulled)
    throw Error(Cause::Duplicate, tr("Round {} has already started.", shown_number(round)));
  if (next_round() == 0)
    throw Error(Cause::WrongState, tr("{} has no round left to play.", settings.name));
  if (round != next_round())
    throw Error(Cause::WrongState,
                tr("The next round is round {0}, not round {1}.", both_numbers(*this, next_round()),
                   both_numbers(*this, round)));
}

ChampionshipRecord ChampionshipRecord::load(db::Connection& db, ChampionshipId id) {
  ChampionshipRecord record{ChampionshipOutline::load(db, id)};
  record.version = db::championship_version(db, id);
  record.entries = db::entries(db, id);
  record.rounds = db::stored_rounds(db, id);
  record.appointments = db::appointments(db, id);
  record.deductions = db::deductions(db, id);
  return record;
}

const db::StoredRound* ChampionshipRecord::find_round(int number) const {
  const auto found = std::ranges::find(rounds, number, &db::RoundHeader::number);
  return found == rounds.end() ? nullptr : &*found;
}

api::Appointment ChampionshipRecord::appointment(int round) const {
  const auto found = std::ranges::find(appointments, round, &api::Appointment::round);
  return found == appointments.end() ? api::Appointment{} : *found;
}

void require_unchanged(db::Connection& db, ChampionshipId id, std::int64_t version) {
  if (db::championship_version(db, id) == version) return;
  throw Error(Cause::Unavailable, tr("The championship changed in the meantime. Try again."));
}

Error not_drawn(int round) { return {Cause::NotFound, tr("Round {} has not been drawn.", round)}; }

db::RoundHeader round_header(db::Connection& db, ChampionshipId id, int number) {
  const std::vector<db::RoundHeader> found = db::round_headers(db, id, {number, number});
  if (found.empty()) throw not_drawn(number);
  return found.front();
}

db::DrawnTable table_of(db::Connection& db, ChampionshipId id, const db::RoundHeader& round,
                        int table) {
  const auto found = db::drawn_tables(db, id, round.number, {table, table});
  if (found.empty())
    throw Error(Cause::NotFound, tr("Round {0} has no table {1}.", round.shown_number, table));
  return found.front();
}

db::RoundHeader counting_round(db::Connection& db, ChampionshipId id, int number) {
  const db::RoundHeader round = round_header(db, id, number);
  if (!round.counts())
    throw Error(Cause::WrongState,
                tr("Round {} has not started, or is annulled.", round.shown_number));
  return round;
}

api::Entry entry_of(db::Connection& db, const ChampionshipOutline& championship, AccountId player) {
  if (std::optional<api::Entry> entry = db::find_entry(db, championship.id, player))
    return std::move(*entry);
  throw Error(Cause::NotFound, tr("This member is not entered in {}.", championship.settings.name));
}

}  // namespace sakkok::server
