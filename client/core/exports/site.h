#pragma once

#include <filesystem>

#include "client/core/net/connection.h"

namespace sakkok::client {

// Saves the club's public pages as static files, and returns how many there are. The folder is
// created if need be. What an earlier call saved there, and is no longer public, is removed.
int save_site(Connection& connection, const std::filesystem::path& folder,
              const CallOptions& options = {});

}  // namespace sakkok::client
