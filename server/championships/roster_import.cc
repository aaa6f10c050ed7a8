// ImportRoster. It is worked out on a snapshot, and then stored by a few statements.
#include <map>

#include "db/stores/account_store.h"
#include "server/accounts/credentials.h"
#include "server/championships/entry_rules.h"
#include "server/championships/pairs.h"
#include "server/championships/rights.h"
#include "server/championships/roster_matching.h"
#include "server/championships/services.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

struct ImportPlan {
  std::int64_t version = 0;
  // One of each for every row. A new member's entry has his place in `new_players`, counted down
  // from -1, for an id.
  std::vector<api::ImportedRow> rows;
  std::vector<api::Entry> entries;
  // One of each for every new member.
  std::vector<db::NewPlayer> new_players;
  std::vector<std::string> codes;
};

class ImportPlanner {
 public:
  ImportPlanner(db::Connection& db, ChampionshipId id, const std::vector<api::Account>& members) {
    for (const api::Account& account : members) {
      accounts_[account.account_id] = &account;
      logins_.insert(account.login);
    }
    for (api::Entry& entry : db::entries(db, id))
      entries_[entry.person.account_id] = std::move(entry);
  }

  // The player is nobody for a new member.
  void add(api::RosterRow row, AccountId player, ImportPlan& plan) {
    const api::Account account =
        player == AccountId{} ? new_member(row, plan) : *accounts_.at(player);
    require_enterable(account);
    const auto [entered, is_new] =
        entries_.try_emplace(account.account_id, api::Entry{.person = db::person_of(account)});
    require_room(entries_.size());
    api::Entry& entry = plan.entries.emplace_back(entered->second);
    if (row.rating) entry.rating = checked_rating(*row.rating);
    if (!row.pair.empty()) entry.pair = optional_line(row.pair, tr("Pair"), limits::kName);
    row.login = account.login;
    using enum api::ImportOutcome;
    plan.rows.push_back({.row = std::move(row),
                         .outcome = player == AccountId{} ? NewAccount
                                    : is_new              ? KnownAccount
                                                          : AlreadyEntered});
  }

 private:
  api::Account new_member(const api::RosterRow& row, ImportPlan& plan) {
    api::Account account =
        NewAccount(
            {.login = row.login, .name = row.name, .club = row.club, .role = api::Role::Player})
            .with_free_login(logins_);
    logins_.insert(account.login);
    plan.new_players.push_back(
        {.account = account, .code_hash = code_hash(plan.codes.emplace_back(new_code()))});
    account.account_id = AccountId{-std::ssize(plan.new_players)};
    return account;
  }

  std::map<AccountId, const api::Account*> accounts_;
  std::map<AccountId, api::Entry> entries_;
  std::set<std::string> logins_;
};

ImportPlan plan_import(db::Connection& db, const Caller& caller,
                       const api::ImportRosterRequest& request) {
  const ChampionshipId id = request.championship_id;
  require_director(db, caller, id);
  require_room(request.rows.size());
  const auto championship = ChampionshipOutline::load(db, id);
  championship.require_unfinished();
  const std::vector<api::Account> members = db::all_accounts(db);
  const std::vector<AccountId> matched = match_roster(request.rows, members);
  ImportPlanner planner(db, id, members);
  ImportPlan plan{.version = db::championship_version(db, id)};
  for (std::size_t index = 0; index < matched.size(); ++index) {
    try {
      planner.add(request.rows[index], matched[index], plan);
    } catch (const Error& refusal) {
      throw Error(refusal.cause(), tr("Row {0}: {1}", request.rows[index].row, refusal.what()));
    }
  }
  check_new_pairs(db, championship, plan.entries);
  return plan;
}

api::ImportRosterResponse store_import(Championships& championships, const Caller& caller,
                                       Transaction& tx, ChampionshipId id, const ImportPlan& plan) {
  require_unchanged(tx.db, id, plan.version);
  const WallTime expiry = tx.wall_now + limits::kCodeLife;
  const std::vector<AccountId> created = db::create_players(tx.db, plan.new_players, expiry);
  db::record_acts(tx.db, tx.wall_now, caller.id, db::column_of(created, [](AccountId player) {
                    return db::Act{.what = act::AccountCreated{api::Role::Player},
                                   .subject = player};
                  }));
  std::vector<api::Entry> entries = plan.entries;
  for (api::Entry& entry : entries) {
    AccountId& player = entry.person.account_id;
    if (raw(player) < 0) player = created.at(-raw(player) - 1);
  }
  db::enter_players(tx.db, id, entries);
  championships.context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  championships.conclude(
      tx, caller,
      {.what = act::RosterImported{static_cast<int>(entries.size())}, .championship = id});

  api::ImportRosterResponse response{.rows = plan.rows};
  for (std::size_t index = 0; index < created.size(); ++index) {
    response.slips.push_back({.account = plan.new_players[index].account,
                              .code = plan.codes[index],
                              .expiry_time = expiry});
    response.slips.back().account.account_id = created[index];
  }
  return response;
}

}  // namespace

void serve_roster_import(Championships& championships) {
  championships.context.router.prepare_and_write<api::rpc::ImportRoster>(
      Access::Arbiter,
      [&championships](const Caller& caller, const api::ImportRosterRequest& request) {
        const auto plan = std::make_shared<const ImportPlan>(championships.context.read(
            [&](Snapshot& snapshot) { return plan_import(snapshot.db, caller, request); }));
        return [&championships, caller, plan, id = request.championship_id,
                preview = request.preview](Transaction& tx) {
          if (!preview) return store_import(championships, caller, tx, id, *plan);
          tx.discard();
          return api::ImportRosterResponse{.rows = plan->rows};
        };
      });
}

}  // namespace sakkok::server
