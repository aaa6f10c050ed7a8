#include "server/club/papers_service.h"

#include "db/stores/act_store.h"
#include "db/stores/club_store.h"
#include "db/stores/stationery_store.h"
#include "proto/settings/stationery.h"

namespace sakkok::server {
namespace {

// As for a new name, the log keeps who changed the club and when.
api::Done record_new_stationery(const Caller& caller, Transaction& tx) {
  const db::ClubSettings club = db::club_settings(tx.db);
  db::record_act(tx.db, tx.wall_now, caller.id,
                 {.what = act::ClubChanged{club.time_zone, club.public_address}});
  return {};
}

api::Done set_logo(const Caller& caller, Transaction& tx, const api::SetLogoRequest& request) {
  if (!request.logo.empty()) check_logo(request.logo);
  db::save_logo(tx.db, request.logo);
  return record_new_stationery(caller, tx);
}

api::Done set_diploma_text(const Caller& caller, Transaction& tx,
                           const api::SetDiplomaTextRequest& request) {
  db::save_diploma_text(tx.db, checked_diploma_text(request.text));
  return record_new_stationery(caller, tx);
}

}  // namespace

void serve_papers(Router& router, const std::function<std::string()>& web_address) {
  router.read<api::rpc::GetStationery>(
      Access::Member, [web_address](const Caller&, Snapshot& snapshot, const auto&) {
        api::Stationery stationery = db::stationery(snapshot.db);
        stationery.web_address = web_address();
        return stationery;
      });
  router.write<api::rpc::SetLogo>(Access::Administrator, set_logo);
  router.write<api::rpc::SetDiplomaText>(Access::Arbiter, set_diploma_text);
}

}  // namespace sakkok::server
