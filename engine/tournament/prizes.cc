#include "engine/tournament/prizes.h"

#include <algorithm>
#include <deque>

namespace sakkok::tournament {
namespace {

// The prizes of one ranking that are still to be had, by place.
using OpenPrizes = std::deque<std::size_t>;

Award next_award(const Contenders& contenders, const OpenPrizes& open,
                 const std::vector<Prize>& prizes) {
  const Prize& next = prizes[open.front()];
  Award award{.ranking = next.ranking, .first_place = next.place, .last_place = next.place};
  if (next.place <= std::ssize(contenders)) {
    for (int place = 1; place <= std::ssize(contenders); ++place) {
      if (contenders[place - 1].rank != contenders[next.place - 1].rank) continue;
      award.winners.push_back(contenders[place - 1].contestant);
      award.first_place = std::min(award.first_place, place);
      award.last_place = place;
    }
  }
  for (const std::size_t prize : open) {
    if (prizes[prize].place > award.last_place) break;
    award.prizes.push_back(prize);
    award.share += prizes[prize].amount;
  }
  if (!award.winners.empty()) award.share /= static_cast<double>(award.winners.size());
  return award;
}

// The greater is handed out first.
std::pair<double, std::ptrdiff_t> worth_of(const Award& award, const std::vector<Prize>& prizes) {
  double worth = award.share;
  for (const std::size_t prize : award.prizes) {
    if (prizes[prize].amount > 0) continue;
    for (std::size_t later = prize; later < prizes.size(); ++later) {
      worth = std::max(worth, prizes[later].amount);
    }
  }
  return {worth, -static_cast<std::ptrdiff_t>(std::ranges::min(award.prizes))};
}

}  // namespace

std::vector<Award> award_prizes(std::vector<Contenders> rankings, const std::vector<Prize>& prizes,
                                bool one_each) {
  std::vector<OpenPrizes> open(rankings.size());
  for (std::size_t prize = 0; prize < prizes.size(); ++prize) {
    open.at(prizes[prize].ranking).push_back(prize);
  }
  for (OpenPrizes& row : open) {
    std::ranges::stable_sort(row, {}, [&](std::size_t prize) { return prizes[prize].place; });
  }
  std::vector<Award> awards;
  for (std::size_t given = 0; given < prizes.size(); given += awards.back().prizes.size()) {
    std::vector<Award> offers;
    for (std::size_t ranking = 0; ranking < rankings.size(); ++ranking) {
      if (!open[ranking].empty())
        offers.push_back(next_award(rankings[ranking], open[ranking], prizes));
    }
    const Award& best = awards.emplace_back(*std::ranges::max_element(
        offers, {}, [&](const Award& offer) { return worth_of(offer, prizes); }));
    OpenPrizes& row = open[best.ranking];
    row.erase(row.begin(), row.begin() + std::ssize(best.prizes));
    for (std::size_t ranking = 0; one_each && ranking < rankings.size(); ++ranking) {
      if (ranking == best.ranking) continue;
      std::erase_if(rankings[ranking], [&](const Contender& contender) {
        return std::ranges::count(best.winners, contender.contestant) > 0;
      });
    }
  }
  std::ranges::stable_sort(awards, {}, &Award::ranking);
  return awards;
}

}  // namespace sakkok::tournament
