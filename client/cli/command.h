#pragma once

#include <string_view>
#include <vector>

namespace sakkok::cli {

class Context;

struct Parameter {
  // As in a manual: "GAME", "[PLAYER]", "PLAYER...", "--reason TEXT", "[--club NAME]", "[--chief]".
  std::string_view usage;
  std::string_view help;

  // "GAME" or "--club".
  std::string_view name() const;
  bool is_required() const { return !usage.starts_with('['); }
  bool is_list() const { return usage.find("...") != std::string_view::npos; }
  bool is_flag() const { return name().starts_with('-') && usage.find(' ') == usage.npos; }
};

using Parameters = std::vector<Parameter>;
Parameters operator+(Parameters left, const Parameters& right);

struct Command {
  // One word, or a group's name and one word. A group is a command with no `run`.
  std::string_view name;
  std::string_view help;
  Parameters parameters;
  void (*run)(Context&) = nullptr;
};

using Commands = std::vector<Command>;

// One for each file of commands/.
Commands login_commands();
Commands club_commands();
Commands account_commands();
Commands championship_commands();
Commands entry_commands();
Commands roster_commands();
Commands round_commands();
Commands result_commands();
Commands prize_commands();
Commands season_commands();
Commands export_commands();
Commands game_commands();
Commands play_commands();
Commands ruling_commands();
Commands dispute_commands();
Commands audit_commands();
Commands fair_play_commands();
Commands computer_commands();
Commands web_commands();
Commands mail_commands();

// Parameters that many commands have. Context reads them.
constexpr Parameter kChampionship{"CHAMPIONSHIP", "Its number or its name"};
constexpr Parameter kPlayer{"PLAYER", "A login, an account's number or a full name"};
constexpr Parameter kPlayerOrSelf{"[PLAYER]", "A login, a number or a full name; by default you"};
constexpr Parameter kGame{"GAME", "The game's number"};
constexpr Parameter kReason{"--reason TEXT", "Why; it goes into the log of rulings"};
constexpr Parameter kLimit{"[--limit N]", "At most so many; by default 50"};
constexpr Parameter kRound{"ROUND", "The round's number, or the one after # in `round list`"};

}  // namespace sakkok::cli
