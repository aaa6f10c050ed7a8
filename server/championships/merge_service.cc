// MergeAccounts. It is here, and not among the accounts, because championships and games follow it.
#include "db/stores/account_store.h"
#include "db/stores/entry_store.h"
#include "server/championships/merge_plan.h"
#include "server/championships/services.h"
#include "server/games/live_games.h"
#include "server/rpc/sessions.h"

namespace sakkok::server {
namespace {

// One in each commit, so that moves pass between them however many he has played in.
void tell_of_merge(Championships& championships, Transaction& tx,
                   std::vector<ChampionshipId> untold) {
  if (untold.empty()) return;
  tx.then([&championships, untold = std::move(untold)](Transaction& later) {
    championships.rounds.changed(later, untold.back());
    tell_of_merge(championships, later, {untold.begin(), untold.end() - 1});
  });
}

api::MergeAccountsResponse merge_accounts(Championships& championships, const Caller& caller,
                                          Transaction& tx,
                                          const api::MergeAccountsRequest& request) {
  const db::Merger merger{.kept = request.kept_account_id,
                          .duplicate = request.duplicate_account_id};
  const MergePlan plan = MergePlan::of(tx.db, caller, merger);
  if (request.preview) {
    tx.discard();
    return plan.answer;
  }

  const Context& context = championships.context;
  const api::Account& kept = plan.answer.account;
  context.sessions.close(tx, db::sessions_of(tx.db, merger.duplicate));
  db::join_accounts(tx.db, merger);
  for (const auto& [id, entry] : plan.joined_entries) db::save_entry(tx.db, id, entry);
  // After the entries, whose old ratings must not replace his own.
  db::save_account(tx.db, kept);
  db::record_act(tx.db, tx.wall_now, caller.id,
                 {.what = act::AccountsMerged{merger.duplicate}, .subject = merger.kept});
  if (kept.role != plan.role_before) {
    context.sessions.change_role(tx, merger.kept, kept.role);
    db::record_act(tx.db, tx.wall_now, caller.id,
                   {.what = act::AccountChanged{kept.role, kept.disabled}, .subject = merger.kept});
  }
  championships.games.follow_merge(tx, merger.kept, merger.duplicate);
  context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  tell_of_merge(championships, tx, plan.championships);
  return plan.answer;
}

}  // namespace

void serve_merges(Championships& championships) {
  championships.context.router.write<api::rpc::MergeAccounts>(
      Access::Arbiter, std::bind_front(merge_accounts, std::ref(championships)));
}

}  // namespace sakkok::server
