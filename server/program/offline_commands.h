#pragma once

#include <filesystem>

#include "server/data_folder/restore.h"
#include "server/program/options.h"

// What sakk-server does to a club besides serving it.
namespace sakkok::server {

// Works beside a running server too. Returns the backup's folder, which is made in `parent`, or
// with none in the data folder.
std::string back_up_club(const ServerOptions& options, const std::filesystem::path& parent);

// See restore_backup(). The server must be stopped.
std::filesystem::path restore_club(const ServerOptions& options, const RestoreOrder& order);

// For an administrator whom nobody else can let in. The server must be stopped. Ends the member's
// password and sessions, and returns a one-time code.
std::string reset_password_offline(const ServerOptions& options, std::string_view login);

}  // namespace sakkok::server
