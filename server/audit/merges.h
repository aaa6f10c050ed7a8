#pragma once

#include "server/audit/chain.h"

// The chain and the games' events name people by the ids that they had then. What is stored for
// queries names the members who were kept.
namespace sakkok::server {

// Himself, unless the chain has merged him.
AccountId kept_member(const Chain& chain, AccountId member);

// The seating as it stands after the chain's merges.
act::Seating after_merges(const Chain& chain, act::Seating seating);

// The accounts that are stored as duplicates are those that the chain has merged.
void check_merges(db::Connection& db, const Chain& chain);

}  // namespace sakkok::server
