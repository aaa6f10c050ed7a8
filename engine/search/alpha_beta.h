#pragma once

#include <span>
#include <vector>

#include "engine/search/search_path.h"
#include "engine/search/transposition_table.h"

namespace sakkok {

// Alpha-beta between two sides: the armies of the player who searches and of his partner, and all
// the others. One side may move several times in a row. Scores are for the side that acts.
class AlphaBeta {
 public:
  static constexpr int kInfinity = kWin + 1;

  // With `best_reply`, the enemies who move in a row have one free move between them, and the rest
  // may only capture our pieces, save their king or pass. Without it, every army moves in full.
  AlphaBeta(SearchPath& path, TranspositionTable& table, bool best_reply,
            std::span<const std::uint64_t> earlier_positions);

  // The score of a move from the root. At depth 0 not even captures are looked at after it.
  int search_root_move(FastMove move, int depth, int alpha, int beta);
  // The legal moves that are expected, beginning with this one.
  std::vector<Move> principal_variation(FastMove move, int max_length) const;

 private:
  enum class Side : bool { Theirs, Ours };

  // One node of the full-width search.
  struct Node {
    Side side;
    int depth;
    bool free_move_used;
    bool in_check;  // a king of this side is attacked, which the rules allow
    FastMove tt_move;
    std::array<FastMove, 2> killers;  // quiet moves that refuted this node's neighbours
  };

  // A node's moves are listed in stages, as the first few are often enough.
  enum class Stage { Start, TtMove, CapturesAndKillers, Remaining };

  static Side other(Side side) { return side == Side::Ours ? Side::Theirs : Side::Ours; }
  ArmyBits armies_of(Side side) const;
  Side side_of(Army army) const;
  bool shares_a_move(Side side) const { return best_reply_ && side == Side::Theirs; }
  std::uint64_t table_key(std::uint64_t position_key, bool free_move_used) const;

  int search_after(FastMove move, Side side, int depth, int alpha, int beta, bool free_move_used);
  int search(Side side, int depth, int alpha, int beta, bool free_move_used);
  int search_moves(const Node& node, int alpha, int beta, int static_eval, FastMove& best_move);
  int search_move(const Node& node, FastMove move, int reduction, bool is_first, int alpha,
                  int beta);
  bool null_move_fails_high(const Node& node, int beta, int static_eval);
  int capture_or_pass(Side side, int depth, int alpha, int beta);
  int quiescence(Side side, int captures_left, int alpha, int beta);

  bool is_terminal() const;
  int terminal_score(Side side) const;
  bool is_drawn();
  int draw_score(Side side) const;
  int evaluate(Side side);
  int evaluate_lazily(Side side) const;
  bool is_in_check(Side side) const;

  bool pick_move(SearchPath::MovePicker& moves, const Node& node, Stage& stage,
                 bool captures_only) const;
  bool is_of_army_to_move(FastMove move) const;
  void add_own_captures(SearchPath::MovePicker& moves, const Node& node) const;
  void add_pass_and_killers(SearchPath::MovePicker& moves, const Node& node) const;
  void add_remaining_moves(SearchPath::MovePicker& moves, const Node& node) const;
  void add_captures(SearchPath::MovePicker& moves, Side side, int first_turn, int last_turn,
                    int min_gain) const;
  int gain_of(FastMove move) const;
  int mvv_lva(FastMove move, int gain) const;
  bool is_bad_capture(FastMove move) const;
  int& history_of(FastMove move);
  int quiet_score(FastMove move) const;
  void update_killers_and_history(FastMove move, int depth);

  SearchPath& path_;
  const IndexedPosition& position_;
  TranspositionTable& table_;
  const bool best_reply_;
  const Army player_;
  const int draw_score_;
  int root_depth_ = 0;

  std::vector<std::uint64_t> earlier_positions_;  // sorted
  std::array<std::uint64_t, SearchPath::kMaxPly + 1> keys_{};
  int first_repeatable_ply_ = 0;

  std::array<std::array<FastMove, 2>, SearchPath::kMaxPly + 1> killers_{};
  PerArmy<std::array<PerCell<int>, kPieceKinds.size()>> history_{};
};

}  // namespace sakkok
