#include "server/accounts/login_service.h"

#include "api/accounts.h"
#include "base/one_time_code.h"
#include "base/system/files.h"
#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "db/stores/act_store.h"
#include "db/stores/answer_store.h"
#include "db/stores/club_store.h"
#include "server/accounts/credentials.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"
#include "server/rpc/sessions.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

struct Claimed {
  AccountId account{};
  db::Secrets secrets;
};

std::string stored_login(std::string_view login) {
  return fold_case(optional_line(login, tr("Login"), limits::kLogin));
}

Claimed look_up_login(const Context& context, std::string_view login) {
  return context.read([&](Snapshot& snapshot) {
    const auto account = db::account_by_login(snapshot.db, stored_login(login));
    return account ? Claimed{account->account_id, db::secrets(snapshot.db, account->account_id)}
                   : Claimed{};
  });
}

// The secrets were checked off the writer's thread, and may have been changed since.
api::Account still_as_checked(Transaction& tx, const Claimed& claimed) {
  if (db::secrets(tx.db, claimed.account) != claimed.secrets) {
    throw Error(Cause::Unavailable, tr("The account has just been changed. Try again."));
  }
  api::Account account = db::account(tx.db, claimed.account);
  if (account.disabled)
    throw Error(Cause::Forbidden, tr("This account is disabled. Ask the club's administrator."));
  return account;
}

// It goes by the shape alone, and so tells nothing of the account.
Error wrong_password(std::string_view password) {
  if (!looks_like_one_time_code(password))
    return {Cause::NotLoggedIn, tr("Wrong login or password.")};
  return {Cause::NotLoggedIn, tr("That looks like the one-time code of a slip, which is not a "
                                 "password. Log in with the code, and choose a password.")};
}

// A repeat comes with a token that is void by then, so its answer is stored under that token.
api::Done log_out(const Context& context, const Caller& caller, Transaction& tx,
                  const api::LogOutRequest& request) {
  if (caller.token_hash.empty()) throw Error(Cause::NotLoggedIn, tr("Log in first."));
  const db::RequestKey key{.request_id = caller.token_hash + request.request_id,
                           .method = api::rpc::LogOut::kPath};
  if (db::first_answer(tx.db, key)) return {};
  if (db::session_owner(tx.db, caller.token_hash, tx.wall_now) == AccountId{}) throw session_over();
  check_request_id(request.request_id);
  context.sessions.close(tx, {caller.token_hash});
  db::store_answer(tx.db, key, {}, tx.wall_now);
  return {};
}

}  // namespace

LoginService::LoginService(const Context& context, std::filesystem::path setup_code_file)
    : context_(context), setup_code_file_(std::move(setup_code_file)) {
  if (context_.read([](Snapshot& snapshot) { return db::count_accounts(snapshot.db); }) == 0) {
    if (!std::filesystem::exists(setup_code_file_))
      write_file(setup_code_file_, new_code() + "\n", Readers::OwnerOnly);
    setup_code_ = tidy_text(read_file(setup_code_file_));
  } else {
    std::filesystem::remove(setup_code_file_);
  }

  namespace rpc = api::rpc;
  Router& router = context_.router;
  router.prepare_and_write<rpc::SetUp>(Access::Anyone,
                                       std::bind_front(&LoginService::set_up, this));
  router.prepare_and_write<rpc::LogIn>(
      Access::Anyone, [this](const Caller& caller, const api::LogInRequest& request) {
        return log_in(caller, request.login, request.password, wrong_password(request.password));
      });
  router.prepare_and_write<rpc::RedeemCode>(Access::Anyone,
                                            std::bind_front(&LoginService::redeem_code, this));
  router.prepare_and_write<rpc::ChangePassword>(
      Access::Member, std::bind_front(&LoginService::change_password, this));
  router.write<rpc::LogOut>(Access::Anyone, std::bind_front(log_out, context_));
}

void LoginService::attempt(const Caller& caller, std::string_view login, const Error& refusal,
                           const std::function<bool()>& is_right) {
  const LoginThrottle::Attempt key{stored_login(login), caller.address};
  throttle_.admit(key, context_.writer.now());
  if (is_right()) return throttle_.succeeded(key);
  throttle_.failed(key, context_.writer.now());
  // Not the login: people type their password there by mistake.
  log_info("login refused", {{"address", caller.address}});
  throw Error(refusal);
}

LoginService::Opening LoginService::set_up(const Caller& caller, const api::SetUpRequest& request) {
  if (context_.read([](Snapshot& snapshot) { return db::count_accounts(snapshot.db); }) > 0) {
    // It may be a repeat whose first answer was lost.
    const std::string login = request.login.empty() ? login_from_name(request.name) : request.login;
    return log_in(caller, login, request.password,
                  Error(Cause::WrongState, tr("The club already has its administrator.")));
  }
  attempt(
      caller, "",
      Error(Cause::NotLoggedIn,
            tr("This is not the code that the server showed at its first start.")),
      [&] { return !setup_code_.empty() && code_hash(request.code) == code_hash(setup_code_); });
  return [this, request, hash = new_password_hash(request.password),
          account = NewAccount(
              {.login = request.login, .name = request.name, .role = api::Role::Administrator})](
             Transaction& tx) {
    if (db::count_accounts(tx.db) > 0)
      throw Error(Cause::Unavailable, tr("The club already has its administrator."));
    const AccountId id = add_account(tx, {}, account).account_id;
    db::save_secrets(tx.db, id, {.password_hash = hash});
    db::ClubSettings club = db::club_settings(tx.db);
    club.name = optional_line(request.club_name, tr("Club"), limits::kName);
    db::save_club_settings(tx.db, club);
    tx.after_commit([this] { std::filesystem::remove(setup_code_file_); });
    return context_.sessions.open(tx, db::account(tx.db, id));
  };
}

LoginService::Opening LoginService::log_in(const Caller& caller, std::string_view login,
                                           std::string_view password, const Error& refusal) {
  const Claimed claimed = look_up_login(context_, login);
  attempt(caller, login, refusal,
          [&] { return is_password(claimed.secrets.password_hash, password); });
  return [this, claimed](Transaction& tx) {
    return context_.sessions.open(tx, still_as_checked(tx, claimed));
  };
}

LoginService::Opening LoginService::redeem_code(const Caller& caller,
                                                const api::RedeemCodeRequest& request) {
  const Error refusal(Cause::NotLoggedIn, tr("Wrong login or code. A code works only once."));
  const Claimed claimed = look_up_login(context_, request.login);
  // It may be a repeat whose first answer was lost.
  if (!claimed.secrets.code_hash) return log_in(caller, request.login, request.password, refusal);

  attempt(caller, request.login, refusal,
          [&] { return claimed.secrets.code_hash == code_hash(request.code); });
  if (claimed.secrets.code_expiry <= context_.writer.wall_now()) {
    throw Error(Cause::NotLoggedIn, tr("This code has expired. Ask an arbiter for a new one."));
  }
  return [this, claimed, hash = new_password_hash(request.password)](Transaction& tx) {
    api::Account account = still_as_checked(tx, claimed);
    db::save_secrets(tx.db, claimed.account, {.password_hash = hash});
    account.has_password = true;
    context_.notices.post(tx, {.kind = api::NoticeKind::AccountsChanged});
    return context_.sessions.open(tx, account);
  };
}

std::function<api::Done(Transaction&)> LoginService::change_password(
    const Caller& caller, const api::ChangePasswordRequest& request) {
  const std::string login =
      context_.read([&](Snapshot& snapshot) { return db::account(snapshot.db, caller.id).login; });
  const Claimed claimed = look_up_login(context_, login);
  attempt(caller, login, Error(Cause::Forbidden, tr("The present password is wrong.")),
          [&] { return is_password(claimed.secrets.password_hash, request.old_password); });
  return [this, caller, claimed, hash = new_password_hash(request.new_password)](Transaction& tx) {
    still_as_checked(tx, claimed);
    db::save_secrets(tx.db, caller.id, {.password_hash = hash});
    std::vector<std::string> others = db::sessions_of(tx.db, caller.id);
    std::erase(others, caller.token_hash);
    context_.sessions.close(tx, others);
    return api::Done{};
  };
}

}  // namespace sakkok::server
