// How long a client waits for the standings of a large championship, as the archive grows.
//
//   standings [GAMES]

#include <iostream>
#include <random>

#include "api/games.h"
#include "api/results.h"
#include "api/rounds.h"
#include "tests/bench/samples.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::bench {
namespace {

constexpr int kPlayers = 200;
constexpr int kRounds = 9;
constexpr int kRepeats = 20;

ChampionshipId play_championship(client::Connection& arbiter) {
  const ChampionshipId id =
      arbiter
          .call<api::rpc::CreateChampionship>({.settings = {.name = "Open",
                                                            .format = api::Format::Swiss,
                                                            .rounds = kRounds,
                                                            .seed = 1}})
          .championship_id;
  api::ImportRosterRequest roster{.championship_id = id};
  for (int row = 1; row <= kPlayers; ++row) {
    roster.rows.push_back({.row = row, .name = fmt::format("Player {}", row)});
  }
  arbiter.call<api::rpc::ImportRoster>(roster);

  std::mt19937 random(1);
  std::vector<api::SeatResult> results{{1}, {2}, {3}, {4}};
  for (int round = 1; round <= kRounds; ++round) {
    arbiter.call<api::rpc::StartRound>(
        {.championship_id = id, .round = round, .over_the_board = true});
    for (int table = 1; table <= kPlayers / 4; ++table) {
      std::ranges::shuffle(results, random);
      arbiter.call<api::rpc::EnterResult>(
          {.championship_id = id, .round = round, .table = table, .results = results});
    }
  }
  return id;
}

// With copies of the first championship, until there are so many games. They have results, and so
// count for the ratings, but no events.
void grow_archive(db::Connection& database, int games) {
  database.script(fmt::format(R"(
      BEGIN;
      SET LOCAL session_replication_role = replica;  -- checking the foreign keys would take a minute
      CREATE TEMPORARY TABLE copies (copy bigint) ON COMMIT DROP;
      WITH added AS (
        INSERT INTO championships (settings, created_at)
        SELECT settings, created_at
        FROM championships, generate_series((SELECT count(*) FROM games), {0} - 1, {1}) WHERE id = 1
        RETURNING id)
      INSERT INTO copies SELECT id FROM added;
      INSERT INTO entries
        SELECT copy, account_id, rating, pair, apart, checked_in, withdrawn, requested_byes
        FROM copies, entries WHERE championship_id = 1;
      INSERT INTO rounds
        SELECT copy, number, state, stage, started_at, over_the_board, revision, outdated, shown_number
        FROM copies, rounds WHERE championship_id = 1;
      INSERT INTO placements SELECT copy, round, account_id, table_number, bye
        FROM copies, placements WHERE championship_id = 1;
      INSERT INTO drawn_seats SELECT copy, round, table_number, army, account_id, computer_level
        FROM copies, drawn_seats WHERE championship_id = 1;
      INSERT INTO games (id, championship_id, round, table_number, variant, settings, setup,
                         over_the_board, created_at, created_play_time, state, ended_at)
        OVERRIDING SYSTEM VALUE
        SELECT id + (copy - 1) * {1}, copy, round, table_number, variant, settings, setup,
               over_the_board, created_at, created_play_time, state, ended_at - copy * interval '1 day'
        FROM copies, games WHERE championship_id = 1;
      INSERT INTO game_seats (game_id, army, account_id, place, kings, absent)
        SELECT game_id + (copy - 1) * {1}, army, account_id, place, kings, absent
        FROM copies, game_seats WHERE game_id <= {1};
      COMMIT;
      ANALYZE)",
                              games, kRounds * kPlayers / 4));
}

template <typename Rpc>
void report(const char* what, client::Connection& reader, const typename Rpc::Request& request,
            int repeats = kRepeats) {
  const Samples samples = time_repeatedly(repeats, [&] { reader.call<Rpc>(request); });
  fmt::print("  {}: median {:.1f} ms, worst {:.1f} ms\n", what, median(samples),
             percentile(samples, 100));
}

void run_standings(const std::vector<int>& archives) {
  end_to_end::TestClub club({.real_time = true});
  const ChampionshipId id = play_championship(club.admin());
  for (const int games : archives) {
    grow_archive(*club.sql(), games);
    const Samples restart = time_repeatedly(1, [&] { club.restart_server(); });
    club.admin().call<api::rpc::GetAccount>();
    fmt::print("{} games in the archive\n  a restart: {:.0f} ms\n",
               club.sql()->value<int>("SELECT count(*) FROM games"), restart.front());
    report<api::rpc::GetStandings>("standings of 200 players after 9 rounds", club.admin(), {id});
    report<api::rpc::ListGames>("a player's last 100 games", club.admin(),
                                {.player_account_id = AccountId{2}});
    report<api::rpc::ListRatings>("the rating list", club.admin(), {}, 3);
  }
}

}  // namespace
}  // namespace sakkok::bench

int main(int argc, char** argv) try {
  sakkok::bench::run_standings(argc > 1 ? std::vector{std::stoi(argv[1])}
                                        : std::vector{10'000, 100'000});
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
