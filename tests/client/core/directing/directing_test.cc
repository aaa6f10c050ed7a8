#include <gmock/gmock.h>

#include "base/error.h"
#include "client/core/directing/progress.h"
#include "client/core/directing/slides.h"
#include "client/core/directing/table_flags.h"
#include "client/core/directing/typed_input.h"

namespace sakkok::client {

using std::chrono::seconds;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Progress, TheNextStepFollowsAChampionshipFromEntriesToExport) {
  using enum NextStep::Kind;
  api::Championship cup{.settings = {.rounds = 1, .check_in_required = true}, .next_round = 1};
  const auto step = [&] { return next_step(cup, "UTC"); };
  EXPECT_EQ(step().kind, AddPlayers);
  cup.entries.resize(4);
  EXPECT_EQ(step().kind, CheckIn);
  for (api::Entry& entry : cup.entries) entry.checked_in = true;
  EXPECT_EQ(step().kind, StartRound);
  cup.next_round = 0;
  cup.rounds = {{.number = 1,
                 .state = api::RoundState::Running,
                 .tables = {{.state = api::GameState::Finished}, {}}}};
  EXPECT_EQ(step().kind, Watch);
  EXPECT_THAT(step().advice, HasSubstr("1 of 2"));
  cup.rounds[0].state = api::RoundState::Finished;
  EXPECT_EQ(step().kind, Export);
}

TEST(Progress, NoRoundIsSaidToStartByItselfAfterWoodenBoardsOrAnAnnulment) {
  api::Championship cup{.settings = {.rounds = 3, .automatic_rounds = true},
                        .entries = std::vector<api::Entry>(4),
                        .rounds = {{1, api::RoundState::Finished}, {2, api::RoundState::Finished}},
                        .next_round = 3};
  const auto advice = [&] { return next_step(cup, "UTC").advice; };
  EXPECT_THAT(advice(), HasSubstr("starts by itself"));
  cup.rounds[1].over_the_board = true;
  EXPECT_THAT(advice(), HasSubstr("comes next"));
  cup.rounds[1] = {2, api::RoundState::Annulled};
  EXPECT_THAT(advice(), HasSubstr("comes next"));
}

TEST(Progress, RoundsToComeIncludeTheFinalAndOneForEachAnnulledRound) {
  const auto rounds = all_rounds({.settings = {.rounds = 2, .finals = api::Finals::Final},
                                  .rounds = {{1, api::RoundState::Annulled}},
                                  .appointments = {{.round = 3, .start_time = WallTime{}}},
                                  .next_round = 2});
  ASSERT_EQ(rounds.size(), 4);
  EXPECT_TRUE(rounds[2].start_time);
  EXPECT_EQ(rounds[3].number, 4);
  EXPECT_EQ(rounds[3].stage, api::Stage::Final);
}

TEST(Slides, TheProjectorShowsNoDraftAndCutsLongStandings) {
  api::Championship cup{.rounds = {{1, api::RoundState::Draft, {}, {}, {{{.name = "Ida"}}}}}};
  const api::Standings standings{.rows = std::vector<api::StandingsRow>(kRowsOnASlide + 1)};
  std::vector<ReportTable> slides = projector_slides(cup, standings);
  ASSERT_EQ(slides.size(), 2);
  EXPECT_EQ(slides[1].title, "Standings (2/2)");
  EXPECT_EQ(slides[1].rows.size(), 6);
  cup.rounds[0].state = api::RoundState::Published;
  cup.rounds[0].tables = {{.number = 1}};
  slides = projector_slides(cup, standings);
  EXPECT_THAT(slides[0].remarks, ElementsAre("Bye: Ida"));
}

TEST(TypedInput, NumbersTakeEitherDecimalMark) {
  EXPECT_EQ(parse_number(" 1,5", "Points"), 1.5);
  EXPECT_EQ(parse_number("-0.25", "Points"), -0.25);
  EXPECT_EQ(parse_number(" ", "Points"), std::nullopt);
  for (const char* text : {"sok", "1,5,", "inf"}) EXPECT_THROW(parse_number(text, "Points"), Error);
}

TEST(TypedInput, RoundsAreListedInAnyOrder) {
  EXPECT_THAT(parse_round_list("5., 2 5"), ElementsAre(2, 5));
  for (const char* text : {"2-4", "0", "all"}) EXPECT_THROW(parse_round_list(text), Error);
}

TEST(TypedInput, EqualsShareTheBestPlaceAndTheAbsentComeLast) {
  const auto places = [](const std::vector<api::SeatResult>& typed) {
    std::vector<int> found;
    for (const api::SeatResult& seat : normalised_result(typed)) found.push_back(seat.place);
    return found;
  };
  EXPECT_THAT(places({{1}, {2}, {2}, {3}}), ElementsAre(1, 2, 2, 4));
  EXPECT_THAT(places({{1}, {2}, {1}, {2}}), ElementsAre(1, 3, 1, 3));
  EXPECT_THAT(places({{.absent = true}, {4}, {2}, {3}}), ElementsAre(4, 3, 1, 2));
  EXPECT_THROW(places({{1}, {2}, {3}, {}}), Error);
}

TEST(TableFlags, TheyShowWhoIsAwayOrShortOfTimeAndADispute) {
  GameSetup setup{.time_control = {ClockKind::Increment, seconds(100)}};
  for (const Army army : kArmies) setup.seats[army].account = AccountId{1 + index_of(army)};
  Game game(setup);
  game.append(Event::start(), Instant{});
  const auto all = PerArmy<bool>::all(true);
  EXPECT_FALSE(table_flags(game, all, false, Instant(seconds(89))).any());
  EXPECT_EQ(table_flags(game, all, true, Instant{}).caption(), "dispute");
  const TableFlags flags =
      table_flags(game, {{true, false, true, true}}, false, Instant(seconds(95)));
  EXPECT_THAT(flags.short_of_time.values, ElementsAre(true, false, false, false));
  EXPECT_THAT(flags.away.values, ElementsAre(false, true, false, false));
}

}  // namespace sakkok::client
