#pragma once

#include "api/disputes.h"
#include "server/championships/services.h"

namespace sakkok::server {

api::RoundRulingOutcome rule_on_round(Championships& championships, const Caller& caller,
                                      Transaction& tx, const api::RuleOnRoundRequest& request);

}  // namespace sakkok::server
