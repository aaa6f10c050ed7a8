#include "db/stores/game_list_store.h"

#include <map>
#include <sstream>
#include <utility>

#include "base/translate.h"
#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "db/stores/game_store.h"
#include "proto/mapping/games.h"

namespace sakkok::db {
namespace {

api::Person read_occupant(const Row& row, const std::string& prefix) {
  const int level = row.get<int>(prefix + "level");
  return level == 0 ? read_person(row, prefix) : computer_person(level);
}

api::Seat read_seat(const Row& row) {
  api::Seat seat{.army = row.get<Army>("army"), .person = read_occupant(row, "")};
  if (const int place = row.get<int>("place"); place != 0) {
    seat.result = {
        .place = place, .kings_captured = row.get<int>("kings"), .absent = row.get<bool>("absent")};
  }
  if (api::Person substitute = read_occupant(row, "substitute_"); substitute != api::Person{}) {
    seat.replaced = std::exchange(seat.person, std::move(substitute));
  }
  return seat;
}

void add_seats(Connection& db, const std::vector<GameId>& ids,
               std::vector<api::GameSummary>& summaries) {
  std::unordered_map<GameId, api::GameSummary*> by_id;
  for (api::GameSummary& summary : summaries) by_id[summary.game_id] = &summary;

  for (const Row& row : db.select(
           R"(SELECT game_id, army, drawn.id, drawn.name, drawn.club, computer_level AS level,
                     substitute_id, substitute.name AS substitute_name,
                     substitute.club AS substitute_club, substitute_level, place, kings, absent
              FROM game_seats
              LEFT JOIN accounts drawn ON drawn.id = account_id
              LEFT JOIN accounts substitute ON substitute.id = substitute_id
              WHERE game_id = ANY($1))",
           ids)) {
    by_id.at(row.get<GameId>("game_id"))->seats.at(index_of(row.get<Army>("army"))) =
        read_seat(row);
  }
}

// Which rows of a table have each word in their names, as two columns. PostgreSQL cannot ignore
// accents without an extension.
struct NameMatches {
  std::vector<int> words;
  std::vector<std::int64_t> ids;
};

NameMatches match_names(Connection& db, std::string_view ids_and_names,
                        const std::vector<std::string>& words) {
  NameMatches matches;
  if (words.empty()) return matches;
  for (const Row& row : db.select(ids_and_names)) {
    const std::string folded = fold_accents(row.text("name"));
    for (int word = 0; word < std::ssize(words); ++word) {
      if (folded.find(words[word]) == std::string::npos) continue;
      matches.words.push_back(word);
      matches.ids.push_back(row.get<std::int64_t>("id"));
    }
  }
  return matches;
}

std::vector<std::string> search_words(const std::string& search) {
  std::vector<std::string> words;
  std::istringstream folded(fold_accents(search));
  for (std::string word; folded >> word;) words.push_back(word);
  return words;
}

}  // namespace

api::Person computer_person(int level) {
  return {.name = tr("Computer (level {})", level), .computer_level = level};
}

api::GameSummary game_summary(Connection& db, GameId id) {
  std::vector<api::GameSummary> found = game_summaries(db, {id});
  if (found.empty()) throw no_such_game(id);
  return std::move(found.front());
}

std::vector<api::GameSummary> game_summaries(Connection& db, const std::vector<GameId>& ids) {
  std::vector<api::GameSummary> summaries;
  // Reading JSON is slow, and a championship's games have the same settings.
  std::map<std::string, api::GameSettings> known_settings;
  for (const Row& row : db.select(
           R"(SELECT g.id, g.settings, g.state, g.championship_id, c.name, g.round, g.table_number,
                     g.created_at, g.ended_at, r.shown_number, g.over_the_board,
                     g.corrected_by_player
              FROM unnest($1::bigint[]) WITH ORDINALITY AS wanted (id, place)
              JOIN games g ON g.id = wanted.id
              LEFT JOIN championships c ON c.id = g.championship_id
              LEFT JOIN rounds r ON r.championship_id = g.championship_id AND r.number = g.round
              ORDER BY wanted.place)",
           ids)) {
    const auto [known, is_new] = known_settings.try_emplace(row.text("settings"));
    if (is_new) known->second = api::from_json<api::GameSettings>(known->first);
    summaries.push_back({.game_id = row.get<GameId>("id"),
                         .settings = known->second,
                         .state = to_api(row.get<Phase>("state")),
                         .seats = std::vector<api::Seat>(kArmies.size()),
                         .championship_id = row.get<ChampionshipId>("championship_id"),
                         .championship_name = row.text("name"),
                         .round = row.get<int>("round"),
                         .table = row.get<int>("table_number"),
                         .start_time = row.get<WallTime>("created_at"),
                         .end_time = row.get<std::optional<WallTime>>("ended_at"),
                         .shown_round = row.get<int>("shown_number"),
                         .over_the_board = row.get<bool>("over_the_board"),
                         .corrected_by_player = row.get<bool>("corrected_by_player")});
  }
  add_seats(db, ids, summaries);
  return summaries;
}

std::vector<GameId> find_games(Connection& db, const GameQuery& query) {
  static const std::string kFind = R"(
      SELECT id FROM games
      WHERE ($1::bigint IS NULL OR
             id IN (SELECT game_id FROM game_seats WHERE account_id = $1 OR substitute_id = $1))
        AND ($2::bigint IS NULL OR
             id IN (SELECT game_id FROM game_seats WHERE account_id = $2 OR substitute_id = $2))
        AND ($3::bigint IS NULL OR championship_id = $3)
        AND ($3 IS NOT NULL OR
             coalesce(championship_id, 0) NOT IN (SELECT id FROM championships WHERE removed))
        AND NOT ($18 AND over_the_board AND ended_at IS NULL)
        AND NOT ($19 AND state = 'annulled' AND EXISTS (
          SELECT FROM acts WHERE game_id = games.id
            AND kind = 'ruling' AND acts.championship_id IS NULL AND reason = ''))
        AND ($4 = 0 OR round = $4)
        AND ($5::text IS NULL OR variant = $5)
        AND (cardinality($6::text[]) = 0 OR state = ANY($6))
        AND ($7::timestamptz IS NULL OR created_at >= $7)
        AND ($8::timestamptz IS NULL OR created_at < $8)
        AND ($9::bigint[] IS NULL OR id = ANY($9))
        AND ($10::bigint IS NULL OR id < $10)
        AND ($11 = 0 OR id IN (
          SELECT game_id FROM (
            SELECT word, game_id FROM unnest($12::integer[], $13::bigint[]) AS hit (word, id)
              JOIN game_seats ON account_id = hit.id
            UNION SELECT word, game_id FROM unnest($12, $13) AS hit (word, id)
              JOIN game_seats ON substitute_id = hit.id
            UNION SELECT word, games.id FROM unnest($14::integer[], $15::bigint[]) AS hit (word, id)
              JOIN games ON championship_id = hit.id) AS hits
          GROUP BY game_id HAVING count(*) = $11))
      ORDER BY )";
  static const std::string kNewestFirst = kFind + "id DESC LIMIT $16 OFFSET $17";
  static const std::string kByTable =
      kFind + "championship_id, round, table_number, id LIMIT $16 OFFSET $17";

  const api::ListGamesRequest& wanted = query.conditions;
  std::vector<Phase> phases;
  phases.reserve(wanted.states.size());
  for (const api::GameState state : wanted.states) phases.push_back(from_api(state));
  const std::vector<std::string> words = search_words(wanted.search);
  const NameMatches people = match_names(db, "SELECT id, name FROM accounts", words);
  const NameMatches championships = match_names(db, "SELECT id, name FROM championships", words);
  return db.column<GameId>(wanted.order == api::GameOrder::ByTable ? kByTable : kNewestFirst,
                           wanted.player_account_id, query.second_player, wanted.championship_id,
                           wanted.round, wanted.variant, phases, wanted.from_time,
                           wanted.until_time, query.among, query.before, words.size(), people.words,
                           people.ids, championships.words, championships.ids, query.limit,
                           query.offset, query.only_on_screen, wanted.without_called_off);
}

std::vector<RatedGame> rated_games(Connection& db, Variant variant) {
  std::vector<RatedGame> games;
  for (const Row& row : db.select(
           R"(SELECT id, ended_at, army, place, absent,
                CASE WHEN num_nonnulls(substitute_id, substitute_level) = 0 THEN account_id END AS rated
              FROM games JOIN game_seats ON game_id = id
              WHERE variant = $1 AND state = 'finished'
                AND championship_id IN (SELECT id FROM championships WHERE NOT removed)
              ORDER BY ended_at, id)",
           variant)) {
    const auto id = row.get<GameId>("id");
    if (games.empty() || games.back().id != id)
      games.push_back({.id = id, .end_time = row.get<WallTime>("ended_at")});
    games.back().seats[row.get<Army>("army")] = {.account = row.get<AccountId>("rated"),
                                                 .place = row.get<int>("place"),
                                                 .absent = row.get<bool>("absent")};
  }
  return games;
}

}  // namespace sakkok::db
