#pragma once

#include <filesystem>
#include <optional>

#include "documents/drawing/page.h"
#include "engine/rules/position.h"

namespace sakkok::client {

// With Red at the bottom, a bar behind the army that is to move, and the last move's cells tinted.
drawing::Page diagram_of(const Position& position, std::optional<Move> last_move = {});

// As SVG or PNG, whichever the file's name ends in. Throws an Error at any other.
void save_diagram(const drawing::Page& diagram, const std::filesystem::path& file);

}  // namespace sakkok::client
