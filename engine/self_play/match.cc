#include "engine/self_play/match.h"

#include <algorithm>
#include <cmath>

#include "engine/rules/random.h"

namespace sakkok {
namespace {

bool is_harmless(IndexedPosition& position, FastMove move) {
  if (position.taken_by(move) != PieceCode::None) return false;
  const ScopedMove made(position, move);
  const Attacks attacks(position);
  return std::ranges::none_of(kArmies, [&](Army army) {
    bool hangs = false;
    (attacks.by(army) & position.cells_of(position.allies(army) ^ kAllArmies))
        .for_each([&](Cell cell) { hangs |= attacks.gain_on(army, cell) > 0; });
    return hangs;
  });
}

}  // namespace

PlayedGame play_game(const Position& start, PerArmy<Mover> players, std::uint64_t seed,
                     std::optional<Army> followed) {
  PlayedGame game{.positions = {start}};
  SeededRandom random(seed);
  std::vector<std::uint64_t> keys;
  Position position = start;
  while (!position.is_over() && position.quiet_moves() < kQuietMovesForDraw &&
         (!followed || position.is_in(*followed))) {
    const std::uint64_t key = position.repetition_key();
    if (std::ranges::count(keys, key) + 1 >= kOccurrencesForDraw) break;
    const Move move =
        position.must_pass()
            ? Move::pass()
            : players[position.player_to_move()](
                  position,
                  {.seed = random.next(), .earlier_positions = keys, .earlier_moves = game.moves});
    position.apply(move);
    keys.push_back(key);
    if (position.quiet_moves() == 0) keys.clear();
    game.moves.push_back(move);
    game.positions.push_back(position);
  }
  const std::vector<Army> players_in = position.players_in();
  const double players_a_side = has_partners(start.variant()) ? 2 : 1;
  for (const Army player : players_in) game.shares[player] = players_a_side / players_in.size();
  return game;
}

Position random_opening(Variant game, std::uint64_t seed) {
  SeededRandom random(seed);
  IndexedPosition position(Position::start(game));
  for (std::size_t ply = 0; ply < 2 * kArmies.size(); ++ply) {
    std::vector<FastMove> moves(kMaxMoves);
    moves.resize(list_moves(position, moves.data()) - moves.data());
    const FastMove any = moves.front();
    std::erase_if(moves, [&](FastMove move) { return !is_harmless(position, move); });
    position.make(moves.empty() ? any : moves[random.below(moves.size())]);
  }
  return position.position();
}

GameOutcome play_match_game(Variant game, const Mover& challenger, const Mover& others,
                            std::uint64_t seed, int number) {
  const Army seat = turned(Army::Red, number);
  auto players = PerArmy<Mover>::all(others);
  players[seat] = challenger;
  if (has_partners(game)) players[partner_of(seat)] = challenger;
  const std::uint64_t first = scrambled(seed);
  const PlayedGame played = play_game(random_opening(game, first + number / kArmies.size()),
                                      std::move(players), first + number, seat);
  return {played.shares[seat], static_cast<int>(played.moves.size())};
}

void MatchResult::add(GameOutcome outcome) {
  ++(outcome.share == 1 ? wins : outcome.share == 0 ? losses : draws);
  points += outcome.share;
  moves += outcome.moves;
}

Interval MatchResult::interval() const {
  constexpr double kZ = 1.96;
  const double weight = kZ * kZ / games();
  const double middle = score() + weight / 2;
  const double spread = std::sqrt(weight * score() * (1 - score()) + weight * weight / 4);
  return {(middle - spread) / (1 + weight), (middle + spread) / (1 + weight)};
}

std::optional<bool> MatchResult::is_rather(double high, double low) const {
  const double evidence =
      points * std::log(high / low) + (games() - points) * std::log((1 - high) / (1 - low));
  if (std::abs(evidence) < std::log(0.95 / 0.05)) return std::nullopt;
  return evidence > 0;
}

}  // namespace sakkok
