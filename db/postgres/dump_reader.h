#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// A dump's lines look like two kinds of pg_dump's statements, but they are only ever parsed:
//
//     COPY accounts (id, name) FROM stdin;
//     1<TAB>Anna
//     \.
//     SELECT pg_catalog.setval('accounts_id_seq', 1, true);
namespace sakkok::db {

struct DumpedTable {
  std::string name;
  std::vector<std::string> columns;
};

struct DumpedSequence {
  std::string name;
  std::int64_t value = 0;
  bool is_used = false;
};

// The names are the file's own words, and must never get into SQL.
struct DumpHandlers {
  std::function<void(const DumpedTable&)> begin_table;
  std::function<void(std::string_view)> row;
  std::function<void()> end_table = [] {};
  std::function<void(const DumpedSequence&)> sequence = [](const DumpedSequence&) {};
};

// Throws an Error at any other line.
void read_dump(const std::filesystem::path& file, const DumpHandlers& handlers);

// What a dump says of itself.
struct DumpSummary {
  int schema_version = 0;
  std::string club_name;
  int accounts = 0;
};
// Reads all of it. Throws an Error if it is damaged, is not a club's, or is a newer release's.
DumpSummary summarise_dump(const std::filesystem::path& file);

}  // namespace sakkok::db
