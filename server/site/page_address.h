#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/ids.h"
#include "base/translate.h"

namespace sakkok::server {

enum class PageKind {
  Standings,
  Seating,
  Boards,
  Crosstable,
  Rankings,
  Announcements,
  Season,
  Player,
  Game,
  Calendar,
};

// A public page. Each is a file with a name of its own, so that the site can be saved as it is.
struct PageAddress {
  Language language = Language::English;
  // With none it is the club's list of championships.
  ChampionshipId championship{};
  PageKind kind = PageKind::Standings;
  // The round, the player or the game; of a long table, which further part.
  std::int64_t number = 0;

  // "hu/7/player-12.html"
  std::string path() const;
  static std::optional<PageAddress> parse(std::string_view path);
};

}  // namespace sakkok::server
