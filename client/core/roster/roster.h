#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/core/roster/fields.h"
#include "client/core/roster/sheet.h"

// Reads a list of players as people really save it. See docs/rosters-and-exports.md.
namespace sakkok::client {

constexpr std::size_t kMaxRosterFileSize = std::size_t{8} << 20U;
constexpr std::size_t kMaxRosterPlayers = 2000;
constexpr std::size_t kMaxRosterFieldLength = 100;
constexpr int kMaxRosterRating = 4000;

enum class RosterSex { Unknown, Female, Male };

struct RosterEntry {
  int row = 0;  // as the spreadsheet or the editor numbers it
  std::string name;
  std::string club;
  std::optional<double> rating;
  std::string pair;  // partners have the same label
  std::string login;
  int birth_year = 0;
  RosterSex sex = RosterSex::Unknown;
  std::string mail;
};

struct RosterProblem {
  int row = 0;
  std::string message;  // a sentence that names the row
};

// What the user has said. All the rest is proposed. Rows go by their numbers, columns from 0.
struct RosterChoices {
  std::optional<std::size_t> sheet;
  std::optional<int> header_row;  // 0 is none
  std::map<std::size_t, RosterField> columns;
  std::map<int, bool> ticks;  // whether the row is a player
};

// Where a sheet keeps what.
struct RosterLayout {
  int header_row = 0;                // 0 is none
  std::vector<RosterField> columns;  // one for each of the sheet's

  std::optional<std::size_t> column_of(RosterField field) const;
  bool has_names() const;
};

struct Roster {
  std::size_t sheet = 0;
  RosterLayout layout;
  std::vector<RosterEntry> entries;
  std::map<int, std::string> left_out;  // each row that is neither header nor player, and why
  std::vector<RosterProblem> problems;  // with any of these, nothing may be imported
  std::vector<std::string> warnings;    // what is taken, but looks like a mistake
  std::vector<std::string> notes;       // what was left out or assumed

  void add_problem(int row, const std::string& cause);
  void add_warning(int row, const std::string& cause);
};

// `bytes` are those of an XLSX, XLS, ODS, CSV, TSV or text file, or pasted text. Gives its sheets
// that are not empty, and throws unless there is one.
std::vector<Sheet> roster_sheets(std::string_view bytes);

// One with a header comes before a bare list, and that before a cover. Of equals, the open one.
std::size_t propose_sheet(const std::vector<Sheet>& sheets);

// Throws if a choice names a sheet, row or column that is not there. The faults of the sheet itself
// are among the result's problems.
Roster preview_roster(const std::vector<Sheet>& sheets, const RosterChoices& choices = {});

// Throws the problems, one on each line of the message, with the advice after them.
void require_no_problems(const Roster& roster, std::string_view advice = {});

// roster_sheets, preview_roster and require_no_problems in turn, with nothing chosen.
Roster read_roster(std::string_view bytes);

// For each pair's word that only one player has. An import has the server's instead, which knows
// those who are entered already.
std::vector<std::string> lone_pair_warnings(const Roster& roster);

// "1850" or "1850.5", in every language; nothing for no rating.
std::string rating_text(std::optional<double> rating);

// Name, club, rating and pair, separated by tabs: a line of `sakkctl roster check`.
std::string roster_line(const RosterEntry& entry);

}  // namespace sakkok::client
