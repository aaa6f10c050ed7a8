#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/remote/table_state.h"
#include "engine/game/describe.h"

// What the online table shows around the board.
namespace sakkok::client {

// The seat that has the user's clock, or had it. Nothing for a spectator.
std::optional<Army> my_seat(const TableState& table);
// He has moves to make in a game that is not over.
bool still_plays(const TableState& table);

struct TableChoice {
  api::TableAction action;
  std::string key;  // the same in every language
  std::string text;
  std::string question;  // asked first, where a slip of the mouse would cost the game

  bool operator==(const TableChoice&) const = default;
};

struct TableOffer {
  // What the others have asked of him, or what he is waiting for.
  std::string prompt;
  std::vector<TableChoice> choices;

  bool operator==(const TableOffer&) const = default;
};

// What the user may do now, besides moving.
TableOffer table_offer(const TableState& table);

// A call for the arbiter, or a protest once the game is over.
struct Claim {
  std::string key;
  std::string text;
  std::string consequence;
};
// Nothing for a spectator, where calls are not allowed, during a call, or when it is too late.
std::optional<Claim> possible_claim(const TableState& table, Instant now);

// A line on who is awaited and for how long, the spectators' delay, leave, or the round's cut-off.
std::string table_remark(const TableState& table, Instant now, std::string_view time_zone);

std::string channel_caption(api::ChatChannel channel);

// A line of the table's log: something said, or something that happened.
struct LogLine {
  enum class Kind { Chat, Event, Turning, Ruling };  // Turning: a king is taken, or the game ends
  Kind kind = Kind::Chat;
  std::string author;
  std::string text;
};

// "Anna (Red)"
SeatNames seat_names_of(const api::GameSummary& game);

// The chat, the kings taken and the events other than moves, after those already told, in the order
// of play. Between two moves their times decide: `zero_time` is the date at which the game's
// Instant was 0.
std::vector<LogLine> table_log(const Game& game, const std::vector<api::ChatLine>& chat,
                               WallTime zero_time, int after_event = 0, int after_chat = 0,
                               const SeatNames& names = colour_names());

}  // namespace sakkok::client
