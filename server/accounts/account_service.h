#pragma once

#include "server/rpc/context.h"

namespace sakkok::server {

// The calls of the Accounts service that list and manage members.
void serve_accounts(const Context& context);

}  // namespace sakkok::server
