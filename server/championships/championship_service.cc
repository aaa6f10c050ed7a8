#include <algorithm>
#include <cmath>

#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/entry_store.h"
#include "db/stores/mail_store.h"
#include "engine/tournament/championship.h"
#include "server/championships/action_checks.h"
#include "server/championships/rights.h"
#include "server/championships/services.h"
#include "server/championships/settings.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

api::Championship create_championship(Championships& championships, const Caller& caller,
                                      Transaction& tx,
                                      const api::CreateChampionshipRequest& request) {
  const api::ChampionshipSettings settings = checked_settings(tx.db, request.settings);
  const ChampionshipId id = db::create_championship(tx.db, settings, tx.wall_now);
  db::appoint_arbiter(tx.db, id, caller.id, true);
  championships.conclude(tx, caller,
                         {.what = act::ChampionshipCreated{{settings}}, .championship = id});
  return championship_view(tx.db, caller, id);  // which is empty yet
}

void update_championship(Championships& championships, const Caller& caller, Transaction& tx,
                         const api::UpdateChampionshipRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  const api::ChampionshipSettings settings = checked_update(tx.db, id, request.settings);
  db::save_championship_settings(tx.db, id, settings);
  championships.conclude(tx, caller,
                         {.what = act::ChampionshipChanged{{settings}}, .championship = id});
}

api::ListChampionshipsResponse list_championships(const Caller& caller, Snapshot& snapshot,
                                                  const api::ListChampionshipsRequest& request) {
  if (request.removed && !caller.is_arbiter())
    throw Error(Cause::Forbidden, tr("Only arbiters see the removed championships."));
  api::ListChampionshipsResponse response{
      db::list_championships(snapshot.db, caller.id, ChampionshipId{page_token(request.page)},
                             page_size(request.page) + 1, request.removed)};
  response.next_page_token = drop_extra_item(response.championships, request.page,
                                             &api::ChampionshipSummary::championship_id);
  for (api::ChampionshipSummary& summary : response.championships) {
    const ChampionshipOutline outline{summary.championship_id, summary.settings,
                                      db::progress(snapshot.db, summary.championship_id)};
    summary.state = outline.state();
    summary.rounds_finished = outline.progress.finished;
  }
  return response;
}

void appoint_arbiter(Championships& championships, const Caller& caller, Transaction& tx,
                     const api::AppointArbiterRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_chief(tx.db, caller, id);
  const AccountId chief = db::arbiters(tx.db, id).at(0).person.account_id;
  const api::Account account = db::account(tx.db, request.account_id);
  if (request.dismiss) {
    if (account.account_id == chief)
      throw Error(Cause::WrongState, tr("Make another arbiter the chief first."));
    db::dismiss_arbiter(tx.db, id, account.account_id);
  } else {
    if (account.role < api::Role::Arbiter || account.disabled) {
      throw Error(Cause::WrongState,
                  tr("{} is not one of the club's arbiters. An administrator can give that role.",
                     account.name));
    }
    db::appoint_arbiter(tx.db, id, account.account_id, request.chief);
  }
  const act::Office office{request.chief};
  championships.conclude(tx, caller,
                         {.what = request.dismiss ? act::Any(act::ArbiterDismissed{office})
                                                  : act::ArbiterAppointed{office},
                          .championship = id,
                          .subject = account.account_id});
}

// Nothing of it is lost: games in progress are adjourned, and can be resumed once it is back.
api::Done remove_championship(Championships& championships, const Caller& caller, Transaction& tx,
                              const api::RemoveChampionshipRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_chief(tx.db, caller, id);
  const bool removes = !request.bring_back;
  if (db::is_removed(tx.db, id) == removes) return {};
  db::set_removed(tx.db, id, removes);
  for (const db::RoundHeader& round : db::round_headers(tx.db, id)) {
    if (!removes || round.state != api::RoundState::Running) continue;
    championships.rounds.tasks().begin(
        tx, {.championship = id,
             .round = round.number,
             .kind = db::RoundTask::Kind::Rule,
             .actor = caller.id,
             .ruling = Ruling{.kind = RulingKind::Adjourn, .arbiter = caller.id}});
  }
  db::record_act(
      tx.db, tx.wall_now, caller.id,
      {.what = removes ? act::Any(act::ChampionshipRemoved{}) : act::ChampionshipBroughtBack{},
       .championship = id});
  championships.rounds.changed(tx, id);
  return {};
}

api::Done announce(Championships& championships, const Caller& caller, Transaction& tx,
                   const api::AnnounceRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(tx.db, caller, id);
  const std::vector<api::Arbiter> arbiters = db::arbiters(tx.db, id);
  if (arbiters.empty()) throw db::no_such_championship(id);
  api::Announcement announcement{.text = required_text(request.text, tr("Announcement")),
                                 .arbiter = {caller.id},
                                 .made_time = tx.wall_now};
  for (const db::RoundHeader& round : db::round_headers(tx.db, id)) {
    if (round.counts()) announcement.round = round.number;
  }
  db::add_announcement(tx.db, id, announcement);

  std::vector<AccountId> audience = db::active_players(tx.db, id);
  for (const api::Arbiter& arbiter : arbiters) audience.push_back(arbiter.person.account_id);
  championships.context.notices.post(
      tx, {.kind = api::NoticeKind::Announcement, .championship_id = id, .text = announcement.text},
      audience);
  championships.conclude(tx, caller, {.what = act::AnnouncementMade{}, .championship = id});
  return {};
}

}  // namespace

void deduct_points(Championships& championships, const Caller& caller, Transaction& tx,
                   const api::DeductPointsRequest& request) {
  using tournament::Points;
  const ChampionshipId id = request.championship_id;
  const std::vector<AccountId> side = check_deducting(tx.db, caller, id, request.account_id);
  if (!(std::abs(request.points) <= tournament::kMaxPoints)) {
    throw Error(Cause::BadInput,
                tr("Points must be between -{0} and {0}.", tournament::kMaxPoints));
  }
  const Points points = Points::from_double(request.points);
  const Points total = points + Points::from_double(db::deducted_from(tx.db, id, side));
  if (points == Points())
    throw Error(Cause::BadInput, tr("Give the number of points to take away."));
  if (total < Points())
    throw Error(Cause::BadInput, tr("No more points can be given back than were taken away."));

  const std::string reason = required_text(request.reason, tr("Reason"));
  db::add_deduction(tx.db, id,
                    {.person = {request.account_id},
                     .points = points.to_double(),
                     .reason = reason,
                     .arbiter = {caller.id},
                     .made_time = tx.wall_now});
  const db::Progress progress = db::progress(tx.db, id);
  db::mark_rounds_outdated(tx.db, id, progress.started + progress.annulled + 1);
  championships.conclude(tx, caller,
                         {.what = act::PointsDeducted{points.to_double()},
                          .championship = id,
                          .subject = request.account_id,
                          .reason = reason});
  db::queue_ruling_mails(tx.db, tx.wall_now, id, side);
}

void serve_championships(Championships& championships) {
  namespace rpc = api::rpc;
  Router& router = championships.context.router;
  const auto bound = [&](auto handler) {
    return std::bind_front(handler, std::ref(championships));
  };
  router.read<rpc::GetChampionship>(Access::Member, kShowChampionship);
  router.read<rpc::ListChampionships>(Access::Member, list_championships);
  router.write<rpc::CreateChampionship>(Access::Arbiter, bound(create_championship));
  router.write_then_read<rpc::UpdateChampionship>(Access::Arbiter, bound(update_championship),
                                                  kShowChampionship);
  router.write_then_read<rpc::AppointArbiter>(Access::Arbiter, bound(appoint_arbiter),
                                              kShowChampionship);
  router.write_then_read<rpc::DeductPoints>(Access::Arbiter, bound(deduct_points),
                                            kShowChampionship);
  router.write<rpc::Announce>(Access::Arbiter, bound(announce));
  router.write<rpc::RemoveChampionship>(Access::Arbiter, bound(remove_championship));
}

}  // namespace sakkok::server
