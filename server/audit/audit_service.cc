#include "server/audit/audit_service.h"

#include <algorithm>
#include <limits>

#include "api/audit.h"
#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "server/audit/checks.h"
#include "server/audit/merges.h"
#include "server/championships/rights.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

// Takes it as it is copied from a printed page: in either case, and with spaces or line breaks.
std::string tidy_head(std::string_view text) {
  std::string head;
  for (const unsigned char letter : text) {
    if (std::isspace(letter) == 0) head += static_cast<char>(std::tolower(letter));
  }
  if (!head.empty() && (head.size() != db::kChainStart.size() ||
                        head.find_first_not_of("0123456789abcdef") != std::string::npos)) {
    throw Error(Cause::BadInput, tr("The head of the chain is 64 hexadecimal digits."));
  }
  return head;
}

void check_everything(db::Connection& db, const std::string& published_head,
                      api::AuditReport& report) {
  const Chain chain = Chain::read(db, published_head);
  report.acts = chain.acts;
  check_merges(db, chain);
  Replays replays;
  for (const GameId id : games_to_check(db, chain)) {
    const Replay& replay = replays[id] = check_game(db, chain, id);
    ++report.games;
    report.events += replay.events;
  }
  check_disputes(db, chain);
  for (const ChampionshipId id : db::championship_ids(db)) {
    check_championship(db, chain, replays, id);
    ++report.championships;
  }
  check_seasons(db, chain);
  // Those of championships have been compared above, with their effect on the standings.
  for (const auto& [id, replay] : replays) {
    if (!replay.stale_outcome.empty()) throw Difference(replay.stale_outcome);
  }
}

api::AuditReport verify_audit(const Caller&, Snapshot& snapshot,
                              const api::VerifyAuditRequest& request) {
  const std::string published_head = tidy_head(request.published_head);
  api::AuditReport report{.chain_head = db::chain_head(snapshot.db)};
  try {
    check_everything(snapshot.db, published_head, report);
    report.intact = true;
  } catch (const Difference& difference) {
    report.difference = difference.what();
  } catch (const db::Outage&) {
    throw;
  } catch (const Error& unreadable) {
    report.difference = unreadable.what();
  }
  return report;
}

api::ChainHead get_chain_head(const Caller&, Snapshot& snapshot, const api::GetChainHeadRequest&) {
  return {.hash = db::chain_head(snapshot.db), .acts = db::count_acts(snapshot.db)};
}

api::ListActsResponse list_logged_acts(const Caller& caller, Snapshot& snapshot,
                                       const api::ListActsRequest& request) {
  if (request.championship_id != ChampionshipId{}) {
    require_director(snapshot.db, caller, request.championship_id);
  } else if (!caller.is_administrator()) {
    throw Error(Cause::Forbidden, tr("Only an administrator can list the acts of the whole club."));
  }
  const std::int64_t before = request.page.token.empty() ? std::numeric_limits<std::int64_t>::max()
                                                         : page_token(request.page);
  std::vector<db::RecordedAct> acts =
      db::acts_before(snapshot.db, request.championship_id, before, page_size(request.page) + 1);
  api::ListActsResponse response{.next_page_token =
                                     drop_extra_item(acts, request.page, &db::RecordedAct::number)};
  const db::People actors = db::people(snapshot.db, db::column_of(acts, &db::RecordedAct::actor));
  for (const db::RecordedAct& recorded : acts) {
    response.acts.push_back({.number = recorded.number,
                             .made_time = recorded.time,
                             .actor = actors.at(recorded.actor),
                             .kind = recorded.text.kind,
                             .details = recorded.text.details,
                             .hash = recorded.hash,
                             .championship_id = recorded.championship,
                             .game_id = recorded.game,
                             .subject_account_id = recorded.subject,
                             .reason = recorded.reason});
  }
  return response;
}

}  // namespace

void serve_audit(const Context& context) {
  context.router.read<api::rpc::GetChainHead>(Access::Member, get_chain_head);
  context.router.read<api::rpc::VerifyAudit>(Access::Arbiter, verify_audit);
  context.router.read<api::rpc::ListActs>(Access::Arbiter, list_logged_acts);
}

}  // namespace sakkok::server
