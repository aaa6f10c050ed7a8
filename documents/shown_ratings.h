#pragma once

#include <string>
#include <vector>

#include "api/results.h"

// Ratings on the scale that chess players know, where a newcomer has 1500.
namespace sakkok {

inline constexpr int kGamesToBeSure = 10;

// Never below zero.
int shown_rating(double mu);
int shown_uncertainty(double sigma);

// "1584", with a question mark while it is provisional. Empty without a rated game.
std::string rating_caption(double mu, int games);
inline std::string rating_caption(const api::Rating& rating) {
  return rating_caption(rating.mu, rating.games);
}
// "1584? (+84)"
std::string rating_change_caption(double mu_before, double mu_after, int games);

// The highest first, and the provisional ones after all others.
void sort_by_shown_rating(std::vector<api::Rating>& ratings);

}  // namespace sakkok
