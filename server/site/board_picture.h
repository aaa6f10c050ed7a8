// A board on a web page is a picture of its cells, with an empty element for each thing on it. That
// element's classes say what it is and where, so a position takes little over a kilobyte.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "documents/html.h"
#include "engine/rules/position.h"

namespace sakkok::server {

// Each is one element's classes, such as "rk c12".
using BoardThings = std::set<std::string>;

// The pieces, and a tint on the cells of the last move.
BoardThings things_on(const Position& position, std::optional<Move> last_move);
Html board_html(Variant game, const BoardThings& things);

std::string board_styles();
// The SVG files that the styles name, by their paths.
std::map<std::string, std::string> board_pictures();

}  // namespace sakkok::server
