#include "api/disputes.h"
#include "api/games.h"
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::vector<std::string> log_lines(const Contest& contest) {
  std::vector<std::string> lines;
  for (const api::LoggedRuling& ruling :
       contest.club.admin().call<rpc::ListRulings>({contest.id}).rulings)
    lines.push_back(ruling.description);
  return lines;
}

api::ChampionshipSettings with_finals(api::Finals finals) {
  api::ChampionshipSettings settings = usual_settings(1);
  settings.finals = finals;
  return settings;
}

}  // namespace

TEST(Mending, ARemovedChampionshipLeavesListsAndRatingsAndComesBackWhole) {
  TestClub club;
  Member& admin = club.admin();
  const Contest contest(club, usual_settings(2), 4);
  contest.play_round();
  const std::vector<api::Rating> ratings = admin.call<rpc::ListRatings>().ratings;
  const std::vector<api::StandingsRow> rows = contest.standings().rows;
  ASSERT_EQ(ratings.size(), 4);

  admin.call<rpc::RemoveChampionship>({.championship_id = contest.id});
  EXPECT_THAT(admin.call<rpc::ListChampionships>().championships, IsEmpty());
  EXPECT_THAT(admin.call<rpc::ListRatings>().ratings, IsEmpty());
  EXPECT_THAT(admin.call<rpc::ListGames>().games, IsEmpty());
  EXPECT_EQ(admin.call<rpc::ListChampionships>({.removed = true}).championships.size(), 1);
  EXPECT_THAT([&] { contest.start(); }, is_refused(Cause::WrongState, "Bring it back"));
  EXPECT_EQ(club.audit_difference(), "");

  admin.call<rpc::RemoveChampionship>({.championship_id = contest.id, .bring_back = true});
  EXPECT_EQ(admin.call<rpc::ListRatings>().ratings, ratings);
  EXPECT_EQ(contest.standings().rows, rows);
  contest.play_round();
  EXPECT_EQ(club.audit_difference(), "");
}

TEST(Mending, AnAnnulledRoundsReplacementTakesItsNumber) {
  TestClub club;
  const Contest contest(club, usual_settings(5), 4);
  for (int round = 1; round <= 4; ++round) contest.play_round();
  club.admin().call<rpc::AnnulRound>({.championship_id = contest.id, .round = 4, .reason = "Fire"});
  EXPECT_THAT(contest.get().shown_numbers, ElementsAre(1, 2, 3, 4, 4, 5));
  const api::Round replacement = contest.play_round();
  EXPECT_EQ(replacement.shown_number, 4);
  EXPECT_EQ(club.admin().call<rpc::GetGame>({replacement.tables.at(0).game_id}).summary.shown_round,
            4);
  EXPECT_THAT([&] { contest.enter_result(replacement.number, 2); },
              is_refused(Cause::NotFound, "Round 4 has no table 2"));
  EXPECT_EQ(contest.play_round().shown_number, 5);

  club.admin().call<rpc::AnnulRound>(
      {.championship_id = contest.id, .round = 2, .reason = "Flood"});
  EXPECT_EQ(contest.play_round().shown_number, 2);
  EXPECT_EQ(contest.get().state, api::ChampionshipState::Finished);
}

TEST(Mending, AClubsOnlyArbiterCorrectsHerOwnTableForAllToSee) {
  TestClub club;
  Member& stranger = club.add_member("Stranger");
  const Contest contest(club, usual_settings(2), 3);
  club.admin().call<rpc::AddPlayers>(
      {.championship_id = contest.id, .account_ids = {club.admin().id()}});
  EXPECT_FALSE(contest.play_round().tables.at(0).corrected_by_player);
  const api::CheckActionRequest correction{contest.id, api::DeskAction::EnterResult, 1, 1};
  club.admin().call<rpc::CheckAction>(correction);
  contest.enter_result(1, 1, {2, 1, 3, 4}, "Misread");
  club.restart_server();
  EXPECT_TRUE(stranger.call<rpc::GetChampionship>({contest.id})
                  .rounds.at(0)
                  .tables.at(0)
                  .corrected_by_player);
  EXPECT_THAT(log_lines(contest), Contains(HasSubstr("The arbiter played in this game.")));
  EXPECT_EQ(club.audit_difference(), "");

  Member& second = club.add_member("Second", api::Role::Arbiter);
  club.admin().call<rpc::AppointArbiter>(
      {.championship_id = contest.id, .account_id = second.id()});
  EXPECT_THAT([&] { club.admin().call<rpc::CheckAction>(correction); },
              is_refused(Cause::Forbidden, "another arbiter"));
  EXPECT_THAT(
      [&] {
        contest.enter_result(1, 1, {1, 2, 3, 4}, "Again");
      },
      is_refused(Cause::Forbidden, "another arbiter"));
}

TEST(Mending, ARefusalCanBeHadBeforeTheForm) {
  TestClub club;
  const Contest contest(club, usual_settings(2), 3);
  club.admin().call<rpc::AddPlayers>(
      {.championship_id = contest.id, .account_ids = {club.admin().id()}});
  const auto check = [&](api::DeskAction action, int round) {
    return [&, action, round] {
      club.admin().call<rpc::CheckAction>({contest.id, action, round, 1, club.admin().id()});
    };
  };
  using enum api::DeskAction;
  check(StartRound, 1)();
  contest.start(true);
  EXPECT_THAT(check(StartRound, 2), is_refused(Cause::WrongState, "unfinished"));
  EXPECT_THAT(check(AnnulRound, 1), is_refused(Cause::Forbidden, "in which he plays"));
  EXPECT_THAT(check(DeductPoints, 0), is_refused(Cause::Forbidden, "his own points"));
  contest.enter_result(1, 1);
  contest.play_round();
  EXPECT_THAT(check(AddPlayers, 0), is_refused(Cause::WrongState, "Winter Cup"));
}

TEST(Mending, TheLogNamesPeopleAndShowsTheOldResult) {
  TestClub club;
  const Contest contest(club, usual_settings(1), 4);
  const std::vector<api::Seat> seats = contest.play_round().tables.at(0).seats;
  contest.enter_result(1, 1, {2, 1, 3, 4}, "Misread");
  EXPECT_THAT(log_lines(contest), Contains(AllOf(HasSubstr("1. " + seats[1].person.name),
                                                 HasSubstr("It was: 1. " + seats[0].person.name))));
  EXPECT_THAT(log_lines(contest), Not(Contains(HasSubstr("White"))));
}

TEST(Mending, AFinalThatRestsOnACorrectedSemiFinalSaysSoAndIsDrawnAgain) {
  TestClub club;
  const Contest contest(club, with_finals(api::Finals::SemiFinalsAndFinal), 8);
  contest.play_round();
  const std::vector<api::Seat> semi_final = contest.play_round().tables.at(0).seats;
  club.admin().call<rpc::PublishRound>({.championship_id = contest.id, .round = 3});
  contest.enter_result(2, 1, {1, 2, 4, 3}, "The same two go on");
  EXPECT_FALSE(contest.get().rounds.at(2).outdated);

  contest.enter_result(2, 1, {1, 3, 2, 4}, "Misread");
  const api::Round stale = contest.get().rounds.at(2);
  EXPECT_TRUE(stale.outdated);
  EXPECT_THAT(stale.warnings,
              AllOf(Contains(HasSubstr("Draw it again")),
                    Contains(semi_final[2].person.name + " has qualified, but has no seat.")));
  EXPECT_THAT([&] { contest.start(true); }, is_refused(Cause::WrongState, "corrected"));

  EXPECT_FALSE(contest.draw().outdated);
  EXPECT_THAT(seated(contest.start(true)), AllOf(Contains(semi_final[2].person.account_id),
                                                 Not(Contains(semi_final[1].person.account_id))));
  contest.enter_result(2, 1, {1, 2, 3, 4}, "It was right after all");
  EXPECT_THAT(contest.get().rounds.at(2).warnings, Contains(HasSubstr("annul it")));
}

TEST(Mending, OnlyADrawThatDependsOnResultsIsOutdatedByACorrection) {
  TestClub club;
  for (const api::Format format : {api::Format::Swiss, api::Format::Rotation}) {
    api::ChampionshipSettings settings = usual_settings(2);
    settings.format = format;
    const Contest contest(club, settings, 8);
    contest.play_round();
    contest.draw();
    contest.enter_result(1, 1, {4, 3, 2, 1}, "Misread");
    EXPECT_EQ(contest.get().rounds.at(1).outdated, format == api::Format::Swiss);
    EXPECT_FALSE(contest.start(true).outdated);
  }
}

TEST(Mending, APlayerWhoDidNotQualifyIsSeatedInTheFinalByHand) {
  TestClub club;
  const Contest contest(club, with_finals(api::Finals::Final), 8);
  const api::Person last = contest.play_round().tables.at(0).seats.at(3).person;
  const api::Round drawn = contest.draw();
  const api::Round swapped =
      club.admin().call<rpc::SwapSeats>({.championship_id = contest.id,
                                         .round = 2,
                                         .first = {1, Army::Dark},
                                         .second = {.account_id = last.account_id},
                                         .revision = drawn.revision});
  EXPECT_THAT(swapped.warnings, Contains(last.name + " has a seat, but has not qualified."));
  EXPECT_THAT(seated(contest.play_round()), Contains(last.account_id));
  EXPECT_EQ(contest.row_of(last.account_id).rank, 4);
  EXPECT_EQ(club.audit_difference(), "");
}

}  // namespace sakkok::end_to_end
