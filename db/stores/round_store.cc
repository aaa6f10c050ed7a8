#include "db/stores/round_store.h"

#include "db/stores/game_store.h"

namespace sakkok::db {

// Whether a started round is finished follows from its games.
template <>
struct Labels<api::RoundState> {
  static constexpr Label of(api::RoundState value) {
    using enum api::RoundState;
    switch (value) {
      case Draft: return "draft";
      case Published: return "published";
      case Running:
      case Finished: return "started";
      case Annulled: return "annulled";
      case Unspecified: break;
    }
    return std::nullopt;
  }
};

template <>
struct Labels<api::Stage> {
  static constexpr Label of(api::Stage value) {
    using enum api::Stage;
    switch (value) {
      case Main: return "main";
      case SemiFinal: return "semi-final";
      case Final: return "final";
    }
    return std::nullopt;
  }
};

namespace {

// A condition on `number`, for the rounds of championship $1. One whose tables are still being
// opened is not over either.
const std::string kIsUnderWay = R"(
    number IN (SELECT round FROM games WHERE championship_id = $1 AND ended_at IS NULL
               UNION ALL SELECT round FROM round_tasks WHERE championship_id = $1 AND task = 'open'))";

RoundHeader read_round_header(const Row& row) {
  const auto state = row.get<api::RoundState>("state");
  const bool is_over = state == api::RoundState::Running && !row.get<bool>("under_way");
  return {.number = row.get<int>("number"),
          .state = is_over ? api::RoundState::Finished : state,
          .stage = row.get<api::Stage>("stage"),
          .start_time = row.get<std::optional<WallTime>>("start_time"),
          .cut_off_time = row.get<std::optional<WallTime>>("cut_off_at"),
          .over_the_board = row.get<bool>("over_the_board"),
          .revision = row.get<int>("revision"),
          .shown_number = row.get<int>("shown_number"),
          .outdated = row.get<bool>("outdated"),
          .announced_only = row.get<bool>("announced_only")};
}

Bye read_bye(const Row& row) {
  return {.player = row.get<AccountId>("account_id"), .requested = row.text("bye") == "requested"};
}

api::Appointment read_appointment(const Row& row) {
  return {.round = row.get<int>("round"),
          .start_time = row.get<std::optional<WallTime>>("starts_at"),
          .cut_off_time = row.get<std::optional<WallTime>>("cut_off_at"),
          .announced_only = row.get<bool>("announced_only")};
}

// An annulled game comes before its replay, which so takes its table over.
void join_games(Connection& db, ChampionshipId id, int round, std::vector<DrawnTable>& tables) {
  for (const Row& row : db.select(
           R"(SELECT table_number, id, state, over_the_board, deserted, corrected_by_player, army,
                     place, kings, absent
              FROM games CROSS JOIN LATERAL (SELECT * FROM game_seats WHERE game_id = id OFFSET 0) seat
              WHERE championship_id = $1 AND round = $2 AND table_number BETWEEN $3 AND $4
              ORDER BY id)",
           id, round, tables.front().number, tables.back().number)) {
    DrawnTable& table = tables.at(row.get<int>("table_number") - tables.front().number);
    if (const auto game = row.get<GameId>("id"); game != table.game) {
      table = {.number = table.number,
               .seats = table.seats,
               .over_the_board = row.get<bool>("over_the_board"),
               .game = game,
               .phase = row.get<Phase>("state"),
               .deserted = row.get<bool>("deserted"),
               .corrected_by_player = row.get<bool>("corrected_by_player")};
    }
    const int place = row.get<int>("place");
    if (place == 0) continue;
    if (!table.results) table.results.emplace();
    (*table.results)[row.get<Army>("army")] = {
        .place = place, .kings_captured = row.get<int>("kings"), .absent = row.get<bool>("absent")};
  }
}

void join_moves(Connection& db, ChampionshipId id, int round, std::vector<DrawnTable>& tables) {
  for (const Row& row : db.select(
           R"(SELECT table_number, over_the_board FROM moved_tables
              WHERE championship_id = $1 AND round = $2 AND table_number BETWEEN $3 AND $4)",
           id, round, tables.front().number, tables.back().number)) {
    DrawnTable& table = tables.at(row.get<int>("table_number") - tables.front().number);
    if (table.game == GameId{}) table.over_the_board = row.get<bool>("over_the_board");
  }
}

// One statement for all the seats, as every game waits while the writer works.
void write_seats(Connection& db, ChampionshipId id, int round,
                 const std::vector<DrawnTable>& tables) {
  std::vector<int> numbers;
  std::vector<Army> armies;
  std::vector<Occupant> seats;
  for (const DrawnTable& table : tables) {
    numbers.insert(numbers.end(), kArmies.size(), table.number);
    armies.insert(armies.end(), kArmies.begin(), kArmies.end());
    seats.insert(seats.end(), table.seats.begin(), table.seats.end());
  }
  const std::vector<AccountId> accounts = column_of(seats, &Occupant::account);
  db.run(R"(INSERT INTO placements (championship_id, round, account_id, table_number)
            SELECT DISTINCT $1::bigint, $2::integer, account, number
            FROM unnest($3::bigint[], $4::integer[]) seat (account, number)
            WHERE account IS NOT NULL)",
         id, round, accounts, numbers);
  db.run(R"(INSERT INTO drawn_seats (championship_id, round, table_number, army, account_id,
                                     computer_level)
            SELECT $1, $2, number, army, account, nullif(level, 0)
            FROM unnest($3::integer[], $4::text[], $5::bigint[], $6::integer[])
                 seat (number, army, account, level))",
         id, round, numbers, armies, accounts, column_of(seats, &Occupant::computer_level));
}

void write_byes(Connection& db, ChampionshipId id, const StoredRound& round) {
  db.run(R"(INSERT INTO placements (championship_id, round, account_id, bye)
            SELECT $1, $2, * FROM unnest($3::bigint[], $4::text[]))",
         id, round.number, column_of(round.byes, &Bye::player),
         column_of(round.byes, [](const Bye& bye) {
           return std::string_view(bye.requested ? "requested" : "forced");
         }));
}

}  // namespace

std::vector<RoundHeader> round_headers(Connection& db, ChampionshipId id, Numbers rounds) {
  static const std::string kSelect = R"(
      SELECT number, state, stage, coalesce(started_at, starts_at) AS start_time, cut_off_at,
             over_the_board, revision, shown_number, outdated, announced_only,)" +
                                     kIsUnderWay + R"( AS under_way
      FROM rounds LEFT JOIN appointments
        ON appointments.championship_id = rounds.championship_id AND round = number
      WHERE rounds.championship_id = $1 AND number BETWEEN $2 AND $3 ORDER BY number)";
  return db.list(read_round_header, kSelect, id, rounds.first, rounds.last);
}

std::vector<DrawnTable> drawn_tables(Connection& db, ChampionshipId id, int round, Numbers tables) {
  std::vector<DrawnTable> found;
  for (const Row& row : db.select(
           R"(SELECT table_number, army, account_id, computer_level FROM drawn_seats
              WHERE championship_id = $1 AND round = $2 AND table_number BETWEEN $3 AND $4
              ORDER BY table_number)",
           id, round, tables.first, tables.last)) {
    const int number = row.get<int>("table_number");
    if (found.empty() || found.back().number != number) found.push_back({.number = number});
    found.back().seats[row.get<Army>("army")] = {.account = row.get<AccountId>("account_id"),
                                                 .computer_level = row.get<int>("computer_level")};
  }
  if (found.empty()) return found;
  join_games(db, id, round, found);
  if (found.back().game == GameId{}) join_moves(db, id, round, found);
  return found;
}

std::vector<StoredRound> stored_rounds(Connection& db, ChampionshipId id, Numbers rounds) {
  return column_of(round_headers(db, id, rounds), [&](const RoundHeader& header) {
    return StoredRound{header, drawn_tables(db, id, header.number),
                       db.list(read_bye,
                               R"(SELECT account_id, bye FROM placements
                                  WHERE championship_id = $1 AND round = $2 AND bye IS NOT NULL
                                  ORDER BY account_id)",
                               id, header.number)};
  });
}

bool has_seat_in_round(Connection& db, ChampionshipId id, int round, AccountId account) {
  return db.value<bool>(R"(SELECT table_number IS NOT NULL FROM placements
                           WHERE championship_id = $1 AND round = $2 AND account_id = $3)",
                        id, round, account);
}

void save_round(Connection& db, ChampionshipId id, const StoredRound& round,
                const std::vector<DrawnTable>& before) {
  db.run(R"(INSERT INTO rounds (championship_id, number, state, stage, started_at, over_the_board,
                                revision, shown_number, outdated)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
            ON CONFLICT (championship_id, number) DO UPDATE
            SET state = $3, stage = $4, started_at = $5, over_the_board = $6, revision = $7,
                outdated = $9)",
         id, round.number, round.state, round.stage,
         round.counts() ? round.start_time : std::nullopt, round.over_the_board, round.revision,
         round.shown_number, round.outdated);
  db.run("DELETE FROM moved_tables WHERE championship_id = $1 AND round = $2 AND table_number > $3",
         id, round.number, round.tables.size());

  const auto not_among = [](std::vector<DrawnTable> tables, const std::vector<DrawnTable>& others) {
    std::erase_if(tables, [&](const DrawnTable& table) {
      return table.number <= std::ssize(others) && others[table.number - 1].seats == table.seats;
    });
    return tables;
  };
  const std::vector<int> changed = column_of(not_among(before, round.tables), &DrawnTable::number);
  db.run(R"(DELETE FROM drawn_seats
            WHERE championship_id = $1 AND round = $2 AND table_number = ANY($3))",
         id, round.number, changed);
  db.run(R"(DELETE FROM placements
            WHERE championship_id = $1 AND round = $2 AND (bye IS NOT NULL OR table_number = ANY($3)))",
         id, round.number, changed);
  write_seats(db, id, round.number, not_among(round.tables, before));
  write_byes(db, id, round);
}

void discard_round(Connection& db, ChampionshipId id, int number) {
  db.run("DELETE FROM rounds WHERE championship_id = $1 AND number = $2 AND started_at IS NULL", id,
         number);
}

void mark_round_annulled(Connection& db, ChampionshipId id, int number) {
  db.run("UPDATE rounds SET state = 'annulled' WHERE championship_id = $1 AND number = $2", id,
         number);
}

void mark_rounds_outdated(Connection& db, ChampionshipId id, int first) {
  db.run(
      "UPDATE rounds SET outdated = true WHERE championship_id = $1 AND number >= $2 AND NOT "
      "outdated",
      id, first);
}

void save_moved_table(Connection& db, ChampionshipId id, int round, int table,
                      bool over_the_board) {
  db.run(R"(INSERT INTO moved_tables (championship_id, round, table_number, over_the_board)
            VALUES ($1, $2, $3, $4)
            ON CONFLICT (championship_id, round, table_number) DO UPDATE SET over_the_board = $4)",
         id, round, table, over_the_board);
}

Progress progress(Connection& db, ChampionshipId id) {
  static const std::string kSelect = R"(
      SELECT count(*) FILTER (WHERE state = 'started') AS started,
             count(*) FILTER (WHERE state = 'annulled') AS annulled,
             bool_or(state = 'started' AND stage = 'final') AS final_started,
             array_agg(shown_number ORDER BY number) FILTER (WHERE started_at IS NOT NULL) AS shown,
             array_agg(shown_number) FILTER (WHERE state = 'started') AS taken,
             count(*) FILTER (WHERE state = 'started' AND NOT)" +
                                     kIsUnderWay + R"() AS finished
      FROM rounds WHERE championship_id = $1)";
  const Row row = db.select(kSelect, id).at(0);
  return {.started = row.get<int>("started"),
          .finished = row.get<int>("finished"),
          .annulled = row.get<int>("annulled"),
          .final_started = row.get<bool>("final_started"),
          .shown_numbers = row.get<std::vector<int>>("shown"),
          .shown_numbers_taken = row.get<std::vector<int>>("taken")};
}

std::optional<WallTime> last_game_end(Connection& db, ChampionshipId id) {
  return db.value<std::optional<WallTime>>(
      "SELECT max(ended_at) FROM games WHERE championship_id = $1", id);
}

std::vector<api::Appointment> appointments(Connection& db, ChampionshipId id) {
  return db.list(read_appointment,
                 "SELECT * FROM appointments WHERE championship_id = $1 ORDER BY round", id);
}

api::Appointment appointment(Connection& db, ChampionshipId id, int round) {
  const auto found =
      db.list(read_appointment,
              "SELECT * FROM appointments WHERE championship_id = $1 AND round = $2", id, round);
  return found.empty() ? api::Appointment{} : found.front();
}

void save_appointment(Connection& db, ChampionshipId id, const api::Appointment& appointment) {
  db.run("DELETE FROM appointments WHERE championship_id = $1 AND round = $2", id,
         appointment.round);
  if (!appointment.start_time && !appointment.cut_off_time) return;
  db.run(R"(INSERT INTO appointments (championship_id, round, starts_at, cut_off_at, announced_only)
            VALUES ($1, $2, $3, $4, $5))",
         id, appointment.round, appointment.start_time, appointment.cut_off_time,
         appointment.announced_only);
}

}  // namespace sakkok::db
