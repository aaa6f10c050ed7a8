#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "engine/search/think.h"

// Games between computer players, to measure and to tune them.
namespace sakkok {

struct Contestant {
  std::optional<int> level;  // none for the greedy player
  std::optional<std::int64_t> max_nodes;
  std::optional<Millis> move_time;
  Method method = ThinkOptions().method;
  bool is_untuned = false;

  // "greedy", or a level and then any of ",nodes=N" ",ms=N" ",untuned" ",best-reply" ",paranoid"
  // ",max-n". Throws an Error.
  static Contestant parse(std::string_view text);
};

// The processor time used so far, so that a move's time means the same on a busy machine.
using WorkClock = std::function<std::chrono::microseconds()>;

struct PlayedGame {
  std::vector<Position> positions;  // from the start to the end
  // 1 for a winner, and an equal part for each side that is in at a draw.
  PerArmy<double> shares;
};

// Plays to the end, or until the `followed` player is out.
PlayedGame play_game(const Position& start, const PerArmy<Contestant>& players, std::uint64_t seed,
                     const WorkClock& clock, std::optional<Army> followed = std::nullopt);

struct Interval {
  double low;
  double high;
};

struct MatchResult {
  int wins = 0;
  int draws = 0;
  int losses = 0;
  double points = 0;
  std::int64_t moves = 0;

  int games() const { return wins + draws + losses; }
  double score() const { return points / games(); }
  // Wilson's 95% interval of the score. Counting draws as parts of wins makes it err on the wide
  // side.
  Interval interval() const;
};

// One challenger against three of the other, or a pair against a pair, changing seats each game.
MatchResult play_match(Variant game, const Contestant& challenger, const Contestant& others,
                       int games, std::uint64_t seed, const WorkClock& clock);

// What a challenger scores who is as good as the others.
constexpr double even_score(Variant game) { return has_partners(game) ? 0.5 : 0.25; }

}  // namespace sakkok
