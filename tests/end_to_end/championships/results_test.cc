#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

std::vector<api::Rating> quad_ratings(TestClub& club) {
  return club.admin().call<rpc::ListRatings>({.variant = Variant::Quad}).ratings;
}

// What two championships with the same results must have in common, whoever the people are.
std::vector<std::string> figures_by_name(const api::Standings& standings) {
  std::vector<std::string> lines;
  for (const api::StandingsRow& row : standings.rows) {
    lines.push_back(fmt::format("{} {} {}", row.rank, row.person.name, row.points.value));
    for (const api::Figure& figure : row.tie_breaks)
      lines.back() += fmt::format(" {}", figure.value);
  }
  return lines;
}

}  // namespace

TEST(Results, ALateEntrantsFirstRoundShowsAsMissedWithTheStatedPoints) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(2);
  settings.scoring.missed_round = 0.5;
  Contest contest(club, settings, 7);
  const AccountId rested = with_a_bye(contest.play_round()).at(0);
  const AccountId late = contest.enter("Latecomer");
  EXPECT_THAT(seated(contest.play_round()), testing::Contains(late));

  const api::StandingsRow row = contest.row_of(late);
  EXPECT_EQ(row.rounds.at(0).attendance, api::Attendance::Missed);
  EXPECT_EQ(row.points.parts.at(0), (api::FigurePart{1, "missed", 0.5}));
  EXPECT_EQ(row.points.value, 0.5 + row.rounds.at(1).points);
  EXPECT_EQ(contest.row_of(rested).points.parts.at(0), (api::FigurePart{1, "forced bye", 1.75}));
}

TEST(Results, AnAnnulledRoundWithByesLeavesEveryCountAsItWasBefore) {
  TestClub club;
  const Contest contest(club, usual_settings(3), 10);
  contest.play_round();
  const api::Standings standings = contest.standings();
  const std::vector<api::Rating> ratings = quad_ratings(club);
  const api::Round second = contest.play_round();
  ASSERT_NE(contest.standings().rows, standings.rows);

  EXPECT_THAT(
      [&] { club.admin().call<rpc::AnnulRound>({.championship_id = contest.id, .round = 2}); },
      is_refused(Cause::BadInput, "Reason"));
  club.admin().call<rpc::AnnulRound>(
      {.championship_id = contest.id, .round = 2, .reason = "Wrong start position"});
  club.restart_server();
  EXPECT_EQ(contest.standings().rows, standings.rows);
  EXPECT_EQ(quad_ratings(club), ratings);
  const api::Round again = contest.play_round();
  EXPECT_EQ(with_a_bye(again), with_a_bye(second));
  EXPECT_EQ(seated(again), seated(second));
  EXPECT_EQ(contest.get().next_round, 4);
}

TEST(Results, ARoundOneCorrectedLateGivesWhatTheRightResultWouldHaveGiven) {
  const std::vector<int> right{4, 3, 1, 1};
  const auto play = [&](bool mistake) {
    TestClub club;
    const Contest contest(club, usual_settings(3), 8);
    contest.start(true);
    contest.enter_result(1, 1, mistake ? std::vector{1, 2, 3, 4} : right);
    contest.enter_result(1, 2);
    club.advance(std::chrono::hours(1));
    contest.play_round();
    const api::Round third = contest.draw();
    club.advance(std::chrono::hours(1));
    if (mistake) {
      const auto wrong = std::pair(figures_by_name(contest.standings()), quad_ratings(club));
      EXPECT_THAT([&] { contest.enter_result(1, 1, right); }, is_refused(Cause::BadInput, "eason"));
      contest.enter_result(1, 1, right, "Typed in upside down");
      EXPECT_NE(figures_by_name(contest.standings()), wrong.first);
      EXPECT_NE(quad_ratings(club), wrong.second);
      EXPECT_EQ(seated(contest.get().rounds.at(2)), seated(third));
    }
    return std::pair(figures_by_name(contest.standings()), quad_ratings(club));
  };
  EXPECT_EQ(play(true), play(false));
}

TEST(Results, FourNewcomersGetOpenSkillsRatingsAndAHistory) {
  TestClub club;
  const Contest contest(club, usual_settings(1), 4);
  const api::Round round = contest.play_round();
  std::vector<double> mus;
  for (const api::Rating& rating : quad_ratings(club)) mus.push_back(rating.mu);
  EXPECT_THAT(mus, testing::Pointwise(testing::DoubleNear(1e-6),
                                      {27.795253, 26.552918, 24.689416, 20.962413}));

  const api::Profile winner = club.admin().call<rpc::GetProfile>({seated(round)[0]});
  EXPECT_EQ(winner.ratings.at(0).history.at(0).game_id, round.tables[0].game_id);
  EXPECT_EQ(winner.ratings.at(2).games, 0);
}

TEST(Results, RatingsThatWereReadOnceFollowEachResultCorrectionAndAnnulment) {
  TestClub club;
  const Contest contest(club, usual_settings(1), 4);
  EXPECT_THAT(quad_ratings(club), testing::IsEmpty());
  const std::vector<AccountId> players = seated(contest.play_round());
  const auto reds_rating = [&] {
    return club.admin().call<rpc::GetProfile>({players[0]}).ratings.at(0);
  };
  EXPECT_EQ(quad_ratings(club).at(0).person.account_id, players[0]);
  EXPECT_GT(reds_rating().history.at(0).mu, 25);

  contest.enter_result(1, 1, {4, 3, 2, 1}, "Typed in upside down");
  EXPECT_EQ(quad_ratings(club).at(0).person.account_id, players[3]);
  EXPECT_LT(reds_rating().history.at(0).mu, 25);

  club.admin().call<rpc::AnnulRound>(
      {.championship_id = contest.id, .round = 1, .reason = "Wrong start position"});
  EXPECT_THAT(quad_ratings(club), testing::IsEmpty());
  EXPECT_EQ(reds_rating().games, 0);
}

TEST(Results, DeductionsShowAsPartsAndASeasonAddsChampionshipsUp) {
  TestClub club;
  api::ChampionshipSettings settings = usual_settings(1);
  settings.season_id = club.admin().call<rpc::CreateSeason>({.name = "2027"}).season_id;
  const Contest winter(club, settings, 4);
  settings.name = "Spring Cup";
  const Contest spring(club, settings, 0);
  club.admin().call<rpc::AddPlayers>({.championship_id = spring.id, .account_ids = winter.players});
  const AccountId winner = seated(winter.play_round())[0];
  spring.play_round();

  const auto deduct = [&](double points) {
    club.admin().call<rpc::DeductPoints>(
        {.championship_id = winter.id, .account_id = winner, .points = points, .reason = "Phone"});
  };
  deduct(1.5);
  EXPECT_THAT([&] { deduct(-2); }, is_refused(Cause::BadInput, "given back"));
  EXPECT_EQ(winter.row_of(winner).points,
            (api::Figure{2.5, {{1, "place 1", 4}, {0, "ruling: Phone", -1.5}}}));

  const api::SeasonRow leader =
      club.admin().call<rpc::GetSeasonStandings>({settings.season_id}).rows.at(0);
  EXPECT_EQ(leader.person.account_id, winner);
  EXPECT_EQ(leader.points, (api::Figure{6.5, {{0, "Winter Cup", 2.5}, {0, "Spring Cup", 4}}}));
}

TEST(Results, AnArbiterWhoPlaysNotesHisOwnResultDownButLeavesRulingsToAnother) {
  TestClub club;
  club.add_member("Another", api::Role::Arbiter);
  const Contest contest(club, usual_settings(1), 3);
  club.admin().call<rpc::AddPlayers>(
      {.championship_id = contest.id, .account_ids = {club.admin().id()}});
  contest.play_round();
  EXPECT_THAT(
      [&] {
        contest.enter_result(1, 1, {4, 3, 2, 1}, "I say so");
      },
      is_refused(Cause::Forbidden, "play"));
  EXPECT_THAT(
      [&] {
        club.admin().call<rpc::AnnulRound>(
            {.championship_id = contest.id, .round = 1, .reason = "I lost"});
      },
      is_refused(Cause::Forbidden, "plays"));
  EXPECT_THAT(
      [&] {
        club.admin().call<rpc::DeductPoints>({.championship_id = contest.id,
                                              .account_id = club.admin().id(),
                                              .points = 1,
                                              .reason = "Why not"});
      },
      is_refused(Cause::Forbidden, "own points"));
}

}  // namespace sakkok::end_to_end
