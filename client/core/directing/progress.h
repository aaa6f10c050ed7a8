#pragma once

#include <string>
#include <vector>

#include "api/championships.h"
#include "documents/states.h"

// Where a championship stands, as its arbiter sees it.
namespace sakkok::client {

constexpr bool is_pending(api::RoundState state) {
  return state == api::RoundState::Draft || state == api::RoundState::Published;
}
constexpr bool is_under_way_or_over(api::RoundState state) {
  return state == api::RoundState::Running || state == api::RoundState::Finished;
}

// "To be confirmed", or that the players disagree.
std::string report_caption(const api::ReportedResult& report);

// Its game is not over, or it was forfeited, perhaps because its players sat at a wooden board.
bool can_be_moved(const api::Table& table);

// The rounds that are drawn, and then those still to come, whose state is Unspecified.
std::vector<api::Round> all_rounds(const api::Championship& championship);

// The last round that has started and counts, or null.
const api::Round* latest_played_round(const api::Championship& championship);

// The entries that a draw would seat or give a forced bye.
int players_available(const api::Championship& championship);

struct NextStep {
  enum class Kind { AddPlayers, CheckIn, StartRound, Watch, EnterResults, Export };
  Kind kind = Kind::AddPlayers;
  int round = 0;
  std::string advice;  // a sentence
};
NextStep next_step(const api::Championship& championship, std::string_view time_zone);

}  // namespace sakkok::client
