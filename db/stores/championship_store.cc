#include "db/stores/championship_store.h"

#include "base/translate.h"
#include "db/stores/account_store.h"

namespace sakkok::db {
namespace {

api::ChampionshipSummary read_championship_summary(const Row& row) {
  return {.championship_id = row.get<ChampionshipId>("id"),
          .settings = api::from_json<api::ChampionshipSettings>(row.text("settings")),
          .players = row.get<int>("players"),
          .created_time = row.get<WallTime>("created_at"),
          .i_play = row.get<bool>("plays"),
          .i_arbitrate = row.get<bool>("arbitrates")};
}

api::Arbiter read_arbiter(const Row& row) {
  return {.person = read_person(row), .chief = row.get<bool>("chief")};
}

api::Deduction read_deduction(const Row& row) {
  return {.person = read_person(row),
          .points = row.get<double>("points"),
          .reason = row.text("reason"),
          .arbiter = read_person(row, "arbiter_"),
          .made_time = row.get<WallTime>("made_at")};
}

api::Announcement read_announcement(const Row& row) {
  return {.round = row.get<int>("round"),
          .text = row.text("text"),
          .arbiter = read_person(row),
          .made_time = row.get<WallTime>("made_at")};
}

}  // namespace

ChampionshipId create_championship(Connection& db, const api::ChampionshipSettings& settings,
                                   WallTime now) {
  return db.value<ChampionshipId>(
      "INSERT INTO championships (settings, created_at) VALUES ($1, $2) RETURNING id",
      api::to_json(settings), now);
}

void save_championship_settings(Connection& db, ChampionshipId id,
                                const api::ChampionshipSettings& settings) {
  db.run("UPDATE championships SET settings = $2 WHERE id = $1", id, api::to_json(settings));
}

Error no_such_championship(ChampionshipId id) {
  return {Cause::NotFound, tr("There is no championship number {}.", raw(id))};
}

api::ChampionshipSettings championship_settings(Connection& db, ChampionshipId id) {
  const auto json = db.value<Value>("SELECT settings FROM championships WHERE id = $1", id);
  if (!json) throw no_such_championship(id);
  return api::from_json<api::ChampionshipSettings>(*json);
}

std::vector<api::ChampionshipSummary> list_championships(Connection& db, AccountId viewer,
                                                         ChampionshipId before, int limit,
                                                         bool removed) {
  return db.list(read_championship_summary,
                 R"(SELECT id, settings, created_at,
           (SELECT count(*) FROM entries WHERE championship_id = id AND NOT withdrawn) AS players,
           EXISTS (SELECT FROM entries
                   WHERE championship_id = id AND account_id = $1 AND NOT withdrawn) AS plays,
           EXISTS (SELECT FROM arbiters WHERE championship_id = id AND account_id = $1) AS arbitrates
         FROM championships WHERE ($2::bigint IS NULL OR id < $2) AND removed = $4
         ORDER BY id DESC LIMIT $3)",
                 viewer, before, limit, removed);
}

std::vector<ChampionshipId> championship_ids(Connection& db) {
  return db.column<ChampionshipId>("SELECT id FROM championships ORDER BY id");
}

bool is_removed(Connection& db, ChampionshipId id) {
  return db.value<bool>("SELECT removed FROM championships WHERE id = $1", id);
}

void set_removed(Connection& db, ChampionshipId id, bool removed) {
  db.run("UPDATE championships SET removed = $2 WHERE id = $1", id, removed);
}

std::vector<api::Arbiter> arbiters(Connection& db, ChampionshipId id) {
  return db.list(read_arbiter,
                 R"(SELECT id, name, club, chief FROM arbiters JOIN accounts ON id = account_id
         WHERE championship_id = $1 ORDER BY chief DESC, id)",
                 id);
}

bool is_appointed(Connection& db, ChampionshipId id, AccountId account) {
  return db.value<bool>("SELECT true FROM arbiters WHERE championship_id = $1 AND account_id = $2",
                        id, account);
}

void appoint_arbiter(Connection& db, ChampionshipId id, AccountId account, bool chief) {
  if (chief) db.run("UPDATE arbiters SET chief = false WHERE championship_id = $1", id);
  db.run(R"(INSERT INTO arbiters (championship_id, account_id, chief) VALUES ($1, $2, $3)
            ON CONFLICT (championship_id, account_id) DO UPDATE SET chief = arbiters.chief OR $3)",
         id, account, chief);
}

void dismiss_arbiter(Connection& db, ChampionshipId id, AccountId account) {
  db.run("DELETE FROM arbiters WHERE championship_id = $1 AND account_id = $2", id, account);
}

std::vector<api::Deduction> deductions(Connection& db, ChampionshipId id) {
  return db.list(read_deduction,
                 R"(SELECT player.id, player.name, player.club, points, reason, made_at,
                arbiter_id, arbiter.name AS arbiter_name, arbiter.club AS arbiter_club
         FROM deductions JOIN accounts player ON player.id = account_id
                         JOIN accounts arbiter ON arbiter.id = arbiter_id
         WHERE championship_id = $1 ORDER BY deductions.id)",
                 id);
}

double deducted_from(Connection& db, ChampionshipId id, const std::vector<AccountId>& players) {
  return db.value<double>(
      "SELECT sum(points) FROM deductions WHERE championship_id = $1 AND account_id = ANY($2)", id,
      players);
}

void add_deduction(Connection& db, ChampionshipId id, const api::Deduction& deduction) {
  db.run(
      R"(INSERT INTO deductions (championship_id, account_id, points, reason, arbiter_id, made_at)
            VALUES ($1, $2, $3, $4, $5, $6))",
      id, deduction.person.account_id, deduction.points, deduction.reason,
      deduction.arbiter.account_id, deduction.made_time);
}

std::vector<api::Announcement> announcements(Connection& db, ChampionshipId id) {
  return db.list(read_announcement,
                 R"(SELECT round, text, accounts.id, name, club, made_at
         FROM announcements JOIN accounts ON accounts.id = arbiter_id
         WHERE championship_id = $1 ORDER BY announcements.id)",
                 id);
}

void add_announcement(Connection& db, ChampionshipId id, const api::Announcement& announcement) {
  db.run(R"(INSERT INTO announcements (championship_id, round, text, arbiter_id, made_at)
            VALUES ($1, $2, $3, $4, $5))",
         id, announcement.round, announcement.text, announcement.arbiter.account_id,
         announcement.made_time);
}

}  // namespace sakkok::db
