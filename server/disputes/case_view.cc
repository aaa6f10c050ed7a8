#include "server/disputes/case_view.h"

#include "base/translate.h"
#include "db/stores/account_store.h"
#include "engine/game/describe.h"
#include "engine/tournament/points.h"
#include "proto/mapping/games.h"
#include "server/games/ruling_text.h"

namespace sakkok::server {
namespace {

api::Person actor_of(db::Connection& db, const db::DisputeStep& step) {
  return db::person_of(db::account(db, step.actor));
}

api::Statement statement_of(db::Connection& db, const db::DisputeStep& step) {
  return {.author = actor_of(db, step), .text = step.words, .made_time = step.time};
}

api::Verdict verdict_of(db::Connection& db, const api::GameSummary& game,
                        const db::DisputeStep& step, bool on_appeal) {
  const auto decision = api::from_json<api::Decision>(step.decision.value_or("{}"));
  std::string description;
  if (decision.ruling) description = describe_game_ruling(db, game, from_api(*decision.ruling));
  if (decision.penalty) {
    description += (description.empty() ? "" : " ") + describe_penalty(db, *decision.penalty);
  }
  return {.arbiter = actor_of(db, step),
          .decision = decision,
          .description = description.empty() ? describe_dismissal(on_appeal) : description,
          .made_time = step.time,
          .replay_game_id = step.replay};
}

void add_step_to_view(db::Connection& db, const db::DisputeStep& step, api::Dispute& view) {
  if (step.kind == db::StepKind::Opened) view.claim = statement_of(db, step);
  if (step.kind == db::StepKind::Stated) view.statements.push_back(statement_of(db, step));
  if (step.kind == db::StepKind::Appealed) view.appeal = statement_of(db, step);
  if (step.kind == db::StepKind::Decided) {
    (view.appeal ? view.appeal_verdict : view.verdict) =
        verdict_of(db, view.game, step, view.appeal.has_value());
  }
}

}  // namespace

api::Dispute view_of_case(Snapshot& snapshot, const CaseFile& file, AccountId viewer) {
  const Progress& progress = file.progress();
  const bool may_decide = !file.decision_refusal(viewer);
  api::Dispute view{.dispute_id = file.stored().id,
                    .kind = file.stored().kind,
                    .state = progress.state,
                    .game = file.game(),
                    .move_number = file.stored().move_number,
                    .clocks_stopped = progress.holds_clocks && !file.game().end_time,
                    .no_arbiter_free = file.has_no_free_arbiter(),
                    .rights = {.may_state = !file.statement_refusal(viewer),
                               .may_withdraw = !file.withdrawal_refusal(viewer),
                               .may_appeal = !file.appeal_refusal(viewer),
                               .may_take = may_decide && progress.holder != viewer,
                               .may_decide = may_decide}};
  for (const db::DisputeStep& step : file.stored().steps) add_step_to_view(snapshot.db, step, view);
  if (progress.holder != AccountId{}) {
    view.arbiter = db::person_of(db::account(snapshot.db, progress.holder));
  }
  if (progress.state == api::DisputeState::Decided && !progress.is_appealed) {
    if (const auto deadline = file.appeal_deadline(); deadline && snapshot.now <= *deadline) {
      view.appeal_until_time = snapshot.wall_now + (*deadline - snapshot.now);
    }
  }
  return view;
}

std::string describe_penalty(db::Connection& db, const api::PointsPenalty& penalty) {
  const std::string name = db::account(db, penalty.account_id).name;
  const std::string points =
      with_decimal_mark(tournament::Points::from_double(std::abs(penalty.points)).to_string());
  return penalty.points > 0 ? tr("Points deducted from {0}: {1}.", name, points)
                            : tr("Points given back to {0}: {1}.", name, points);
}

std::string describe_dismissal(bool on_appeal) {
  return on_appeal ? tr("The appeal is dismissed.") : tr("The claim is dismissed.");
}

}  // namespace sakkok::server
