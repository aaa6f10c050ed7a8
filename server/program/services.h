#pragma once

#include "server/accounts/login_service.h"
#include "server/championships/services.h"
#include "server/club/club_service.h"
#include "server/disputes/dispute_service.h"
#include "server/games/live_games.h"
#include "server/lobby/lobby_service.h"
#include "server/mail/mail_service.h"
#include "server/pc/pc_service.h"
#include "server/web/web_service.h"

namespace sakkok::server {

// Every service, in the order in which they build on each other. Each registers its calls.
struct Services {
  Services(const Context& context, const TimeSource& time, const ClubService::Facts& facts,
           const std::string& web_address);

  LoginService logins;
  LiveGames games;
  LobbyService lobby;
  Championships championships;
  DisputeService disputes;
  ClubService club;
  PcService pc;
  WebService web;
  MailService mail;
};

}  // namespace sakkok::server
