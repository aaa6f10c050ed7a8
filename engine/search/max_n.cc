#include "engine/search/max_n.h"

namespace sakkok {
namespace {

// In the quiescence round an army tries only its biggest captures.
constexpr int kCapturesTried = 2;
constexpr int kQuiescencePlies = 4;

PerArmy<int> all_scores(SearchPath& path) {
  path.refresh_accumulator();
  const Evaluator& evaluator = path.evaluator();
  const auto strengths = evaluator.strengths(path.position(), path.accumulator());
  PerArmy<int> scores;
  for (const Army player : kArmies)
    scores[player] = evaluator.score(path.position(), strengths, player);
  return scores;
}

// What has happened in the quiescence round.
struct Quiescence {
  std::optional<Cell> last_capture;  // past the round, only that piece is taken
  int passes_in_a_row = 0;
  // An army that passed would really have moved, so its attacked pieces are taken to have escaped.
  ArmyBits escaped = 0;

  Quiescence after(FastMove move, const IndexedPosition& position) const {
    if (move.extra != FastMove::Pass) return {move.to, 0, escaped};
    const ArmyBits mover = bit_of(position.to_move()) & position.status().moving;
    return {last_capture, passes_in_a_row + 1, escaped | mover};
  }
};

PerArmy<int> max_n_node(SearchPath& path, int depth, const Quiescence& quiescence) {
  const IndexedPosition& position = path.position();
  const bool is_past_round = depth <= -kQuiescencePlies;
  if (position.status().is_over || path.is_full() || path.is_stopped() ||
      (is_past_round &&
       (!quiescence.last_capture || quiescence.passes_in_a_row >= kQuiescencePlies - 1))) {
    return all_scores(path);
  }

  SearchPath::MovePicker moves(path);
  moves.add(
      [&](FastMove* list) {
        return depth > 0 ? list_moves(position, list)
                         : list_captures(position, position.to_move(), list);
      },
      [&](FastMove move) {
        const bool is_gone =
            is_past_round || belongs_to(position.taken_by(move), quiescence.escaped);
        if (is_gone && move.aim != quiescence.last_capture) return SearchPath::MovePicker::kSkip;
        return 8 * index_of(kind_of(position.taken_by(move))) -
               index_of(kind_of(position.at(move.from)));
      });

  const Army player = position.status().owners[position.to_move()];
  std::optional<PerArmy<int>> best;
  const auto consider = [&](FastMove move) {
    const Quiescence next = depth > 0 ? quiescence : quiescence.after(move, position);
    const SearchPath::ScopedMove made(path, move);
    const PerArmy<int> scores = max_n_node(path, depth - 1, next);
    if (!best || scores[player] > (*best)[player]) best = scores;
  };
  if (depth <= 0) consider(FastMove::pass());
  for (int tried = 0; moves.has_next() && (depth > 0 || tried < kCapturesTried); ++tried) {
    consider(moves.next());
  }
  return best.value_or(PerArmy<int>{});
}

}  // namespace

PerArmy<int> max_n(SearchPath& path, int depth) { return max_n_node(path, depth, {}); }

}  // namespace sakkok
