#include "server/championships/round_starter.h"

#include <algorithm>

#include "db/stores/act_store.h"
#include "db/stores/championship_store.h"
#include "server/championships/seating.h"
#include "server/championships/seating_warnings.h"
#include "server/games/live_games.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// A server that was off at a round's time must not start it days later, with everybody absent.
constexpr auto kLatestStart = std::chrono::hours(1);

// Nothing when the next round waits for the arbiter, or for the round before it.
std::optional<WallTime> due_time(db::Connection& db, const ChampionshipOutline& championship) {
  const int next = championship.next_round();
  if (next == 0 || championship.has_round_running() || championship.removed) return std::nullopt;
  const std::optional<WallTime> last_end = db::last_game_end(db, championship.id);
  const api::Appointment appointment = db::appointment(db, championship.id, next);
  if (const auto set = appointment.start_time) {
    if (appointment.announced_only) return std::nullopt;
    return std::max(*set, last_end.value_or(*set));
  }

  if (!championship.settings.automatic_rounds || next == 1 || !last_end) return std::nullopt;
  const db::RoundHeader before = round_header(db, championship.id, next - 1);
  if (before.state != api::RoundState::Finished || before.over_the_board) return std::nullopt;
  return *last_end + championship.settings.break_ms;
}

}  // namespace

void require_can_start(const ChampionshipOutline& championship, const api::Appointment& appointment,
                       WallTime now) {
  const int round = championship.shown_number(championship.next_round());
  if (championship.has_round_running()) {
    throw Error(Cause::WrongState,
                tr("Round {} cannot start while games of an earlier round are unfinished.", round));
  }
  if (appointment.cut_off_time && *appointment.cut_off_time <= now) {
    throw Error(Cause::WrongState,
                tr("The cut-off of round {} has passed. Set a later one first.", round));
  }
}

RoundStarter::RoundStarter(const Context& context, LiveGames& games)
    : context_(context), tasks_(context, games, std::bind_front(&RoundStarter::changed, this)) {
  games.on_result([this](Transaction& tx, const LiveGames::ResultChange& change) {
    const ChampionshipId id = change.game.championship_id;
    if (id == ChampionshipId{}) return;
    if (change.replaces_a_result) db::mark_rounds_outdated(tx.db, id, change.game.round + 1);
    changed(tx, id);
  });
  const auto set_all_timers = [this](Transaction& tx) {
    for (const ChampionshipId id : db::championship_ids(tx.db)) set_timer(tx, id);
  };
  context_.writer.run(set_all_timers);
  context_.writer.after_each_interruption(set_all_timers);
}

PreparedRound RoundStarter::prepare(const ChampionshipRecord& record, Outdated outdated) const {
  require_can_start(record, record.appointment(record.next_round()), context_.writer.wall_now());
  db::StoredRound round = ready_next_round(record);
  const bool may_be_outdated = outdated == Outdated::All || (outdated == Outdated::AllButFinals &&
                                                             round.stage == api::Stage::Main);
  if (!may_be_outdated && rests_on_corrected_result(record, round)) {
    throw Error(Cause::WrongState,
                tr("This seating rests on a result that has been corrected since. Draw the round "
                   "again, or confirm that it starts as it is."));
  }
  // The arbiter has seen it, so only a later correction is news.
  round.outdated = false;
  round.over_the_board = record.is_usually_over_the_board();
  return PreparedRound::of(record, round);
}

void RoundStarter::start(Transaction& tx, PreparedRound prepared, AccountId actor) {
  const ChampionshipId id = prepared.championship;
  db::StoredRound& round = prepared.round;
  round.state = api::RoundState::Running;
  round.start_time = tx.wall_now;
  prepared.store(tx);
  db::record_act(tx.db, tx.wall_now, actor,
                 {.what = act::RoundStarted{seating_act(round)}, .championship = id});
  // The members are told once every table has its game.
  if (tasks_.begin(tx, {.championship = id,
                        .round = round.number,
                        .kind = db::RoundTask::Kind::Open,
                        .actor = actor}))
    changed(tx, id);
  tx.after_commit([id, number = round.number] {
    log_info("round started", {{"championship", raw(id)}, {"round", number}});
  });
}

void RoundStarter::changed(Transaction& tx, ChampionshipId id) {
  context_.notices.post(tx, {.kind = api::NoticeKind::ChampionshipChanged, .championship_id = id});
  set_timer(tx, id);
}

void RoundStarter::set_timer(Transaction& tx, ChampionshipId id) {
  const auto championship = ChampionshipOutline::load(tx.db, id);
  std::optional<WallTime> due = due_time(tx.db, championship);
  if (due && *due + kLatestStart < tx.wall_now &&
      championship.settings.game.time_control.kind != api::ClockKind::Correspondence)
    due.reset();

  tx.after_commit([this, id, due] {
    if (const auto old = timers_.extract(id)) context_.writer.cancel(old.mapped());
    if (!due) return;
    timers_[id] = context_.writer.at(*due, [this, id](Transaction& when_due) {
      when_due.after_commit(
          [this, id] { context_.slow_work.submit([this, id] { start_by_itself(id); }); });
    });
  });
}

void RoundStarter::start_by_itself(ChampionshipId id) {
  const auto record = context_.read([&](Snapshot& snapshot) -> std::optional<ChampionshipRecord> {
    const std::optional<WallTime> due =
        due_time(snapshot.db, ChampionshipOutline::load(snapshot.db, id));
    if (!due || *due > snapshot.wall_now) return std::nullopt;
    return ChampionshipRecord::load(snapshot.db, id);
  });
  if (!record) return;
  try {
    context_.writer.post([this, id, prepared = prepare(*record, Outdated::None)](Transaction& tx) {
      db::championship_version(tx.db, id) == prepared.version ? start(tx, prepared, {})
                                                              : set_timer(tx, id);
    });
  } catch (const Error& refusal) {
    log_warning("round not started", {{"championship", raw(id)}, {"cause", refusal.what()}});
    tell_arbiters(*record);
  }
}

// There is no caller whose language to speak, so the notice has both.
void RoundStarter::tell_arbiters(const ChampionshipOutline& championship) const {
  api::Notice notice{.kind = api::NoticeKind::Announcement, .championship_id = championship.id};
  for (const Language language : {Language::Hungarian, Language::English}) {
    const LanguageScope scope(language);
    if (!notice.text.empty()) notice.text += '\n';
    notice.text += tr("Round {} could not start by itself. Start it by hand to see why.",
                      championship.shown_number(championship.next_round()));
  }
  context_.writer.post([this, notice](Transaction& tx) {
    context_.notices.post(
        tx, notice,
        db::column_of(db::arbiters(tx.db, notice.championship_id),
                      [](const api::Arbiter& arbiter) { return arbiter.person.account_id; }));
  });
}

}  // namespace sakkok::server
