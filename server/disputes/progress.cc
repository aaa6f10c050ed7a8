#include "server/disputes/progress.h"

#include <algorithm>

namespace sakkok::server {

Progress Progress::of(const db::StoredDispute& dispute) {
  Progress progress{.holds_clocks = dispute.stopped_clocks};
  for (const db::DisputeStep& step : dispute.steps) {
    const auto enter = [&](api::DisputeState state) {
      progress.state = state;
      progress.since = step.at;
      progress.holder = state == api::DisputeState::Taken ? step.member() : AccountId{};
      progress.holds_clocks = progress.holds_clocks && progress.is_undecided();
    };
    switch (step.kind) {
      case db::StepKind::Opened: progress.claimant = step.member(); [[fallthrough]];
      case db::StepKind::GivenBack: enter(api::DisputeState::Waiting); break;
      case db::StepKind::Taken: enter(api::DisputeState::Taken); break;
      case db::StepKind::Withdrawn: enter(api::DisputeState::Withdrawn); break;
      case db::StepKind::Decided: enter(api::DisputeState::Decided); break;
      case db::StepKind::Appealed:
        progress.is_appealed = true;
        enter(api::DisputeState::Waiting);
        break;
      case db::StepKind::Unanswered: progress.holds_clocks = false; break;
      case db::StepKind::Stated: break;
    }
  }
  return progress;
}

bool any_holds_clocks(const std::vector<db::StoredDispute>& disputes) {
  return std::ranges::any_of(
      disputes, [](const db::StoredDispute& call) { return Progress::of(call).holds_clocks; });
}

}  // namespace sakkok::server
