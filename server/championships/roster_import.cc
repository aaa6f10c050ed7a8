// ImportRoster. It is worked out on a snapshot, and then stored by a few statements.
#include <algorithm>
#include <map>

#include "db/stores/account_store.h"
#include "server/accounts/credentials.h"
#include "server/accounts/details.h"
#include "server/championships/entry_rules.h"
#include "server/championships/pairs.h"
#include "server/championships/rights.h"
#include "server/championships/roster_matching.h"
#include "server/championships/roster_warnings.h"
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
  // What the roster adds to the details of known members.
  std::map<AccountId, api::MemberDetails> added_details;
  std::vector<std::string> warnings;
};

class ImportPlanner {
 public:
  ImportPlanner(db::Connection& db, ChampionshipId id, const std::vector<api::Account>& members) {
    for (const api::Account& account : members) logins_.insert(account.login);
    for (api::Entry& entry : db::entries(db, id))
      entries_[entry.person.account_id] = std::move(entry);
  }

  void add(api::RosterRow row, const RowMatch& match, ImportPlan& plan) {
    const api::Account account = match.member != nullptr ? *match.member : new_member(row, plan);
    require_enterable(account);
    const auto [entered, is_new] =
        entries_.try_emplace(account.account_id, api::Entry{.person = db::person_of(account)});
    require_room(entries_.size());
    api::Entry& entry = plan.entries.emplace_back(entered->second);
    if (row.rating) entry.rating = checked_rating(*row.rating);
    if (!row.pair.empty()) entry.pair = optional_line(row.pair, tr("Pair"), limits::kName);
    entered->second.pair = entry.pair;
    if (completed(account.details, row.details) != account.details)
      plan.added_details[account.account_id] = row.details;
    row.login = account.login;
    using enum api::ImportOutcome;
    plan.rows.push_back({.row = std::move(row),
                         .outcome = match.member == nullptr ? NewAccount
                                    : is_new                ? KnownAccount
                                                            : AlreadyEntered,
                         .similar = db::column_of(
                             match.similar, [](const api::Account* member) { return *member; })});
  }

  std::map<AccountId, std::string> pair_labels() const {
    std::map<AccountId, std::string> labels;
    for (const auto& [player, entry] : entries_) labels[player] = entry.pair;
    return labels;
  }

 private:
  api::Account new_member(const api::RosterRow& row, ImportPlan& plan) {
    api::Account account = NewAccount(described_by(row)).with_free_login(logins_);
    logins_.insert(account.login);
    plan.new_players.push_back(
        {.account = account, .code_hash = code_hash(plan.codes.emplace_back(new_code()))});
    account.account_id = AccountId{-std::ssize(plan.new_players)};
    return account;
  }

  std::map<AccountId, api::Entry> entries_;
  std::set<std::string> logins_;
};

// A refusal names the row.
void work_on_row(const api::RosterRow& row, const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& refusal) {
    throw Error(refusal.cause(), tr("Row {0}: {1}", row.row, refusal.what()));
  }
}

void require_answer(const api::RosterRow& row, const RowMatch& match) {
  if (match.similar.empty() || is_answered(row)) return;
  throw Error(Cause::Duplicate,
              tr("{0} may be a member already: {1}. Say whether it is the same person.", row.name,
                 members_text(match.similar)));
}

ImportPlan plan_import(db::Connection& db, const Caller& caller,
                       const api::ImportRosterRequest& request, WallTime now) {
  const ChampionshipId id = request.championship_id;
  require_director(db, caller, id);
  require_room(request.rows.size());
  const auto championship = ChampionshipOutline::load(db, id);
  championship.require_unfinished();
  const std::vector<api::Account> members = db::all_accounts(db);
  std::vector<api::RosterRow> rows = request.rows;
  for (api::RosterRow& row : rows) {
    work_on_row(row, [&] { row.details = checked_details(row.details, now); });
  }
  const std::vector<RowMatch> matches = match_roster(rows, members, request.ask_about_similar);
  ImportPlanner planner(db, id, members);
  ImportPlan plan{.version = db::championship_version(db, id)};
  for (std::size_t index = 0; index < rows.size(); ++index) {
    work_on_row(rows[index], [&] {
      if (request.ask_about_similar && !request.preview)
        require_answer(rows[index], matches[index]);
      planner.add(rows[index], matches[index], plan);
    });
  }
  check_new_pairs(db, championship, plan.entries);
  plan.warnings = people_warnings(rows, matches, request.ask_about_similar);
  std::ranges::move(pair_warnings(rows, planner.pair_labels()), std::back_inserter(plan.warnings));
  return plan;
}

// They are read again, as somebody may have filled in a detail since the plan was made.
void add_details(Transaction& tx, const Caller& caller, const ImportPlan& plan) {
  if (plan.added_details.empty()) return;
  std::vector<AccountId> ids;
  ids.reserve(plan.added_details.size());
  for (const auto& [id, details] : plan.added_details) ids.push_back(id);
  std::vector<api::Account> members = db::accounts(tx.db, ids);
  for (api::Account& member : members) {
    require_enterable(member);
    member.details = completed(member.details, plan.added_details.at(member.account_id));
  }
  db::save_details(tx.db, members);
  db::record_acts(tx.db, tx.wall_now, caller.id,
                  db::column_of(members, [](const api::Account& member) {
                    return db::Act{.what = act::AccountChanged{member.role, member.disabled},
                                   .subject = member.account_id};
                  }));
}

api::ImportRosterResponse store_import(Championships& championships, const Caller& caller,
                                       Transaction& tx, ChampionshipId id, const ImportPlan& plan) {
  require_unchanged(tx.db, id, plan.version);
  const WallTime expiry = tx.wall_now + limits::kCodeLife;
  const std::vector<AccountId> created = db::create_players(tx.db, plan.new_players, expiry, id);
  db::record_acts(tx.db, tx.wall_now, caller.id, db::column_of(created, [](AccountId player) {
                    return db::Act{.what = act::AccountCreated{api::Role::Player},
                                   .subject = player};
                  }));
  add_details(tx, caller, plan);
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

  api::ImportRosterResponse response{.rows = plan.rows, .warnings = plan.warnings};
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
        const auto plan =
            std::make_shared<const ImportPlan>(championships.context.read([&](Snapshot& snapshot) {
              return plan_import(snapshot.db, caller, request,
                                 championships.context.writer.wall_now());
            }));
        return [&championships, caller, plan, id = request.championship_id,
                preview = request.preview](Transaction& tx) {
          if (!preview) return store_import(championships, caller, tx, id, *plan);
          tx.discard();
          return api::ImportRosterResponse{.rows = plan->rows, .warnings = plan->warnings};
        };
      });
}

}  // namespace sakkok::server
