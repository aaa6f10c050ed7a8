#pragma once

#include "api/common.h"
#include "client/cli/arguments.h"
#include "client/cli/command.h"

// The options that championships and friendly games share.
namespace sakkok::cli {

Parameters game_setting_parameters();
// Changes what was given, and nothing else.
void read_game_settings(const Arguments& arguments, api::GameSettings& settings);

}  // namespace sakkok::cli
