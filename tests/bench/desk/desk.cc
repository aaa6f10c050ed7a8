// What an arbiter's work on the largest championship costs him, and the players at other tables.
// docs/load.md has the method.
//
//   desk [beside | growth [ROUNDS]]

#include <iostream>
#include <thread>

#include "client/core/exports/fetch.h"
#include "tests/bench/desk/large_championship.h"
#include "tests/bench/load/hall.h"

namespace sakkok::bench {
namespace {

constexpr int kPlayers = 1000;
constexpr int kLiveTables = 100;
constexpr int kTimedRequests = 100;

double time_once(const std::function<void()>& work) { return time_repeatedly(1, work).front(); }

void beside_live_tables() {
  Hall hall(4 * kLiveTables);
  LargeChampionship cup(hall.club, 10);
  hall.seat_tables(kLiveTables);
  hall.play(std::chrono::seconds(1));
  const auto undisturbed = [&](int seconds) {
    hall.tally.take();
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    return hall.tally.take();
  };
  undisturbed(3);
  const Samples calm = undisturbed(20);

  Samples disturbed;
  const auto step = [&](const char* name, const std::function<void()>& work) {
    const double took = time_once(work);
    // A move that the step has held up arrives after it.
    std::this_thread::sleep_for(Millis(50));
    const Samples moves = hall.tally.take();
    fmt::print("  {}: {:.0f} ms; the slowest move meanwhile {:.1f} ms\n", name, took,
               percentile(moves, 100));
    disturbed.insert(disturbed.end(), moves.begin(), moves.end());
  };
  step("preview the roster", [&] { cup.import_players(kPlayers, true); });
  step("import it", [&] { cup.import_players(kPlayers); });
  for (int round = 1; round <= 3; ++round) {
    step("check in, 200 at once", [&] { cup.check_in_all(200); });
    step("draw", [&] { cup.draw(); });
    step("swap two seats", [&] { cup.swap_seats(); });
    step("start", [&] { cup.start(); });
    step("enter 250 results", [&] { cup.enter_results(); });
  }
  step("annul", [&] { cup.annul(); });
  step("export the standings", [&] { cup.export_document("standings"); });
  step("export the rulings", [&] { cup.export_document("rulings"); });
  step("audit", [&] { cup.audit(); });
  fmt::print("{} tables undisturbed: median {:.2f} ms, p99 {:.1f} ms of {} moves\n", kLiveTables,
             median(calm), percentile(calm, 99), calm.size());
  fmt::print(
      "beside the arbiter: median {:.2f} ms, p99 {:.1f} ms = {:.1f} times, worst {:.1f} ms of {} "
      "moves\n",
      median(disturbed), percentile(disturbed, 99),
      percentile(disturbed, 99) / percentile(calm, 99), percentile(disturbed, 100),
      disturbed.size());
}

void time_round(end_to_end::TestClub& club, LargeChampionship& cup) {
  const auto report = [](const char* what, double millis) {
    fmt::print("  {}: {:.2f} ms\n", what, millis);
  };
  const auto standings = [&](client::Rounds rounds) {
    return time_once([&] { client::fetch_standings(club.admin(), cup.id(), rounds); });
  };
  fmt::print("round {}\n", cup.round() + 1);
  report("draw and start", time_once([&] { cup.start(); }));
  int count = 0;
  report("one check-in", median(time_repeatedly(kTimedRequests, [&] { cup.check_in(count++); })));
  count = 0;
  report("one result", median(time_repeatedly(kTimedRequests, [&] { cup.enter_result(++count); })));
  cup.enter_results(kTimedRequests + 1);
  report("standings", standings(client::Rounds::OnlyIfNeeded));
  report("standings with the crosstable", standings(client::Rounds::Always));
  // Both requests are a championship's id. The answers are not decoded.
  for (const char* path : {api::rpc::GetStandings::kPath, api::rpc::GetChampionship::kPath}) {
    std::size_t bytes = 0;
    const double took = time_once([&] {
      bytes =
          club.admin().call_bytes(path, api::encode(api::GetStandingsRequest{cup.id()}), {}).size();
    });
    fmt::print("  {}: {:.0f} ms, {:.1f} MB\n", path, took, static_cast<double>(bytes) / 1e6);
  }
  report("export standings", time_once([&] { cup.export_document("standings"); }));
  report("export rulings", time_once([&] { cup.export_document("rulings"); }));
  report("audit", time_once([&] { cup.audit(); }));
  fmt::print("  the server so far: {:.0f} MB at most\n", peak_megabytes(club.server().id()));
}

void growth(int rounds) {
  end_to_end::TestClub club({.real_time = true});
  LargeChampionship cup(club, rounds);
  cup.import_players(kPlayers);
  while (cup.round() < rounds) {
    const int next = cup.round() + 1;
    if (next == 1 || next == 10 || next == rounds) {
      time_round(club, cup);
    } else {
      cup.start();
      cup.enter_results();
    }
  }
  fmt::print("annul the last round: {:.0f} ms\n", time_once([&] { cup.annul(); }));
}

}  // namespace
}  // namespace sakkok::bench

int main(int argc, char** argv) try {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  sakkok::bench::raise_file_limit();
  const std::string part = argc > 1 ? argv[1] : "";
  if (part != "growth") sakkok::bench::beside_live_tables();
  if (part != "beside") sakkok::bench::growth(argc > 2 ? std::stoi(argv[2]) : 100);
  return 0;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
