#include "engine/search/alpha_beta.h"

#include <algorithm>
#include <utility>

#include "engine/rules/random.h"

namespace sakkok {
namespace {

using Bound = TranspositionTable::Bound;

// A draw counts a little less than an even game, so that the computer plays on.
constexpr int kContempt = 40;
// How far a lazy evaluation is taken to be from the full one, at most.
constexpr int kLazyMargin = 50;
// What a quiet move is taken to gain at most, for each ply that is left.
constexpr int kFutilityMargin = 90;
constexpr int kMaxQuiescencePlies = 8;

// The order of moves: the transposition table's (TT) move, good captures, killers, the rest by
// their history, and bad captures.
constexpr int kTtMoveScore = 1 << 29;
constexpr int kGoodCaptureScore = 1 << 24;
constexpr int kKillerScore = 1 << 20;
constexpr int kMaxHistory = 1 << 14;

// The table holds the distance of a win from the position, and the search that from the root.
int score_from_tt(int score, int ply) {
  return !is_win_or_loss(score) ? score : score > 0 ? score - ply : score + ply;
}
int score_to_tt(int score, int ply) { return score_from_tt(score, -ply); }

}  // namespace

AlphaBeta::AlphaBeta(SearchPath& path, TranspositionTable& table, bool best_reply,
                     std::span<const std::uint64_t> earlier_positions)
    : path_(path),
      position_(path.position()),
      table_(table),
      best_reply_(best_reply),
      player_(position_.status().owners[position_.to_move()]),
      draw_score_(path.evaluator().draw_score(position_, player_) - kContempt) {
  const auto repeatable = earlier_positions.last(
      std::min<std::size_t>(earlier_positions.size(), position_.status().quiet_moves + 1));
  earlier_positions_.assign(repeatable.begin(), repeatable.end());
  std::ranges::sort(earlier_positions_);
  keys_[0] = position_.key();
}

int AlphaBeta::search_root_move(FastMove move, int depth, int alpha, int beta) {
  root_depth_ = depth;
  if (depth > 0) return search_after(move, Side::Ours, depth - 1, alpha, beta, false);
  SearchPath::ScopedMove made(path_, move);
  made.skip_idle_armies();
  if (is_terminal()) return terminal_score(Side::Ours);
  return is_drawn() ? draw_score_ : evaluate(Side::Ours);
}

std::vector<Move> AlphaBeta::principal_variation(FastMove move, int max_length) const {
  IndexedPosition position = position_;
  std::vector<Move> line;
  std::optional<FastMove> next = move;
  while (next && std::ssize(line) < max_length) {
    line.push_back(next->plain());
    position.make(*next);
    const auto* entry = table_.find(table_key(position.key(), false));
    next = find_move(position, entry != nullptr ? entry->move.plain() : Move::pass());
  }
  return line;
}

ArmyBits AlphaBeta::armies_of(Side side) const {
  return position_.allies(player_) ^ (side == Side::Ours ? 0 : kAllArmies);
}

AlphaBeta::Side AlphaBeta::side_of(Army army) const {
  return static_cast<Side>((position_.allies(player_) & bit_of(army)) != 0);
}

// A score holds only for the same player, searching in the same way.
std::uint64_t AlphaBeta::table_key(std::uint64_t position_key, bool free_move_used) const {
  const Army viewpoint =
      has_partners(position_.variant()) ? static_cast<Army>(index_of(player_) & 1) : player_;
  return position_key ^
         scrambled(index_of(viewpoint) << 2 | (best_reply_ ? 2 : 0) | (free_move_used ? 1 : 0));
}

// Makes the move, and hands the turn to the right kind of node.
int AlphaBeta::search_after(FastMove move, Side side, int depth, int alpha, int beta,
                            bool free_move_used) {
  SearchPath::ScopedMove made(path_, move);
  made.skip_idle_armies();
  if (is_terminal()) return terminal_score(side);
  if (is_drawn()) return draw_score(side);
  if (path_.is_full()) return evaluate(side);

  const Army next = position_.to_move();
  if (side_of(next) != side) {
    if (shares_a_move(side)) --depth;
    return depth <= 0 ? -quiescence(other(side), kMaxQuiescencePlies, -beta, -alpha)
                      : -search(other(side), depth, -beta, -alpha, false);
  }
  if (depth <= 0 || (free_move_used && !path_.king_is_attacked(next, armies_of(Side::Ours)))) {
    return capture_or_pass(side, depth, alpha, beta);
  }
  return search(side, depth, alpha, beta, free_move_used);
}

int AlphaBeta::search(Side side, int depth, int alpha, int beta, bool free_move_used) {
  const int ply = path_.ply();
  const bool is_pv = beta - alpha > 1;
  const std::uint64_t key = table_key(keys_[ply], free_move_used);
  table_.prefetch(key);
  const int static_eval = evaluate(side);
  const bool in_check = is_in_check(side);
  const TranspositionTable::Entry* tt_entry = table_.find(key);
  if (tt_entry != nullptr && !is_pv && tt_entry->depth >= depth) {
    const int score = score_from_tt(tt_entry->score, ply);
    if (tt_entry->bound != (score >= beta ? Bound::Upper : Bound::Lower)) return score;
  }

  // At depth 1 a later army's capture may have been the best, which a deeper search cannot begin
  // with.
  const bool has_tt_move = tt_entry != nullptr && is_of_army_to_move(tt_entry->move);
  const Node node{side,
                  depth,
                  free_move_used,
                  in_check,
                  has_tt_move ? tt_entry->move : FastMove::pass(),
                  killers_[ply]};

  FastMove best_move = node.tt_move;
  const int score = !is_pv && null_move_fails_high(node, beta, static_eval)
                        ? beta
                        : search_moves(node, alpha, beta, static_eval, best_move);
  if (path_.is_stopped()) return 0;

  const Bound bound = score >= beta ? Bound::Lower : score > alpha ? Bound::Exact : Bound::Upper;
  table_.store({key, best_move, static_cast<std::int16_t>(score_to_tt(score, ply)),
                static_cast<std::int8_t>(depth), bound});
  return score;
}

// An army with few officers may wish that it could pass, so it tries no null move.
bool AlphaBeta::null_move_fails_high(const Node& node, int beta, int static_eval) {
  if (node.in_check || static_eval < beta || is_win_or_loss(beta) || shares_a_move(node.side) ||
      path_.accumulator().non_pawn_material[position_.to_move()] <
          material_value(PieceKind::Rook) ||
      first_repeatable_ply_ == path_.ply()) {
    return false;
  }
  const int outer = std::exchange(first_repeatable_ply_, path_.ply() + 1);
  const int depth = node.depth - 3 - node.depth / 4;
  const int score = search_after(FastMove::pass(), node.side, depth, beta - 1, beta, false);
  first_repeatable_ply_ = outer;
  return score >= beta;
}

int AlphaBeta::search_moves(const Node& node, int alpha, int beta, int static_eval,
                            FastMove& best_move) {
  const bool is_pv = beta - alpha > 1;
  const int futility_score = static_eval + kFutilityMargin * node.depth;
  const bool quiet_is_futile =
      node.depth <= 3 && futility_score <= alpha && !node.in_check && !is_win_or_loss(alpha);
  const int late_move_limit = (is_pv ? 12 : 4) + 3 * node.depth * node.depth;

  SearchPath::MovePicker moves(path_);
  Stage stage = Stage::Start;
  int best = quiet_is_futile ? futility_score : -kInfinity;
  int quiet_moves = 0;
  while (pick_move(moves, node, stage, quiet_is_futile)) {
    const FastMove move = moves.current();
    const bool is_quiet = gain_of(move) == 0;
    const bool is_late = moves.current_score() < kKillerScore && !node.in_check;
    if (is_late && quiet_moves >= late_move_limit && !is_win_or_loss(best)) break;
    if (is_quiet) ++quiet_moves;

    const int reduction = !is_late || quiet_moves <= 2 ? 0 : quiet_moves <= 8 || is_pv ? 1 : 2;
    const int score = search_move(node, move, reduction, best == -kInfinity, alpha, beta);
    if (path_.is_stopped()) return 0;
    best = std::max(best, score);
    if (score > alpha) {
      alpha = score;
      best_move = move;
    }
    if (is_quiet && move.extra != FastMove::Pass) {
      if (score >= beta) {
        update_killers_and_history(move, node.depth);
      } else {
        history_of(move) = std::max(history_of(move) - node.depth, -kMaxHistory);
      }
    }
    if (score >= beta) break;
  }
  return best;
}

// Principal variation search: all but the first move are expected to be no better, which a
// zero-window search, reduced for late moves, shows cheaply.
int AlphaBeta::search_move(const Node& node, FastMove move, int reduction, bool is_first, int alpha,
                           int beta) {
  const bool shared = shares_a_move(node.side);
  const bool is_free = shared && move.extra != FastMove::Pass && !node.in_check &&
                       !belongs_to(position_.taken_by(move), armies_of(Side::Ours));
  const bool used = node.free_move_used || is_free;
  const bool extends = node.in_check && !shared && path_.ply() <= root_depth_;
  const int depth = shared || extends ? node.depth : node.depth - 1;
  if (!is_first) {
    const int reduced = std::max(depth - reduction, std::min(depth, shared ? 2 : 1));
    int score = search_after(move, node.side, reduced, alpha, alpha + 1, used);
    if (score > alpha && reduced < depth)
      score = search_after(move, node.side, depth, alpha, alpha + 1, used);
    if (score <= alpha || score >= beta) return score;
  }
  return search_after(move, node.side, depth, alpha, beta, used);
}

int AlphaBeta::capture_or_pass(Side side, int depth, int alpha, int beta) {
  const bool used = shares_a_move(side);
  int best = search_after(FastMove::pass(), side, depth, alpha, beta, used);
  if (best >= beta) return best;
  SearchPath::MovePicker moves(path_);
  add_captures(moves, side, 0, 0, 0);
  while (moves.has_next() && best < beta && !path_.is_stopped()) {
    if (is_bad_capture(moves.next())) continue;
    best = std::max(best,
                    search_after(moves.current(), side, depth, std::max(alpha, best), beta, used));
  }
  return best;
}

// The sides take turns at captures and shots, each with whichever of its armies it likes.
int AlphaBeta::quiescence(Side side, int captures_left, int alpha, int beta) {
  int best = evaluate_lazily(side);
  if (best - kLazyMargin >= beta) return best - kLazyMargin;
  best = best + kLazyMargin > alpha ? evaluate(side) : best + kLazyMargin;
  if (best >= beta || captures_left == 0 || path_.is_full()) return best;

  SearchPath::MovePicker moves(path_);
  add_captures(moves, side, 0, 3, alpha - best - kFutilityMargin);
  while (moves.has_next() && best < beta && !path_.is_stopped()) {
    if (is_bad_capture(moves.next())) continue;
    const SearchPath::ScopedMove made(path_, moves.current());
    best = std::max(best, is_terminal() ? terminal_score(side)
                                        : -quiescence(other(side), captures_left - 1, -beta,
                                                      -std::max(alpha, best)));
  }
  return best;
}

bool AlphaBeta::is_terminal() const {
  return position_.status().is_over || (position_.status().players_in & bit_of(player_)) == 0;
}

int AlphaBeta::terminal_score(Side side) const {
  const bool is_in = (position_.status().players_in & bit_of(player_)) != 0;
  return is_in == (side == Side::Ours) ? kWin - path_.ply() : path_.ply() - kWin;
}

// One repetition counts as the draw: whoever can bring about one can bring about the next.
bool AlphaBeta::is_drawn() {
  const int ply = path_.ply();
  const int quiet_moves = position_.status().quiet_moves;
  const std::uint64_t key = keys_[ply] = position_.key();
  if (quiet_moves >= kQuietMovesForDraw) return true;
  for (int before = std::max(ply - quiet_moves, first_repeatable_ply_); before < ply; ++before) {
    if (keys_[before] == key) return true;
  }
  return quiet_moves >= ply && first_repeatable_ply_ == 0 &&
         std::ranges::binary_search(earlier_positions_, key);
}

int AlphaBeta::draw_score(Side side) const {
  return side == Side::Ours ? draw_score_ : -draw_score_;
}

int AlphaBeta::evaluate(Side side) {
  path_.refresh_accumulator();
  return evaluate_lazily(side);
}

int AlphaBeta::evaluate_lazily(Side side) const {
  int score = path_.evaluator().score_of_accumulator(position_, path_.accumulator(), player_);
  // A lead melts as the draw comes nearer, so the leader looks for a capture or a pawn move.
  const int idle =
      std::min(position_.status().quiet_moves, kQuietMovesForDraw) - kQuietMovesForDraw / 4;
  if (idle > 0) score -= (score - draw_score_) * idle / (2 * kQuietMovesForDraw);
  return side == Side::Ours ? score : -score;
}

bool AlphaBeta::is_in_check(Side side) const {
  const Army army = position_.to_move();
  const ArmyBits enemies = armies_of(other(side));
  if (has_partners(position_.variant())) {
    // The partner moves before the second enemy does, and can step away from that one himself.
    return path_.king_is_attacked(army, enemies) ||
           path_.king_is_attacked(partner_of(army), bit_of(next_army(army)));
  }
  return path_.king_is_attacked(position_.status().owners[army], enemies);
}

// Makes the next move to try the current one, if any is left.
bool AlphaBeta::pick_move(SearchPath::MovePicker& moves, const Node& node, Stage& stage,
                          bool captures_only) const {
  if (stage == Stage::Start) {
    stage = Stage::TtMove;
    if (node.tt_move.extra != FastMove::Pass) {
      moves.add(node.tt_move, kTtMoveScore);
      moves.next();
      return true;
    }
  }
  if (stage == Stage::TtMove) {
    stage = Stage::CapturesAndKillers;
    add_own_captures(moves, node);
    // The other side will have the last word, and would hide what our later armies can take.
    if (node.depth == 1 && !best_reply_) add_captures(moves, node.side, 2, 3, 0);
    if (!captures_only) add_pass_and_killers(moves, node);
  }
  if (stage == Stage::CapturesAndKillers) {
    while (moves.has_next()) {
      const FastMove move = moves.next();
      if (moves.current_score() < kKillerScore) {
        moves.postpone(moves.current_score());
        break;
      }
      if (moves.current_score() < kGoodCaptureScore || !is_bad_capture(move)) return true;
      if (is_of_army_to_move(move))
        moves.postpone(moves.current_score() - kGoodCaptureScore - kKillerScore);
    }
    if (captures_only) return false;
    stage = Stage::Remaining;
    add_remaining_moves(moves, node);
  }
  if (!moves.has_next()) return false;
  moves.next();
  return true;
}

bool AlphaBeta::is_of_army_to_move(FastMove move) const {
  return belongs_to(position_.at(move.from), bit_of(position_.to_move()));
}

void AlphaBeta::add_own_captures(SearchPath::MovePicker& moves, const Node& node) const {
  const ArmyBits victims = armies_of(other(node.side));
  moves.add(
      [&](FastMove* list) { return list_captures(position_, position_.to_move(), list, victims); },
      [&](FastMove move) {
        return move == node.tt_move ? SearchPath::MovePicker::kSkip
                                    : kGoodCaptureScore + mvv_lva(move, gain_of(move));
      });
}

void AlphaBeta::add_pass_and_killers(SearchPath::MovePicker& moves, const Node& node) const {
  if (shares_a_move(node.side)) moves.add(FastMove::pass(), kKillerScore + 1);
  for (const FastMove killer : node.killers) {
    if (killer != node.tt_move && position_.is_plainly_legal(killer))
      moves.add(killer, kKillerScore);
  }
}

// All that the earlier stages have not listed.
void AlphaBeta::add_remaining_moves(SearchPath::MovePicker& moves, const Node& node) const {
  constexpr int kSkip = SearchPath::MovePicker::kSkip;
  const ArmyBits own_side = armies_of(node.side);
  bool must_pass = true;
  moves.add([&](FastMove* list) { return list_moves(position_, list); },
            [&](FastMove move) {
              if (move.extra == FastMove::Pass) return kSkip;
              const PieceCode taken = position_.taken_by(move);
              const bool is_infighting = belongs_to(taken, own_side);
              // Enemies are not expected to give their kings to each other in order to harm us.
              if (is_infighting && kind_of(taken) == PieceKind::King) return kSkip;
              must_pass = false;
              if (move == node.tt_move) return kSkip;
              if (taken == PieceCode::None && !move.promotes()) [[likely]] {
                if (move != node.killers[0] && move != node.killers[1]) return quiet_score(move);
                return position_.is_plainly_legal(move) ? kSkip : kKillerScore;
              }
              const bool was_listed =
                  !is_infighting && (!move.promotes() || move.promotion() == PieceKind::Queen);
              return was_listed ? kSkip : mvv_lva(move, gain_of(move)) - kKillerScore;
            });
  if (must_pass && !shares_a_move(node.side)) moves.add(FastMove::pass(), kKillerScore + 1);
}

// The captures of those armies of the side that move so many turns from now. A piece whose army
// moves before that is taken to escape.
void AlphaBeta::add_captures(SearchPath::MovePicker& moves, Side side, int first_turn,
                             int last_turn, int min_gain) const {
  ArmyBits victims = armies_of(other(side));
  for (int turn = 0; turn <= last_turn && victims != 0; ++turn) {
    const Army army = turned(position_.to_move(), turn);
    if (!path_.is_active(army)) continue;
    victims &= ~bit_of(army);
    if (turn < first_turn || side_of(army) != side) continue;
    moves.add([&](FastMove* list) { return list_captures(position_, army, list, victims); },
              [&](FastMove move) {
                const int gain = gain_of(move);
                if (gain < min_gain || (turn > 0 && position_.taken_by(move) == PieceCode::None)) {
                  return SearchPath::MovePicker::kSkip;
                }
                return kGoodCaptureScore + mvv_lva(move, gain);
              });
  }
}

// The most valuable victim first, and by the least valuable attacker.
int AlphaBeta::mvv_lva(FastMove move, int gain) const {
  return 16 * gain - index_of(kind_of(position_.at(move.from)));
}

int AlphaBeta::gain_of(FastMove move) const {
  const PieceCode taken = position_.taken_by(move);
  const Evaluator& evaluator = path_.evaluator();
  const int promotion =
      move.promotion() == PieceKind::Queen ? evaluator.value_of(PieceKind::Queen) : 0;
  if (taken == PieceCode::None) return promotion;
  return promotion +
         (kind_of(taken) == PieceKind::King ? 2 * kWin : evaluator.value_of(kind_of(taken)));
}

// It takes a cheaper piece, and the victim's side can take back. A shot exposes nothing.
bool AlphaBeta::is_bad_capture(FastMove move) const {
  const PieceCode piece = position_.at(move.from);
  const int stake =
      kind_of(piece) == PieceKind::King ? kWin : path_.evaluator().value_of(kind_of(piece));
  return move.aim == move.to && stake > gain_of(move) + kFutilityMargin &&
         position_.is_attacked(move.to, armies_of(other(side_of(army_of(piece)))));
}

int& AlphaBeta::history_of(FastMove move) {
  const PieceCode piece = position_.at(move.from);
  return history_[army_of(piece)][index_of(kind_of(piece))][move.to];
}

int AlphaBeta::quiet_score(FastMove move) const {
  const PieceCode piece = position_.at(move.from);
  return history_[army_of(piece)][index_of(kind_of(piece))][move.to] +
         path_.evaluator().piece_square_gain(piece, move);
}

void AlphaBeta::update_killers_and_history(FastMove move, int depth) {
  auto& killers = killers_[path_.ply()];
  if (killers[0] != move) killers = {move, killers[0]};
  history_of(move) = std::min(history_of(move) + 8 * depth * depth, kMaxHistory);
}

}  // namespace sakkok
