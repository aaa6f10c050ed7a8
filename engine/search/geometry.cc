#include "engine/search/geometry.h"

#include <algorithm>
#include <memory>

#include "engine/rules/board.h"

namespace sakkok {
namespace {

void fill_line_stretches(Geometry& geometry, const Board& board, const MoveTables& moves) {
  for (const Cell cell : board.cells()) {
    for (const MoveTables::Crossing& crossing : moves.from[cell].crossings) {
      if (crossing.bit == 0) continue;
      for (int place = std::countr_zero(crossing.bit) + 1; place <= kLongestLine; ++place) {
        geometry.line_before[crossing.line][place].add(cell);
      }
    }
  }
}

void fill_distances(Geometry& geometry, const Board& board, const MoveTables& moves) {
  PerCell<int> sums{};
  for (const Cell start : board.cells()) {
    PerCell<std::uint8_t>& distance = geometry.distance[start];
    std::vector<Cell> reached{start};
    for (std::size_t i = 0; i < reached.size(); ++i) {
      for (const Cell next : moves.from[reached[i]].step) {
        if (next == start || distance[next] != 0) continue;
        distance[next] = distance[reached[i]] + 1;
        sums[start] += distance[next];
        if (distance[next] <= 2) geometry.near[start].add(next);
        reached.push_back(next);
      }
    }
  }
  const auto [least, most] = std::ranges::minmax(std::span(sums.values).first(board.cell_count()));
  for (const Cell cell : board.cells()) {
    geometry.remoteness[cell] = 100 * (sums[cell] - least) / (most - least);
  }
}

std::unique_ptr<Geometry> make_geometry(Variant game) {
  const Board& board = Board::of(game);
  const MoveTables& moves = MoveTables::of(game);
  auto geometry = std::make_unique<Geometry>();
  fill_line_stretches(*geometry, board, moves);
  fill_distances(*geometry, board, moves);
  for (const Cell cell : board.cells()) {
    const MoveTables::Zones& zones = moves.zones[cell];
    geometry->gun_reach[cell] = geometry->near[cell] & (zones.straight | zones.diagonal);
    for (const Army army : kArmies) geometry->seen_by[army][cell] = board.seen_by(army, cell);
  }
  return geometry;
}

}  // namespace

const Geometry& Geometry::of(Variant game) {
  if (is_on_star(game)) {
    static const auto star = make_geometry(game);
    return *star;
  }
  static const auto square = make_geometry(game);
  return *square;
}

}  // namespace sakkok
