#include "server/accounts/credentials.h"

#include "base/crypto/crypto.h"
#include "base/one_time_code.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "db/stores/act_store.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {

std::string new_code() {
  std::string code = "....-....-....";
  for (char& letter : code) {
    if (letter == '.') letter = kCodeLetters[random_below(kCodeLetters.size())];
  }
  return code;
}

std::string code_hash(std::string_view code) {
  std::string bare = fold_case(code);
  std::erase_if(bare, [](char letter) {
    return (letter < 'a' || letter > 'z') && (letter < '0' || letter > '9');
  });
  return sha256_hex(bare);
}

// Tidied, so that an accent is the same from any keyboard, and a pasted space does no harm.
std::string new_password_hash(std::string_view password) {
  const std::string tidy = optional_line(password, tr("Password"), limits::kPassword);
  if (count_characters(tidy) < limits::kShortestPassword) {
    throw Error(Cause::BadInput,
                tr("A password needs at least {} characters.", limits::kShortestPassword));
  }
  return hash_password(tidy);
}

bool is_password(const std::optional<std::string>& hash, std::string_view password) {
  const std::string tidy = optional_line(password, tr("Password"), limits::kPassword);
  if (hash) return password_matches(*hash, tidy);
  hash_password(tidy);
  return false;
}

NewAccount::NewAccount(api::Account wanted) : account_(std::move(wanted)) {
  account_.name = required_line(account_.name, tr("Name"), limits::kName);
  account_.club = optional_line(account_.club, tr("Club"), limits::kName);
  account_.login = fold_case(optional_line(account_.login, tr("Login"), limits::kLogin));
  if (account_.login.find(' ') != std::string::npos) {
    throw Error(Cause::BadInput, tr("The login \"{}\" has a space in it.", account_.login));
  }
  is_login_made_ = account_.login.empty();
  if (is_login_made_) account_.login = login_from_name(account_.name);
}

api::Account NewAccount::with_free_login(const std::set<std::string>& taken) const {
  api::Account account = account_;
  for (int number = 2; taken.contains(account.login); ++number) {
    if (!is_login_made_)
      throw Error(Cause::Duplicate, tr("The login \"{}\" is taken.", account.login));
    account.login = account_.login + std::to_string(number);
  }
  return account;
}

api::Account add_account(Transaction& tx, AccountId creator, const NewAccount& wanted) {
  const std::vector<std::string> taken = db::logins_starting(tx.db, wanted.login_start());
  api::Account account = wanted.with_free_login({taken.begin(), taken.end()});
  account.account_id = db::create_account(tx.db, account);
  db::record_act(tx.db, tx.wall_now, creator,
                 {.what = act::AccountCreated{account.role}, .subject = account.account_id});
  return account;
}

api::LoginSlip issue_code(Transaction& tx, AccountId account) {
  const std::string code = new_code();
  const WallTime expiry = tx.wall_now + limits::kCodeLife;
  db::save_secrets(tx.db, account, {.code_hash = code_hash(code), .code_expiry = expiry});
  return {.account = db::account(tx.db, account), .code = code, .expiry_time = expiry};
}

api::LoginSlip reissue_code(Transaction& tx, AccountId actor, AccountId account) {
  db::record_act(tx.db, tx.wall_now, actor, {.what = act::PasswordReset{}, .subject = account});
  return issue_code(tx, account);
}

}  // namespace sakkok::server
