#include "engine/search/tuning.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "engine/rules/random.h"
#include "engine/search/match.h"

namespace sakkok {
namespace {

using TermVector = std::array<double, kTermCount>;

// A position's lesson is mostly the chances of the positions after it, and partly the result: TD
// learning. Results alone are so noisy that they would need a hundred times the games.
constexpr double kTraceDecay = 0.99;
// Coprime with four, so that every army is to move in some samples.
constexpr std::size_t kSampleEvery = 3;
// The price of moving a weight by its own size, against the error of one game. It keeps a term that
// the games say little about near its first guess.
constexpr double kCaution = 0.25;
constexpr int kSweeps = 60;
// A term is counted by an evaluator that has this weight for it and no other.
constexpr int kProbeWeight = 256;

struct Sample {
  std::vector<std::array<float, kTermCount>> counts;  // for each side that is in
  std::vector<double> lesson;                         // the chances that they should have
};

std::vector<Army> sides_in(const Position& position) {
  return has_partners(position.variant()) ? std::vector{Army::Red, Army::White}
                                          : position.players_in();
}

std::vector<Evaluator> term_probes(Variant game) {
  std::vector<Evaluator> probes;
  for (int term = 0; term < kTermCount; ++term) {
    Weights weights;
    weights.values[term] = kProbeWeight;
    probes.emplace_back(game, weights);
  }
  return probes;
}

void add_samples(std::vector<Sample>& samples, const PlayedGame& game, const Evaluator& judge,
                 const std::vector<Evaluator>& probes) {
  PerArmy<double> future = game.shares;
  for (std::size_t i = game.positions.size() - 1; i-- > 0;) {
    const IndexedPosition position(game.positions[i]);
    // Just after a capture the count of material is about to change again.
    if (i % kSampleEvery == 0 && position.status().quiet_moves > 0) {
      const std::vector<Army> sides = sides_in(game.positions[i]);
      Sample& sample = samples.emplace_back();
      sample.counts.resize(sides.size());
      for (const Army side : sides) sample.lesson.push_back(future[side]);
      for (int term = 0; term < kTermCount; ++term) {
        const PerArmy<int> counts = probes[term].strengths(position);
        for (std::size_t k = 0; k < sides.size(); ++k) {
          sample.counts[k][term] = static_cast<float>(counts[sides[k]]) / kProbeWeight;
        }
      }
    }
    const PerArmy<int> strengths = judge.strengths(position);
    for (const Army player : kArmies) {
      const double now = judge.chance(judge.score(position, strengths, player));
      future[player] = std::lerp(now, future[player], kTraceDecay);
    }
  }
}

double material_in(const TermVector& weights) {
  return std::accumulate(weights.begin(), weights.begin() + static_cast<int>(Term::King), 0.0);
}

// The mean error at some weights, and its first two derivatives along a direction.
struct Slope {
  double error = 0;
  double first = 0;
  double second = 0;
};

class Fit {
 public:
  Fit(std::vector<Sample> samples, const TermVector& weights) : samples_(std::move(samples)) {
    logits_.resize(samples_.size());
    for (int term = 0; term < kTermCount; ++term) shift(term, weights[term]);
  }

  void shift(int term, double amount) {
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      for (std::size_t k = 0; k < samples_[i].counts.size(); ++k) {
        logits_[i][k] += amount * samples_[i].counts[k][term];
      }
    }
  }

  Slope slope(int term) const {
    Slope sum;
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const Sample& sample = samples_[i];
      double odds = 0;
      double mean = 0;
      double mean_square = 0;
      for (std::size_t k = 0; k < sample.counts.size(); ++k) {
        const double logit = logits_[i][k] - logits_[i][0];
        const double count = sample.counts[k][term];
        const double weight = std::exp(logit);
        odds += weight;
        mean += weight * count;
        mean_square += weight * count * count;
        sum.error -= sample.lesson[k] * logit;
        sum.first -= sample.lesson[k] * (count - sample.counts[0][term]);
      }
      sum.error += std::log(odds);
      sum.first += mean / odds - sample.counts[0][term];
      sum.second += mean_square / odds - mean * mean / (odds * odds);
    }
    const auto size = static_cast<double>(samples_.size());
    return {sum.error / size, sum.first / size, sum.second / size};
  }

 private:
  std::vector<Sample> samples_;
  std::vector<std::array<double, 4>> logits_;
};

}  // namespace

Tuning tune(Variant game, int games, std::int64_t nodes_per_move, std::uint64_t seed) {
  const Weights guess = Weights::first_guess();
  const Evaluator judge(game, guess);
  const std::vector<Evaluator> probes = term_probes(game);
  // Level 3's noise brings the variety that a fit needs.
  const auto players =
      PerArmy<Contestant>::all({.level = 3, .max_nodes = nodes_per_move, .is_untuned = true});
  std::vector<Sample> samples;
  SeededRandom random(seed);
  for (int number = 0; number < games; ++number) {
    add_samples(samples, play_game(Position::start(game), players, random.next(), nullptr), judge,
                probes);
  }

  // In units of the logarithm of the odds, and one weight at a time by Newton's method.
  TermVector start;
  for (int term = 0; term < kTermCount; ++term)
    start[term] = 1.0 * guess.values[term] / guess.odds_scale;
  TermVector weights = start;
  Tuning tuning{.positions = static_cast<int>(samples.size())};
  Fit fit(std::move(samples), weights);
  tuning.error_before = fit.slope(0).error;
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    // Caution holds the weights to the first guess's proportions, not to its size.
    const double size = material_in(weights) / material_in(start);
    for (int term = 0; term < kTermCount; ++term) {
      const Slope slope = fit.slope(term);
      const double pull = 2 * kCaution / (games * start[term] * start[term]);
      const double step =
          -(slope.first + pull * (weights[term] - size * start[term])) / (slope.second + pull);
      weights[term] += step;
      fit.shift(term, step);
    }
  }
  tuning.error_after = fit.slope(0).error;

  // The search's margins are in hundredths of a pawn, so the material keeps its size.
  const double scale = guess.odds_scale * material_in(start) / material_in(weights);
  tuning.weights.odds_scale = std::lround(scale);
  for (int term = 0; term < kTermCount; ++term)
    tuning.weights.values[term] = std::lround(weights[term] * scale);
  return tuning;
}

}  // namespace sakkok
