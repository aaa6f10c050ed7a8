#include "server/disputes/dispute_service.h"

#include <algorithm>

#include "db/stores/mail_store.h"
#include "db/stores/web_store.h"
#include "proto/mapping/games.h"
#include "server/disputes/case_view.h"
#include "server/disputes/claims.h"
#include "server/disputes/round_rulings.h"
#include "server/disputes/ruling_log.h"
#include "server/games/game_calls.h"
#include "server/games/rulings.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

// Any other decision is mailed as the ruling or the penalty that it makes.
bool is_dismissal(const db::DisputeStep& step) {
  if (!step.decision) return false;
  const auto decision = api::from_json<api::Decision>(*step.decision);
  return !decision.ruling && !decision.penalty;
}

api::ListDisputesResponse list_disputes(const Caller& caller, Snapshot& snapshot,
                                        const api::ListDisputesRequest& request) {
  std::vector<DisputeId> ids = db::find_disputes(
      snapshot.db, {.visible_to = caller.is_administrator() ? AccountId{} : caller.id,
                    .championship = request.championship_id,
                    .game = request.game_id,
                    .undecided = request.undecided});
  if (!request.undecided) std::ranges::reverse(ids);
  api::ListDisputesResponse response{.next_page_token = keep_page(ids, request.page)};
  for (const DisputeId id : ids) {
    response.disputes.push_back(view_of_case(snapshot, CaseFile(snapshot, id), caller.id));
  }
  return response;
}

api::DisputeCase get_dispute(const TurnBoard& turns, const Caller& caller, Snapshot& snapshot,
                             DisputeId id) {
  const CaseFile file(snapshot, id);
  throw_if(file.reading_refusal(caller.id));
  api::DisputeCase whole{.dispute = view_of_case(snapshot, file, caller.id)};
  if (file.may_rule_on_game(caller.id)) {
    whole.evidence = get_evidence(turns, caller, snapshot, {.game_id = file.stored().game});
  }
  return whole;
}

}  // namespace

DisputeService::DisputeService(Championships& championships)
    : championships_(championships), games_(championships.games) {
  championships_.context.writer.run([this](Transaction& tx) {
    for (const DisputeId id : db::find_disputes(tx.db, {.undecided = true}))
      time_call(tx, CaseFile(tx, id));
  });

  namespace rpc = api::rpc;
  Router& router = championships_.context.router;
  const auto method = [this](auto pointer) { return std::bind_front(pointer, this); };
  championships_.decide_contest = method(&DisputeService::decide_contest);
  router.write<rpc::OpenDispute>(Access::Member, method(&DisputeService::open), Lane::Play);
  router.write<rpc::MakeStatement>(Access::Member, method(&DisputeService::state));
  router.write<rpc::WithdrawDispute>(Access::Member, method(&DisputeService::withdraw));
  router.write<rpc::AppealDispute>(Access::Member, method(&DisputeService::appeal));
  router.write<rpc::TakeDispute>(Access::Arbiter, method(&DisputeService::take));
  router.write<rpc::PreviewDecision>(Access::Arbiter, method(&DisputeService::preview));
  router.write<rpc::DecideDispute>(Access::Arbiter, method(&DisputeService::decide));
  router.write<rpc::RuleOnRound>(Access::Arbiter,
                                 std::bind_front(rule_on_round, std::ref(championships_)));
  router.read<rpc::ListDisputes>(Access::Member, list_disputes);
  router.read<rpc::ListRulings>(Access::Member, list_rulings);
  router.read<rpc::GetDispute>(Access::Member, [this](const Caller& caller, Snapshot& snapshot,
                                                      const api::GetDisputeRequest& request) {
    return get_dispute(games_.turn_board(), caller, snapshot, request.dispute_id);
  });
}

api::Dispute DisputeService::open(const Caller& caller, Transaction& tx,
                                  const api::OpenDisputeRequest& request) {
  const Game& game = games_.game(tx, request.game_id);
  const db::StoredDispute claim =
      admit_claim(tx, games_.facts(tx, request.game_id), game, caller.id, request.move_number);
  const std::string reason = required_text(request.reason, tr("Reason"));
  if (const auto seat = game.seat_of(caller.id); seat && claim.stopped_clocks) {
    games_.call_arbiter(tx, claim.game, *seat);
  }
  CaseFile file(tx, db::create_dispute(tx.db, claim));
  return answer(tx, file, {.kind = db::StepKind::Opened, .actor = caller.id, .words = reason});
}

DisputeId DisputeService::call_to_wooden_table(Transaction& tx, GameId game, AccountId player,
                                               const std::string& reason) {
  CaseFile file(tx, db::create_dispute(tx.db, {.game = game, .kind = api::DisputeKind::Call}));
  advance(tx, file, {.kind = db::StepKind::Opened, .actor = player, .words = reason});
  return file.stored().id;
}

api::Dispute DisputeService::state(const Caller& caller, Transaction& tx,
                                   const api::MakeStatementRequest& request) {
  CaseFile file(tx, request.dispute_id);
  throw_if(file.statement_refusal(caller.id));
  const std::string text = required_text(request.text, tr("Statement"));
  return answer(tx, file, {.kind = db::StepKind::Stated, .actor = caller.id, .words = text});
}

api::Dispute DisputeService::withdraw(const Caller& caller, Transaction& tx,
                                      const api::WithdrawDisputeRequest& request) {
  CaseFile file(tx, request.dispute_id);
  throw_if(file.withdrawal_refusal(caller.id));
  return answer(tx, file, {.kind = db::StepKind::Withdrawn, .actor = caller.id});
}

api::Dispute DisputeService::appeal(const Caller& caller, Transaction& tx,
                                    const api::AppealDisputeRequest& request) {
  CaseFile file(tx, request.dispute_id);
  throw_if(file.appeal_refusal(caller.id));
  const std::string reason = required_text(request.reason, tr("Reason"));
  return answer(tx, file, {.kind = db::StepKind::Appealed, .actor = caller.id, .words = reason});
}

api::Dispute DisputeService::take(const Caller& caller, Transaction& tx,
                                  const api::TakeDisputeRequest& request) {
  CaseFile file(tx, request.dispute_id);
  if (request.give_back) {
    throw_if(file.giving_back_refusal(caller.id));
    return answer(tx, file, {.kind = db::StepKind::GivenBack, .actor = caller.id});
  }
  throw_if(file.decision_refusal(caller.id));
  if (file.progress().holder == caller.id) return view_of_case(tx, file, caller.id);
  return answer(tx, file, {.kind = db::StepKind::Taken, .actor = caller.id});
}

api::RulingPreview DisputeService::preview(const Caller& caller, Transaction& tx,
                                           const api::PreviewDecisionRequest& request) {
  const CaseFile file(tx, request.dispute_id);
  throw_if(file.decision_refusal(caller.id));
  const api::Decision& decision = request.decision;
  api::RulingPreview preview;
  if (decision.ruling) {
    preview =
        preview_ruling(caller, tx, {.game_id = file.stored().game, .ruling = *decision.ruling});
  } else {
    preview.before = preview.after = snapshot_of(games_.game(tx, file.stored().game), tx.now);
  }
  if (decision.penalty) {
    // Trying it is the surest check.
    tx.discard();
    deduct(caller, tx, file, *decision.penalty, "preview");
    preview.effects.push_back(describe_penalty(tx.db, *decision.penalty));
  }
  if (preview.effects.empty())
    preview.effects.push_back(describe_dismissal(file.progress().is_appealed));
  if (file.progress().holds_clocks && preview.after.state == api::GameState::Paused) {
    preview.effects.push_back(tr("This call no longer stops the clocks."));
  }
  return preview;
}

api::Dispute DisputeService::decide(const Caller& caller, Transaction& tx,
                                    const api::DecideDisputeRequest& request) {
  CaseFile file(tx, request.dispute_id);
  throw_if(file.decision_refusal(caller.id));
  const GameId game = file.stored().game;
  require_arbiter_of(tx.db, caller, games_.facts(tx, game), games_.game(tx, game));
  if (request.on_appeal && *request.on_appeal != file.progress().is_appealed) {
    throw Error(Cause::Stale, tr("The case has moved on since you looked."));
  }
  api::Decision decision = request.decision;
  if (decision.reason.empty() && decision.ruling) decision.reason = decision.ruling->reason;
  decision.reason = required_text(decision.reason, tr("Reason"));

  api::RulingReceipt receipt;
  if (decision.ruling) {
    decision.ruling->reason = decision.reason;
    receipt = games_.rule(tx, caller, game, *decision.ruling, request.seen_event);
    // As the game has it: with the arbiter, and without fields that its kind does not use.
    const Event& event = games_.game(tx, game).events()[receipt.event_number - 1];
    if (event.ruling) decision.ruling = to_api(*event.ruling);
  }
  if (decision.penalty) deduct(caller, tx, file, *decision.penalty, decision.reason);
  return answer(tx, file,
                {.kind = db::StepKind::Decided,
                 .actor = caller.id,
                 .decision = api::to_json(decision),
                 .event_number = receipt.event_number,
                 .replay = receipt.replay_game_id});
}

bool DisputeService::decide_contest(const Caller& caller, Transaction& tx, GameId game,
                                    api::GameRuling result) {
  const DisputeId id = db::contest_of(tx.db, game);
  if (id == DisputeId{} || CaseFile(tx, id).decision_refusal(caller.id)) return false;
  if (result.reason.empty())
    result.reason = tr("The players disagreed, so the arbiter entered the result.");
  decide(caller, tx, {.dispute_id = id, .decision = {.ruling = result}});
  return true;
}

void DisputeService::advance(Transaction& tx, CaseFile& file, const db::DisputeStep& step) {
  const GameId game = file.stored().game;
  const bool held_clocks = file.progress().holds_clocks;
  file.add(tx, step);
  if (is_dismissal(step) && file.game().championship_id != ChampionshipId{})
    db::queue_ruling_mails(tx.db, tx.wall_now, file.game().championship_id, file.players());
  if (held_clocks && !any_holds_clocks(db::stored_disputes(tx.db, {.game = game}))) {
    games_.end_call(tx, game);
  }
  if (step.kind == db::StepKind::Opened || step.kind == db::StepKind::GivenBack)
    time_call(tx, file);
  championships_.context.notices.post(tx,
                                      {.kind = api::NoticeKind::DisputeChanged,
                                       .championship_id = file.game().championship_id,
                                       .game_id = game,
                                       .dispute_id = file.stored().id},
                                      file.audience());
}

api::Dispute DisputeService::answer(Transaction& tx, CaseFile& file, const db::DisputeStep& step) {
  advance(tx, file, step);
  // Read again, since the step may have changed the game.
  return view_of_case(tx, CaseFile(tx, file.stored().id), step.actor);
}

void DisputeService::time_call(Transaction& tx, const CaseFile& file) {
  const std::optional<Instant> deadline = file.call_deadline();
  if (!deadline) return;
  const auto let_play_go_on = [this, id = file.stored().id](Transaction& later) {
    CaseFile call(later, id);
    if (const auto due = call.call_deadline(); due && *due <= later.now) {
      advance(later, call, {.kind = db::StepKind::Unanswered});
    }
  };
  tx.after_commit([this, due = *deadline, let_play_go_on] {
    championships_.context.writer.at(due, let_play_go_on);
  });
}

void DisputeService::deduct(const Caller& caller, Transaction& tx, const CaseFile& file,
                            const api::PointsPenalty& penalty, const std::string& reason) {
  const ChampionshipId championship = file.game().championship_id;
  if (championship == ChampionshipId{}) {
    throw Error(Cause::BadInput, tr("A friendly game has no championship points."));
  }
  if (!file.is_player(penalty.account_id)) {
    throw Error(Cause::BadInput,
                tr("Points can be deducted here only from a player of this game."));
  }
  deduct_points(championships_, caller, tx,
                {.championship_id = championship,
                 .account_id = penalty.account_id,
                 .points = penalty.points,
                 .reason = reason});
}

}  // namespace sakkok::server
