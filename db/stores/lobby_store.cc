#include "db/stores/lobby_store.h"

#include "db/stores/account_store.h"
#include "db/stores/game_list_store.h"

namespace sakkok::db {
namespace {

api::FriendlySeat read_friendly_seat(const Row& row) {
  const int level = row.get<int>("computer_level");
  api::FriendlySeat seat{.army = row.get<Army>("army"),
                         .person = level == 0 ? read_person(row) : computer_person(level)};
  seat.accepted = row.get<bool>("accepted") && seat.person != api::Person{};
  if (api::Person decliner = read_person(row, "decliner_"); decliner != api::Person{})
    seat.declined_by = std::move(decliner);
  return seat;
}

std::vector<api::FriendlyTable> friendly_tables(Connection& db,
                                                const std::vector<std::int64_t>& ids) {
  std::vector<api::FriendlyTable> tables;
  if (ids.empty()) return tables;
  for (const Row& row : db.select(
           R"(SELECT table_id, host_id, host.name AS host_name, host.club AS host_club, settings,
                     random_seats, earlier_game_id, game_id, army, member.id, member.name,
                     member.club, computer_level, accepted, decliner_id,
                     decliner.name AS decliner_name, decliner.club AS decliner_club
              FROM friendly_tables JOIN friendly_seats ON table_id = friendly_tables.id
              JOIN accounts host ON host.id = host_id AND NOT host.disabled
              LEFT JOIN accounts member ON member.id = account_id AND NOT member.disabled
              LEFT JOIN accounts decliner ON decliner.id = decliner_id
              WHERE table_id = ANY($1) ORDER BY table_id)",
           ids)) {
    const auto id = row.get<std::int64_t>("table_id");
    if (tables.empty() || tables.back().table_id != id) {
      tables.push_back({.table_id = id,
                        .host = read_person(row, "host_"),
                        .settings = api::from_json<api::GameSettings>(row.text("settings")),
                        .seats = std::vector<api::FriendlySeat>(kArmies.size()),
                        .random_seats = row.get<bool>("random_seats"),
                        .earlier_game_id = row.get<GameId>("earlier_game_id"),
                        .game_id = row.get<GameId>("game_id")});
    }
    tables.back().seats.at(index_of(row.get<Army>("army"))) = read_friendly_seat(row);
  }
  return tables;
}

api::ClubChatLine read_club_chat_line(const Row& row) {
  return {.number = row.get<std::int64_t>("number"),
          .author = read_person(row),
          .text = row.text("message"),
          .sent_time = row.get<WallTime>("made_at")};
}

}  // namespace

std::optional<api::FriendlyTable> friendly_table(Connection& db, std::int64_t id) {
  std::vector<api::FriendlyTable> found = friendly_tables(db, {id});
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::vector<api::FriendlyTable> open_tables(Connection& db) {
  return friendly_tables(
      db, db.column<std::int64_t>("SELECT id FROM friendly_tables WHERE game_id IS NULL"));
}

std::vector<api::FriendlyTable> tables_of(Connection& db, AccountId member) {
  return friendly_tables(db, db.column<std::int64_t>(
                                 R"(SELECT id FROM (
           SELECT id FROM friendly_tables WHERE game_id IS NULL
           UNION ALL SELECT friendly_tables.id FROM games JOIN friendly_tables ON game_id = games.id
             WHERE ended_at IS NULL) AS current
         WHERE EXISTS (SELECT FROM friendly_seats WHERE table_id = id AND account_id = $1))",
                                 member));
}

void save_friendly_table(Connection& db, api::FriendlyTable& table) {
  if (table.table_id == 0) {
    table.table_id = db.value<std::int64_t>(
        R"(INSERT INTO friendly_tables (host_id, settings, random_seats, earlier_game_id)
           VALUES ($1, $2, $3, $4) RETURNING id)",
        table.host.account_id, api::to_json(table.settings), table.random_seats,
        table.earlier_game_id);
  }
  if (table.game_id != GameId{})
    db.run("UPDATE friendly_tables SET game_id = $2 WHERE id = $1", table.table_id, table.game_id);
  for (const api::FriendlySeat& seat : table.seats) {
    db.run_later(
        R"(INSERT INTO friendly_seats (table_id, army, account_id, computer_level, accepted,
                                       decliner_id)
           VALUES ($1, $2, $3, nullif($4, 0), $5, $6)
           ON CONFLICT (table_id, army) DO UPDATE
           SET account_id = excluded.account_id, computer_level = excluded.computer_level,
               accepted = excluded.accepted, decliner_id = excluded.decliner_id)",
        table.table_id, seat.army, seat.person.account_id, seat.person.computer_level,
        seat.accepted, seat.declined_by.value_or(api::Person{}).account_id);
  }
}

void delete_friendly_table(Connection& db, std::int64_t id) {
  db.run("DELETE FROM friendly_tables WHERE id = $1", id);
}

std::vector<GameId> agreed_games(Connection& db, AccountId member) {
  return db.column<GameId>(
      R"(SELECT id FROM games
         WHERE ended_at IS NULL AND championship_id IS NULL
           AND EXISTS (SELECT FROM game_seats
                       WHERE game_id = games.id AND coalesce(substitute_id, account_id) = $1)
           AND (creator_id = $1
                OR EXISTS (SELECT FROM friendly_tables JOIN friendly_seats ON table_id = id
                           WHERE game_id = games.id AND account_id = $1)
                OR EXISTS (SELECT FROM game_presence WHERE game_id = games.id AND account_id = $1))
         ORDER BY id)",
      member);
}

std::vector<AccountId> members_in_play(Connection& db) {
  return db.column<AccountId>(
      R"(SELECT DISTINCT coalesce(substitute_id, account_id) FROM games JOIN game_seats ON game_id = id
         WHERE ended_at IS NULL AND state = 'running'
           AND settings -> 'time_control' ->> 'kind' IN ('CLOCK_KIND_INCREMENT', 'CLOCK_KIND_DELAY'))");
}

std::int64_t add_club_chat(Connection& db, const api::ClubChatLine& line, int kept) {
  const auto number = db.value<std::int64_t>(
      "INSERT INTO club_chat (author_id, message, made_at) VALUES ($1, $2, $3) RETURNING number",
      line.author.account_id, line.text, line.sent_time);
  db.run(R"(DELETE FROM club_chat
            WHERE number IN (SELECT number FROM club_chat ORDER BY number DESC OFFSET $1))",
         kept);
  return number;
}

std::vector<api::ClubChatLine> club_chat(Connection& db) {
  return db.list(read_club_chat_line,
                 R"(SELECT number, coalesce(merged_into, id) AS id, name, club, message, made_at
                    FROM club_chat JOIN accounts ON id = author_id ORDER BY number)");
}

int count_club_chat(Connection& db, AccountId author, WallTime since) {
  return db.value<int>("SELECT count(*) FROM club_chat WHERE author_id = $1 AND made_at > $2",
                       author, since);
}

AccountId club_chat_author(Connection& db, std::int64_t number) {
  return db.value<AccountId>(
      "SELECT coalesce(merged_into, id) FROM club_chat JOIN accounts ON id = author_id"
      " WHERE number = $1",
      number);
}

void delete_club_chat(Connection& db, std::int64_t number) {
  db.run("DELETE FROM club_chat WHERE number = $1", number);
}

}  // namespace sakkok::db
