#pragma once

#include "engine/self_play/contestant.h"

// Games between computer players, to measure them.
namespace sakkok {

struct PlayedGame {
  std::vector<Position> positions;  // from the start to the end
  std::vector<Move> moves;
  // 1 for a winner, and an equal part for each side that is in at a draw.
  PerArmy<double> shares;
};

// Plays to the end, or until the `followed` player is out. Throws an Error for an illegal move.
PlayedGame play_game(const Position& start, PerArmy<Mover> players, std::uint64_t seed,
                     std::optional<Army> followed = std::nullopt);

// The position after two turns of random moves that take nothing and put nothing in danger.
Position random_opening(Variant game, std::uint64_t seed);

struct GameOutcome {
  double share = 0;  // the challenger's
  int moves = 0;
};

// One challenger against three of the other, or a pair against a pair. Four games in a row have
// one opening, and the challenger takes each seat in turn.
GameOutcome play_match_game(Variant game, const Mover& challenger, const Mover& others,
                            std::uint64_t seed, int number);

// What a challenger scores who is as good as the others.
constexpr double even_score(Variant game) { return has_partners(game) ? 0.5 : 0.25; }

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

  void add(GameOutcome outcome);
  int games() const { return wins + draws + losses; }
  double score() const { return points / games(); }
  // Wilson's 95% interval of the score. Counting draws as parts of wins makes it err on the wide
  // side.
  Interval interval() const;
  // Wald's sequential test: whether the true score is `high` and not `low`, once the games tell.
  // It errs one time in twenty, either way.
  std::optional<bool> is_rather(double high, double low) const;
};

}  // namespace sakkok
