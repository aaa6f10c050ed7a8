#include "documents/shown_ratings.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace sakkok {
namespace {

constexpr double kNewcomersRating = 1500;
constexpr double kNewcomersMu = 25;
constexpr double kRatingPerMu = 30;

}  // namespace

int shown_rating(double mu) {
  return static_cast<int>(
      std::lround(std::max(0.0, kNewcomersRating + kRatingPerMu * (mu - kNewcomersMu))));
}

int shown_uncertainty(double sigma) { return static_cast<int>(std::lround(kRatingPerMu * sigma)); }

std::string rating_caption(double mu, int games) {
  if (games == 0) return {};
  return std::to_string(shown_rating(mu)) + (games < kGamesToBeSure ? "?" : "");
}

std::string rating_change_caption(double mu_before, double mu_after, int games) {
  const int change = shown_rating(mu_after) - shown_rating(mu_before);
  return fmt::format("{} ({}{})", rating_caption(mu_after, games), change < 0 ? "−" : "+",
                     std::abs(change));
}

void sort_by_shown_rating(std::vector<api::Rating>& ratings) {
  std::ranges::stable_sort(ratings, std::greater(), [](const api::Rating& rating) {
    return std::pair(rating.games >= kGamesToBeSure, rating.mu);
  });
}

}  // namespace sakkok
