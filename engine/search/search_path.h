#pragma once

#include <functional>
#include <memory>

#include "engine/rules/fast/move_list.h"
#include "engine/search/evaluation.h"

namespace sakkok {

// Where a search stands in its tree, and how much it may still do. Every method of search walks
// one.
class SearchPath {
 public:
  static constexpr int kMaxPly = 120;

  // Makes a move for as long as it lives. The armies whose turn comes before the mover's pass.
  class ScopedMove {
   public:
    ScopedMove(SearchPath& path, FastMove move) : path_(path), move_(move) {
      IndexedPosition& position = path.position_;
      if (move.extra != FastMove::Pass) passes_ = path.turns_until(army_of(position.at(move.from)));
      position.pass_turns(passes_);
      undo_ = position.make(move);
      Evaluator::Accumulator& accumulator = path.accumulators_[path.ply_ + 1] =
          path.accumulators_[path.ply_];
      const bool is_terminal =
          (position.status().players_in & path.vital_players_) != path.vital_players_;
      if (!is_terminal) path.evaluator_.update(accumulator, position, move, undo_.taken);
      ++path.ply_;
      path.count_node();
    }
    ~ScopedMove() {
      --path_.ply_;
      path_.position_.unmake(move_, undo_);
      path_.position_.pass_turns(-passes_);
    }
    ScopedMove(const ScopedMove&) = delete;
    ScopedMove& operator=(const ScopedMove&) = delete;

    // Lets the armies that stand still or have no pieces pass as well.
    void skip_idle_armies() {
      IndexedPosition& position = path_.position_;
      while (!position.status().is_over && !path_.is_active(position.to_move()))
        position.pass_turns(1);
    }

   private:
    SearchPath& path_;
    FastMove move_;
    int passes_ = 0;
    IndexedPosition::Undo undo_;
  };

  // Moves to try, on a stack that the whole path shares, and given out best first.
  class MovePicker {
   public:
    explicit MovePicker(SearchPath& path)
        : path_(path), first_(path.move_stack_top_), next_(first_), end_(first_) {}
    ~MovePicker() { path_.move_stack_top_ = first_; }
    MovePicker(const MovePicker&) = delete;
    MovePicker& operator=(const MovePicker&) = delete;

    // `list` writes moves as list_moves() does. `score_of` gives each its score, or kSkip.
    template <typename List, typename ScoreOf>
    void add(List list, ScoreOf score_of) {
      FastMove* const listed = path_.listed_.get();
      for (const FastMove move : std::span(listed, list(listed))) {
        if (const int score = score_of(move); score != kSkip) *end_++ = {move, score};
      }
      path_.move_stack_top_ = end_;
    }

    void add(FastMove move, int score) {
      *end_++ = {move, score};
      path_.move_stack_top_ = end_;
    }

    bool has_next() const { return next_ != end_; }
    FastMove next() {
      ScoredMove* best = next_;
      int best_score = best->score;
      for (ScoredMove* other = next_ + 1; other != end_; ++other) {
        const bool is_better = other->score > best_score;
        best = is_better ? other : best;
        best_score = is_better ? other->score : best_score;
      }
      std::swap(*best, *next_);
      return next_++->move;
    }
    // The move that next() gave last, and its score.
    FastMove current() const { return next_[-1].move; }
    int current_score() const { return next_[-1].score; }
    // Takes that move back, to give it again later.
    void postpone(int score) { (--next_)->score = score; }

    static constexpr int kSkip = -(1 << 30);

    struct ScoredMove {
      FastMove move;
      int score;
    };

   private:
    SearchPath& path_;
    ScoredMove* first_;
    ScoredMove* next_;
    ScoredMove* end_;
  };

  SearchPath(const Position& root, const Evaluator& evaluator, std::function<bool()> should_stop)
      : position_(root), evaluator_(evaluator), should_stop_(std::move(should_stop)) {
    accumulators_[0] = evaluator.accumulator(position_);
  }

  const IndexedPosition& position() const { return position_; }
  const Evaluator& evaluator() const { return evaluator_; }
  const Evaluator::Accumulator& accumulator() const { return accumulators_[ply_]; }
  void refresh_accumulator() { evaluator_.refresh(accumulators_[ply_], position_); }
  // The caller judges no position in which this player is out, so they need no accumulator.
  void end_with(Army player) { vital_players_ = bit_of(player); }
  int ply() const { return ply_; }
  // No further step fits into the memory that a search has.
  bool is_full() const {
    return ply_ >= kMaxPly || move_stack_top_ - move_stack_.get() > kMoveStackSize - 3 * kMaxMoves;
  }

  bool is_active(Army army) const { return position_.can_move(army) && position_.has_pieces(army); }
  int turns_until(Army army) const { return (index_of(army) - index_of(position_.to_move())) & 3; }
  bool king_is_attacked(Army army, ArmyBits by) const {
    const auto king = position_.pieces(army, PieceKind::King);
    return !king.empty() && position_.is_attacked(king[0], by & ~position_.allies(army));
  }

  std::int64_t nodes() const { return nodes_; }
  void set_max_nodes(std::int64_t nodes) { max_nodes_ = nodes; }
  // Until so many are searched, should_stop is not asked.
  void set_min_nodes(std::int64_t nodes) { min_nodes_ = nodes; }
  // From then on, no score means anything.
  bool is_stopped() const { return is_stopped_; }

 private:
  static constexpr int kMoveStackSize = 4 * kMaxMoves;
  static constexpr int kNodesBetweenStopChecks = 256;

  void count_node() {
    is_stopped_ |= ++nodes_ >= max_nodes_;
    if (nodes_ % kNodesBetweenStopChecks == 0 && nodes_ >= min_nodes_ && should_stop_ &&
        should_stop_())
      is_stopped_ = true;
  }

  IndexedPosition position_;
  const Evaluator& evaluator_;
  std::function<bool()> should_stop_;
  ArmyBits vital_players_ = 0;
  int ply_ = 0;
  std::array<Evaluator::Accumulator, kMaxPly + 1> accumulators_;
  std::unique_ptr<FastMove[]> listed_ = std::make_unique_for_overwrite<FastMove[]>(kMaxMoves);
  std::unique_ptr<MovePicker::ScoredMove[]> move_stack_ =
      std::make_unique_for_overwrite<MovePicker::ScoredMove[]>(kMoveStackSize);
  MovePicker::ScoredMove* move_stack_top_ = move_stack_.get();
  std::int64_t nodes_ = 0;
  std::int64_t min_nodes_ = 0;
  std::int64_t max_nodes_ = INT64_MAX;
  bool is_stopped_ = false;
};

}  // namespace sakkok
