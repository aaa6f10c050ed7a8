// The calls about a whole round that need no draw.
#include "api/rounds.h"
#include "proto/mapping/games.h"
#include "server/championships/action_checks.h"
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
  const auto championship = ChampionshipOutline::load(tx.db, id);
  if (!running) championship.require_to_come(request.round);

  const api::Appointment present = db::appointment(tx.db, id, request.round);
  const bool was_announced =
      present.start_time ? present.announced_only : championship.is_usually_over_the_board();
  const api::Appointment wanted{.round = request.round,
                                .start_time = running ? std::nullopt : request.start_time,
                                .cut_off_time = request.cut_off_time,
                                .announced_only = request.announced_only.value_or(was_announced)};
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

void annul_round(Championships& championships, const Caller& caller, Transaction& tx,
                 const api::AnnulRoundRequest& request) {
  const ChampionshipId id = request.championship_id;
  const db::RoundHeader round = check_annulling(tx.db, caller, id, request.round);
  const std::string reason = required_text(request.reason, tr("Reason"));
  // A draft was drawn for a history that no longer holds.
  db::discard_round(tx.db, id, db::round_headers(tx.db, id).back().number);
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
  router.write_then_read<rpc::AnnulRound>(
      Access::Arbiter, bound(annul_round),
      [](const Caller&, Snapshot& snapshot, const api::AnnulRoundRequest& request) {
        return round_view(snapshot.db, request.championship_id, request.round);
      });
}

}  // namespace sakkok::server
