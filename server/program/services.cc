#include "server/program/services.h"

#include "base/club_files.h"
#include "server/accounts/account_service.h"
#include "server/audit/audit_service.h"
#include "server/club/papers_service.h"
#include "server/fair_play/fair_play_service.h"

namespace sakkok::server {

Services::Services(const Context& context, const TimeSource& time, const ClubService::Facts& facts,
                   const std::string& web_address)
    : logins(context, facts.data_folder / kSetupCodeFile),
      games(context),
      lobby(context, games),
      championships(context, games),
      disputes(championships),
      club(context, facts, [this] { return games.live_count(); }),
      pc(context, facts.data_folder, facts.listen_host + ":" + std::to_string(facts.port)),
      web(context, time, {facts.data_folder, facts.listen_host, web_address},
          {championships, disputes}),
      mail(
          context, facts.data_folder, [this] { return club.invitation(); },
          [this] { return web.address(); }) {
  serve_papers(context.router, [this] { return web.address(); });
  serve_accounts(context);
  serve_audit(context);
  serve_fair_play(context);
}

}  // namespace sakkok::server
