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
  db.run(R"(INSERT INTO entries (championship_id, account_id, rating, pair, apart, checked_in,
                                 withdrawn, requested_byes)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
            ON CONFLICT (championship_id, account_id) DO UPDATE
            SET rating = $3, pair = $4, apart = $5, checked_in = $6, withdrawn = $7,
                requested_byes = $8)",
         id, entry.person.account_id, entry.rating, entry.pair, entry.apart, entry.checked_in,
         entry.withdrawn, entry.requested_byes);
}

void enter_players(Connection& db, ChampionshipId id, const std::vector<AccountId>& players) {
  db.run(R"(INSERT INTO entries (championship_id, account_id, pair, apart, checked_in, withdrawn,
                                 requested_byes)
            SELECT DISTINCT $1::bigint, player, '', '', false, false, '{}'::integer[]
            FROM unnest($2::bigint[]) AS player
            ON CONFLICT (championship_id, account_id) DO UPDATE SET withdrawn = false)",
         id, players);
}

void enter_players(Connection& db, ChampionshipId id, const std::vector<api::Entry>& entries) {
  db.run(R"(INSERT INTO entries (championship_id, account_id, rating, pair, apart, checked_in,
                                 withdrawn, requested_byes)
            SELECT $1, *, '', false, false, '{}'
            FROM unnest($2::bigint[], $3::double precision[], $4::text[])
            ON CONFLICT (championship_id, account_id) DO UPDATE
            SET rating = excluded.rating, pair = excluded.pair, withdrawn = false)",
         id, column_of(entries, [](const api::Entry& entry) { return entry.person.account_id; }),
         column_of(entries, &api::Entry::rating), column_of(entries, &api::Entry::pair));
}

void remove_entry(Connection& db, ChampionshipId id, AccountId account) {
  db.run("DELETE FROM entries WHERE championship_id = $1 AND account_id = $2", id, account);
}

bool was_drawn(Connection& db, ChampionshipId id, AccountId account) {
  return db.value<bool>(
      "SELECT true FROM placements WHERE championship_id = $1 AND account_id = $2 LIMIT 1", id,
      account);
}

bool has_deductions(Connection& db, ChampionshipId id, AccountId account) {
  return db.value<bool>(
      "SELECT true FROM deductions WHERE championship_id = $1 AND account_id = $2 LIMIT 1", id,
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
