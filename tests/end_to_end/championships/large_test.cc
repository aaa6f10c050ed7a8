// What is done in pieces, or answered in pages, because a championship can be large.
#include <future>

#include "api/audit.h"
#include "api/disputes.h"
#include "client/core/exports/fetch.h"
#include "tests/end_to_end/championships/contest.h"
#include "tests/end_to_end/harness/held_writer.h"

namespace sakkok::end_to_end {
namespace {

class TenTables : public testing::Test {
 protected:
  TenTables() {
    api::ImportRosterRequest roster{.championship_id = cup.id};
    for (int row = 1; row <= 41; ++row)
      roster.rows.push_back({.row = row, .name = fmt::format("Entrant {}", row)});
    for (const api::LoginSlip& slip : club.admin().call<rpc::ImportRoster>(roster).slips)
      cup.players.push_back(slip.account.account_id);
  }

  int count_tables(api::GameState state) const {
    return static_cast<int>(
        std::ranges::count(cup.get().rounds.at(0).tables, state, &api::Table::state));
  }

  // The writer gets as far as the lock, in a later commit than the request's first, and dies there.
  void crash_during(const std::string& lock, const std::function<void()>& request,
                    const std::function<void()>& meanwhile) {
    HeldWriter held(club, lock);
    auto answer = std::async(std::launch::async, request);
    held.wait_until_caught();
    meanwhile();
    club.kill_server();
    held.release();
    club.start_server();
    answer.get();
    club.wait_until_idle();
  }

  TestClub club;
  Contest cup{club, usual_settings(3), 0};
};

TEST_F(TenTables, EachAnswerWaitsForTheLastTable) {
  const api::Round round = cup.start();
  EXPECT_EQ(std::ranges::count(round.tables, api::GameState::Running, &api::Table::state), 10);

  const auto rule = [&](api::RulingKind kind) {
    return club.admin().call<rpc::RuleOnRound>(
        {.championship_id = cup.id, .round = 1, .kind = kind, .reason = "Tea"});
  };
  EXPECT_EQ(rule(api::RulingKind::Adjourn).tables.size(), 10);
  EXPECT_EQ(count_tables(api::GameState::Adjourned), 10);

  club.admin().call<rpc::ScheduleRound>({.championship_id = cup.id,
                                         .round = 1,
                                         .cut_off_time = club.wall_time() + std::chrono::hours(1)});
  EXPECT_EQ(club.sql()->value<int>("SELECT count(cut_off_at) FROM games"), 10);

  const api::Round annulled = club.admin().call<rpc::AnnulRound>(
      {.championship_id = cup.id, .round = 1, .reason = "Flood"});
  EXPECT_EQ(std::ranges::count(annulled.tables, api::GameState::Annulled, &api::Table::state), 10);
  EXPECT_EQ(club.audit_difference(), "");
}

TEST_F(TenTables, AStartThatACrashCutsShortIsFinished) {
  cup.draw();
  crash_during(R"(INSERT INTO games (championship_id, round, table_number, variant, settings, setup,
                                     over_the_board, created_at, created_play_time)
                  VALUES (1, 1, 7, 'quad', '{}', '', true, now(), 0))",
               [&] { cup.start(true); },
               [&] {
                 EXPECT_EQ(count_tables(api::GameState::Waiting), 6);
                 EXPECT_EQ(cup.get().rounds.at(0).state, api::RoundState::Running);
               });
  EXPECT_EQ(count_tables(api::GameState::Waiting), 10);
  EXPECT_EQ(club.audit_difference(), "");
}

TEST_F(TenTables, AnAnnulmentThatACrashCutsShortIsFinished) {
  cup.play_round();
  crash_during(
      "SELECT FROM games WHERE table_number = 7 FOR UPDATE",
      [&] {
        club.admin().call<rpc::AnnulRound>(
            {.championship_id = cup.id, .round = 1, .reason = "Flood"});
      },
      [&] {
        EXPECT_EQ(count_tables(api::GameState::Annulled), 6);
        EXPECT_THAT(cup.standings().rounds, testing::IsEmpty());
      });
  EXPECT_EQ(count_tables(api::GameState::Annulled), 10);
  // One line for each table, and one for the round.
  EXPECT_EQ(club.admin().call<rpc::ListRulings>({cup.id}).rulings.size(), 11);
  EXPECT_EQ(club.audit_difference(), "");
}

TEST_F(TenTables, ABriefAnswerHasOnlyWhatChangedAndNoAnswerIsStored) {
  cup.start(true);
  const api::Championship entry = club.admin().call<rpc::UpdateEntry>(
      {.championship_id = cup.id, .account_id = cup.players[5], .checked_in = true, .brief = true});
  ASSERT_EQ(entry.entries.size(), 1);
  EXPECT_EQ(entry.entries[0].person.account_id, cup.players[5]);
  EXPECT_TRUE(entry.entries[0].checked_in);
  EXPECT_THAT(entry.rounds, testing::IsEmpty());

  const api::Round result = club.admin().call<rpc::EnterResult>({.championship_id = cup.id,
                                                                 .round = 1,
                                                                 .table = 6,
                                                                 .results = {{2}, {1}, {4}, {3}},
                                                                 .brief = true});
  EXPECT_THAT(result.tables, testing::ElementsAre(cup.get().rounds[0].tables[5]));

  const api::UpdateEntryRequest whole{.request_id = "once",
                                      .championship_id = cup.id,
                                      .account_id = cup.players[6],
                                      .checked_in = true};
  const api::Championship first = club.admin().call<rpc::UpdateEntry>(whole);
  const std::int64_t acts = club.admin().call<rpc::GetChainHead>().acts;
  EXPECT_EQ(first, cup.get());
  EXPECT_EQ(club.admin().call<rpc::UpdateEntry>(whole), first);
  EXPECT_EQ(club.admin().call<rpc::GetChainHead>().acts, acts);
  EXPECT_LT(club.sql()->value<int>(
                "SELECT max(length(sealed)) FROM answers WHERE method LIKE '%UpdateEntry'"),
            100);
}

TEST_F(TenTables, PagesOfStandingsAreTheWholeOnesWithoutTheirParts) {
  cup.play_round();
  cup.play_round();
  api::Standings whole = cup.standings();
  const api::StandingsRow explained = whole.rows[7];
  EXPECT_THAT(
      client::fetch_explained_standing(club.admin(), cup.id, explained.person.account_id).rows,
      testing::ElementsAre(explained));
  for (api::StandingsRow& row : whole.rows) {
    row.points.parts.clear();
    for (api::Figure& figure : row.tie_breaks) figure.parts.clear();
  }
  EXPECT_EQ(client::fetch_standings(club.admin(), cup.id, client::Rounds::Always), whole);

  // A result that comes between two pages shows in none of them.
  api::ListStandingsRequest request{
      .championship_id = cup.id, .page = {.size = 30}, .with_rounds = true};
  const api::ListStandingsResponse first = club.admin().call<rpc::ListStandings>(request);
  cup.enter_result(1, 1, {4, 3, 2, 1}, "Typed backwards");
  request.page.token = first.next_page_token;
  const api::ListStandingsResponse second = club.admin().call<rpc::ListStandings>(request);
  std::vector<api::StandingsRow> rows = first.standings.rows;
  rows.insert(rows.end(), second.standings.rows.begin(), second.standings.rows.end());
  EXPECT_EQ(rows, whole.rows);
  EXPECT_EQ(second.next_page_token, "");

  const api::Standings light =
      client::fetch_standings(club.admin(), cup.id, client::Rounds::OnlyIfNeeded);
  EXPECT_THAT(light.rows.at(0).rounds, testing::IsEmpty());
  EXPECT_EQ(light.rows.at(0).person, cup.standings().rows.at(0).person);
  club.restart_server();
  EXPECT_THAT([&] { club.admin().call<rpc::ListStandings>(request); },
              is_refused(Cause::Stale, "first page"));
}

TEST_F(TenTables, TheRulingLogIsTheSameInPagesOfAnySize) {
  cup.play_round();
  club.admin().call<rpc::DeductPoints>(
      {.championship_id = cup.id, .account_id = cup.players[0], .points = 1, .reason = "Late"});
  club.admin().call<rpc::AnnulRound>({.championship_id = cup.id, .round = 1, .reason = "Flood"});
  const auto whole = club.admin().call<rpc::ListRulings>({cup.id}).rulings;
  ASSERT_EQ(whole.size(), 12);
  for (const int size : {1, 5, 12}) {
    std::vector<api::LoggedRuling> paged;
    api::ListRulingsRequest request{.championship_id = cup.id, .page = {.size = size}};
    do {
      const api::ListRulingsResponse page = club.admin().call<rpc::ListRulings>(request);
      EXPECT_THAT(page.rulings, testing::Not(testing::IsEmpty()));
      paged.insert(paged.end(), page.rulings.begin(), page.rulings.end());
      request.page.token = page.next_page_token;
    } while (!request.page.token.empty());
    EXPECT_EQ(paged, whole) << size;
  }
}

}  // namespace
}  // namespace sakkok::end_to_end
