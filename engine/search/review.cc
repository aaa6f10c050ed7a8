#include "engine/search/review.h"

#include <algorithm>

#include "engine/search/max_n.h"
#include "engine/search/think.h"

namespace sakkok {
namespace {

// A move is a mistake when it costs so much of the prospects, and the costliest few are shown.
constexpr double kLeastLoss = 0.1;
constexpr std::size_t kMostMistakes = 8;
constexpr std::int64_t kNodesToSettle = 20'000;

PerArmy<double> shares_of(const Evaluator& evaluator, const PerArmy<int>& scores) {
  PerArmy<double> shares;
  double sum = 0;
  for (const Army player : kArmies) {
    sum += shares[player] = scores[player] == -kWin ? 0 : evaluator.chance(scores[player]);
  }
  for (double& share : shares) share = sum > 0 ? share / sum : 0;
  return shares;
}

// After the captures that are due, so that the graph does not jump in the middle of an exchange.
PerArmy<double> settled_prospects(const Position& position) {
  SearchPath path(position, Evaluator::tuned(position.variant()), nullptr);
  path.set_max_nodes(kNodesToSettle);
  const PerArmy<int> scores = max_n(path, 0);
  return path.is_stopped() ? prospects(position) : shares_of(path.evaluator(), scores);
}

std::optional<Mistake> find_mistake(const ReviewedMove& played, std::int64_t nodes,
                                    TranspositionTable& table) {
  const Position& position = played.before;
  const SearchResult best = think(position, {.max_nodes = nodes}, table, {.is_objective = true});
  if (best.move == played.move) return std::nullopt;
  // The same depth for both, or the deeper search's news would be blamed on the move.
  const SearchResult actual =
      think(position, {.max_nodes = 2 * nodes}, table,
            {.max_depth = std::max(best.depth, 1), .only_move = played.move, .is_objective = true});

  const Evaluator& evaluator = Evaluator::tuned(position.variant());
  const int even = evaluator.draw_score(IndexedPosition(position), position.player_to_move());
  double loss = evaluator.chance(best.score + even) - evaluator.chance(actual.score + even);
  // The search takes all enemies for one team, and may despair where a player need not. To lose the
  // king within the round, when it could be kept, costs whatever prospects he had.
  constexpr int kLostWithinTheRound = static_cast<int>(kArmies.size()) - kWin;
  const bool loses_king = actual.score <= kLostWithinTheRound && best.score > kLostWithinTheRound;
  if (loses_king && !has_partners(position.variant())) {
    loss = std::max(loss, prospects(position)[position.player_to_move()]);
  }
  if (loss < (loses_king ? kLeastLoss / 4 : kLeastLoss)) return std::nullopt;
  return Mistake{.player = position.player_to_move(), .better = best.move, .loss = loss};
}

}  // namespace

PerArmy<double> prospects(const Position& position) {
  const Evaluator& evaluator = Evaluator::tuned(position.variant());
  const IndexedPosition indexed(position);
  const auto strengths = evaluator.strengths(indexed);
  PerArmy<int> scores;
  for (const Army player : kArmies) scores[player] = evaluator.score(indexed, strengths, player);
  return shares_of(evaluator, scores);
}

std::optional<GameReview> review_game(std::span<const ReviewedMove> moves,
                                      const ReviewOptions& options) {
  GameReview review;
  TranspositionTable table;
  for (int index = 0; index < std::ssize(moves); ++index) {
    if (options.on_progress && !options.on_progress(index)) return std::nullopt;
    const ReviewedMove& played = moves[index];
    const Position after = played.before.after(played.move);
    review.standings.push_back(settled_prospects(played.before));
    if (index + 1 == std::ssize(moves)) review.standings.push_back(settled_prospects(after));
    if (played.move.is_pass()) continue;
    if (auto mistake = find_mistake(played, options.nodes_per_move, table)) {
      mistake->move_index = index;
      review.mistakes.push_back(*mistake);
    }
  }
  std::ranges::stable_sort(review.mistakes, std::greater(), &Mistake::loss);
  review.mistakes.resize(std::min(review.mistakes.size(), kMostMistakes));
  std::ranges::sort(review.mistakes, {}, &Mistake::move_index);
  return review;
}

}  // namespace sakkok
