#include "db/stores/web_store.h"

#include "db/stores/account_store.h"

namespace sakkok::db {
namespace {

const std::string kSelectReports = R"(
    SELECT game_id, places, kings, contested, coalesce(merged_into, accounts.id) AS id, name, club
    FROM reported_results JOIN accounts ON accounts.id = reporter_id)";

api::ReportedResult read_report(const Row& row) {
  api::ReportedResult report{.reporter = read_person(row), .contested = row.get<bool>("contested")};
  const auto kings = row.get<std::vector<int>>("kings");
  for (const int place : row.get<std::vector<int>>("places"))
    report.results.push_back({.place = place, .kings_captured = kings.at(report.results.size())});
  return report;
}

}  // namespace

WebSettings web_settings(Connection& db) {
  const Row row = db.select("SELECT web_on, web_port, web_address FROM club").at(0);
  return {.switched_on = row.get<bool>("web_on"),
          .port = row.get<int>("web_port"),
          .public_address = row.text("web_address")};
}

void save_web_settings(Connection& db, const WebSettings& settings) {
  db.run("UPDATE club SET web_on = $1, web_port = $2, web_address = $3", settings.switched_on,
         settings.port, settings.public_address);
}

std::vector<ChampionshipId> public_championships(Connection& db) {
  return db.column<ChampionshipId>(
      R"(SELECT id FROM championships WHERE NOT removed AND settings @> '{"is_public": true}'
         ORDER BY id DESC)");
}

std::int64_t club_version(Connection& db) {
  return db.value<std::int64_t>(
      R"(SELECT 1000 * max(number) - (SELECT count(*) FROM round_tasks WHERE task = 'open')
         FROM acts)");
}

std::unordered_map<GameId, std::int64_t> spectators_marks(Connection& db,
                                                          const std::vector<GameId>& games,
                                                          Instant now) {
  std::unordered_map<GameId, std::int64_t> marks;
  for (const Row& row : db.select(
           R"(SELECT id, (SELECT number FROM game_events
                          WHERE game_id = id AND (ended_at IS NOT NULL OR play_time <= $2::bigint -
                                coalesce((settings ->> 'spectator_delay_ms')::bigint, 0))
                          ORDER BY number DESC LIMIT 1) AS events
              FROM games WHERE id = ANY($1))",
           games, now)) {
    marks[row.get<GameId>("id")] = row.get<std::int64_t>("events");
  }
  return marks;
}

void save_personal_links(Connection& db, ChampionshipId id, const std::vector<AccountId>& players,
                         const std::vector<std::string>& token_hashes) {
  db.run(R"(INSERT INTO personal_links (championship_id, account_id, token_hash)
            SELECT $1, * FROM unnest($2::bigint[], $3::text[])
            ON CONFLICT (championship_id, account_id) DO UPDATE SET token_hash = excluded.token_hash)",
         id, players, token_hashes);
}

std::vector<AccountId> players_without_link(Connection& db, ChampionshipId id) {
  return db.column<AccountId>(
      R"(SELECT account_id FROM entries JOIN accounts ON accounts.id = account_id
           LEFT JOIN personal_links USING (championship_id, account_id)
         WHERE championship_id = $1 AND NOT withdrawn AND NOT disabled AND token_hash IS NULL)",
      id);
}

std::optional<LinkHolder> link_holder(Connection& db, std::string_view token_hash) {
  const auto found = db.row<ChampionshipId, AccountId>(
      R"(SELECT championship_id, account_id FROM personal_links
           JOIN accounts ON accounts.id = account_id
           JOIN championships ON championships.id = championship_id
         WHERE token_hash = $1 AND NOT disabled AND NOT removed)",
      token_hash);
  if (!found) return std::nullopt;
  const auto [championship, player] = *found;
  return LinkHolder{championship, player};
}

std::optional<int> table_in_round(Connection& db, ChampionshipId id, int round, AccountId player) {
  return db.value<std::optional<int>>(
      R"(SELECT coalesce(table_number, 0) FROM placements
         WHERE championship_id = $1 AND round = $2 AND account_id = $3)",
      id, round, player);
}

void save_reported_result(Connection& db, GameId game, const api::ReportedResult& report) {
  db.run(R"(INSERT INTO reported_results (game_id, reporter_id, places, kings, contested)
            VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (game_id) DO UPDATE
            SET reporter_id = $2, places = $3, kings = $4, contested = $5)",
         game, report.reporter.account_id, column_of(report.results, &api::SeatResult::place),
         column_of(report.results, &api::SeatResult::kings_captured), report.contested);
}

std::optional<api::ReportedResult> reported_result(Connection& db, GameId game) {
  const std::vector<Row> rows = db.select(kSelectReports + " WHERE game_id = $1", game);
  return rows.empty() ? std::nullopt : std::optional(read_report(rows.front()));
}

void save_contest(Connection& db, GameId game, DisputeId dispute) {
  db.run("UPDATE reported_results SET dispute_id = $2 WHERE game_id = $1", game, dispute);
}

DisputeId contest_of(Connection& db, GameId game) {
  return db.value<DisputeId>("SELECT dispute_id FROM reported_results WHERE game_id = $1", game);
}

std::unordered_map<GameId, api::ReportedResult> reported_results(Connection& db,
                                                                 ChampionshipId id) {
  std::unordered_map<GameId, api::ReportedResult> reports;
  for (const Row& row : db.select(kSelectReports + R"( JOIN games ON games.id = game_id
           WHERE championship_id = $1 AND ended_at IS NULL AND over_the_board)",
                                  id)) {
    reports[row.get<GameId>("game_id")] = read_report(row);
  }
  return reports;
}

}  // namespace sakkok::db
