#pragma once

#include "db/postgres/connection.h"

namespace sakkok::db {

// The number of this release's last migration.
int newest_schema_version();

// 0 for an empty database. Throws an Error that names the release, if a newer one wrote it.
int schema_version(Connection& db);

// Of any release.
bool holds_club(Connection& db);

// Nothing would be lost with it: it has no tables, or it is a club that was never set up.
bool is_blank(Connection& db);

// Applies the migrations that are missing, all or none.
void migrate(Connection& db);

// The statements of the migrations after one number and up to another, for a transaction.
std::string migration_sql(int after, int last);

// These two throw an Error that says what does not fit.
void refuse_newer_migration(int number, std::string_view name, std::string_view release);
void require_utf8(std::string_view server_encoding);

}  // namespace sakkok::db
