#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "engine/game/game.h"
#include "engine/search/player.h"
#include "engine/search/review.h"

namespace sakkok::client {

struct Question {
  Position position;
  std::vector<std::uint64_t> earlier_positions;
  int level = kStrongestLevel;
  Millis time{1000};
  std::vector<Move> earlier_moves;
};

// About the position after so many moves of the game.
Question question_about(const Game& game, int moves);

// Searches until the time is up or it is stopped. It blocks, so it belongs on a thread of its own.
SearchResult think(const Question& question, const std::atomic<bool>& stop);

// "Red +1.2:  e3-e4  c6-d6 ...", as the player to move sees it.
std::string advice_caption(const Position& position, const SearchResult& result);

std::vector<ReviewedMove> moves_to_review(const Game& game);
// Whose mistakes come first: the member's, or without one those of the people among computers.
PerArmy<bool> seats_of_viewer(const Game& game, AccountId member);
std::string review_summary(const GameReview& review, const PerArmy<bool>& is_viewer);
// What was played, what it overlooked, and what was better.
std::string mistake_sentence(const Game& game, const Mistake& mistake);

}  // namespace sakkok::client
