#pragma once

#include <set>

#include "api/accounts.h"
#include "server/runtime/transaction.h"

// Logins, passwords and one-time codes, in the form in which they are stored and compared.
namespace sakkok::server {

// "K7QD-M2XW-9RTB": no two letters that look alike, as it is read from paper.
std::string new_code();
// The same for any letter case, dashes and spaces.
std::string code_hash(std::string_view code);

// Refuses a password that is too short or too long. Slow.
std::string new_password_hash(std::string_view password);
// Slow, and equally so when there is no hash, so that time does not tell who has an account.
bool is_password(const std::optional<std::string>& hash, std::string_view password);

// An account whose texts are checked and tidied, which may be slow.
class NewAccount {
 public:
  explicit NewAccount(api::Account wanted);

  // With the login that was asked for, or else with a free one that is made from the name. Of the
  // taken logins it needs those that begin with login_start().
  api::Account with_free_login(const std::set<std::string>& taken) const;
  const std::string& login_start() const { return account_.login; }

 private:
  api::Account account_;
  bool is_login_made_ = false;
};

// Records the act too. The account has no way to log in yet.
api::Account add_account(Transaction& tx, AccountId creator, const NewAccount& wanted);

// Replaces the account's password with a one-time code.
api::LoginSlip issue_code(Transaction& tx, AccountId account);

// The same for an account that may have been used, so the act is recorded. The caller ends its
// sessions.
api::LoginSlip reissue_code(Transaction& tx, AccountId actor, AccountId account);

}  // namespace sakkok::server
