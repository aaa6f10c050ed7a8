#include "engine/search/think.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/random.h"
#include "engine/search/alpha_beta.h"
#include "engine/search/tree_search.h"

namespace sakkok {
namespace {

struct Level {
  std::int64_t nodes;  // it looks at every move once in any case
  // These two are in hundredths of a pawn.
  int noise;             // up to so much is added by chance to the score of each move
  int zeal;              // for each pawn's worth that a move takes, and for attacking a king
  int careless_percent;  // of its moves, which take the most that they can and look no further
  bool avoids_traps;
};

// All against all, a trade helps the other two, so equals would wait for each other for ever. Zeal
// and impatience keep such games going.
constexpr std::array<Level, kStrongestLevel> kLevels{{
    {1, 200, 80, 40, false},
    {1, 120, 40, 0, false},
    {250, 40, 15, 0, true},
    {2'000, 10, 0, 0, true},
    {INT64_MAX, 0, 0, 0, true},
}};

// A second's work or two, for level 5 when nothing else would end the search.
constexpr std::int64_t kDefaultNodes = 250'000;
// In hundredths of a pawn, too.
constexpr int kOpeningNoise = 30;
// For each of the army's last moves that left the cell to which a piece would now go back.
constexpr int kCostOfGoingBack = 40;
// For a capture or a pawn move, and each move of all armies since the last one, up to a limit.
constexpr int kImpatience = 8;
constexpr int kMostImpatience = 150;

// Nothing has been taken yet.
bool is_opening(const IndexedPosition& position) {
  return position.occupied().size() == (position.tables().is_star ? 64 : 72);
}

// How often the army to move has lately left this cell.
int departures_from(Cell cell, const SearchRequest& request) {
  int times = 0;
  const auto& moves = request.earlier_moves;
  const std::size_t remembered = std::min<std::size_t>(moves.size(), kMovesRemembered);
  for (std::size_t back = kArmies.size(); back <= remembered; back += kArmies.size()) {
    const Move move = moves[moves.size() - back];
    if (!move.is_pass() && move.from == cell) ++times;
  }
  return times;
}

bool attacks_a_king(IndexedPosition& position, FastMove move) {
  const Army army = position.to_move();
  const ScopedMove made(position, move);
  bool attacks = false;
  position.cells_of(PieceKind::King)
      .without(position.cells_of(position.allies(army)))
      .for_each([&](Cell king) { attacks |= position.is_attacked(king, bit_of(army)); });
  return attacks;
}

std::vector<RootMove> root_moves(IndexedPosition position, const SearchRequest& request,
                                 const ThinkOptions& options, const Level& level) {
  const int noise =
      options.noise.value_or(std::max(level.noise, is_opening(position) ? kOpeningNoise : 0));
  const int zeal = has_two_sides(position) ? 0 : level.zeal;
  const int impatience =
      has_two_sides(position) || options.is_patient
          ? 0
          : std::min(kImpatience * position.status().quiet_moves, kMostImpatience);
  SeededRandom random(request.seed ^ position.key());
  // Against a single side, which no third one keeps busy, the same care would be much stronger.
  const int careless_percent = level.careless_percent * (has_two_sides(position) ? 3 : 2) / 2;
  const std::optional<Move> only_move = random.below(100) < careless_percent
                                            ? greedy_move(position.position(), request.seed)
                                            : options.only_move;
  std::array<FastMove, kMaxMoves> moves;
  std::vector<RootMove> root;
  for (const FastMove move : std::span(moves.data(), list_moves(position, moves.data()))) {
    if (only_move && move.plain() != only_move) continue;
    const PieceCode taken = position.taken_by(move);
    int bias = random.below(noise + 1);
    bias += taken != PieceCode::None ? zeal * worth_of(kind_of(taken))
                                     : -kCostOfGoingBack * departures_from(move.to, request);
    if (taken != PieceCode::None || kind_of(position.at(move.from)) == PieceKind::Pawn)
      bias += impatience;
    if (zeal > 0 && attacks_a_king(position, move)) bias += zeal;
    root.push_back({move, bias * score_of_a_pawn(position) / 100});
  }
  // One first move looks so much the best that noise alone would not vary it.
  if (!options.noise && is_opening(position) &&
      position.position() == Position::start(position.variant())) {
    for (std::size_t keep = (root.size() + 3) / 4; root.size() > keep;)
      root.erase(root.begin() + random.below(root.size()));
  }
  return root;
}

std::int64_t node_limit(const Level& level, const SearchRequest& request) {
  if (request.max_nodes) return std::min(*request.max_nodes, level.nodes);
  return request.should_stop ? level.nodes : std::min(level.nodes, kDefaultNodes);
}

std::vector<std::uint64_t> repeatable(const IndexedPosition& position,
                                      std::span<const std::uint64_t> earlier) {
  earlier = earlier.last(std::min<std::size_t>(earlier.size(), position.status().quiet_moves + 1));
  std::vector<std::uint64_t> keys(earlier.begin(), earlier.end());
  std::ranges::sort(keys);
  return keys;
}

}  // namespace

Thought think(const IndexedPosition& position, const SearchRequest& request,
              TranspositionTable& table, const ThinkOptions& options) {
  check_computer_level(request.level);
  if (position.status().is_over) throw Error(Cause::WrongState, tr("The game is over."));

  const Level& level = kLevels[request.level - kWeakestLevel];
  std::vector<RootMove> moves = root_moves(position, request, options, level);
  const bool is_forced = moves.size() == 1 && !options.only_move;
  SearchTask task{
      .position = position,
      .network = options.network != nullptr ? *options.network : Network::tuned(position.variant()),
      .limits = {is_forced ? 1 : node_limit(level, request), request.should_stop},
      .moves = std::move(moves),
      .earlier_positions = repeatable(position, request.earlier_positions),
      .avoids_traps = level.avoids_traps,
      .accomplices = options.accomplices};
  // An army that stands still is on nobody's side, so its pass is judged by the tree.
  const bool is_duel = has_two_sides(position) && position.can_move(position.to_move());
  Finding found = is_duel ? search_alpha_beta(task, table) : search_tree(task);
  return {std::move(found), task.limits.nodes()};
}

}  // namespace sakkok
