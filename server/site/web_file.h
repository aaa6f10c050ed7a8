#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/ids.h"

namespace sakkok::server {

constexpr std::string_view kHtmlType = "text/html; charset=utf-8";

struct WebFile {
  std::string_view type = kHtmlType;
  std::string content;
  // What it leads to or needs, as paths from the site's root.
  std::vector<std::string> links;
  // It changes with the club's acts, and with these games' moves.
  std::vector<GameId> games;
};

// A page that the server serves follows changes. One that is saved stands still.
enum class Delivery { Served, Saved };

}  // namespace sakkok::server
