#pragma once

#include "api/accounts.h"
#include "db/postgres/connection.h"

namespace sakkok::server {

// A roster that names partners makes a member's name the label of his pair. This replaces the
// labels of his own pairs, which may hold an earlier spelling, and any other label of an entry that
// has his name or login in it. Entries that had one label still have one.
void remove_name_from_labels(db::Connection& db, const api::Account& member);

}  // namespace sakkok::server
