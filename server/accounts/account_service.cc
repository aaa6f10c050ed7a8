#include "server/accounts/account_service.h"

#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "db/stores/act_store.h"
#include "server/accounts/credentials.h"
#include "server/accounts/details.h"
#include "server/accounts/labels.h"
#include "server/accounts/rules.h"
#include "server/accounts/similar.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"
#include "server/rpc/sessions.h"

namespace sakkok::server {
namespace {

api::Account as_seen_by(const Caller& caller, api::Account account) {
  if (!caller.is_arbiter() && caller.id != account.account_id) {
    account.login.clear();
    account.has_password = false;
    account.details = {};
  }
  return account;
}

api::Role known_role(api::Role role) {
  if (role < api::Role::Player || role > api::Role::Administrator)
    throw Error(Cause::BadInput, tr("There is no such role."));
  return role;
}

void save_keeping_an_administrator(Transaction& tx, const api::Account& account) {
  db::save_account(tx.db, account);
  if (db::count_active_administrators(tx.db) == 0) {
    throw Error(Cause::WrongState,
                tr("The club must keep an administrator. Appoint another one first."));
  }
}

api::Account get_account(const Caller& caller, Snapshot& snapshot,
                         const api::GetAccountRequest& request) {
  if (request.login.empty()) {
    return as_seen_by(caller, db::account(snapshot.db, caller.member_meant(request.account_id)));
  }
  const auto account = db::account_by_login(snapshot.db, fold_case(request.login));
  if (!account) throw Error(Cause::NotFound, tr("Nobody has the login \"{}\".", request.login));
  return as_seen_by(caller, *account);
}

api::ListAccountsResponse list_accounts(const Caller& caller, Snapshot& snapshot,
                                        const api::ListAccountsRequest& request) {
  const std::string wanted = fold_accents(request.search);
  api::ListAccountsResponse response;
  for (const api::Account& stored : db::all_accounts(snapshot.db)) {
    api::Account account = as_seen_by(caller, stored);
    if (wanted.empty() ||
        fold_accents(fmt::format("{} {} {}", account.name, account.club, account.login))
                .find(wanted) != std::string::npos) {
      response.accounts.push_back(std::move(account));
    }
  }
  response.next_page_token = keep_page(response.accounts, request.page);
  return response;
}

api::FindSimilarAccountsResponse find_similar_accounts(
    const Caller&, Snapshot& snapshot, const api::FindSimilarAccountsRequest& request) {
  const api::Account wanted{.name = required_line(request.name, tr("Name"), limits::kName),
                            .club = optional_line(request.club, tr("Club"), limits::kName),
                            .details = checked_details(request.details, snapshot.wall_now)};
  const std::vector<api::Account> members = db::all_accounts(snapshot.db);
  api::FindSimilarAccountsResponse response;
  for (const api::Account* member :
       SimilarMembers(members).find(wanted.name, wanted.club, wanted.details)) {
    response.similar.push_back(
        {.account = *member, .indistinguishable = !can_tell_apart(*member, wanted)});
  }
  return response;
}

auto create_account(const Context& context, const Caller& caller,
                    const api::CreateAccountRequest& request) {
  const api::Role role =
      request.role == api::Role::Unspecified ? api::Role::Player : known_role(request.role);
  if (role != api::Role::Player && !caller.is_administrator()) {
    throw Error(Cause::Forbidden,
                tr("Only an administrator may create an arbiter or an administrator."));
  }
  const std::string hash = request.password.empty() ? "" : new_password_hash(request.password);
  return [context, caller, hash,
          account =
              NewAccount({.login = request.login,
                          .name = request.name,
                          .club = request.club,
                          .role = role,
                          .details = checked_details(request.details, context.writer.wall_now())})](
             Transaction& tx) {
    const AccountId id = add_account(tx, caller.id, account).account_id;
    context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
    if (hash.empty()) return issue_code(tx, id);
    db::save_secrets(tx.db, id, {.password_hash = hash});
    return api::LoginSlip{.account = db::account(tx.db, id)};
  };
}

api::Account update_account(const Context& context, const Caller& caller, Transaction& tx,
                            const api::UpdateAccountRequest& request) {
  api::Account account = changeable_account(tx.db, request.account_id);
  if (request.name) account.name = required_line(*request.name, tr("Name"), limits::kName);
  if (request.club) account.club = optional_line(*request.club, tr("Club"), limits::kName);
  if (request.role && *request.role != account.role) {
    account.role = known_role(*request.role);
    context.sessions.change_role(tx, account.account_id, account.role);
  }
  account.disabled = request.disabled.value_or(account.disabled);
  save_keeping_an_administrator(tx, account);
  if (account.disabled) context.sessions.close(tx, db::sessions_of(tx.db, account.account_id));
  db::record_act(
      tx.db, tx.wall_now, caller.id,
      {.what = act::AccountChanged{account.role, account.disabled}, .subject = account.account_id});
  context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  return account;
}

// Prizes and draws rest on all but the mail address, so a player only fills in what is missing.
void require_own_to_change(const api::MemberDetails& before, const api::MemberDetails& after) {
  if (after.chess_rating != before.chess_rating)
    throw Error(Cause::Forbidden, tr("Only an arbiter may change a chess rating."));
  const api::MemberDetails filled_in = completed(before, after);
  if (after.birth_year != filled_in.birth_year || after.sex != filled_in.sex) {
    throw Error(Cause::Forbidden,
                tr("Only an arbiter may change a year of birth or a sex that has been given."));
  }
}

api::Account update_member_details(const Context& context, const Caller& caller, Transaction& tx,
                                   const api::UpdateMemberDetailsRequest& request) {
  const AccountId id = caller.member_meant(request.account_id);
  if (id != caller.id && !caller.is_arbiter())
    throw Error(Cause::Forbidden, tr("Only an arbiter may change another member's details."));
  api::Account account = changeable_account(tx.db, id);
  const api::MemberDetails before = account.details;
  account.details =
      checked_details({.birth_year = request.birth_year.value_or(before.birth_year),
                       .sex = request.sex.value_or(before.sex),
                       .mail = request.mail.value_or(before.mail),
                       .chess_rating = request.chess_rating.value_or(before.chess_rating)},
                      tx.wall_now);
  if (!caller.is_arbiter()) require_own_to_change(before, account.details);
  if (account.details == before) return account;
  db::save_account(tx.db, account);
  // The act does not hold the details, which must be erasable.
  db::record_act(tx.db, tx.wall_now, caller.id,
                 {.what = act::AccountChanged{account.role, account.disabled}, .subject = id});
  context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  return account;
}

api::LoginSlip reset_password(const Context& context, const Caller& caller, Transaction& tx,
                              const api::ResetPasswordRequest& request) {
  const api::Account account = changeable_account(tx.db, request.account_id);
  if (!caller.is_administrator() && (account.has_password || account.role != api::Role::Player)) {
    throw Error(Cause::Forbidden,
                tr("Only an administrator may reset the password of {}.", account.name));
  }
  context.sessions.close(tx, db::sessions_of(tx.db, account.account_id));
  context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  return reissue_code(tx, caller.id, account.account_id);
}

api::Account anonymise_account(const Context& context, const Caller& caller, Transaction& tx,
                               const api::AnonymiseAccountRequest& request) {
  const AccountId id = request.account_id;
  remove_name_from_labels(tx.db, changeable_account(tx.db, id));
  api::Account account{.account_id = id,
                       .name = fmt::format("#{}", raw(id)),
                       .role = api::Role::Player,
                       .disabled = true,
                       .anonymous = true};
  db::save_secrets(tx.db, id, {});
  save_keeping_an_administrator(tx, account);
  context.sessions.close(tx, db::sessions_of(tx.db, id));
  db::record_act(tx.db, tx.wall_now, caller.id,
                 {.what = act::AccountMadeAnonymous{}, .subject = id});
  context.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
  return account;
}

}  // namespace

void serve_accounts(const Context& context) {
  namespace rpc = api::rpc;
  Router& router = context.router;
  router.read<rpc::GetAccount>(Access::Member, get_account);
  router.read<rpc::ListAccounts>(Access::Member, list_accounts);
  router.read<rpc::FindSimilarAccounts>(Access::Arbiter, find_similar_accounts);
  router.prepare_and_write<rpc::CreateAccount>(Access::Arbiter,
                                               std::bind_front(create_account, context));
  router.write<rpc::UpdateAccount>(Access::Administrator, std::bind_front(update_account, context));
  router.write<rpc::UpdateMemberDetails>(Access::Member,
                                         std::bind_front(update_member_details, context));
  router.write<rpc::ResetPassword>(Access::Arbiter, std::bind_front(reset_password, context));
  router.write<rpc::AnonymiseAccount>(Access::Administrator,
                                      std::bind_front(anonymise_account, context));
}

}  // namespace sakkok::server
