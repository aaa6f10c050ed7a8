#pragma once

#include <unordered_map>

#include "api/accounts.h"
#include "db/postgres/connection.h"

namespace sakkok::db {

template <>
struct Labels<api::Role> {
  static constexpr Label of(api::Role value) {
    using enum api::Role;
    switch (value) {
      case Player: return "player";
      case Arbiter: return "arbiter";
      case Administrator: return "administrator";
      case Unspecified: break;
    }
    return std::nullopt;
  }
};

template <>
struct Labels<api::Sex> {
  static constexpr Label of(api::Sex value) {
    using enum api::Sex;
    switch (value) {
      case Unspecified: return "";
      case Female: return "female";
      case Male: return "male";
    }
    return std::nullopt;
  }
};

// An account has a password, or a one-time code to choose one with, or neither.
struct Secrets {
  std::optional<std::string> password_hash;
  std::optional<std::string> code_hash;
  std::optional<WallTime> code_expiry;
  bool operator==(const Secrets&) const = default;
};

AccountId create_account(Connection& db, const api::Account& account);
// Players who have a one-time code, in one statement. Returns their ids, in the same order.
struct NewPlayer {
  api::Account account;
  std::string code_hash;
};
std::vector<AccountId> create_players(Connection& db, const std::vector<NewPlayer>& players,
                                      WallTime code_expiry, ChampionshipId created_for);
// Removes those of them who were created for that championship and are in no use, and returns them.
std::vector<AccountId> remove_unused_players(Connection& db, const std::vector<AccountId>& players,
                                             ChampionshipId created_for);
// With his details. The duplicates that were merged into him follow his name and club.
void save_account(Connection& db, const api::Account& account);
// Replaces the details of all these members, in one statement.
void save_details(Connection& db, const std::vector<api::Account>& members);

// Throws an Error when there is none. A merged duplicate is found too: see kept_account_id.
api::Account account(Connection& db, AccountId id);
std::optional<api::Account> account_by_login(Connection& db, std::string_view login);
// In Hungarian order of names. The first leaves merged duplicates out.
std::vector<api::Account> all_accounts(Connection& db);
std::vector<api::Account> accounts(Connection& db, const std::vector<AccountId>& ids);
std::vector<std::string> logins_starting(Connection& db, std::string_view start);
int count_accounts(Connection& db);
int count_active_administrators(Connection& db);

// A merged duplicate gives the member who was kept, here and in people().
api::Person person_of(const api::Account& account);
// From the columns PREFIXid, PREFIXname and PREFIXclub.
api::Person read_person(const Row& row, const std::string& prefix = {});

using People = std::unordered_map<AccountId, api::Person>;
// An id of nobody gives an empty person.
People people(Connection& db, const std::vector<AccountId>& ids);

Secrets secrets(Connection& db, AccountId id);
void save_secrets(Connection& db, AccountId id, const Secrets& secrets);

struct StoredSession {
  std::string token_hash;
  AccountId account{};
  api::Role role{};
  WallTime expiry;
};

void add_session(Connection& db, const StoredSession& session);
std::vector<StoredSession> all_sessions(Connection& db);
// Nobody when there is no such session, or it has expired.
AccountId session_owner(Connection& db, std::string_view token_hash, WallTime now);
void remove_sessions(Connection& db, const std::vector<std::string>& token_hashes);
std::vector<std::string> sessions_of(Connection& db, AccountId id);
std::vector<std::string> sessions_expired_at(Connection& db, WallTime now);

}  // namespace sakkok::db
