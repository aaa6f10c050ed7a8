#pragma once

#include "server/rpc/context.h"

namespace sakkok::server {

// The call of fair_play.proto. The writer has no part in it.
void serve_fair_play(const Context& context);

}  // namespace sakkok::server
