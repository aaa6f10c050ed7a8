// The calls of rounds.proto that need no draw.
#include "api/rounds.h"
#include "proto/mapping/games.h"
#include "server/championships/rights.h"
#include "server/championships/services.h"
#include "server/games/live_games.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

using TaskKind = db::RoundTask::Kind;

api::Done discard_round(Championships& championships, const Caller& caller, Transaction& tx,
                        const api::DiscardRoundRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  ChampionshipOutline::load(tx.db, id).require_next(request.round);
  db::discard_round(tx.db, id, round_header(tx.db, id, request.round).number);
  championships.conclude(tx, caller,
                         {.what = act::RoundDiscarded{request.round}, .championship = id});
  return {};
}

void check_appointed_time(const std::optional<WallTime>& time,
                          const std::optional<WallTime>& present, WallTime now) {
  // A time is typed to the minute, so the present one still counts.
  if (!time || time == present) return;
  if (*time < now - std::chrono::minutes(1))
    throw Error(Cause::BadInput, tr("That time has passed."));
  if (*time > now + std::chrono::years(10))
    throw Error(Cause::BadInput, tr("That time is more than ten years away."));
}

void schedule_round(Championships& championships, const Caller& caller, Transaction& tx,
                    const api::ScheduleRoundRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  const auto drawn = db::round_headers(tx.db, id, {request.round, request.round});
  const bool running = !drawn.empty() && drawn.front().state == api::RoundState::Running;
  if (!running) ChampionshipOutline::load(tx.db, id).require_to_come(request.round);

  const api::Appointment present = db::appointment(tx.db, id, request.round);
  const api::Appointment wanted{.round = request.round,
                                .start_time = running ? std::nullopt : request.start_time,
                                .cut_off_time = request.cut_off_time};
  check_appointed_time(wanted.start_time, present.start_time, tx.wall_now);
  check_appointed_time(wanted.cut_off_time, present.cut_off_time, tx.wall_now);
  if (wanted.start_time && wanted.cut_off_time && *wanted.cut_off_time <= *wanted.start_time) {
    throw Error(Cause::BadInput, tr("The cut-off must come after the start."));
  }
  db::save_appointment(tx.db, id, wanted);
  if (running)
    championships.rounds.tasks().begin(
        tx,
        {.championship = id, .round = request.round, .kind = TaskKind::CutOff, .actor = caller.id});
  championships.conclude(tx, caller, {.what = act::RoundScheduled{wanted}, .championship = id});
}

db::RoundHeader counting_round(db::Connection& db, ChampionshipId id, int number) {
  const db::RoundHeader round = round_header(db, id, number);
  if (!round.counts())
    throw Error(Cause::WrongState, tr("Round {} has not started, or is annulled.", number));
  return round;
}

void enter_result(Championships& championships, const Caller& caller, Transaction& tx,
                  const api::EnterResultRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_appointment(tx.db, caller, id);
  const db::RoundHeader round = counting_round(tx.db, id, request.round);
  const auto found = db::drawn_tables(tx.db, id, request.round, {request.table, request.table});
  if (found.empty())
    throw Error(Cause::NotFound, tr("Round {0} has no table {1}.", request.round, request.table));
  const db::DrawnTable& table = found.front();
  if (table.game == GameId{}) throw round_is_busy(request.round);
  Ruling ruling{.kind = RulingKind::SetResult,
                .arbiter = caller.id,
                .reason = request.reason,
                .results = from_api(request.results)};
  // Noting down a wooden board's result is no ruling, so an arbiter may do it for his own table.
  if (round.over_the_board && table.phase != Phase::Finished) {
    if (!ruling.reason.empty()) ruling.reason = required_text(ruling.reason, tr("Reason"));
    championships.games.impose(tx, table.game, ruling);
  } else {
    championships.games.rule(tx, caller, table.game, to_api(ruling), std::nullopt);
  }
}

void annul_round(Championships& championships, const Caller& caller, Transaction& tx,
                 const api::AnnulRoundRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_appointment(tx.db, caller, id);
  const db::RoundHeader round = counting_round(tx.db, id, request.round);
  if (db::has_seat_in_round(tx.db, id, round.number, caller.id)) {
    throw Error(Cause::Forbidden,
                tr("An arbiter cannot annul a round in which he plays. Another arbiter must."));
  }
  const std::string reason = required_text(request.reason, tr("Reason"));
  for (const db::RoundHeader& later : db::round_headers(tx.db, id, {.first = round.number})) {
    if (later.counts() && later.stage > round.stage) {
      throw Error(
          Cause::WrongState,
          tr("Round {} is a final that rests on this round. Annul it first.", later.number));
    }
    // It was drawn for a history that no longer holds.
    if (later.is_in_preparation()) db::discard_round(tx.db, id, later.number);
  }
  db::mark_round_annulled(tx.db, id, round.number);
  championships.rounds.tasks().begin(
      tx, {.championship = id,
           .round = round.number,
           .kind = TaskKind::Rule,
           .actor = caller.id,
           .ruling = Ruling{.kind = RulingKind::Annul, .arbiter = caller.id, .reason = reason}});
  championships.conclude(
      tx, caller, {.what = act::RoundAnnulled{round.number}, .championship = id, .reason = reason});
}

}  // namespace

void serve_rounds(Championships& championships) {
  namespace rpc = api::rpc;
  Router& router = championships.context.router;
  const auto bound = [&](auto handler) {
    return std::bind_front(handler, std::ref(championships));
  };
  router.write<rpc::DiscardRound>(Access::Arbiter, bound(discard_round));
  router.write_then_read<rpc::ScheduleRound>(Access::Arbiter, bound(schedule_round),
                                             kShowChampionship);
  router.write_then_read<rpc::EnterResult>(
      Access::Arbiter, bound(enter_result),
      [](const Caller&, Snapshot& snapshot, const api::EnterResultRequest& request) {
        return round_view(snapshot.db, request.championship_id, request.round,
                          request.brief ? std::optional(request.table) : std::nullopt);
      });
  router.write_then_read<rpc::AnnulRound>(
      Access::Arbiter, bound(annul_round),
      [](const Caller&, Snapshot& snapshot, const api::AnnulRoundRequest& request) {
        return round_view(snapshot.db, request.championship_id, request.round);
      });
}

}  // namespace sakkok::server
