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

}  // namespace
}  // namespace sakkok

int main() {
  using namespace sakkok;
  std::vector<Position> known;
  for (const auto& row : test_vectors("king-traps.tsv")) known.push_back(Position::parse(row[0]));
  report("king-traps.tsv", known);
  for (const Variant game : {Variant::Quad, Variant::Star})
    report(fmt::format("fresh, {}", variant_text(game)), fresh_traps(game));
}
