#include "db/stores/account_store.h"

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok::db {
namespace {

api::Account read_account(const Row& row) {
  return {.account_id = row.get<AccountId>("id"),
          .login = row.text("login"),
          .name = row.text("name"),
          .club = row.text("club"),
          .role = row.get<api::Role>("role"),
          .disabled = row.get<bool>("disabled"),
          .anonymous = row.get<bool>("anonymous"),
          .has_password = row.get<bool>("has_password"),
          .details = {.birth_year = row.get<int>("birth_year"),
                      .sex = row.get<api::Sex>("sex"),
                      .mail = row.text("mail"),
                      .chess_rating = row.get<double>("chess_rating")},
          .kept_account_id = row.get<AccountId>("merged_into")};
}

template <typename Detail>
std::vector<Detail> detail_column(const std::vector<api::Account>& members,
                                  Detail api::MemberDetails::*detail) {
  return column_of(members, [&](const api::Account& member) { return member.details.*detail; });
}

StoredSession read_session(const Row& row) {
  return {.token_hash = row.text("token_hash"),
          .account = row.get<AccountId>("id"),
          .role = row.get<api::Role>("role"),
          .expiry = row.get<WallTime>("expires_at")};
}

template <typename... Args>
std::vector<api::Account> accounts_where(Connection& db, std::string_view condition,
                                         const Args&... args) {
  constexpr std::string_view kSelect =
      R"(SELECT id, login, name, club, role, disabled, anonymous, birth_year, sex, mail,
                chess_rating, merged_into, password_hash IS NOT NULL AS has_password
         FROM accounts)";
  auto found =
      db.list(read_account, fmt::format("{} WHERE {} ORDER BY id", kSelect, condition), args...);
  std::ranges::stable_sort(found, NameOrder(), &api::Account::name);
  return found;
}

}  // namespace

AccountId create_account(Connection& db, const api::Account& account) {
  return db.value<AccountId>(
      R"(INSERT INTO accounts (login, name, club, role, birth_year, sex, mail, chess_rating)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id)",
      account.login, account.name, account.club, account.role, account.details.birth_year,
      account.details.sex, account.details.mail, account.details.chess_rating);
}

std::vector<AccountId> create_players(Connection& db, const std::vector<NewPlayer>& players,
                                      WallTime code_expiry, ChampionshipId created_for) {
  using Details = api::MemberDetails;
  const std::vector<api::Account> members = column_of(players, &NewPlayer::account);
  std::vector<AccountId> ids = db.column<AccountId>(
      R"(INSERT INTO accounts (login, name, club, code_hash, birth_year, sex, mail, chess_rating,
                               code_expires_at, role, created_for)
         SELECT login, name, club, code_hash, birth_year, sex, mail, chess_rating, $9, 'player', $10
         FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::integer[], $6::text[],
                     $7::text[], $8::double precision[]) WITH ORDINALITY
              AS player (login, name, club, code_hash, birth_year, sex, mail, chess_rating, place)
         ORDER BY place RETURNING id)",
      column_of(members, &api::Account::login), column_of(members, &api::Account::name),
      column_of(members, &api::Account::club), column_of(players, &NewPlayer::code_hash),
      detail_column(members, &Details::birth_year), detail_column(members, &Details::sex),
      detail_column(members, &Details::mail), detail_column(members, &Details::chess_rating),
      code_expiry, created_for);
  std::ranges::sort(ids);
  return ids;
}

std::vector<AccountId> remove_unused_players(Connection& db, const std::vector<AccountId>& players,
                                             ChampionshipId created_for) {
  return db.column<AccountId>(
      R"(UPDATE accounts member
         SET struck_off = true, anonymous = true, disabled = true, login = NULL, name = '#' || id,
             club = '', code_hash = NULL, code_expires_at = NULL, birth_year = 0, sex = '',
             mail = '', chess_rating = 0
         WHERE id = ANY($1) AND created_for = $2 AND role = 'player' AND password_hash IS NULL
           AND NOT EXISTS (SELECT FROM entries WHERE account_id = member.id)
           AND NOT EXISTS (SELECT FROM game_seats WHERE account_id = member.id)
           AND NOT EXISTS (SELECT FROM game_seats WHERE substitute_id = member.id)
           AND NOT EXISTS (SELECT FROM friendly_seats WHERE account_id = member.id)
           AND NOT EXISTS (SELECT FROM accounts WHERE merged_into = member.id)
         RETURNING id)",
      players, created_for);
}

void save_account(Connection& db, const api::Account& account) {
  db.run(R"(UPDATE accounts
            SET login = nullif($2, ''), name = $3, club = $4, role = $5, disabled = $6, anonymous = $7,
                birth_year = $8, sex = $9, mail = $10, chess_rating = $11
            WHERE id = $1)",
         account.account_id, account.login, account.name, account.club, account.role,
         account.disabled, account.anonymous, account.details.birth_year, account.details.sex,
         account.details.mail, account.details.chess_rating);
  db.run("UPDATE accounts SET name = $2, club = $3, anonymous = $4 WHERE merged_into = $1",
         account.account_id, account.name, account.club, account.anonymous);
}

void save_details(Connection& db, const std::vector<api::Account>& members) {
  using Details = api::MemberDetails;
  db.run(R"(UPDATE accounts
            SET birth_year = given.birth_year, sex = given.sex, mail = given.mail,
                chess_rating = given.chess_rating
            FROM unnest($1::bigint[], $2::integer[], $3::text[], $4::text[], $5::double precision[])
                 AS given (id, birth_year, sex, mail, chess_rating)
            WHERE accounts.id = given.id AND login IS NOT NULL)",
         column_of(members, &api::Account::account_id),
         detail_column(members, &Details::birth_year), detail_column(members, &Details::sex),
         detail_column(members, &Details::mail), detail_column(members, &Details::chess_rating));
}

api::Account account(Connection& db, AccountId id) {
  auto found = accounts_where(db, "id = $1", id);
  if (found.empty()) throw Error(Cause::NotFound, tr("There is no account number {}.", raw(id)));
  return std::move(found.front());
}

std::optional<api::Account> account_by_login(Connection& db, std::string_view login) {
  auto found = accounts_where(db, "login = $1", login);
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::vector<api::Account> all_accounts(Connection& db) {
  return accounts_where(db, "merged_into IS NULL AND NOT struck_off");
}

std::vector<api::Account> accounts(Connection& db, const std::vector<AccountId>& ids) {
  return accounts_where(db, "id = ANY($1)", ids);
}

std::vector<std::string> logins_starting(Connection& db, std::string_view start) {
  return db.column<std::string>("SELECT login FROM accounts WHERE starts_with(login, $1)", start);
}

int count_accounts(Connection& db) {
  return db.value<int>(
      "SELECT count(*) FROM accounts WHERE merged_into IS NULL AND NOT struck_off");
}

int count_active_administrators(Connection& db) {
  return db.value<int>(
      "SELECT count(*) FROM accounts WHERE role = 'administrator' AND NOT disabled");
}

api::Person person_of(const api::Account& account) {
  const bool is_merged = account.kept_account_id != AccountId{};
  return {.account_id = is_merged ? account.kept_account_id : account.account_id,
          .name = account.name,
          .club = account.club};
}

api::Person read_person(const Row& row, const std::string& prefix) {
  return {.account_id = row.get<AccountId>(prefix + "id"),
          .name = row.text(prefix + "name"),
          .club = row.text(prefix + "club")};
}

People people(Connection& db, const std::vector<AccountId>& ids) {
  People found{{AccountId{}, {}}};
  for (const Row& row : db.select(R"(SELECT id AS asked, coalesce(merged_into, id) AS id, name, club
                                     FROM accounts WHERE id = ANY($1))",
                                  ids)) {
    found[row.get<AccountId>("asked")] = read_person(row);
  }
  return found;
}

Secrets secrets(Connection& db, AccountId id) {
  const Row row =
      db.select("SELECT password_hash, code_hash, code_expires_at FROM accounts WHERE id = $1", id)
          .at(0);
  return {.password_hash = row.get<Value>("password_hash"),
          .code_hash = row.get<Value>("code_hash"),
          .code_expiry = row.get<std::optional<WallTime>>("code_expires_at")};
}

void save_secrets(Connection& db, AccountId id, const Secrets& secrets) {
  db.run(
      "UPDATE accounts SET password_hash = $2, code_hash = $3, code_expires_at = $4 WHERE id = $1",
      id, secrets.password_hash, secrets.code_hash, secrets.code_expiry);
}

void add_session(Connection& db, const StoredSession& session) {
  db.run("INSERT INTO sessions (token_hash, account_id, expires_at) VALUES ($1, $2, $3)",
         session.token_hash, session.account, session.expiry);
}

std::vector<StoredSession> all_sessions(Connection& db) {
  return db.list(
      read_session,
      "SELECT token_hash, id, role, expires_at FROM sessions JOIN accounts ON id = account_id");
}

AccountId session_owner(Connection& db, std::string_view token_hash, WallTime now) {
  return db.value<AccountId>(
      "SELECT account_id FROM sessions WHERE token_hash = $1 AND expires_at > $2", token_hash, now);
}

void remove_sessions(Connection& db, const std::vector<std::string>& token_hashes) {
  db.run("DELETE FROM sessions WHERE token_hash = ANY($1::text[])", token_hashes);
}

std::vector<std::string> sessions_of(Connection& db, AccountId id) {
  return db.column<std::string>("SELECT token_hash FROM sessions WHERE account_id = $1", id);
}

std::vector<std::string> sessions_expired_at(Connection& db, WallTime now) {
  return db.column<std::string>("SELECT token_hash FROM sessions WHERE expires_at <= $1", now);
}

}  // namespace sakkok::db
