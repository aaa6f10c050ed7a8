#include "db/stores/game_store.h"

#include "base/crypto/crypto.h"
#include "base/translate.h"
#include "db/stores/account_store.h"
#include "engine/game/event_text.h"

namespace sakkok::db {

template <>
struct Labels<api::ChatChannel> {
  static constexpr Label of(api::ChatChannel value) {
    using enum api::ChatChannel;
    switch (value) {
      case Table: return "table";
      case Partners: return "partners";
      case Spectators: return "spectators";
      case Unspecified: break;
    }
    return std::nullopt;
  }
};

namespace {

GameFacts read_game_facts(const Row& row) {
  return {.id = row.get<GameId>("id"),
          .championship = row.get<ChampionshipId>("championship_id"),
          .round = row.get<int>("round"),
          .table = row.get<int>("table_number"),
          .settings = api::from_json<api::GameSettings>(row.text("settings")),
          .setup = row.text("setup"),
          .creator = row.get<AccountId>("creator_id"),
          .created_time = row.get<WallTime>("created_at"),
          .created = row.get<Instant>("created_play_time"),
          .cut_off = row.get<std::optional<WallTime>>("cut_off_at"),
          .way = {.over_the_board = row.get<bool>("over_the_board"),
                  .waits_until = row.get<std::optional<Instant>>("waits_until"),
                  .deserted = row.get<bool>("deserted")}};
}

StoredEvent read_stored_event(const Row& row) {
  return {.number = row.get<int>("number"),
          .at = row.get<Instant>("play_time"),
          .time = row.get<WallTime>("made_at"),
          .text = row.text("event"),
          .hash = row.text("hash")};
}

StoredChatLine read_chat_line(const Row& row) {
  return {.line = {.number = row.get<int>("number"),
                   .channel = row.get<api::ChatChannel>("channel"),
                   .author = read_person(row),
                   .text = row.text("message"),
                   .sent_time = row.get<WallTime>("made_at"),
                   .move_count = row.get<int>("move_count")},
          .seat = row.get<std::optional<Army>>("seat")};
}

api::PresenceChange read_presence_change(const Row& row) {
  return {.person = read_person(row),
          .connected = row.get<bool>("connected"),
          .changed_time = row.get<WallTime>("made_at"),
          .move_count = row.get<int>("move_count"),
          .server_away = row.get<bool>("server_away")};
}

bool is_corrected_by_player(const Game& game) {
  int results_set = 0;
  AccountId last_arbiter{};
  for (const Event& event : game.events()) {
    if (!event.ruling || event.ruling->kind != RulingKind::SetResult) continue;
    ++results_set;
    last_arbiter = event.ruling->arbiter;
  }
  return results_set > 1 && game.seat_of(last_arbiter).has_value();
}

const std::vector<Army> kArmyColumn(kArmies.begin(), kArmies.end());

}  // namespace

GameOutcome GameOutcome::of(const Game& game) {
  GameOutcome outcome{.phase = game.phase()};
  for (const Army seat : kArmies) outcome.occupants[seat] = game.occupant(seat);
  if (const auto& result = game.result()) {
    outcome.results = result->seats;
    outcome.corrected_by_player = is_corrected_by_player(game);
  }
  return outcome;
}

std::string opening_hash(const GameFacts& facts) {
  return sha256_hex(fmt::format("game {} {} {} {} {}", raw(facts.id), raw(facts.championship),
                                facts.round, facts.table, facts.setup));
}

std::string event_hash(std::string_view previous_hash, const StoredEvent& event) {
  return sha256_hex(fmt::format("{} {} {} {} {}", previous_hash, event.number,
                                event.at.time_since_epoch().count(),
                                event.time.time_since_epoch().count(), event.text));
}

std::string chain_head(const StoredGame& game) {
  return game.events.empty() ? opening_hash(game.facts) : game.events.back().hash;
}

Game fold(const StoredGame& game, std::optional<int> event_count) {
  int number = 0;
  const auto follow_merge = [&](AccountId& member) {
    const auto merge = game.merged.find(member);
    if (merge != game.merged.end()) member = merge->second;
  };
  try {
    GameSetup setup = parse_setup(game.facts.setup);
    for (const Army seat : kArmies) follow_merge(setup.seats[seat].account);
    Game folded(setup);
    for (const StoredEvent& stored : game.events) {
      if (event_count && stored.number > *event_count) break;
      number = stored.number;
      Event event = parse_event(folded.variant(), stored.text);
      event.number = stored.number;
      event.at = stored.at;
      if (event.ruling) {
        follow_merge(event.ruling->arbiter);
        follow_merge(event.ruling->substitute.account);
      }
      folded.apply(event);
    }
    return folded;
  } catch (const Error& fault) {
    throw Error(Cause::WrongState, tr("Game {0} cannot be replayed from its event {1}: {2}",
                                      raw(game.facts.id), number, fault.what()));
  }
}

GameId create_game(Connection& db, const GameFacts& facts, const PerArmy<Occupant>& seats) {
  const auto id = db.value<GameId>(
      R"(INSERT INTO games (championship_id, round, table_number, variant, settings, setup,
                            over_the_board, creator_id, created_at, created_play_time, cut_off_at)
         VALUES ($1, nullif($2, 0), nullif($3, 0), $4, $5, $6, $7, $8, $9, $10, $11)
         RETURNING id)",
      facts.championship, facts.round, facts.table, facts.settings.variant,
      api::to_json(facts.settings), facts.setup, facts.way.over_the_board, facts.creator,
      facts.created_time, facts.created, facts.cut_off);
  db.run(R"(INSERT INTO game_seats (game_id, army, account_id, computer_level)
            SELECT $1, army, account, nullif(level, 0)
            FROM unnest($2::text[], $3::bigint[], $4::integer[]) AS seat (army, account, level))",
         id, kArmyColumn, column_of(seats, &Occupant::account),
         column_of(seats, &Occupant::computer_level));
  return id;
}

void add_event(Connection& db, GameId id, const StoredEvent& event) {
  db.run_later(R"(INSERT INTO game_events (game_id, number, play_time, made_at, event, hash)
            VALUES ($1, $2, $3, $4, $5, $6))",
               id, event.number, event.at, event.time, event.text, event.hash);
}

void save_phase(Connection& db, GameId id, Phase phase, WallTime now) {
  db.run(R"(UPDATE games SET state = $2,
              ended_at = CASE WHEN $2 IN ('finished', 'annulled') THEN coalesce(ended_at, $3) END
            WHERE id = $1)",
         id, phase, now);
}

void save_seats(Connection& db, GameId id, const GameOutcome& outcome) {
  const PerArmy<SeatResult> results = outcome.results.value_or(PerArmy<SeatResult>{});
  db.run(R"(UPDATE game_seats SET
              substitute_id = nullif(seat.account, account_id),
              substitute_level = nullif(nullif(seat.level, 0), computer_level),
              place = CASE WHEN $2 THEN seat.place END,
              kings = CASE WHEN $2 THEN seat.kings END,
              absent = CASE WHEN $2 THEN seat.absent END
            FROM unnest($3::text[], $4::bigint[], $5::integer[], $6::integer[], $7::integer[],
                        $8::integer[]::boolean[]) AS seat (army, account, level, place, kings, absent)
            WHERE game_id = $1 AND game_seats.army = seat.army)",
         id, outcome.results.has_value(), kArmyColumn,
         column_of(outcome.occupants, &Occupant::account),
         column_of(outcome.occupants, &Occupant::computer_level),
         column_of(results, &SeatResult::place), column_of(results, &SeatResult::kings_captured),
         column_of(results, [](const SeatResult& result) { return result.absent ? 1 : 0; }));
}

void save_cut_off(Connection& db, GameId id, std::optional<WallTime> time) {
  db.run("UPDATE games SET cut_off_at = $2 WHERE id = $1", id, time);
}

void save_table_way(Connection& db, GameId id, const TableWay& way) {
  db.run("UPDATE games SET over_the_board = $2, waits_until = $3, deserted = $4 WHERE id = $1", id,
         way.over_the_board, way.waits_until, way.deserted);
}

void save_corrected_by_player(Connection& db, GameId id, bool is_so) {
  db.run("UPDATE games SET corrected_by_player = $2 WHERE id = $1", id, is_so);
}

StoredGame stored_game(Connection& db, GameId id) {
  auto facts = db.list(read_game_facts, "SELECT * FROM games WHERE id = $1", id);
  if (facts.empty()) throw no_such_game(id);
  return {.facts = std::move(facts.front()),
          .events = db.list(read_stored_event,
                            "SELECT * FROM game_events WHERE game_id = $1 ORDER BY number", id),
          .merged = merged_accounts(db)};
}

Error no_such_game(GameId id) { return {Cause::NotFound, tr("There is no game {}.", raw(id))}; }

std::vector<GameId> unfinished_games(Connection& db) {
  return db.column<GameId>("SELECT id FROM games WHERE ended_at IS NULL ORDER BY id");
}

std::vector<GameId> game_ids(Connection& db, GameId after, int limit) {
  return db.column<GameId>("SELECT id FROM games WHERE id > $1 ORDER BY id LIMIT $2", raw(after),
                           limit);
}

bool plays_elsewhere(Connection& db, AccountId account, ChampionshipId championship, GameId game) {
  return db.value<bool>(
      R"(SELECT true FROM games JOIN game_seats ON game_id = id
         WHERE championship_id = $2 AND id <> $3 AND ended_at IS NULL AND substitute_level IS NULL
           AND coalesce(substitute_id, account_id) = $1
         LIMIT 1)",
      account, championship, game);
}

int count_unfinished_friendly_games(Connection& db, AccountId creator) {
  return db.value<int>(
      R"(SELECT count(*) FROM games
         WHERE ended_at IS NULL AND championship_id IS NULL AND creator_id = $1)",
      creator);
}

void add_chat_line(Connection& db, GameId id, StoredChatLine& stored) {
  api::ChatLine& line = stored.line;
  line.number = db.value<int>(
      R"(INSERT INTO game_chat (game_id, number, channel, seat, author_id, message, made_at,
                                move_count)
         VALUES ($1, (SELECT coalesce(max(number), 0) + 1 FROM game_chat WHERE game_id = $1),
                 $2, $3, $4, $5, $6, $7)
         RETURNING number)",
      id, line.channel, stored.seat, line.author.account_id, line.text, line.sent_time,
      line.move_count);
}

std::vector<StoredChatLine> chat_lines(Connection& db, GameId id, int after,
                                       std::optional<int> limit) {
  return db.list(read_chat_line,
                 R"(SELECT number, channel, coalesce(merged_into, id) AS id, name, club, message,
                           made_at, move_count, seat
                    FROM game_chat JOIN accounts ON id = author_id
                    WHERE game_id = $1 AND number > $2 ORDER BY number LIMIT $3)",
                 id, after, limit);
}

int count_chat_lines(Connection& db, GameId id, AccountId author) {
  return db.value<int>("SELECT count(*) FROM game_chat WHERE game_id = $1 AND author_id = $2", id,
                       author);
}

void add_presence_change(Connection& db, GameId id, const api::PresenceChange& change) {
  db.run_later(R"(INSERT INTO game_presence (game_id, account_id, connected, made_at, move_count)
            VALUES ($1, $2, $3, $4, $5))",
               id, change.person.account_id, change.connected, change.changed_time,
               change.move_count);
}

void add_disconnections(Connection& db, GameId id, WallTime now, int move_count) {
  db.run_later(
      R"(INSERT INTO game_presence (game_id, account_id, connected, made_at, move_count, server_away)
         SELECT $1::bigint, account_id, false, $2::timestamptz, $3::integer, true
         FROM (SELECT DISTINCT ON (account_id) account_id, connected FROM game_presence
               WHERE game_id = $1 ORDER BY account_id, number DESC) AS last
         WHERE connected)",
      id, now, move_count);
}

std::vector<api::PresenceChange> presence_changes(Connection& db, GameId id) {
  return db.list(read_presence_change,
                 R"(SELECT coalesce(merged_into, id) AS id, name, club, connected, made_at,
                move_count, server_away
         FROM game_presence JOIN accounts ON accounts.id = account_id
         WHERE game_id = $1 ORDER BY number)",
                 id);
}

}  // namespace sakkok::db
