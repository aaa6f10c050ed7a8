#include "server/program/services.h"

#include "base/club_files.h"
#include "server/accounts/account_service.h"
#include "server/audit/audit_service.h"

namespace sakkok::server {

Services::Services(const Context& context, const ClubService::Facts& facts)
    : logins(context, facts.data_folder / kSetupCodeFile),
      games(context),
      championships(context, games),
      disputes(championships),
      club(context, facts, [this] { return games.live_count(); }),
      pc(context, facts.data_folder, facts.listen_host + ":" + std::to_string(facts.port)) {
  serve_accounts(context);
  serve_audit(context);
}

}  // namespace sakkok::server
