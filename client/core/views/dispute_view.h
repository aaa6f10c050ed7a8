#pragma once

#include <string>
#include <vector>

#include "api/accounts.h"
#include "api/disputes.h"
#include "documents/report.h"
#include "engine/game/game.h"

// What the screens of a dispute show.
namespace sakkok::client {

// "3. Green" for move 11. The API counts single moves from 1, but people find a move in the move
// list, by its turn and its army. 0 is the start.
std::string move_label(const Game& game, int move_number);

// "Call", "Protest" or "Appeal"
std::string dispute_kind_caption(const api::Dispute& dispute);
// "Waiting for an arbiter", "With Kiss Anna", ...
std::string dispute_state_caption(const api::Dispute& dispute);
bool is_undecided(const api::Dispute& dispute);
// It waits for the caller: to take it, to decide it, or to appoint someone who may.
bool needs_attention(const api::Dispute& dispute, const api::Account& caller);

// One thing that was said or decided in a case.
struct CaseEntry {
  WallTime time;
  std::string heading;
  std::string text;
  bool is_verdict = false;
};
// The oldest first.
std::vector<CaseEntry> case_file(const api::Dispute& dispute);

// One row for each move that stands. Who moved another's army follows it in brackets.
ReportTable timing_table(const api::Evidence& evidence, std::string_view time_zone);
ReportTable presence_table(const api::Evidence& evidence, std::string_view time_zone);

// The game as it was after so many of the moves that stand.
Game game_after(const Game& game, int moves);
// For each move that stands, such as "3. Green Nh12-i10".
std::vector<std::string> move_captions(const Game& game);

// The rulings that the game's state allows.
std::vector<RulingKind> possible_rulings(const Game& game);
// For setting a result: these places, with the captures and absences as they were.
PerArmy<SeatResult> results_with_places(const Game& game, const PerArmy<int>& places);

}  // namespace sakkok::client
