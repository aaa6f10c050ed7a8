#pragma once

#include "server/rpc/context.h"

namespace sakkok::server {

// The calls of audit.proto. They only read.
void serve_audit(const Context& context);

}  // namespace sakkok::server
