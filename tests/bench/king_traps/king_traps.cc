// How often the computer picks a safe move where most would lose the king. docs/computer-player.md
// has the method.

#include <fmt/core.h>

#include <algorithm>

#include "engine/rules/notation.h"
#include "engine/search/traps.h"
#include "engine/self_play/match.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

constexpr Millis kTime{200};
constexpr std::size_t kFreshOfAGame = 100;
constexpr std::size_t kEarlyTurns = 15;

bool is_safe(const Position& position, Move move) {
  IndexedPosition indexed(position);
  return !king_trap_after(indexed, find_move(indexed, move).value());
}

// In each game, the first position in which level 2 walked into a trap that it could have avoided.
std::vector<Position> fresh_traps(Variant game) {
  const auto players = PerArmy<Mover>::all(make_mover({.level = 2}));
  std::vector<Position> traps;
  for (std::uint64_t seed = 1; traps.size() < kFreshOfAGame; ++seed) {
    const PlayedGame played = play_game(random_opening(game, seed), players, seed);
    for (std::size_t index = 0; index < played.moves.size(); ++index) {
      const Position& position = played.positions[index];
      const auto saves = [&](Move move) { return is_safe(position, move); };
      if (saves(played.moves[index]) || std::ranges::none_of(position.legal_moves(), saves))
        continue;
      traps.push_back(position);
      break;
    }
  }
  return traps;
}

void report(std::string_view name, const std::vector<Position>& traps) {
  const auto safe = std::ranges::count_if(traps, [](const Position& position) {
    const auto end = std::chrono::steady_clock::now() + kTime;
    const auto should_stop = [end] { return std::chrono::steady_clock::now() >= end; };
    return is_safe(position, choose_move(position, {.should_stop = should_stop}));
  });
  fmt::print("{}: a safe move in {} of {}\n", name, safe, traps.size());
}

bool loses_a_king_early(std::uint64_t seed) {
  Position position = Position::start(Variant::Quad);
  for (std::size_t ply = 0; ply < kEarlyTurns * kArmies.size(); ++ply) {
    position.apply(choose_move(position, {.level = 4, .seed = seed}));
    if (position.players_in().size() < kArmies.size()) return true;
  }
  return false;
}

void report_early_losses() {
  constexpr int kGames = 100;
  int lost = 0;
  for (int seed = 0; seed < kGames; ++seed) lost += loses_a_king_early(seed) ? 1 : 0;
  fmt::print("quad, level 4: a king fell within {} turns in {} of {} games\n", kEarlyTurns, lost,
             kGames);
}

}  // namespace
}  // namespace sakkok

int main() {
  using namespace sakkok;
  std::vector<Position> known;
  for (const auto& row : test_vectors("king-traps.tsv")) known.push_back(Position::parse(row[0]));
  report("king-traps.tsv", known);
  for (const Variant game : {Variant::Quad, Variant::Star})
    report(fmt::format("fresh, {}", variant_text(game)), fresh_traps(game));
  report_early_losses();
}
