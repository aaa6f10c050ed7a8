#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

// Unpacks a dump into lines of text, and trusts nothing in it. There are two packings: gzip, and
// pg_dump's custom format, in which release 1.0.0 made its backups. Of the latter only the tables'
// rows and the sequences' values are read, so its functions, triggers and other SQL go nowhere.
namespace sakkok::db {

// Throws an Error if the file is damaged, or unpacks to far more than any club's would.
void read_dump_lines(const std::filesystem::path& file,
                     const std::function<void(std::string_view)>& on_line);

[[noreturn]] void refuse_damaged_dump();

}  // namespace sakkok::db
