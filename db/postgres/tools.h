#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// PostgreSQL's own programs. They are looked for in SAKKOK_POSTGRES_BIN, in pgsql/bin beside this
// program, and where Debian installs them, the newest first.
namespace sakkok::db {

// The major version of the first server programs that are found. New clusters are made with them.
int preferred_postgres();
bool has_postgres(int major);

// Of that major version, or else the preferred one. Throws an Error if there is none at all.
std::filesystem::path postgres_program(std::string_view name, int major = 0);

// In pg_dump's custom format, which is all that release 1.0.0 restores, and which also holds
// schemas that are not ours. Throws an Error if no pg_dump fits the server.
void run_pg_dump(const std::string& url, const std::filesystem::path& file);

}  // namespace sakkok::db
