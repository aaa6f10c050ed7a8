#pragma once

#include <algorithm>

#include "proto/settings/table.h"

namespace sakkok::setting {

// What a new game or championship starts from, in the window and in sakkctl. An optional setting
// is left unset.
api::GameSettings usual_game();
api::ChampionshipSettings usual_championship();
// For the four places, or for a pair's win, draw and loss.
std::vector<double> usual_points(Variant game);
std::vector<api::TieBreak> usual_tie_breaks();

// An optional setting's value, or its default. A number that was stored before it had a range
// counts as the nearest one within it.
template <auto kField>
auto value(const auto& settings) {
  const auto& line = of<kField>();
  auto chosen = (settings.*kField).value_or(line.usual);
  if constexpr (requires { line.limits.least; })
    chosen = std::clamp(chosen, line.limits.least, line.limits.most);
  return chosen;
}

// Each throws an Error that names a setting that is out of its range, and tidies the texts.
void check(api::GameSettings& settings);
// A value that is `stored` already may stay, whatever it is.
void check(api::ChampionshipSettings& settings,
           const std::optional<api::ChampionshipSettings>& stored);

// For a new championship like another. It has neither that one's days nor its seed, which would
// seat the same players as before, and it is not public.
api::ChampionshipSettings copy_of(api::ChampionshipSettings settings, std::string name);

// Fills in, from what is stored, the settings that an update leaves as they are.
void keep_unsent(api::ChampionshipSettings& update, const api::ChampionshipSettings& stored);

}  // namespace sakkok::setting
