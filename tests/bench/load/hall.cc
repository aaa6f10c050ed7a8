#include "tests/bench/load/hall.h"

#include <sys/resource.h>

#include <fstream>
#include <future>

#include "api/rounds.h"
#include "base/crypto/crypto.h"
#include "db/stores/account_store.h"
#include "tests/end_to_end/harness/checks.h"

namespace sakkok::bench {

// Straight into the database, as thousands of password hashes would take minutes.
Hall::Hall(int players) {
  const auto database = club.sql();
  const std::string hash = hash_password(end_to_end::kPassword);
  database->script("BEGIN");
  for (int number = 0; number < players; ++number) {
    const std::string login = fmt::format("p{}", number);
    const AccountId id =
        db::create_account(*database, {.login = login, .name = login, .role = api::Role::Player});
    db::save_secrets(*database, id, {.password_hash = hash});
    players_.emplace_back(id, client::new_request_id());
    db::add_session(*database, {sha256_hex(players_.back().second), id, api::Role::Player,
                                WallTime(std::chrono::years(200))});
  }
  database->script("COMMIT");
  club.restart_server();
}

void Hall::seat_tables(int count) {
  client::Connection host = club.connect();
  const int streams = tally.streams_opened + 4 * (count - static_cast<int>(tables.size()));
  while (std::ssize(tables) < count) {
    api::CreateFriendlyGameRequest request{
        .settings = {.time_control = {api::ClockKind::Increment, std::chrono::hours(1),
                                      std::chrono::seconds(2)}}};
    PerArmy<std::string> tokens;
    for (const Army army : kArmies) {
      const auto& [id, token] = players_[4 * tables.size() + index_of(army)];
      request.players.push_back({.account_id = id});
      tokens[army] = token;
    }
    host.set_token(tokens[Army::Red]);
    tables.emplace_back(club.invitation(), tokens,
                        host.call<api::rpc::CreateFriendlyGame>(request).game_id, tally);
  }
  await([&] { return tally.streams_opened >= streams; });
}

api::Championship Hall::seat_championship() {
  end_to_end::Member& admin = club.admin();
  const api::ChampionshipSettings settings{
      .name = "Open",
      .game = {.time_control = {api::ClockKind::Increment, std::chrono::hours(1),
                                std::chrono::seconds(2)}},
      .rounds = 5,
      .is_public = true};
  const ChampionshipId id =
      admin.call<api::rpc::CreateChampionship>({.settings = settings}).championship_id;
  const std::map<AccountId, std::string> token_of(players_.begin(), players_.end());
  admin.call<api::rpc::AddPlayers>(
      {.championship_id = id,
       .account_ids = db::column_of(players_, &std::pair<AccountId, std::string>::first)});
  for (const api::Table& table :
       admin.call<api::rpc::StartRound>({.championship_id = id, .round = 1}).tables) {
    PerArmy<std::string> tokens;
    for (const api::Seat& seat : table.seats)
      tokens[seat.army] = token_of.at(seat.person.account_id);
    tables.emplace_back(club.invitation(), tokens, table.game_id, tally);
  }
  await([&] { return tally.streams_opened >= 4 * std::ssize(tables); });
  return admin.call<api::rpc::GetChampionship>({id});
}

void Hall::play(Millis interval) {
  run_on_network_thread([&] {
    std::uniform_int_distribution<Millis::rep> phase(0, interval.count());
    for (BusyTable& table : tables) table.play(interval, Millis(phase(random_)));
  });
}

void Hall::rest() {
  run_on_network_thread([&] { std::ranges::for_each(tables, &BusyTable::rest); });
}

Hall::~Hall() {
  run_on_network_thread([&] { tables.clear(); });
}

void run_on_network_thread(const client::Task& task) {
  std::promise<void> done;
  client::post([&] { task(), done.set_value(); });
  done.get_future().wait();
}

void await(const std::function<bool()>& condition) {
  if (!end_to_end::eventually(condition)) throw std::runtime_error("The server took too long.");
}

double peak_megabytes(int process) {
  std::ifstream status(fmt::format("/proc/{}/status", process));
  double kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  return kilobytes / 1024;
}

double cpu_seconds(int process) {
  clockid_t clock{};
  timespec used{};
  ::clock_getcpuclockid(process, &clock);
  ::clock_gettime(clock, &used);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

int raise_file_limit() {
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
  return static_cast<int>(std::min<rlim_t>(files.rlim_cur, 1'000'000) / 5);
}

}  // namespace sakkok::bench
