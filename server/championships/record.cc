#include "server/championships/record.h"

#include <algorithm>

#include "base/translate.h"
#include "db/stores/act_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/entry_store.h"
#include "proto/mapping/championships.h"

namespace sakkok::server {
namespace {

int count_final_rounds(api::Finals finals) {
  if (finals == api::Finals::None) return 0;
  return finals == api::Finals::Final ? 1 : 2;
}

}  // namespace

ChampionshipOutline ChampionshipOutline::load(db::Connection& db, ChampionshipId id) {
  return {
      .id = id, .settings = db::championship_settings(db, id), .progress = db::progress(db, id)};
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

void ChampionshipOutline::require_unfinished() const {
  if (state() != api::ChampionshipState::Finished) return;
  throw Error(Cause::WrongState, tr("{} has no round left to play.", settings.name));
}

void ChampionshipOutline::require_to_come(int round) const {
  const int last = settings.rounds + count_final_rounds(settings.finals) + progress.annulled;
  if (next_round() == 0 || round < next_round() || round > last) {
    throw Error(Cause::WrongState, tr("Round {} is not one of the rounds to come.", round));
  }
}

void ChampionshipOutline::require_next(int round) const {
  if (round >= 1 && round <= progress.started + progress.annulled)
    throw Error(Cause::Duplicate, tr("Round {} has already started.", round));
  if (next_round() == 0)
    throw Error(Cause::WrongState, tr("{} has no round left to play.", settings.name));
  if (round != next_round())
    throw Error(Cause::WrongState,
                tr("The next round is round {0}, not round {1}.", next_round(), round));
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

api::Entry entry_of(db::Connection& db, const ChampionshipOutline& championship, AccountId player) {
  if (std::optional<api::Entry> entry = db::find_entry(db, championship.id, player))
    return std::move(*entry);
  throw Error(Cause::NotFound, tr("This member is not entered in {}.", championship.settings.name));
}

}  // namespace sakkok::server
