#include "db/stores/entry_store.h"

#include <algorithm>

#include "base/unicode/text.h"
#include "db/stores/account_store.h"

namespace sakkok::db {
namespace {

const std::string kSelectEntries =
    R"(SELECT id, name, club, rating, pair, apart, checked_in, withdrawn OR disabled AS withdrawn,
              requested_byes
       FROM entries JOIN accounts ON id = account_id WHERE championship_id = $1 )";

api::Entry read_entry(const Row& row) {
  return {.person = read_person(row),
          .rating = row.get<std::optional<double>>("rating"),
          .pair = row.text("pair"),
          .apart = row.text("apart"),
          .checked_in = row.get<bool>("checked_in"),
          .withdrawn = row.get<bool>("withdrawn"),
          .requested_byes = row.get<std::vector<int>>("requested_byes")};
}

EntryLabels read_entry_labels(const Row& row) {
  return {.championship = row.get<ChampionshipId>("championship_id"),
          .account = row.get<AccountId>("account_id"),
          .pair = row.text("pair"),
          .apart = row.text("apart")};
}

// Comes before the entries are saved: one that is saved with the rating that it had must not undo
// what the arbiter has since typed in for the member.
void keep_new_ratings(Connection& db, ChampionshipId id, const std::vector<AccountId>& players,
                      const std::vector<std::optional<double>>& ratings) {
  db.run(R"(UPDATE accounts SET chess_rating = given.rating
            FROM unnest($2::bigint[], $3::double precision[]) AS given (player, rating)
            WHERE id = player AND given.rating <> chess_rating AND login IS NOT NULL
              AND NOT EXISTS (
                SELECT FROM entries JOIN championships ON championships.id = championship_id
                WHERE account_id = player
                  AND (championship_id = $1 AND entries.rating = given.rating
                       OR championship_id > $1 AND entries.rating = chess_rating AND NOT removed
                          AND EXISTS (SELECT FROM rounds
                                      WHERE rounds.championship_id = entries.championship_id
                                        AND started_at IS NOT NULL))))",
         id, players, ratings);
}

}  // namespace

std::vector<api::Entry> entries(Connection& db, ChampionshipId id) {
  auto found = db.list(read_entry, kSelectEntries + "ORDER BY id", id);
  std::ranges::stable_sort(found, NameOrder(), [](const api::Entry& entry) {
    return std::string_view(entry.person.name);
  });
  return found;
}

std::optional<api::Entry> find_entry(Connection& db, ChampionshipId id, AccountId account) {
  auto found = db.list(read_entry, kSelectEntries + "AND account_id = $2", id, account);
  return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<AccountId> active_players(Connection& db, ChampionshipId id) {
  return db.column<AccountId>(R"(SELECT id FROM entries JOIN accounts ON id = account_id
                                 WHERE championship_id = $1 AND NOT withdrawn AND NOT disabled)",
                              id);
}

int count_entries(Connection& db, ChampionshipId id) {
  return db.value<int>("SELECT count(*) FROM entries WHERE championship_id = $1", id);
}

void save_entry(Connection& db, ChampionshipId id, const api::Entry& entry) {
  if (entry.rating) keep_new_ratings(db, id, {entry.person.account_id}, {entry.rating});
  db.run(R"(INSERT INTO entries (championship_id, account_id, rating, pair, apart, checked_in,
                                 withdrawn, requested_byes)
            SELECT $1, id, coalesce($3::double precision, nullif(chess_rating, 0)), $4, $5, $6, $7, $8
            FROM accounts WHERE id = $2
            ON CONFLICT (championship_id, account_id) DO UPDATE
            SET rating = $3, pair = $4, apart = $5, checked_in = $6, withdrawn = $7,
                requested_byes = $8)",
         id, entry.person.account_id, entry.rating, entry.pair, entry.apart, entry.checked_in,
         entry.withdrawn, entry.requested_byes);
}

void enter_players(Connection& db, ChampionshipId id, const std::vector<AccountId>& players) {
  db.run(R"(INSERT INTO entries (championship_id, account_id, rating, pair, apart, checked_in,
                                 withdrawn, requested_byes)
            SELECT $1, id, nullif(chess_rating, 0), '', '', false, false, '{}'
            FROM accounts WHERE id = ANY($2)
            ON CONFLICT (championship_id, account_id) DO UPDATE SET withdrawn = false)",
         id, players);
}

void enter_players(Connection& db, ChampionshipId id, const std::vector<api::Entry>& entries) {
  const auto players =
      column_of(entries, [](const api::Entry& entry) { return entry.person.account_id; });
  const auto ratings = column_of(entries, &api::Entry::rating);
  keep_new_ratings(db, id, players, ratings);
  db.run(R"(INSERT INTO entries (championship_id, account_id, rating, pair, apart, checked_in,
                                 withdrawn, requested_byes)
            SELECT $1, id,
                   CASE WHEN given.rating IS NULL AND old.account_id IS NULL
                        THEN nullif(chess_rating, 0) ELSE given.rating END,
                   given.pair, '', false, false, '{}'
            FROM unnest($2::bigint[], $3::double precision[], $4::text[]) AS given (id, rating, pair)
                 JOIN accounts USING (id)
                 LEFT JOIN entries old ON old.championship_id = $1 AND old.account_id = id
            ON CONFLICT (championship_id, account_id) DO UPDATE
            SET rating = excluded.rating, pair = excluded.pair, withdrawn = false)",
         id, players, ratings, column_of(entries, &api::Entry::pair));
}

std::vector<AccountId> remove_unused_entries(Connection& db, ChampionshipId id,
                                             const std::vector<AccountId>& players) {
  return db.column<AccountId>(
      R"(DELETE FROM entries WHERE championship_id = $1 AND account_id = ANY($2)
           AND NOT EXISTS (SELECT FROM placements
                           WHERE championship_id = $1 AND account_id = entries.account_id)
           AND NOT EXISTS (SELECT FROM deductions
                           WHERE championship_id = $1 AND account_id = entries.account_id)
         RETURNING account_id)",
      id, players);
}

void check_everybody_out(Connection& db, ChampionshipId id) {
  db.run("UPDATE entries SET checked_in = false WHERE championship_id = $1 AND checked_in", id);
}

bool was_drawn(Connection& db, ChampionshipId id, AccountId account) {
  return db.value<bool>(
      "SELECT true FROM placements WHERE championship_id = $1 AND account_id = $2 LIMIT 1", id,
      account);
}

std::vector<EntryLabels> entry_labels(Connection& db, ChampionshipId id) {
  const std::string select =
      "SELECT championship_id, account_id, pair, apart FROM entries WHERE (pair <> '' OR apart <> "
      "'')";
  return id == ChampionshipId{}
             ? db.list(read_entry_labels, select)
             : db.list(read_entry_labels, select + " AND championship_id = $1", id);
}

void save_entry_labels(Connection& db, const EntryLabels& labels) {
  db.run("UPDATE entries SET pair = $3, apart = $4 WHERE championship_id = $1 AND account_id = $2",
         labels.championship, labels.account, labels.pair, labels.apart);
}

}  // namespace sakkok::db
