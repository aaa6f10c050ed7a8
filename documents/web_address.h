#pragma once

#include <string>

#include "api/championships.h"

namespace sakkok {

// The championship if it is public, and otherwise none.
inline ChampionshipId if_public(const api::Championship& championship) {
  const bool is_public = championship.settings.is_public == true && !championship.removed;
  return is_public ? championship.championship_id : ChampionshipId{};
}

// From WebStatus's `address`. Empty if that is, or with no championship.
inline std::string championship_address(const std::string& club_address, ChampionshipId id) {
  if (club_address.empty() || id == ChampionshipId{}) return {};
  return club_address + std::to_string(raw(id));
}

}  // namespace sakkok
