#include "tests/engine/teaming/teaming_games.h"

#include "engine/self_play/match.h"

namespace sakkok {

std::vector<fair_play::TimedMove> play_with_partners(Variant game, const PerArmy<int>& levels,
                                                     std::optional<std::pair<Army, Army>> partners,
                                                     std::uint64_t seed) {
  ThinkOptions in_league;
  if (partners)
    std::swap(in_league.accomplices[partners->first], in_league.accomplices[partners->second]);
  PerArmy<Mover> players;
  for (const Army player : kArmies) {
    // The honest ones do not know.
    const bool is_honest = in_league.accomplices[player] == player;
    players[player] = make_mover({levels[player]}, {}, is_honest ? ThinkOptions() : in_league);
  }
  const PlayedGame played = play_game(Position::start(game), players, seed);
  std::vector<fair_play::TimedMove> moves;
  moves.reserve(played.moves.size());
  for (const Move move : played.moves) moves.push_back({played.positions[moves.size()], move});
  return moves;
}

}  // namespace sakkok
