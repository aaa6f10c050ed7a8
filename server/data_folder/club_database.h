#pragma once

#include "server/runtime/database.h"

// Opening the database of a data folder that the caller has claimed.
namespace sakkok::server {

// Finishes a restore that was interrupted. Throws an Error that says how to go on, if the private
// cluster's version of PostgreSQL is gone.
std::unique_ptr<Database> open_database(const std::filesystem::path& data_folder,
                                        const std::string& database_url);

// Moves the club into a new private cluster, if a newer PostgreSQL is installed beside its own. If
// that fails, the log says why and the old cluster stays in use.
void move_to_newer_postgres(const std::filesystem::path& data_folder);

// Throws an Error if a server is writing to it.
std::unique_ptr<db::Connection> connect_as_only_writer(Database& database);

// Before the first migration that it lacks, in a form that its own release can restore.
void back_up_before_migrating(const std::filesystem::path& data_folder, const Database& database,
                              int schema_version);

}  // namespace sakkok::server
