#pragma once

#include <map>

#include "server/championships/prize_rules.h"

namespace sakkok::server {

// The categories, the clubs and the awards that follow from these standings. `facts` has each of
// their players. The answer's `standings` and `age_year` are left to the caller.
api::Rankings rankings_of(const api::Standings& standings,
                          const std::map<AccountId, CategoryFacts>& facts);

}  // namespace sakkok::server
