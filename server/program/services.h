#pragma once

#include "server/accounts/login_service.h"
#include "server/championships/services.h"
#include "server/club/club_service.h"
#include "server/disputes/dispute_service.h"
#include "server/games/live_games.h"
#include "server/pc/pc_service.h"

namespace sakkok::server {

// Every service, in the order in which they build on each other. Each registers its calls.
struct Services {
  Services(const Context& context, const ClubService::Facts& facts);

  LoginService logins;
  LiveGames games;
  Championships championships;
  DisputeService disputes;
  ClubService club;
  PcService pc;
};

}  // namespace sakkok::server
