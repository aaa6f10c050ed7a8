#pragma once

#include "api/prizes.h"

// A championship's categories and prizes, as the server, the window and sakkctl change them.
namespace sakkok::setting {

inline constexpr int kUsualTeamSize = 3;
inline constexpr int kLargestTeamSize = 100;
inline constexpr int kLastPrizePlace = 1000;

inline int team_size(const api::PrizeSettings& prizes) {
  return prizes.team_size == 0 ? kUsualTeamSize : prizes.team_size;
}

// Whatever the letter case. Throws an Error when there is none.
const api::Category& category_named(const api::PrizeSettings& prizes, std::string_view name);
bool in_one_ranking(const api::Prize& one, const api::Prize& other);

// Each tidies the texts, and throws an Error that names what is wrong. Nothing has changed then.
void add_category(api::PrizeSettings& prizes, api::Category category);
void add_prize(api::PrizeSettings& prizes, api::Prize prize);
// Its prizes follow a new name.
void replace_category(api::PrizeSettings& prizes, std::string_view name, api::Category category);
void replace_prize(api::PrizeSettings& prizes, std::size_t index, api::Prize prize);
// With its prizes.
void remove_category(api::PrizeSettings& prizes, std::string_view name);
void set_team_size(api::PrizeSettings& prizes, int size);
void set_currency(api::PrizeSettings& prizes, std::string_view currency);

}  // namespace sakkok::setting
