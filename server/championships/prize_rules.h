#pragma once

#include "api/results.h"

namespace sakkok::server {

// Tidies their texts. Throws an Error that names what cannot be awarded.
void check_prizes(api::PrizeSettings& prizes);

// What the conditions of a category ask about.
struct CategoryFacts {
  std::optional<int> age;
  api::Sex sex{};
  std::optional<double> rating;
  std::string club;
};

// Nothing if what is known of him rules him out. Otherwise what would have to be known, without
// the person: he belongs to the category if that is nothing.
std::optional<api::MissingFacts> facts_missing_for(const api::Category& category,
                                                   const CategoryFacts& player);

}  // namespace sakkok::server
