#include "engine/search/player.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/fast/move_list.h"
#include "engine/rules/random.h"
#include "engine/search/think.h"

namespace sakkok {

bool is_decisive(int score) { return is_win_or_loss(score); }

struct Searcher::Memory {
  TranspositionTable table;
};

Searcher::Searcher() : memory_(std::make_unique<Memory>()) {}
Searcher::~Searcher() = default;
Searcher::Searcher(Searcher&&) noexcept = default;
Searcher& Searcher::operator=(Searcher&&) noexcept = default;

SearchResult Searcher::search(const Position& position, const SearchRequest& request) {
  const IndexedPosition indexed(position);
  const Thought thought = think(indexed, request, memory_->table);
  const Army player = position.player_to_move();
  const int even = score_of_chance(equal_chances(indexed)[player]);
  SearchResult result{
      .move = thought.line[0].plain(),
      .score = is_decisive(thought.score)
                   ? thought.score
                   : std::clamp((thought.score - even) * 100 / score_of_a_pawn(indexed),
                                -kMaxEvaluation, kMaxEvaluation),
      .depth = thought.depth,
      .nodes = thought.nodes};
  // The search leaves out the passes of armies that are gone or stand still.
  Position reached = position;
  for (const FastMove move : thought.line) {
    while (move.extra != FastMove::Pass && reached.must_pass())
      reached.apply(result.line.emplace_back(Move::pass()));
    reached.apply(result.line.emplace_back(move.plain()));
  }
  return result;
}

Move choose_move(const Position& position, const SearchRequest& request) {
  return Searcher().search(position, request).move;
}

Move greedy_move(const Position& position, std::uint64_t seed) {
  if (position.is_over()) throw Error(Cause::WrongState, tr("The game is over."));
  constexpr int kKingValue = 1000;
  const IndexedPosition indexed(position);
  SeededRandom random(seed ^ indexed.key());
  std::array<FastMove, kMaxMoves> moves;
  std::pair<int, std::uint64_t> best_gain{-1, 0};
  Move best;
  for (const FastMove move : std::span(moves.data(), list_moves(indexed, moves.data()))) {
    const PieceCode taken = indexed.taken_by(move);
    int gain = move.promotes() ? material_value(move.promotion()) - 1 : 0;
    if (taken != PieceCode::None) {
      gain += kind_of(taken) == PieceKind::King ? kKingValue : material_value(kind_of(taken));
    }
    if (const std::pair gain_and_lot{gain, random.next()}; gain_and_lot > best_gain) {
      best_gain = gain_and_lot;
      best = move.plain();
    }
  }
  return best;
}

Millis time_budget(const Position& position, Millis remaining, Millis increment) {
  constexpr int kRoundsToPlanFor = 50;
  constexpr Millis kReserve{300};   // for the way to the server
  constexpr Millis kLongest{5000};  // three people are waiting

  // One clock runs for every army that the player moves.
  const auto armies = std::ranges::count(position.setup().owners, position.player_to_move());
  const Millis spare = std::max(remaining - kReserve, Millis{0});
  const Millis share = spare / (kRoundsToPlanFor * armies) + increment * 3 / 4;
  return std::clamp(std::min(share, spare / 4), Millis{1}, kLongest);
}

}  // namespace sakkok
