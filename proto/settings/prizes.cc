#include "proto/settings/prizes.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok::setting {
namespace {

constexpr std::size_t kMostCategories = 50;
constexpr std::size_t kMostPrizes = 300;

std::string prize_text(std::string_view text, std::string_view what, std::size_t longest = 120) {
  std::string tidy = tidy_text(text);
  if (count_characters(tidy) > longest)
    throw Error(Cause::TooMuch, tr("{0}: at most {1} characters are allowed.", what, longest));
  return tidy;
}

void require_between(double number, std::string_view what, int least, int most) {
  if (number >= least && number <= most) return;
  throw Error(Cause::BadInput, tr("{0}: this must be between {1} and {2}.", what, least, most));
}

void check_limits(int least, int most, std::string_view what, int highest) {
  for (const int limit : {least, most}) require_between(limit, what, 0, highest);
  if (most != 0 && least > most)
    throw Error(Cause::BadInput, tr("{}: the lower limit is above the upper one.", what));
}

auto find_category(const api::PrizeSettings& prizes, std::string_view name) {
  return std::ranges::find(prizes.categories, fold_case(name),
                           [](const api::Category& each) { return fold_case(each.name); });
}

// `replaced` may be null.
void check_category(api::Category& category, const api::PrizeSettings& prizes,
                    const api::Category* replaced) {
  constexpr int kHighestAge = 120;
  constexpr int kHighestRating = 10'000;
  category.name = prize_text(category.name, tr("Category"));
  category.club = prize_text(category.club, tr("Club"));
  if (category.name.empty()) throw Error(Cause::BadInput, tr("A category needs a name."));
  check_limits(category.least_age, category.most_age, tr("Age"), kHighestAge);
  check_limits(category.least_rating, category.most_rating, tr("Chess rating"), kHighestRating);
  require_between(raw(category.sex), tr("Sex"), 0, raw(api::Sex::Male));
  if (category.least_rating == 0 && category.most_rating == 0) category.with_unrated = false;
  if (category == api::Category{.name = category.name}) {
    throw Error(Cause::BadInput,
                tr("{} needs a condition: an age, a sex, a rating or a club.", category.name));
  }
  const auto namesake = find_category(prizes, category.name);
  if (namesake != prizes.categories.end() && &*namesake != replaced)
    throw Error(Cause::Duplicate, tr("There is already a category named {}.", namesake->name));
}

void check_prize(api::Prize& prize, const api::PrizeSettings& prizes, const api::Prize* replaced) {
  constexpr int kHighestAmount = 1'000'000'000;
  if (!prize.category.empty()) {
    if (prize.for_clubs) throw Error(Cause::BadInput, tr("A prize for clubs has no category."));
    prize.category = category_named(prizes, prize.category).name;
  }
  prize.title = prize_text(prize.title, tr("Prize"));
  require_between(prize.place, tr_in("prize", "Place"), 1, kLastPrizePlace);
  require_between(prize.amount, tr("Amount"), 0, kHighestAmount);
  if (prize.title.empty() && prize.amount == 0)
    throw Error(Cause::BadInput, tr("A prize needs a name or an amount."));
  for (const api::Prize& other : prizes.prizes) {
    if (&other != replaced && in_one_ranking(other, prize) && other.place == prize.place) {
      throw Error(Cause::Duplicate,
                  tr("Place {} of this ranking has a prize already.", prize.place));
    }
  }
}

}  // namespace

const api::Category& category_named(const api::PrizeSettings& prizes, std::string_view name) {
  const auto found = find_category(prizes, name);
  if (found == prizes.categories.end())
    throw Error(Cause::NotFound, tr("There is no category named {}.", name));
  return *found;
}

bool in_one_ranking(const api::Prize& one, const api::Prize& other) {
  return one.for_clubs == other.for_clubs && one.category == other.category;
}

void add_category(api::PrizeSettings& prizes, api::Category category) {
  if (prizes.categories.size() >= kMostCategories)
    throw Error(Cause::TooMuch, tr("A championship has {} categories at most.", kMostCategories));
  check_category(category, prizes, nullptr);
  prizes.categories.push_back(std::move(category));
}

void add_prize(api::PrizeSettings& prizes, api::Prize prize) {
  if (prizes.prizes.size() >= kMostPrizes)
    throw Error(Cause::TooMuch, tr("A championship has {} prizes at most.", kMostPrizes));
  check_prize(prize, prizes, nullptr);
  prizes.prizes.push_back(std::move(prize));
}

void replace_category(api::PrizeSettings& prizes, std::string_view name, api::Category category) {
  const api::Category& old = category_named(prizes, name);
  check_category(category, prizes, &old);
  for (api::Prize& prize : prizes.prizes) {
    if (prize.category == old.name) prize.category = category.name;
  }
  prizes.categories[&old - prizes.categories.data()] = std::move(category);
}

void replace_prize(api::PrizeSettings& prizes, std::size_t index, api::Prize prize) {
  check_prize(prize, prizes, &prizes.prizes.at(index));
  prizes.prizes[index] = std::move(prize);
}

void remove_category(api::PrizeSettings& prizes, std::string_view name) {
  const std::string removed = category_named(prizes, name).name;
  std::erase_if(prizes.prizes, [&](const api::Prize& prize) { return prize.category == removed; });
  std::erase_if(prizes.categories, [&](const api::Category& each) { return each.name == removed; });
}

void set_team_size(api::PrizeSettings& prizes, int size) {
  require_between(size, tr("Players who count for a club"), 1, kLargestTeamSize);
  prizes.team_size = size;
}

void set_currency(api::PrizeSettings& prizes, std::string_view currency) {
  constexpr std::size_t kLongest = 12;
  prizes.currency = prize_text(currency, tr("Currency"), kLongest);
}

}  // namespace sakkok::setting
