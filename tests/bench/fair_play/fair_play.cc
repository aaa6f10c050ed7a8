// What is usual in honest games, and how well planted partners are told from honest pairs.
// docs/fair-play.md has the method.
#include <fmt/format.h>

#include "engine/fair_play/teaming.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"
#include "tests/engine/teaming/teaming_games.h"

namespace sakkok::fair_play {
namespace {

constexpr int kGames = 100;
// The weights were fitted on games with lower seeds.
constexpr int kFirstSeed = 2000;

enum class Table { Honest, Feeding, Sparing };

struct Marks {
  int pairs = 0;
  int marked = 0;
};

struct Tally {
  Marks honest;
  Marks planted;
  double moves = 0;
  double free_captures = 0;
  UsualRates counts{};

  void add(const Dealings& done) {
    const auto count = [](const Moves& some) { return static_cast<double>(some.size()); };
    moves += done.moves;
    free_captures += count(done.captures_taken) + count(done.captures_spared);
    counts.captures_spared += count(done.captures_spared);
    counts.attacks += count(done.attacks);
    counts.pieces_given += count(done.pieces_given);
    counts.kings_given += count(done.kings_given);
  }
};

void play(Variant game, Table table, std::uint64_t seed, Tally& tally) {
  SeededRandom random(seed);
  PerArmy<int> levels;
  for (const Army player : kArmies) levels[player] = 1 + random.below(3);
  std::optional<Partners> partners;
  if (table != Table::Honest) {
    const Army one = turned(Army::Red, random.below(4));
    partners = {one, turned(one, 1 + random.below(3)), table == Table::Feeding};
    // Level 1 is too careless to keep to a plan.
    for (const Army player : {one, partners->other}) levels[player] = 2 + random.below(2);
  }

  const auto all = gather_evidence(play_with_partners(game, levels, partners, seed)).dealings;
  const auto is_partner = [&](Army player) {
    return partners && (player == partners->one || player == partners->other);
  };
  for (const Army player : kArmies) {
    for (const Army rival : kArmies) {
      tally.add(all[player][rival]);
      if (player >= rival) continue;
      Marks& marks = is_partner(player) && is_partner(rival) ? tally.planted : tally.honest;
      ++marks.pairs;
      if (teaming_weight(all[player][rival], all[rival][player]) >= kMarkedWeight) ++marks.marked;
    }
  }
}

Tally tally_of(Variant game, Table table) {
  Tally tally;
  const int first = kFirstSeed + static_cast<int>(table) * kGames;
  for (int seed = first; seed < first + kGames; ++seed) play(game, table, seed, tally);
  return tally;
}

void print_marks(std::string_view table, const Tally& tally) {
  fmt::print("  {}: marked {} of {} planted pairs, and {} of {} honest ones\n", table,
             tally.planted.marked, tally.planted.pairs, tally.honest.marked, tally.honest.pairs);
}

void report(Variant game) {
  const Tally honest = tally_of(game, Table::Honest);
  fmt::print("{}: usual rates {{{:.3f}, {:.3f}, {:.4f}, {:.4f}}}\n", variant_text(game),
             honest.counts.captures_spared / honest.free_captures,
             honest.counts.attacks / honest.moves, honest.counts.pieces_given / honest.moves,
             honest.counts.kings_given / honest.moves);
  if (has_partners(game)) return;
  print_marks("no partners", honest);
  print_marks("partners who spare and feed", tally_of(game, Table::Feeding));
  print_marks("partners who offer no officer", tally_of(game, Table::Sparing));
}

}  // namespace
}  // namespace sakkok::fair_play

int main() {
  for (const sakkok::Variant game : sakkok::kVariants) sakkok::fair_play::report(game);
}
