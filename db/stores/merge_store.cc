#include "db/stores/merge_store.h"

#include "db/stores/game_store.h"

namespace sakkok::db {
namespace {

// The placements that give way, of the kept member $1 and the duplicate $2.
const std::string kSpareByes = R"(
    SELECT bye.championship_id, bye.round, bye.account_id
    FROM entries JOIN placements bye USING (championship_id, account_id)
    JOIN placements other ON other.championship_id = bye.championship_id
      AND other.round = bye.round AND other.account_id = $1::bigint + $2::bigint - bye.account_id
    WHERE entries.account_id IN ($1, $2) AND bye.bye IS NOT NULL
      AND (other.bye IS NULL OR (bye.bye = 'requested' AND other.bye = 'forced')
           OR (bye.bye = other.bye AND bye.account_id = $2)))";

Sitting read_sitting(const Row& row) {
  return {.championship = row.get<ChampionshipId>("championship_id"),
          .round = row.get<int>("round"),
          .table = row.get<int>("table_number"),
          .game = row.get<GameId>("id")};
}

// A game's seats know only the last substitute.
std::vector<GameId> games_as_substitute(Connection& db, AccountId member) {
  return db.column<GameId>(
      R"(SELECT game_id FROM acts
         WHERE kind = 'ruling' AND details LIKE '%substitute%'
           AND details || ' ' LIKE '% account=' || $1::bigint || ' %')",
      member);
}

void move_entries(Connection& db, const Merger& merger) {
  const auto [kept, duplicate] = merger;
  const std::vector<ChampionshipId> entered = championships_entered(db, duplicate);
  db.run(R"(INSERT INTO entries (championship_id, account_id, rating, pair, apart, checked_in,
                                 withdrawn, requested_byes)
            SELECT championship_id, $1, rating, pair, apart, checked_in, withdrawn, requested_byes
            FROM entries WHERE account_id = $2 ON CONFLICT DO NOTHING)",
         kept, duplicate);
  db.run(
      "DELETE FROM placements WHERE (championship_id, round, account_id) IN (" + kSpareByes + ")",
      kept, duplicate);
  // One statement, because a seat refers to its placement.
  db.run(R"(WITH moved AS (UPDATE placements SET account_id = $1
                           WHERE championship_id = ANY($3) AND account_id = $2
                           RETURNING championship_id, round, table_number)
            UPDATE drawn_seats seat SET account_id = $1 FROM moved
            WHERE (seat.championship_id, seat.round, seat.table_number) =
                  (moved.championship_id, moved.round, moved.table_number)
              AND seat.account_id = $2)",
         kept, duplicate, entered);
  db.run(
      "UPDATE deductions SET account_id = $1 WHERE championship_id = ANY($3) AND account_id = $2",
      kept, duplicate, entered);
  db.run("DELETE FROM entries WHERE account_id = $1", duplicate);
}

void move_games(Connection& db, const Merger& merger) {
  const auto [kept, duplicate] = merger;
  db.run("UPDATE game_seats SET account_id = $1 WHERE account_id = $2", kept, duplicate);
  db.run("UPDATE game_seats SET substitute_id = $1 WHERE substitute_id = $2", kept, duplicate);
  db.run("UPDATE games SET creator_id = $1 WHERE creator_id = $2 AND ended_at IS NULL", kept,
         duplicate);
}

// Those in which one of the two sat and the other has ruled.
std::vector<GameId> games_ruled_by_the_other(Connection& db, const Merger& merger) {
  return db.column<GameId>(
      R"(SELECT DISTINCT game_id
         FROM accounts arbiter JOIN acts ON actor_id = arbiter.id AND kind = 'ruling'
                               JOIN game_seats USING (game_id)
         WHERE (arbiter.id IN ($1, $2) OR merged_into IN ($1, $2))
           AND coalesce(substitute_id, account_id) =
               $1::bigint + $2::bigint - coalesce(merged_into, arbiter.id))",
      merger.kept, merger.duplicate);
}

void move_appointments(Connection& db, const Merger& merger) {
  db.run(
      R"(WITH gone AS (DELETE FROM arbiters WHERE account_id = $2 RETURNING championship_id, chief)
            INSERT INTO arbiters (championship_id, account_id, chief)
            SELECT championship_id, $1, chief FROM gone
            ON CONFLICT (championship_id, account_id) DO UPDATE
            SET chief = arbiters.chief OR excluded.chief)",
      merger.kept, merger.duplicate);
}

}  // namespace

MergedAccounts merged_accounts(Connection& db) {
  MergedAccounts merged;
  for (const Row& row :
       db.select("SELECT id, merged_into FROM accounts WHERE merged_into IS NOT NULL"))
    merged[row.get<AccountId>("id")] = row.get<AccountId>("merged_into");
  return merged;
}

std::vector<Sitting> sittings(Connection& db, AccountId member) {
  return db.list(read_sitting,
                 R"(SELECT championship_id, round, table_number, id FROM games
                    WHERE id IN (SELECT game_id FROM game_seats WHERE account_id = $1
                                 UNION ALL SELECT unnest($2::bigint[]))
                    UNION ALL
                    SELECT championship_id, round, table_number, NULL
                    FROM entries JOIN placements USING (championship_id, account_id)
                    WHERE account_id = $1 AND table_number IS NOT NULL
                    ORDER BY id NULLS LAST, championship_id, round)",
                 member, games_as_substitute(db, member));
}

std::vector<GameId> games_in_play(Connection& db, AccountId member) {
  return db.column<GameId>(
      R"(SELECT DISTINCT id FROM games JOIN game_seats ON game_id = id
         WHERE ended_at IS NULL AND state IN ('running', 'paused') AND NOT over_the_board
           AND substitute_level IS NULL AND coalesce(substitute_id, account_id) = $1
         ORDER BY id)",
      member);
}

std::vector<ChampionshipId> championships_entered(Connection& db, AccountId member) {
  return db.column<ChampionshipId>(
      "SELECT championship_id FROM entries WHERE account_id = $1 ORDER BY championship_id", member);
}

std::vector<ChampionshipId> championships_directed(Connection& db, AccountId member) {
  return db.column<ChampionshipId>(
      "SELECT championship_id FROM arbiters WHERE account_id = $1 ORDER BY championship_id",
      member);
}

int count_spare_byes(Connection& db, const Merger& merger) {
  return db.value<int>("SELECT count(*) FROM (" + kSpareByes + ") AS spare", merger.kept,
                       merger.duplicate);
}

void join_accounts(Connection& db, const Merger& merger) {
  const std::vector<GameId> own_rulings = games_ruled_by_the_other(db, merger);
  // First, since it is what lets his deductions move. His own duplicates come along.
  db.run(R"(UPDATE accounts
            SET merged_into = $1, name = kept.name, club = kept.club, login = NULL, role = 'player',
                disabled = true, password_hash = NULL, code_hash = NULL, code_expires_at = NULL,
                birth_year = 0, sex = '', mail = '', chess_rating = 0
            FROM accounts kept
            WHERE kept.id = $1 AND (accounts.id = $2 OR accounts.merged_into = $2))",
         merger.kept, merger.duplicate);
  move_entries(db, merger);
  move_games(db, merger);
  move_appointments(db, merger);
  for (const GameId id : own_rulings)
    save_corrected_by_player(db, id,
                             GameOutcome::of(fold(stored_game(db, id))).corrected_by_player);
}

}  // namespace sakkok::db
