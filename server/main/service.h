#pragma once

#include "server/program/run.h"

namespace sakkok::server {

// Serves the club as the Windows service that the installer has registered.
void run_as_service(const ServerOptions& options);

}  // namespace sakkok::server
