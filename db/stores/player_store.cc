#include "db/stores/player_store.h"

namespace sakkok::db {

std::vector<PlayedGame> games_played_by(Connection& db, AccountId member) {
  std::vector<PlayedGame> games;
  GameId last{};
  for (const Row& row : db.select(
           R"(SELECT id, variant, army, place, kings, absent,
                CASE WHEN num_nonnulls(substitute_id, substitute_level) = 0 THEN account_id END AS player
              FROM games JOIN game_seats ON game_id = id
              WHERE state = 'finished' AND id IN (SELECT game_id FROM game_seats WHERE account_id = $1)
                AND coalesce(championship_id, 0) NOT IN (SELECT id FROM championships WHERE removed)
              ORDER BY id)",
           member)) {
    const auto id = row.get<GameId>("id");
    if (std::exchange(last, id) != id) games.push_back({row.get<Variant>("variant")});
    const Army army = row.get<Army>("army");
    games.back().players[army] = row.get<AccountId>("player");
    games.back().results[army] = {row.get<int>("place"), row.get<int>("kings"),
                                  row.get<bool>("absent")};
  }
  return games;
}

void mark_chat_read(Connection& db, GameId game, AccountId member, int last_line) {
  // A line that has not been written yet cannot have been read.
  db.run(R"(INSERT INTO chat_read (game_id, account_id, last_line)
            SELECT $1, $2, least($3::integer, coalesce(max(number), 0))
            FROM game_chat WHERE game_id = $1
            ON CONFLICT (game_id, account_id) DO UPDATE
            SET last_line = greatest(chat_read.last_line, excluded.last_line))",
         game, member, last_line);
}

std::vector<std::pair<GameId, int>> games_with_new_chat(Connection& db,
                                                        const std::vector<GameId>& games,
                                                        AccountId member) {
  std::vector<std::pair<GameId, int>> found;
  if (games.empty()) return found;
  for (const Row& row : db.select(
           R"(SELECT DISTINCT game_chat.game_id, coalesce(last_line, 0) AS last_line
              FROM game_chat
              LEFT JOIN chat_read ON chat_read.game_id = game_chat.game_id AND account_id = $2
              WHERE game_chat.game_id = ANY($1) AND author_id <> $2
                AND number > coalesce(last_line, 0))",
           games, member)) {
    found.emplace_back(row.get<GameId>("game_id"), row.get<int>("last_line"));
  }
  return found;
}

}  // namespace sakkok::db
