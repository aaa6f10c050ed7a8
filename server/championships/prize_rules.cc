#include "server/championships/prize_rules.h"

#include "base/unicode/text.h"
#include "proto/settings/prizes.h"

namespace sakkok::server {
namespace {

bool is_within_limits(double value, int least, int most) {
  return (least == 0 || value >= least) && (most == 0 || value <= most);
}

}  // namespace

void check_prizes(api::PrizeSettings& prizes) {
  api::PrizeSettings checked{.one_prize_each = prizes.one_prize_each};
  for (const api::Category& category : prizes.categories) setting::add_category(checked, category);
  for (const api::Prize& prize : prizes.prizes) setting::add_prize(checked, prize);
  if (prizes.team_size != 0) setting::set_team_size(checked, prizes.team_size);
  setting::set_currency(checked, prizes.currency);
  prizes = std::move(checked);
}

std::optional<api::MissingFacts> facts_missing_for(const api::Category& category,
                                                   const CategoryFacts& player) {
  const bool asks_sex = category.sex != api::Sex::Unspecified;
  const bool knows_sex = player.sex != api::Sex::Unspecified;
  if ((player.age && !is_within_limits(*player.age, category.least_age, category.most_age)) ||
      (player.rating &&
       !is_within_limits(*player.rating, category.least_rating, category.most_rating)) ||
      (asks_sex && knows_sex && player.sex != category.sex) ||
      (!category.club.empty() && fold_case(player.club) != fold_case(category.club)))
    return std::nullopt;
  const bool asks_age = category.least_age != 0 || category.most_age != 0;
  const bool asks_rating = category.least_rating != 0 || category.most_rating != 0;
  return api::MissingFacts{.birth_year = asks_age && !player.age,
                           .sex = asks_sex && !knows_sex,
                           .rating = asks_rating && !player.rating && !category.with_unrated};
}

}  // namespace sakkok::server
