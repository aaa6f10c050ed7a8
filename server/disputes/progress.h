#pragma once

#include "db/stores/dispute_store.h"
#include "proto/settings/dispute_rules.h"

namespace sakkok::server {

// Where a dispute stands: the fold of its steps.
struct Progress {
  static Progress of(const db::StoredDispute& dispute);

  bool is_undecided() const {
    return state == api::DisputeState::Waiting || state == api::DisputeState::Taken;
  }

  api::DisputeState state = api::DisputeState::Waiting;
  AccountId claimant{};
  AccountId holder{};  // the arbiter, while it is taken
  bool is_appealed = false;
  bool holds_clocks = false;
  Instant since;  // when it came into this state
};

bool any_holds_clocks(const std::vector<db::StoredDispute>& disputes);

}  // namespace sakkok::server
