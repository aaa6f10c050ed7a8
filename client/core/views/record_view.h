#pragma once

#include <string>

#include "api/players.h"

// A player's record in one of the four games, in sentences.
namespace sakkok::client {

// "Place 1: 3 · Place 2: 0 · ...", or with partners "Won: 3 · Draw: 0 · Lost: 1"
std::string places_caption(const api::VariantRecord& record);
// "Red 2/3 · White 0/1 · ...": the wins, out of the games.
std::string wins_by_colour_caption(const api::VariantRecord& record);

}  // namespace sakkok::client
