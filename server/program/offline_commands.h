#pragma once

#include <filesystem>

#include "server/program/options.h"

// What sakk-server does to a club besides serving it.
namespace sakkok::server {

// Works beside a running server too. Returns the backup's folder, which is made in `parent`, or
// with none in the data folder.
std::string back_up_club(const ServerOptions& options, const std::filesystem::path& parent);

// The server must be stopped. A club that is there already is replaced only with `overwrite`, and
// is backed up first.
void restore_club(const ServerOptions& options, const std::filesystem::path& backup,
                  bool overwrite);

// For an administrator whom nobody else can let in. The server must be stopped. Ends the member's
// password and sessions, and returns a one-time code.
std::string reset_password_offline(const ServerOptions& options, std::string_view login);

}  // namespace sakkok::server
