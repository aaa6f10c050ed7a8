#pragma once

#include <filesystem>
#include <string>
#include <vector>

// A dump holds the tables' rows and the sequences' values, and no schema: that comes from our own
// migrations. So it fits every version of PostgreSQL, and nothing in it is ever run.
namespace sakkok::db {

// Of one moment, while others go on writing.
void write_dump(const std::string& url, const std::filesystem::path& file);

// Replaces all that the database holds, in one transaction. It is left at the dump's version of the
// schema, once a trial has shown that it can be brought up to date. `mark` is hexadecimal. Returns
// the names of the dump's tables that are not the club's, which are left out.
std::vector<std::string> load_dump(const std::string& url, const std::filesystem::path& file,
                                   const std::string& mark);

// Whether the load with this mark was committed. It waits for one that is under way.
bool was_loaded(const std::string& url, const std::string& mark);

}  // namespace sakkok::db
