#pragma once

#include "server/program/options.h"

namespace CLI {
class App;
}

namespace sakkok::server {

// Adds backup, restore and reset-password. One runs when it is parsed, once `options` are filled
// in.
void add_folder_commands(CLI::App& app, const ServerOptions& options);

}  // namespace sakkok::server
