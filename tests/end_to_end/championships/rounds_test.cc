#include <future>
#include <latch>
#include <set>

#include "base/unicode/time_zone.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {

using std::chrono::minutes;
using std::chrono::seconds;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Rounds, TwoArbitersWhoStartARoundAtOnceGetOneSetOfGames) {
  TestClub club;
  Member& second = club.add_member("Second", api::Role::Arbiter);
  const Contest contest(club, usual_settings(3), 9);
  club.admin().call<rpc::AppointArbiter>(
      {.championship_id = contest.id, .account_id = second.id()});

  std::latch together(2);
  const auto start_as = [&](Member& arbiter) -> std::string {
    together.arrive_and_wait();
    try {
      arbiter.call<rpc::StartRound>({.championship_id = contest.id, .round = 1});
      return "started";
    } catch (const Error& refusal) {
      return refusal.what();
    }
  };
  auto other = std::async(std::launch::async, start_as, std::ref(second));
  EXPECT_THAT((std::vector{start_as(club.admin()), other.get()}),
              testing::UnorderedElementsAre("started", "Round 1 has already started."));

  const auto sql = club.sql();
  EXPECT_EQ(sql->value<int>("SELECT count(*) FROM games"), 2);
  EXPECT_EQ(sql->value<int>("SELECT count(DISTINCT account_id) FROM game_seats"), 8);
  EXPECT_THAT([&] { contest.start(); }, is_refused(Cause::WrongState, "unfinished"));
  // The database itself would not have it either.
  EXPECT_THAT(
      [&] {
        sql->run("UPDATE drawn_seats SET account_id = $1 WHERE table_number = 2",
                 seated(contest.get().rounds[0])[0]);
      },
      is_refused(Cause::Internal, "foreign key"));
}

TEST(Rounds, APlayerWhoWithdrawsAfterThePairingLeavesHisSeatToTheBye) {
  TestClub club;
  const Contest contest(club, usual_settings(3), 9);
  const api::Round published =
      club.admin().call<rpc::PublishRound>({.championship_id = contest.id, .round = 1});
  std::vector<AccountId> expected = seated(published);
  const AccountId leaver = std::exchange(expected[5], with_a_bye(published).at(0));
  const auto after = club.admin().call<rpc::UpdateEntry>(
      {.championship_id = contest.id, .account_id = leaver, .withdrawn = true});
  EXPECT_THAT(after.rounds[0].warnings, Contains(HasSubstr("no longer plays")));

  const api::Round first = contest.play_round();
  EXPECT_EQ(seated(first), expected);
  EXPECT_THAT(first.byes, ElementsAre());

  // With nobody to take the seat, a table has to go.
  const AccountId next_leaver = seated(contest.draw())[0];
  club.admin().call<rpc::UpdateEntry>(
      {.championship_id = contest.id, .account_id = next_leaver, .withdrawn = true});
  const api::Round second = contest.play_round();
  EXPECT_THAT(seated(second), testing::AllOf(testing::SizeIs(4), Not(Contains(next_leaver))));
  EXPECT_EQ(second.byes.size(), 3);

  club.admin().call<rpc::UpdateEntry>(
      {.championship_id = contest.id, .account_id = next_leaver, .withdrawn = false});
  EXPECT_THAT(seated(contest.start()), Contains(next_leaver));
}

TEST(Rounds, NobodyGetsASecondByeBeforeEveryoneHasHadOne) {
  TestClub club;
  for (const int players : {5, 6, 7, 9, 10, 11}) {
    const int byes = players % 4;
    const int rounds = players / byes + 1;
    const Contest contest(club, usual_settings(rounds), players);
    using Counts = std::map<AccountId, int>;
    Counts counts;
    for (const AccountId player : contest.players) counts[player] = 0;
    for (int round = 1; round <= rounds; ++round) {
      for (const AccountId player : with_a_bye(contest.play_round())) ++counts[player];
      const auto [fewest, most] =
          std::ranges::minmax_element(counts, {}, &Counts::value_type::second);
      EXPECT_LE(most->second - fewest->second, 1) << players << " players, round " << round;
    }
    EXPECT_EQ(contest.get().state, api::ChampionshipState::Finished);
  }
}

TEST(Rounds, ADraftIsTheArbitersUntilItIsPublishedAndCanBeEdited) {
  TestClub club;
  Member& member = club.add_member("Member");
  const Contest contest(club, usual_settings(2), 9);
  const api::Round draft = contest.draw();
  EXPECT_THAT(member.call<rpc::GetChampionship>({contest.id}).rounds, ElementsAre());

  const AccountId resting = with_a_bye(draft).at(0);
  for (const AccountId relative : {resting, seated(draft)[1]}) {
    club.admin().call<rpc::UpdateEntry>(
        {.championship_id = contest.id, .account_id = relative, .apart = "Family"});
  }
  const api::SwapSeatsRequest swap{.championship_id = contest.id,
                                   .round = 1,
                                   .first = {1, Army::Red},
                                   .second = {.account_id = resting},
                                   .revision = draft.revision};
  const api::Round edited = club.admin().call<rpc::SwapSeats>(swap);
  EXPECT_EQ(seated(edited)[0], resting);
  EXPECT_THAT(with_a_bye(edited), ElementsAre(seated(draft)[0]));
  EXPECT_THAT(edited.warnings, ElementsAre(HasSubstr("apart")));
  EXPECT_THAT([&] { club.admin().call<rpc::SwapSeats>(swap); },
              is_refused(Cause::Stale, "changed"));

  club.admin().call<rpc::PublishRound>({.championship_id = contest.id, .round = 1});
  EXPECT_EQ(seated(member.call<rpc::GetChampionship>({contest.id}).rounds.at(0)), seated(edited));
  EXPECT_EQ(seated(contest.start()), seated(edited));
}

TEST(Rounds, TheNextOneStartsByItselfAfterTheBreakAlsoAcrossARestart) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(2);
  settings.automatic_rounds = true;
  settings.break_ms = minutes(10);
  const Contest contest(club, settings, 4);
  contest.start();
  for (int flag = 0; flag < 3; ++flag) club.advance(minutes(5) + seconds(5));
  ASSERT_EQ(contest.get().rounds.at(0).state, api::RoundState::Finished);

  club.advance(minutes(9));
  club.restart_server();
  club.wait_until_idle();
  EXPECT_EQ(contest.get().rounds.size(), 1);
  club.advance(minutes(1));
  EXPECT_EQ(contest.get().rounds.at(1).state, api::RoundState::Running);
}

TEST(Rounds, OneSetForHalfPastTwoInBudapestStartsOnceOnTheNightsWhenTheClocksChange) {
  TestClub club;
  Contest contest(club, usual_settings(2), 4);
  const auto utc = [](const char* text) { return parse_local_time(text, "UTC").time; };
  // Forward, there is no 02:30, and it means 03:30. Back, it means the first of the two.
  for (const auto& [local, expected] : {std::pair("2027-03-28 02:30", "2027-03-28 01:30"),
                                        std::pair("2027-10-31 02:30", "2027-10-31 00:30")}) {
    const int round = contest.get().next_round;
    club.admin().call<rpc::ScheduleRound>(
        {.championship_id = contest.id,
         .round = round,
         .start_time = parse_local_time(local, "Europe/Budapest").time});
    club.advance(utc(expected) - club.wall_time() - seconds(1));
    club.admin().set_token(
        club.admin().call<rpc::LogIn>({.login = "admin", .password = kPassword}).token);
    EXPECT_EQ(contest.get().next_round, round);
    club.advance(seconds(1));
    EXPECT_EQ(contest.get().rounds.at(round - 1).start_time, utc(expected));
    contest.enter_result(round, 1, {}, "Agreed");
    club.advance(minutes(61));
    EXPECT_EQ(std::ssize(contest.get().rounds), round);
  }
}

TEST(Rounds, OneWhoseTimeTheServerMissedByHoursWaitsForTheArbiter) {
  TestClub club;
  const Contest contest(club, usual_settings(1), 4);
  club.admin().call<rpc::ScheduleRound>(
      {.championship_id = contest.id, .round = 1, .start_time = club.wall_time() + minutes(10)});
  club.kill_server();
  club.advance(std::chrono::hours(5));
  club.start_server();
  club.wait_until_idle();
  EXPECT_THAT(contest.get().rounds, ElementsAre());
}

TEST(Rounds, SpareSeatsGoToComputerPlayersWhenTheArbiterPrefersThat) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(1);
  settings.filler_level = 2;
  const Contest contest(club, settings, 6);
  const api::Round round = contest.start();
  EXPECT_THAT(round.byes, ElementsAre());
  EXPECT_EQ(std::ranges::count(seated(round), AccountId{}), 2);
  EXPECT_EQ(contest.standings().rows.size(), 6);
}

TEST(Rounds, TheLeadersPlayTheFinalWhichDecidesTheirRanks) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(2);
  settings.finals = api::Finals::Final;
  const Contest contest(club, settings, 8);
  contest.play_round();
  contest.play_round();
  const auto top_four = [&] {
    std::vector<AccountId> leaders;
    for (const api::StandingsRow& row : contest.standings().rows)
      leaders.push_back(row.person.account_id);
    leaders.resize(4);
    return leaders;
  };
  const std::vector<AccountId> leaders = top_four();
  EXPECT_EQ(contest.get().state, api::ChampionshipState::Running);
  const api::Round final_round = contest.play_round();
  EXPECT_EQ(final_round.stage, api::Stage::Final);
  EXPECT_THAT(seated(final_round), testing::UnorderedElementsAreArray(leaders));
  EXPECT_EQ(top_four(), seated(final_round));
  EXPECT_EQ(contest.get().state, api::ChampionshipState::Finished);
}

TEST(Rounds, FixedPairsSitOppositeAndOnePersonCanBeAPair) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(3, Variant::Pair);
  settings.format = api::Format::PairsRoundRobin;
  const Contest contest(club, settings, 5);
  const auto pair_up = [&](int player, const char* label) {
    club.admin().call<rpc::UpdateEntry>(
        {.championship_id = contest.id, .account_id = contest.players[player], .pair = label});
  };
  pair_up(0, "A"), pair_up(1, "a"), pair_up(2, "B"), pair_up(3, "B");
  EXPECT_THAT([&] { pair_up(4, "B"); }, is_refused(Cause::BadInput, "more than two"));

  std::multiset<std::set<AccountId>> sides;
  for (int round = 0; round < 3; ++round) {
    const std::vector<AccountId> seats = seated(contest.play_round());
    sides.insert({{seats[0], seats[2]}, {seats[1], seats[3]}});
  }
  const auto& players = contest.players;
  for (const std::set<AccountId>& side :
       {std::set{players[0], players[1]}, std::set{players[2], players[3]}, std::set{players[4]}}) {
    EXPECT_EQ(sides.count(side), 2);
  }
  EXPECT_EQ(contest.row_of(players[0]).points, contest.row_of(players[1]).points);
  EXPECT_THAT([&] { pair_up(1, "C"); }, is_refused(Cause::WrongState, "cannot change partners"));
}

}  // namespace sakkok::end_to_end
