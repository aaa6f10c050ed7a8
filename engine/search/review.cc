#include "engine/search/review.h"

#include <algorithm>
#include <map>

#include "engine/rules/explain.h"
#include "engine/search/judge.h"
#include "engine/search/oversights.h"

namespace sakkok {
namespace {

// A move is a mistake when it costs so much of the prospects, and the costliest few are shown.
constexpr double kLeastLoss = 0.1;
constexpr std::size_t kMostOfTheViewer = 5;
constexpr std::size_t kMostOfTheOthers = 5;
// Where a king or a queen was at stake, it is enough to lose this part of what the player had.
constexpr double kLeastGravePart = 0.15;
// How many of his moves before a king or a queen fell may be the one that lost it.
constexpr int kMovesLookedBack = 4;
constexpr int kDeeperSearch = 8;

PerArmy<double> shares_of(const Chances& chances) {
  double sum = 0;
  for (const float chance : chances) sum += chance;
  PerArmy<double> shares;
  for (const Army player : kArmies) shares[player] = sum > 0 ? chances[player] / sum : 0;
  return shares;
}

class Reviewer {
 public:
  Reviewer(std::span<const ReviewedMove> moves, const ReviewOptions& options)
      : moves_(moves), options_(options) {}

  std::optional<GameReview> review() {
    GameReview review;
    for (int index = 0; index < std::ssize(moves_); ++index) {
      if (options_.on_progress && !options_.on_progress(index)) return std::nullopt;
      const MoveEffects effects = effects_of(moves_[index].before, moves_[index].move);
      const Verdict verdict = judge(index, options_.nodes_per_move);
      review.standings.push_back(verdict.standing);
      look_for_mistake(verdict);
      if (effects.taken && is_grave(index, effects.taken->piece))
        find_cause(index, effects.taken->piece);
    }
    if (!moves_.empty())
      review.standings.push_back(prospects(moves_.back().before.after(moves_.back().move)));
    add_mistakes(review.mistakes, true);
    add_mistakes(review.mistakes, false);
    return review;
  }

 private:
  struct Verdict {
    Mistake mistake;
    double part_lost = 0;
    PerArmy<double> standing;
  };

  Verdict judge(int index, std::int64_t nodes) {
    const ReviewedMove& played = moves_[index];
    const IndexedPosition position(played.before);
    const Army player = played.before.player_to_move();
    const Thought best = judge_.best_in(position, nodes);
    Verdict verdict{.mistake = {index, player, best.line[0].plain()},
                    .standing = shares_of(best.chances)};
    if (verdict.mistake.better == played.move) return verdict;
    const Thought actual = judge_.after(position, played.move, nodes / 2);
    verdict.mistake.loss = std::max(best.chances[player] - actual.chances[player], 0.0F);
    verdict.part_lost = verdict.mistake.loss / std::max(best.chances[player], 1e-6F);
    return verdict;
  }

  const Verdict& judge_deeply(int index) {
    const auto found = deep_verdicts_.find(index);
    if (found != deep_verdicts_.end()) return found->second;
    return deep_verdicts_[index] = judge(index, kDeeperSearch * options_.nodes_per_move);
  }

  void look_for_mistake(const Verdict& first_look) {
    const int index = first_look.mistake.move_index;
    if (Mistake mistake = first_look.mistake;
        mistake.loss < 0.7 * kLeastLoss && !explain_grave_loss(moves_[index], mistake)) {
      return;
    }
    auto [mistake, part_lost, standing] = judge_deeply(index);
    const bool is_explained =
        part_lost >= kLeastGravePart && explain_grave_loss(moves_[index], mistake);
    if (!is_explained && mistake.loss < kLeastLoss) return;
    if (!is_explained) explain_lesser_loss(moves_[index], mistake);
    lesser_[index] = mistake;
  }

  // A king, or a queen that her player has not traded for another.
  bool is_grave(int index, Piece fallen) const {
    if (fallen.kind != PieceKind::Queen) return fallen.kind == PieceKind::King;
    const int turn = kArmies.size();
    const auto near = moves_.first(std::min<std::size_t>(index + turn, moves_.size()))
                          .subspan(std::max(index - turn, 0));
    return std::ranges::none_of(near, [&](const ReviewedMove& played) {
      const auto taken = effects_of(played.before, played.move).taken;
      return played.before.are_allied(played.before.to_move(), fallen.army) && taken &&
             taken->piece.kind >= PieceKind::Queen;
    });
  }

  // The latest move that lost the piece by force, or else the worst of the last few.
  void find_cause(int fall_index, Piece fallen) {
    const Army owner = moves_[fall_index].before.owner(fallen.army);
    if (!moves_[fall_index].before.is_in(owner)) return;
    std::optional<Verdict> worst;
    for (int index = fall_index - 1, looked = 0; index >= 0 && looked < kMovesLookedBack; --index) {
      const ReviewedMove& played = moves_[index];
      if (played.move.is_pass() || played.before.player_to_move() != owner) continue;
      if (played.before.to_move() == fallen.army) ++looked;
      Verdict verdict = judge_deeply(index);
      if (Mistake mistake = verdict.mistake;
          explain_grave_loss(played, mistake) && mistake.piece == fallen.kind) {
        grave_[index] = mistake;
        return;
      }
      if (verdict.part_lost > (worst ? worst->part_lost : kLeastGravePart)) worst = verdict;
    }
    if (!worst) return;
    Mistake& mistake = worst->mistake;
    mistake.oversight = Oversight::LostLater;
    mistake.piece = fallen.kind;
    mistake.rival = moves_[fall_index].before.to_move();
    mistake.threat = moves_[fall_index].move;
    mistake.fall_index = fall_index;
    grave_.emplace(mistake.move_index, mistake);
  }

  void add_mistakes(std::vector<Mistake>& all, bool of_viewer) const {
    std::vector<Mistake> chosen;
    for (const auto& [index, mistake] : lesser_) {
      if (options_.is_viewer[mistake.player] == of_viewer && !grave_.contains(index))
        chosen.push_back(mistake);
    }
    std::ranges::stable_sort(chosen, std::greater(), &Mistake::loss);
    chosen.resize(std::min(chosen.size(), of_viewer ? kMostOfTheViewer : kMostOfTheOthers));
    for (const auto& [index, mistake] : grave_) {
      if (options_.is_viewer[mistake.player] == of_viewer) chosen.push_back(mistake);
    }
    std::ranges::sort(chosen, {}, &Mistake::move_index);
    all.insert(all.end(), chosen.begin(), chosen.end());
  }

  std::span<const ReviewedMove> moves_;
  const ReviewOptions& options_;
  Judge judge_;
  // All three by the move's index.
  std::map<int, Verdict> deep_verdicts_;
  std::map<int, Mistake> grave_;  // it cost a king or a queen
  std::map<int, Mistake> lesser_;
};

}  // namespace

PerArmy<double> prospects(const Position& position) {
  const IndexedPosition indexed(position);
  return shares_of(chances_in(Attacks(indexed), Network::tuned(position.variant())));
}

std::optional<GameReview> review_game(std::span<const ReviewedMove> moves,
                                      const ReviewOptions& options) {
  return Reviewer(moves, options).review();
}

}  // namespace sakkok
