#pragma once

#include <functional>

#include "api/common.h"
#include "client/cli/arguments.h"
#include "client/cli/command.h"

namespace sakkok::cli {

// A game's result on the command line: "2,1,3,absent --kings 0,2,0,0", or a .sakk file of the game.
Parameters place_parameters();
struct GivenResult {
  std::vector<api::SeatResult> seats;
  std::string game_file;  // as UTF-8, or empty
};
GivenResult read_places(const Arguments& arguments, const std::function<Variant()>& game);

}  // namespace sakkok::cli
