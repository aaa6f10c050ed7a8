// Perft leaves and searched positions for each second of processor time, in every position of
// perft.tsv.

#include <benchmark/benchmark.h>

#include <algorithm>

#include "engine/rules/notation.h"
#include "engine/rules/perft.h"
#include "engine/search/player.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

constexpr std::int64_t kSearchNodes = 25'000;

void count_leaves(benchmark::State& state, const Position& position, int depth,
                  Instructions instructions) {
  std::int64_t leaves = 0;
  while (state.KeepRunning()) leaves += perft(position, depth, instructions);
  state.SetItemsProcessed(leaves);
}

void search_positions(benchmark::State& state, const Position& position) {
  std::int64_t nodes = 0;
  while (state.KeepRunning())
    nodes += Searcher().search(position, {.max_nodes = kSearchNodes}).nodes;
  state.SetItemsProcessed(nodes);
}

// On a shared machine the neighbours slow some runs by a third, so the best is shown too.
void repeat(benchmark::internal::Benchmark* added) {
  added->MinTime(0.02)->Repetitions(5)->ReportAggregatesOnly()->Unit(benchmark::kMillisecond);
  added->ComputeStatistics("max",
                           [](const std::vector<double>& runs) { return std::ranges::max(runs); });
}

void register_benchmarks() {
  int middle_games = 0;
  for (const auto& row : test_vectors("perft.tsv")) {
    const Position position = Position::parse(row[0]);
    if (row[1] != "3") continue;
    const bool is_start = position == Position::start(position.variant());
    middle_games = is_start ? 0 : middle_games + 1;
    const std::string name = std::string(variant_text(position.variant())) +
                             (is_start ? "/start" : "/middle" + std::to_string(middle_games));
    const int depth = is_start ? 6 : 4;
    repeat(benchmark::RegisterBenchmark(("perft/" + name).c_str(), count_leaves, position, depth,
                                        Instructions::Newest));
    if (is_start) {
      repeat(benchmark::RegisterBenchmark(("baseline_perft/" + name).c_str(), count_leaves,
                                          position, depth, Instructions::Baseline));
    }
    // Where it sees the end, the search stops before there is anything to time.
    if (!is_decisive(Searcher().search(position, {.max_nodes = kSearchNodes}).score)) {
      repeat(benchmark::RegisterBenchmark(("search/" + name).c_str(), search_positions, position));
    }
  }
}

}  // namespace
}  // namespace sakkok

int main(int argc, char** argv) {
  sakkok::register_benchmarks();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
