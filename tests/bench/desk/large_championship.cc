#include "tests/bench/desk/large_championship.h"

#include <future>

#include "api/audit.h"

namespace sakkok::bench {
namespace {

namespace rpc = api::rpc;

// The number's digits as letters, so that no two logins begin alike.
std::string cyrillic_name(int number) {
  constexpr std::array kLetters{"а", "б", "в", "г", "д", "е", "и", "к", "л", "м"};
  std::string name = "Игрок ";
  for (const char digit : std::to_string(number)) name += kLetters.at(digit - '0');
  return name;
}

void share_out(int count, int threads, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  std::vector<std::future<void>> workers(threads);
  for (std::future<void>& worker : workers) {
    worker = std::async(std::launch::async, [&] {
      for (int item = next++; item < count; item = next++) work(item);
    });
  }
  for (std::future<void>& worker : workers) worker.get();
}

}  // namespace

LargeChampionship::LargeChampionship(end_to_end::TestClub& club, int rounds)
    : arbiter_(club.admin()),
      shell_(club, "admin"),
      id_(arbiter_
              .call<rpc::CreateChampionship>({.settings = {.name = "Open",
                                                           .format = api::Format::Swiss,
                                                           .rounds = rounds,
                                                           .seed = 1}})
              .championship_id) {}

void LargeChampionship::import_players(int count, bool preview) {
  api::ImportRosterRequest roster{.championship_id = id_, .preview = preview};
  for (int row = 1; row <= count; ++row) {
    roster.rows.push_back(
        {.row = row,
         .name = row % 2 == 0 ? cyrillic_name(row) : fmt::format("Player {}", row),
         .club = fmt::format("Club {}", raw(id_))});
  }
  for (const api::LoginSlip& slip : arbiter_.call<rpc::ImportRoster>(roster).slips)
    players_.push_back(slip.account.account_id);
}

void LargeChampionship::check_in(std::size_t player) {
  arbiter_.call<rpc::UpdateEntry>({.championship_id = id_,
                                   .account_id = players_.at(player),
                                   .checked_in = true,
                                   .brief = true});
}

void LargeChampionship::check_in_all(int at_once) {
  share_out(static_cast<int>(players_.size()), at_once, [&](int player) { check_in(player); });
}

void LargeChampionship::draw() {
  arbiter_.call<rpc::DrawRound>({.championship_id = id_, .round = round_ + 1});
}

void LargeChampionship::swap_seats() {
  arbiter_.call<rpc::SwapSeats>({.championship_id = id_,
                                 .round = round_ + 1,
                                 .first = {1, Army::Red},
                                 .second = {2, Army::Dark}});
}

void LargeChampionship::start() {
  arbiter_.call<rpc::StartRound>(
      {.championship_id = id_, .round = ++round_, .over_the_board = true});
}

void LargeChampionship::enter_result(int table) {
  std::vector<api::SeatResult> results{{1}, {2}, {3}, {4}};
  std::ranges::shuffle(results, std::mt19937(round_ * 1000 + table));
  arbiter_.call<rpc::EnterResult>({.championship_id = id_,
                                   .round = round_,
                                   .table = table,
                                   .results = results,
                                   .reason = "From the slip",
                                   .brief = true});
}

void LargeChampionship::enter_results(int first_table) {
  share_out(tables() - first_table + 1, 4, [&](int index) { enter_result(first_table + index); });
}

void LargeChampionship::annul() {
  arbiter_.call<rpc::AnnulRound>(
      {.championship_id = id_, .round = round_, .reason = "Wrong boards"});
}

void LargeChampionship::export_document(const std::string& document) {
  shell_(fmt::format("export {} {} --out {}", document, raw(id_), shell_.file("export.csv")));
}

void LargeChampionship::audit() {
  const api::AuditReport report = arbiter_.call<rpc::VerifyAudit>();
  if (!report.intact) throw std::runtime_error(report.difference);
}

}  // namespace sakkok::bench
