#pragma once

#include <memory>

#include "server/championships/ratings.h"
#include "server/rpc/context.h"

namespace sakkok::server {

// The RPCs of players.proto.
void serve_players(Router& router, const std::shared_ptr<RatingCache>& ratings);

}  // namespace sakkok::server
