#include "engine/self_play/tuning.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "engine/rules/random.h"
#include "engine/search/traps.h"
#include "engine/self_play/learner.h"
#include "engine/self_play/match.h"

namespace sakkok {
namespace {

// A position's lesson is what the searches found in the next dozen moves or so. Results alone are
// so noisy that they would need a hundred times the games.
constexpr float kTraceDecay = 0.92F;
// The lessons of one game are much alike, so those of the last few hundred are studied mixed.
constexpr std::size_t kLessonsKept = 80'000;
constexpr int kTimesStudied = 3;
constexpr int kLessonsInAStep = 512;

constexpr int kTrainingNoise = 25;
// A search meets bad moves too, so the network must know what follows them.
constexpr int kMovesForARandomOne = 24;
// A game that gets nowhere is judged by its material, and most games end once they are decided.
constexpr int kMostQuietMoves = 80;
constexpr float kDecided = 0.985F;
constexpr int kGamesForAWholeOne = 6;

Chances chances_by_material(const IndexedPosition& position) {
  constexpr float kPawnsForOdds = 4;
  PerArmy<int> material;
  for (const Army army : kArmies) {
    for (const PieceKind kind : kPieceKinds)
      material[side_of(position, army)] +=
          material_value(kind) * position.pieces(army, kind).size();
  }
  Chances chances;
  float total = 0;
  for (const Army side : kArmies) {
    if ((sides_in(position) & bit_of(side)) != 0)
      total += chances[side] = std::exp(material[side] / kPawnsForOdds);
  }
  for (float& chance : chances) chance /= total;
  return chances;
}

FastMove random_move(const IndexedPosition& position, SeededRandom& random) {
  std::array<FastMove, kMaxMoves> moves;
  return moves[random.below(list_moves(position, moves.data()) - moves.data())];
}

std::vector<Lesson> play_for_lessons(const Network& network, const TuningPlan& plan,
                                     SeededRandom& random) {
  IndexedPosition position(random_opening(plan.game, random.next()));
  const bool is_whole = random.below(kGamesForAWholeOne) == 0;
  TranspositionTable table;
  SearchRequest request{.max_nodes = plan.nodes_per_move};
  std::vector<Lesson> lessons;
  std::vector<bool> was_followed;  // what came next says something of the position
  std::optional<Chances> last;
  while (!last) {
    FastMove move = FastMove::pass();
    if (position.has_pieces(position.to_move())) {
      request.seed = random.next();
      const Thought thought =
          think(position, request, table, {.network = &network, .noise = kTrainingNoise});
      move = thought.line[0];
      lessons.emplace_back(position, move).chances = thought.chances;
      // A blunder that costs a king would end most games early.
      if (const FastMove other = random_move(position, random);
          random.below(kMovesForARandomOne) == 0 &&
          (random.below(8) == 0 || !king_trap_after(position, other))) {
        move = other;
      }
      was_followed.push_back(move == thought.line[0]);
      if (!is_whole && std::ranges::max(thought.chances) > kDecided) last = thought.chances;
    }
    request.earlier_positions.push_back(position.key());
    request.earlier_moves.push_back(move.plain());
    position.make(move);
    if (position.status().is_over) last = equal_chances(position);
    if (position.status().quiet_moves >= kMostQuietMoves) last = chances_by_material(position);
  }

  Chances future = *last;
  for (std::size_t i = lessons.size(); i-- > 0;) {
    for (const Army side : kArmies) {
      future[side] =
          std::lerp(lessons[i].chances[side], future[side], was_followed[i] ? kTraceDecay : 0);
    }
    lessons[i].chances = future;
  }
  return lessons;
}

double mean_error(const Learner& learner, const std::deque<Lesson>& lessons) {
  double sum = 0;
  for (const Lesson& lesson : lessons) sum += learner.error_on(lesson);
  return sum / static_cast<double>(lessons.size());
}

}  // namespace

Tuning tune(const Network& start, const TuningPlan& plan) {
  Tuning tuning{.network = std::make_unique<Network>(start)};
  Learner learner(start);
  SeededRandom random(plan.seed);
  std::deque<Lesson> lessons;
  std::int64_t studied = 0;
  for (int played = 0; played < plan.games; ++played) {
    for (Lesson& lesson : play_for_lessons(*tuning.network, plan, random)) {
      if (lessons.size() == kLessonsKept) lessons.pop_front();
      lessons.push_back(std::move(lesson));
      ++tuning.positions;
    }
    const double rate = plan.rate * (plan.games - played) / plan.games;
    while (studied < kTimesStudied * tuning.positions) {
      learner.study(lessons[random.below(lessons.size())]);
      if (++studied % kLessonsInAStep == 0) learner.step(static_cast<float>(rate));
    }
    learner.write_to(*tuning.network);
    if (plan.on_progress) plan.on_progress(played + 1);
  }
  tuning.error_before = mean_error(Learner(start), lessons);
  tuning.error_after = mean_error(learner, lessons);
  return tuning;
}

}  // namespace sakkok
