#include "engine/search/alpha_beta.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/search/traps.h"

namespace sakkok {
namespace {

using Bound = TranspositionTable::Bound;

constexpr int kInfinity = kWin + 1;
constexpr int kMaxDepth = 40;
constexpr int kMaxPly = 80;
constexpr int kMaxQuiescencePlies = 4;
// A draw counts a little less than an even game, so that the computer plays on.
constexpr int kContempt = 40;
// What a move is taken to change at most, for each ply that is left.
constexpr int kFutilityMargin = 70;
// A node tries so many moves, and the square of its depth more.
constexpr int kLateMoves = 3;
// Moves are tried by their promise, to which their history and being a killer add at most these.
constexpr int kMaxHistory = 3 * Network::kUnit;
constexpr int kKillerBonus = 2 * Network::kUnit;

// The table holds the distance of a win from the position, and the search that from the root.
int score_from_tt(int score, int ply) {
  return !is_win_or_loss(score) ? score : score > 0 ? score - ply : score + ply;
}
int score_to_tt(int score, int ply) { return score_from_tt(score, -ply); }

int late_move_reduction(int depth, int moves_tried) {
  constexpr int kSize = 64;
  static const auto kLogarithms = [] {
    std::array<int, kSize> hundredths{};
    for (int i = 1; i < kSize; ++i) hundredths[i] = std::lround(100 * std::log(i));
    return hundredths;
  }();
  return (50 + kLogarithms[std::min(depth, kSize - 1)] *
                   kLogarithms[std::min(moves_tried + 1, kSize - 1)] / 180) /
         100;
}

// Scores are for the side whose turn it is.
class AlphaBeta {
 public:
  AlphaBeta(SearchTask& task, TranspositionTable& table)
      : task_(task),
        position_(task.position),
        limits_(task.limits),
        table_(table),
        our_side_(side()) {
    keys_[0] = position_.key();
  }

  Finding search() {
    Finding found;
    if (!task_.avoids_traps) shun_losing_the_king();
    order_root_moves();
    for (root_depth_ = 1; root_depth_ <= kMaxDepth && !limits_.are_reached(); ++root_depth_) {
      table_.prepare_for(std::min(4 * limits_.nodes(), limits_.max_nodes()));
      search_root(found.score);
      if (!limits_.are_reached()) found.depth = root_depth_;
      limits_.come_into_force();
      // Pruning may have hidden a defence, so an end is believed only a round later.
      const int plies_to_end = kWin - std::abs(found.score);
      if (plies_to_end == 1 || root_depth_ >= plies_to_end + std::ssize(kArmies)) break;
    }
    for (const Army player : kArmies) {
      if ((position_.status().players_in & bit_of(player)) == 0) continue;
      const bool is_ours = side_of(position_, player) == our_side_;
      found.chances[player] = chance_of_score(is_ours ? found.score : -found.score);
    }
    add_expected_moves(found.line, task_.moves[0].move, found.depth);
    return found;
  }

 private:
  struct ScoredMove {
    FastMove move;
    int score;
  };

  struct Node {
    const Attacks& attacks;
    int depth;
    int static_score;
    bool is_pv;
    bool is_in_check;
    FastMove best_move;  // at first the transposition table's (TT), or a pass
  };

  Army side() const { return side_of(position_, position_.to_move()); }
  bool is_quiet(FastMove move) const {
    return position_.taken_by(move) == PieceCode::None && !move.promotes();
  }

  // A search of one move does not reach the turn of the second enemy army.
  void shun_losing_the_king() {
    const auto loses_it = [&](const RootMove& root) {
      const auto trap = king_trap_after(position_, root.move);
      return trap && trap->takes_at_once;
    };
    if (!std::ranges::all_of(task_.moves, loses_it)) std::erase_if(task_.moves, loses_it);
  }

  void order_root_moves() {
    const Attacks attacks(position_);
    const MoveFeatures features(attacks);
    for (const RootMove& root : task_.moves)
      stack_.push_back({root.move, task_.network.promise(features, root.move)});
    std::vector<RootMove> ordered;
    for (std::size_t next = 0; next < stack_.size(); ++next)
      ordered.push_back(*std::ranges::find(task_.moves, pick_best(next), &RootMove::move));
    task_.moves = ordered;
    stack_.clear();
  }

  // Brings the best move to the front. When it is stopped, the front is still the best of those
  // that it finished, because the earlier best is searched first.
  void search_root(int& best_score) {
    std::vector<RootMove>& moves = task_.moves;
    for (auto move = moves.begin(); move != moves.end(); ++move) {
      const auto tried = static_cast<int>(move - moves.begin());
      const int handicap = is_win_or_loss(best_score) ? 0 : moves[0].bias - move->bias;
      const int alpha = tried == 0 ? -kInfinity : best_score + handicap;
      const int reduction = std::max(late_move_reduction(root_depth_, tried) - 1, 0);
      const int score =
          search_move(move->move, root_depth_, reduction, tried == 0, alpha, kInfinity);
      if (limits_.are_reached()) return;
      if (score <= alpha) continue;
      best_score = score;
      std::rotate(moves.begin(), move, move + 1);
    }
  }

  void add_expected_moves(std::vector<FastMove>& line, FastMove move, int length) {
    line.push_back(move);
    const ScopedMove made(position_, move);
    const auto* entry = table_.find(position_.key());
    if (entry == nullptr || std::ssize(line) >= length) return;
    if (const auto next = find_move(position_, entry->move.plain()))
      add_expected_moves(line, *next, length);
  }

  // Principal variation search: all but the first move are expected to be no better, which a
  // zero-window search, reduced for late moves, shows cheaply.
  int search_move(FastMove move, int depth, int reduction, bool is_first, int alpha, int beta) {
    if (!is_first) {
      const int reduced = std::max(depth - 1 - reduction, std::min(depth - 1, 1));
      int score = score_after(move, reduced, alpha, alpha + 1);
      if (score > alpha && reduced < depth - 1)
        score = score_after(move, depth - 1, alpha, alpha + 1);
      if (score <= alpha || score >= beta) return score;
    }
    return score_after(move, depth - 1, alpha, beta);
  }

  // For the side that makes the move.
  int score_after(FastMove move, int depth, int alpha, int beta) {
    const Army mover = side();
    const ScopedMove made(position_, move);
    limits_.count_node();
    ++ply_;
    const int score = position_.status().is_over ? kWin - ply_
                      : is_drawn()               ? (mover == our_side_ ? -kContempt : kContempt)
                      : side() == mover          ? search(depth, alpha, beta)
                                                 : -search(depth, -beta, -alpha);
    --ply_;
    return score;
  }

  // One repetition counts as the draw: whoever can bring about one can bring about the next.
  bool is_drawn() {
    const int quiet_moves = position_.status().quiet_moves;
    const std::uint64_t key = keys_[ply_] = position_.key();
    if (quiet_moves >= kQuietMovesForDraw) return true;
    for (int before = std::max(ply_ - quiet_moves, first_repeatable_ply_); before < ply_;
         ++before) {
      if (keys_[before] == key) return true;
    }
    return quiet_moves >= ply_ && first_repeatable_ply_ == 0 &&
           std::ranges::binary_search(task_.earlier_positions, key);
  }

  int search(int depth, int alpha, int beta) {
    const bool is_pv = beta - alpha > 1;
    const TranspositionTable::Entry* entry = depth >= 0 ? table_.find(keys_[ply_]) : nullptr;
    if (entry != nullptr && !is_pv && entry->depth >= depth) {
      const int score = score_from_tt(entry->score, ply_);
      if (entry->bound != (score >= beta ? Bound::Upper : Bound::Lower)) return score;
    }
    const Attacks attacks(position_);
    const bool is_in_check = attacks.is_in_check(position_.to_move());
    if (is_in_check && depth >= 0 && ply_ < 2 * root_depth_ && root_depth_ > 1) ++depth;
    if (depth <= 0 || ply_ >= kMaxPly) return quiescence(attacks, std::min(depth, 0), alpha, beta);

    Node node{attacks, depth,       two_sided_score(attacks, task_.network),
              is_pv,   is_in_check, entry != nullptr ? entry->move : FastMove::pass()};
    const bool may_prune = !is_pv && !is_in_check && !is_win_or_loss(beta);
    if (may_prune && depth <= 6 && node.static_score - kFutilityMargin * depth >= beta)
      return (node.static_score + beta) / 2;
    if (may_prune && null_move_fails_high(node, beta)) return beta;
    if (entry == nullptr && depth >= 4) --node.depth;

    const std::size_t stack_size = stack_.size();
    const int score = search_moves(node, alpha, beta);
    stack_.resize(stack_size);
    if (limits_.are_reached()) return 0;
    const Bound bound = score >= beta ? Bound::Lower : score > alpha ? Bound::Exact : Bound::Upper;
    table_.store({keys_[ply_], node.best_move, static_cast<std::int16_t>(score_to_tt(score, ply_)),
                  static_cast<std::int8_t>(node.depth - (is_in_check ? 1 : 0)), bound});
    return score;
  }

  // An army with few officers may wish that it could pass, so it tries no null move.
  bool null_move_fails_high(const Node& node, int beta) {
    const CellSet officers =
        position_.cells_of(position_.to_move())
            .without(position_.cells_of(PieceKind::Pawn) | position_.cells_of(PieceKind::King));
    if (node.depth < 2 || node.static_score < beta || first_repeatable_ply_ == ply_ ||
        !officers.any()) {
      return false;
    }
    const int outer = std::exchange(first_repeatable_ply_, ply_ + 1);
    const int depth = std::max(node.depth - 4 - node.depth / 4, 0);
    const int score = score_after(FastMove::pass(), depth, beta - 1, beta);
    first_repeatable_ply_ = outer;
    return score >= beta;
  }

  // The other moves are listed only when the TT move is not enough.
  int search_moves(Node& node, int alpha, int beta) {
    const FastMove tt_move = node.best_move;
    const std::size_t first = stack_.size();
    bool is_listed = false;
    if (tt_move.extra != FastMove::Pass) stack_.push_back({tt_move, 0});
    const bool is_futile = node.static_score + kFutilityMargin * (node.depth + 1) <= alpha;
    const int late_move_limit =
        (kLateMoves + node.depth * node.depth) * (node.is_pv ? 2 : 1) / (is_futile ? 2 : 1);

    int best = -kInfinity;
    for (std::size_t next = first; best < beta && !limits_.are_reached(); ++next) {
      if (next == stack_.size() && !std::exchange(is_listed, true)) add_moves(node, tt_move);
      if (next == stack_.size()) break;
      const auto tried = static_cast<int>(next - first);
      if (tried >= late_move_limit && best > -kMaxEvaluation) break;
      const FastMove move = pick_best(next);
      const bool wins_material = !is_quiet(move) && node.attacks.gain_of(move) > 0;
      const int reduction =
          wins_material ? 0 : late_move_reduction(node.depth, tried) - (node.is_pv ? 1 : 0);
      const int score =
          search_move(move, node.depth, std::max(reduction, 0), tried == 0, alpha, beta);
      best = std::max(best, score);
      if (score > alpha) {
        alpha = score;
        node.best_move = move;
      }
      if (score >= beta) remember_cutoff(std::span(&stack_[first], tried + 1), node.depth);
    }
    return best;
  }

  void add_moves(const Node& node, FastMove except) {
    const MoveFeatures features(node.attacks);
    for (const FastMove move : std::span(listed_.data(), list_moves(position_, listed_.data()))) {
      if (move == except && move.extra != FastMove::Pass) continue;
      stack_.push_back({move, task_.network.promise(features, move) + history_of(move) +
                                  (move == killers_[ply_] ? kKillerBonus : 0)});
    }
  }

  // Brings the best of the moves from this place on to it.
  FastMove pick_best(std::size_t place) {
    const auto rest = stack_.begin() + place;
    std::iter_swap(rest, std::ranges::max_element(rest, stack_.end(), {}, &ScoredMove::score));
    return rest->move;
  }

  std::int16_t& history_of(FastMove move) {
    return history_[position_.to_move()][index_of(kind_of(position_.at(move.from)))][move.to];
  }

  // The last of these moves refuted the one before, and the others did not.
  void remember_cutoff(std::span<const ScoredMove> tried, int depth) {
    const int bonus = std::min(depth * depth + 2, 48) * kMaxHistory / 128;
    for (const ScoredMove& one : tried) {
      std::int16_t& history = history_of(one.move);
      history += (&one == &tried.back() ? bonus : -bonus) - history * bonus / kMaxHistory;
    }
    if (is_quiet(tried.back().move)) killers_[ply_] = tried.back().move;
  }

  // The network knows what hangs, so only the captures that lose nothing are looked at.
  int quiescence(const Attacks& attacks, int depth, int alpha, int beta) {
    int best = two_sided_score(attacks, task_.network);
    if (best >= beta || depth <= -kMaxQuiescencePlies || ply_ >= kMaxPly) return best;
    const std::size_t first = stack_.size();
    FastMove* const end = list_captures(position_, position_.to_move(), listed_.data());
    for (const FastMove move : std::span(listed_.data(), end)) {
      const int gain = attacks.gain_of(move);
      if (gain == kKingWorth || (gain >= 0 && best + 100 * gain + 2 * kFutilityMargin > alpha))
        stack_.push_back({move, gain});
    }
    for (std::size_t next = first; next < std::min(stack_.size(), first + 2) && best < beta; ++next)
      best = std::max(best, score_after(pick_best(next), depth - 1, std::max(alpha, best), beta));
    stack_.resize(first);
    return best;
  }

  SearchTask& task_;
  IndexedPosition& position_;
  SearchLimits& limits_;
  TranspositionTable& table_;
  const Army our_side_;
  int root_depth_ = 0;
  int ply_ = 0;
  int first_repeatable_ply_ = 0;
  std::array<std::uint64_t, kMaxPly + 1> keys_{};
  std::array<FastMove, kMaxPly + 1> killers_{};  // quiet moves that refuted a node's neighbour
  PerArmy<std::array<PerCell<std::int16_t>, kPieceKinds.size()>> history_{};
  std::vector<ScoredMove> stack_;  // the moves of all nodes on the path
  std::array<FastMove, kMaxMoves> listed_;
};

}  // namespace

Finding search_alpha_beta(SearchTask& task, TranspositionTable& table) {
  return AlphaBeta(task, table).search();
}

}  // namespace sakkok
