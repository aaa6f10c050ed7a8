#pragma once

#include "base/error.h"
#include "base/system/files.h"
#include "client/core/roster/roster.h"
#include "tests/paths/paths.h"

namespace sakkok::client {

inline std::string sample_roster(const std::string& name) {
  return read_file(test_data("rosters") / name);
}

inline Roster previewed(std::string_view bytes, const RosterChoices& choices = {}) {
  return preview_roster(roster_sheets(bytes), choices);
}

// A line for each player, or else the refusal.
inline std::string understood(std::string_view bytes, const RosterChoices& choices = {}) {
  std::string lines;
  try {
    const Roster roster = previewed(bytes, choices);
    require_no_problems(roster);
    for (const RosterEntry& entry : roster.entries) lines += roster_line(entry) + "\n";
  } catch (const Error& error) {
    return error.what();
  }
  return lines;
}

}  // namespace sakkok::client
