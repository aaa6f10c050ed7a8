#include "engine/search/think.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/random.h"
#include "engine/search/alpha_beta.h"
#include "engine/search/max_n.h"

namespace sakkok {
namespace {

constexpr int kMaxDepth = 40;
constexpr std::int64_t kUnlimited = INT64_MAX;

struct Level {
  int depth;
  std::int64_t nodes;
  int noise;                  // up to so much is added by chance to the score of each move
  int no_quiescence_percent;  // of moves, for which it does not look at the captures that follow
};

constexpr std::array<Level, kStrongestLevel> kLevels{{
    {1, 2'000, 120, 50},
    {1, 2'000, 60, 0},
    {3, 2'000, 30, 0},
    {6, 20'000, 12, 0},
    {kMaxDepth, kUnlimited, 0, 0},
}};

// About a second's work, for level 5 when nothing else would end the search.
constexpr std::int64_t kDefaultNodes = 2'000'000;
// However low the limit and however late the start, there is room to look at every move once. It
// takes about a millisecond.
constexpr std::int64_t kNodesForFirstDepth = 2'000;
constexpr int kOpeningNoise = 30;
// The search expects every attack on a king to be parried. People and weaker players miss some.
constexpr int kKingAttackBonus = 15;

struct RootMove {
  FastMove move;
  int bias;
  int score = -AlphaBeta::kInfinity;

  int biased(int value) const { return is_win_or_loss(value) ? value : value + bias; }
  int unbiased(int value) const { return is_win_or_loss(value) ? value : value - bias; }
};

bool is_opening(const Position& position) {
  const Position start = Position::start(position.variant());
  return std::ranges::all_of(
      kArmies, [&](Army army) { return position.material(army) == start.material(army); });
}

bool attacks_a_king(SearchPath& path, FastMove move) {
  const Army army = path.position().to_move();
  const SearchPath::ScopedMove made(path, move);
  return std::ranges::any_of(kArmies, [&](Army other) {
    return (path.position().allies(army) & bit_of(other)) == 0 &&
           path.king_is_attacked(other, bit_of(army));
  });
}

// The biggest captures come first, so that even a search that is stopped at once takes a king.
std::vector<RootMove> root_moves(SearchPath& path, const ThinkOptions& options, int noise,
                                 SeededRandom& random) {
  const IndexedPosition& position = path.position();
  SearchPath::MovePicker moves(path);
  moves.add([&](FastMove* list) { return list_moves(position, list); },
            [&](FastMove move) {
              if (options.only_move && move.plain() != options.only_move)
                return SearchPath::MovePicker::kSkip;
              const PieceCode taken = position.taken_by(move);
              return taken == PieceCode::None ? 0 : 1 + index_of(kind_of(taken));
            });
  std::vector<RootMove> root;
  while (moves.has_next()) root.push_back({moves.next(), 0});
  if (options.is_objective) return root;
  for (RootMove& move : root) {
    move.bias = random.below(noise + 1) + (attacks_a_king(path, move.move) ? kKingAttackBonus : 0);
  }
  return root;
}

// In QUAD one first move scores so far above the others that the opening's noise never changes it.
// The start is closed and nothing can be taken, so the best of any half of the moves will do.
void vary_first_move(const Position& position, std::vector<RootMove>& moves, SeededRandom& random) {
  if (position != Position::start(Variant::Quad)) return;
  for (std::size_t left = moves.size() / 2; left > 0; --left) {
    moves.erase(moves.begin() + random.below(moves.size()));
  }
}

// Searches every move to one depth, and brings the best to the front. When it is stopped, the front
// is still the best of those that it finished, because the earlier best is searched first.
template <typename ScoreOf>
void search_root(std::vector<RootMove>& moves, const SearchPath& path, ScoreOf score_of) {
  constexpr int kInfinity = AlphaBeta::kInfinity;
  for (auto move = moves.begin(); move != moves.end(); ++move) {
    const bool is_first = move == moves.begin();
    const int alpha = is_first ? -kInfinity : move->unbiased(moves[0].biased(moves[0].score));
    if (!is_first && score_of(move->move, alpha, alpha + 1) <= alpha && !path.is_stopped())
      continue;
    const int score = path.is_stopped() ? 0 : score_of(move->move, alpha, kInfinity);
    if (path.is_stopped()) return;
    if (score <= alpha) continue;
    move->score = score;
    std::rotate(moves.begin(), move, move + 1);
  }
}

// The search of captures lets armies pass that might have defended, so an end that it sees is
// believed only when the full search has gone a round beyond it.
bool is_end_proven(int score, int depth) {
  const int plies_to_end = kWin - std::abs(score);
  return plies_to_end == 1 || depth >= plies_to_end + static_cast<int>(kArmies.size());
}

std::int64_t node_limit(const Level& level, const SearchRequest& request) {
  if (request.max_nodes) return std::min(*request.max_nodes, level.nodes);
  return request.should_stop ? level.nodes : std::min(level.nodes, kDefaultNodes);
}

}  // namespace

SearchResult think(const Position& position, const SearchRequest& request,
                   TranspositionTable& table, const ThinkOptions& options) {
  check_computer_level(request.level);
  if (position.is_over()) throw Error(Cause::WrongState, tr("The game is over."));

  const Level& level = kLevels[request.level - kWeakestLevel];
  const Evaluator& evaluator =
      options.evaluator != nullptr ? *options.evaluator : Evaluator::tuned(position.variant());
  const bool two_sides = has_partners(position.variant()) || position.players_in().size() == 2;
  const Method method = two_sides ? Method::Paranoid : options.method;
  SearchPath path(position, evaluator, request.should_stop);
  AlphaBeta alpha_beta(path, table, method == Method::BestReply, request.earlier_positions);

  if (method != Method::MaxN) path.end_with(position.player_to_move());

  SeededRandom random(request.seed ^ path.position().key());
  const bool skips_quiescence = random.below(100) < level.no_quiescence_percent;
  const int noise =
      level.noise < kOpeningNoise && is_opening(position) ? kOpeningNoise : level.noise;
  std::vector<RootMove> moves = root_moves(path, options, noise, random);
  if (noise == kOpeningNoise && !options.is_objective) vary_first_move(position, moves, random);

  const bool is_forced = moves.size() == 1 && !options.only_move;
  const int max_depth = is_forced ? 1 : options.max_depth.value_or(level.depth);
  const std::int64_t max_nodes = node_limit(level, request);
  SearchResult result;
  for (int depth = 1; depth <= max_depth; ++depth) {
    path.set_max_nodes(depth == 1 ? std::max(max_nodes, kNodesForFirstDepth) : max_nodes);
    path.set_min_nodes(depth == 1 ? kNodesForFirstDepth : 0);
    table.prepare_for(std::min(4 * path.nodes(), max_nodes));
    search_root(moves, path, [&](FastMove move, int alpha, int beta) {
      if (method != Method::MaxN)
        return alpha_beta.search_root_move(move, skips_quiescence ? 0 : depth, alpha, beta);
      if (beta == alpha + 1) return beta;  // a narrow window saves it nothing
      const SearchPath::ScopedMove made(path, move);
      return max_n(path, depth - 1)[position.player_to_move()];
    });
    if (path.is_stopped()) break;
    result.depth = depth;
    if (is_end_proven(moves[0].score, depth)) break;
  }

  result.move = moves[0].move.plain();
  // People read 0 as an even game, also when an even game is one chance in four.
  const int even = evaluator.draw_score(path.position(), position.player_to_move());
  const int score = moves[0].score == -AlphaBeta::kInfinity ? even : moves[0].score;
  result.score =
      is_win_or_loss(score) ? score : std::clamp(score - even, -kMaxEvaluation, kMaxEvaluation);
  result.nodes = path.nodes();
  result.line = alpha_beta.principal_variation(moves[0].move, std::max(result.depth, 1));
  return result;
}

}  // namespace sakkok
