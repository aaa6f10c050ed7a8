// The server under load, on loopback, with TLS and fsync. docs/load.md has the method.
//
//   load [MOST_TABLES]

#include <future>
#include <iostream>
#include <thread>

#include "api/club.h"
#include "tests/bench/load/bare_move.h"
#include "tests/bench/load/floor.h"
#include "tests/bench/load/hall.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::bench {
namespace {

using std::chrono::seconds;

constexpr int kUsualTables = 500;
constexpr int kMostTables = 3000;
constexpr int kTablesInAStep = 250;
constexpr int kLogins = 100;
constexpr int kTurns = 8;
constexpr int kSamplesInATurn = 50;
constexpr int kThoughtfulMoves = 5;
// Just long enough for gRPC's threads to fall asleep, if the server let them.
constexpr Millis kThought{1030};
constexpr double kTooSlowMillis = 100;
constexpr seconds kWarmUp{3};
constexpr seconds kUsualRun{20};
constexpr seconds kStepRun{10};

class LoadRun : Hall {
 public:
  explicit LoadRun(int most_tables)
      : Hall(std::max(4 * most_tables, kLogins)), most_tables_(most_tables) {}

  void run() {
    one_table();
    const int usual = std::min(kUsualTables, most_tables_);
    bool is_quick = many_tables(usual, kUsualRun);
    logins();
    restart();
    for (int count = usual + kTablesInAStep; is_quick && count <= most_tables_;
         count += kTablesInAStep) {
      is_quick = many_tables(count, kStepRun);
    }
    fmt::print(fmt::runtime(is_quick ? "p99 is still under 100 ms at {} tables\n"
                                     : "p99 passes 100 ms at {} tables\n"),
               tables.size());
  }

 private:
  // Plays until there are so many more samples.
  void time_moves(int count, Millis interval, Samples& moves) {
    const std::size_t wanted = moves.size() + count;
    tally.take();
    run_on_network_thread([&] { tables.front().play(interval, interval, count); });
    await([&] {
      std::ranges::copy(tally.take(), std::back_inserter(moves));
      return moves.size() >= wanted;
    });
  }

  // The floor and the moves take turns, so that both meet the same machine.
  void one_table() {
    Floor& floor = floor_.emplace(club.invitation(), club.sql());
    seat_tables(1);
    BareMove bare(club);
    Samples moves;
    for (int turn = 0; turn < kTurns; ++turn) {
      floor.measure(kSamplesInATurn);
      bare.measure(kSamplesInATurn);
      time_moves(kSamplesInATurn, Millis{}, moves);
    }
    const double least = median(floor.round_trips) + median(floor.commits);
    fmt::print("floor: {:.2f} ms = gRPC round trip {:.2f} + commit {:.2f}\n", least,
               median(floor.round_trips), median(floor.commits));
    fmt::print("bare move: {:.2f} ms\n", median(bare.moves));
    fmt::print("1 table: median {:.2f} ms = {:.2f} x floor = {:.2f} x bare move, p99 {:.2f} ms\n",
               median(moves), median(moves) / least, median(moves) / median(bare.moves),
               percentile(moves, 99));

    Samples after_thought;
    time_moves(kThoughtfulMoves, kThought, after_thought);
    fmt::print("1 table, after a second's silence: median {:.2f} ms, worst {:.2f} ms\n",
               median(after_thought), percentile(after_thought, 100));
  }

  // Returns whether the server kept up.
  bool many_tables(int count, seconds length) {
    rest();
    seat_tables(count);
    play(seconds(1));
    std::this_thread::sleep_for(kWarmUp);
    tally.take();
    const int server = club.server().id();
    const double server_before = cpu_seconds(server);
    const double own_before = cpu_seconds(0);
    const Samples commits = floor_.value().commit_for(length);
    const Samples moves = tally.take();
    const double server_seconds = cpu_seconds(server) - server_before;
    const auto elapsed = static_cast<double>(length.count());
    fmt::print(
        "{} tables: {:.0f} moves/s, median {:.2f} ms, p99 {:.1f} ms; server {:.0f} MB at most, "
        "{:.2f} cores, {:.2f} ms a move; load generator {:.2f} cores\n",
        count, static_cast<double>(moves.size()) / elapsed, median(moves), percentile(moves, 99),
        peak_megabytes(server), server_seconds / elapsed,
        1000 * server_seconds / static_cast<double>(moves.size()),
        (cpu_seconds(0) - own_before) / elapsed);
    fmt::print("  a bare commit meanwhile: median {:.2f} ms, p99 {:.1f} ms\n", median(commits),
               percentile(commits, 99));
    return percentile(moves, 99) <= kTooSlowMillis;
  }

  // They have connected before, as the window has when it asks for the password. Otherwise the
  // generator's one network thread would hold the moves up with its hundred TLS set-ups.
  void logins() {
    std::deque<client::Connection> visitors;
    for (int number = 0; number < kLogins; ++number) {
      visitors.emplace_back(club.invitation()).call<api::rpc::GetClub>();
    }
    tally.take();
    const Stopwatch watch;
    std::vector<std::future<void>> logins(kLogins);
    for (int number = 0; number < kLogins; ++number) {
      logins[number] = std::async(std::launch::async, [&visitors, number] {
        visitors[number].call<api::rpc::LogIn>(
            {.login = fmt::format("p{}", number), .password = end_to_end::kPassword});
      });
    }
    for (std::future<void>& login : logins) login.get();
    const double all_in = watch.millis();
    const Samples moves = tally.take();
    fmt::print(
        "{} logins at once: all in after {:.1f} s; moves meanwhile: median {:.1f} ms, p99 {:.1f} "
        "ms\n",
        kLogins, all_in / 1000, median(moves), percentile(moves, 99));
  }

  // The first move comes from a program of its own, as the generator is busy reconnecting.
  void restart() {
    const end_to_end::ShellUser admin(club, "admin");
    const auto game =
        admin.json<api::GameSummary>("game create admin p0 p1 p2 --no-clock --waiting 0");
    const int streams = tally.streams_opened + 4 * static_cast<int>(tables.size());
    club.kill_server();
    const Stopwatch watch;
    club.start_server();
    const double ready = watch.millis();
    const Outcome moved = admin.run(fmt::format("move {} e3e4", raw(game.game_id)));
    if (moved.exit_code != 0) throw std::runtime_error(moved.errors);
    const double first_move = watch.millis();
    await([&] { return tally.streams_opened >= streams; });
    fmt::print(
        "restart after SIGKILL with {} live games: ready after {:.1f} s, a move stored after "
        "{:.1f} s, every player back after {:.1f} s\n",
        tables.size(), ready / 1000, first_move / 1000, watch.millis() / 1000);
  }

  int most_tables_;
  std::optional<Floor> floor_;
};

}  // namespace
}  // namespace sakkok::bench

int main(int argc, char** argv) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const int fitting = std::min(sakkok::bench::raise_file_limit(), sakkok::bench::kMostTables);
  sakkok::bench::LoadRun(argc > 1 ? std::stoi(argv[1]) : fitting).run();
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
