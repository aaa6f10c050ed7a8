#pragma once

#include "api/accounts.h"
#include "db/postgres/connection.h"

namespace sakkok::server {

// The refusal to use a duplicate that has been merged.
Error merged_away(const api::Account& duplicate);

// Throws an Error when there is no such account, or it is anonymous or a merged duplicate.
api::Account changeable_account(db::Connection& db, AccountId id);

}  // namespace sakkok::server
