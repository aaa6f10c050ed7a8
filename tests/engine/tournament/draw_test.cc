#include <gmock/gmock.h>

#include <algorithm>

#include "base/error.h"
#include "engine/tournament/standings.h"
#include "engine/tournament/warnings.h"
#include "tests/engine/tournament/club.h"

namespace sakkok::tournament {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

std::vector<AccountId> seated_at(const Table& table) { return drawn_in({.tables = {table}}); }

TEST(Rotation, DrawnRoundByRoundIsTheSchedule) {
  for (const auto& [variant, players] :
       {std::pair{Variant::Quad, 28}, {Variant::Quad, 10}, {Variant::Pair, 13}}) {
    Championship club = championship_of(variant, Format::Rotation, players, 6);
    std::ranges::reverse(club.entrants);
    for (const Round& planned : rotation_schedule(variant, players, 6, club.settings.seed)) {
      ASSERT_EQ(draw_round(club, everyone(club)), planned);
      EXPECT_TRUE(players == 10 || warnings_for(club, planned).empty());
      play(club, planned);
    }
    EXPECT_THAT([&] { draw_round(club, everyone(club)); },
                ThrowsMessage<Error>(HasSubstr("All the rounds")));
  }
}

TEST(Rotation, StaysPerfectWhenTheArbiterSwapsSeatsInTheFirstRound) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 28, 9);
  Round first = draw_round(club, everyone(club));
  std::swap(first.tables[0].seats[1], first.tables[5].seats[2]);
  play(club, first);
  play_out(club);
  EXPECT_EQ(Census(club.rounds, 28).meetings().most, 1);
  EXPECT_EQ(Census(club.rounds, 28).widest_colour_gap(), 1);
}

TEST(Rotation, ASwapInALaterRoundCostsFewRepeats) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 28, 9);
  play_next(club, everyone(club));
  Round second = draw_round(club, everyone(club));
  std::swap(second.tables[0].seats[0], second.tables[1].seats[0]);
  play(club, second);
  play_out(club);
  // Each of the two has three new neighbours, whom he meets in the design as well.
  EXPECT_LE(Census(club.rounds, 28).repeats(), 6);
}

TEST(Rotation, AnAnnulledRoundIsDrawnAgainAtTheEnd) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 24, 7);
  for (int round = 0; round < 3; ++round) play_next(club, everyone(club));
  club.rounds.erase(club.rounds.begin());
  play_out(club);
  EXPECT_EQ(club.rounds.size(), 7);
  EXPECT_EQ(club.rounds.back().number, 8);
  EXPECT_EQ(Census(club.rounds, 24).meetings().most, 1);
}

TEST(Rotation, ANewcomerTakesALeaversPartInTheDesign) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 29, 9);
  for (int round = 0; round < 9; ++round) play_next(club, everyone_but(club, {round < 2 ? 29 : 4}));
  EXPECT_EQ(Census(club.rounds, 29).meetings().most, 1);
}

TEST(Rotation, CopesWithAFieldThatChangesEveryRound) {
  for (const Variant variant : {Variant::Star, Variant::Dual}) {
    Championship club = championship_of(variant, Format::Rotation, 27, 5);
    for (const std::vector<int>& away : {std::vector{26, 27}, {27}, {3, 4, 5}, {}, {9}}) {
      play_next(club, everyone_but(club, away));
      EXPECT_EQ(drawn_in(club.rounds.back()), everyone_but(club, away));
    }
    const Census census(club.rounds, 27);
    EXPECT_EQ(census.meetings().most, 1);
    EXPECT_EQ(census.byes().most, 1);
    EXPECT_LE(census.widest_colour_gap(), 2);
  }
}

TEST(Draw, NobodyGetsASecondByeBeforeEveryoneHasHadOne) {
  for (const Format format : {Format::Rotation, Format::Swiss, Format::PairsSwiss}) {
    for (const int players : {5, 6, 7, 9, 10, 11}) {
      Championship club = championship_of(
          format == Format::Rotation ? Variant::Quad : Variant::Dual, format, players, players);
      while (next_stage(club)) {
        play_next(club, everyone(club));
        EXPECT_LE(Census(club.rounds, players).byes().width(), 1) << players;
      }
    }
  }
}

TEST(Draw, ALateEntrantIsNotGreetedWithABye) {
  for (const Format format : {Format::Rotation, Format::Swiss}) {
    Championship club = championship_of(Variant::Quad, format, 9, 3);
    play_next(club, everyone_but(club, {9}));
    EXPECT_THAT(draw_round(club, everyone(club)).forced_byes,
                ElementsAre(testing::Ne(AccountId{9})));
  }
}

TEST(Draw, FamilyIsKeptApart) {
  for (const Format format : {Format::Rotation, Format::Swiss}) {
    for (const Variant variant : {Variant::Quad, Variant::Pair}) {
      Championship club = championship_of(variant, format, 16, 5);
      club.keep_apart = {ids({1, 2, 3}), ids({7, 8})};
      play_out(club);
      const Census census(club.rounds, 16);
      EXPECT_EQ(census.met(1, 2) + census.met(1, 3) + census.met(2, 3) + census.met(7, 8), 0);
    }
  }
}

TEST(Draw, FamilyTakesThePartsOfADesignThatNeverMeet) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 24, 7);
  club.keep_apart = {ids({1, 2, 3}), ids({7, 8})};
  play_out(club);
  const Census census(club.rounds, 24);
  EXPECT_EQ(census.met(1, 2) + census.met(1, 3) + census.met(2, 3) + census.met(7, 8), 0);
  EXPECT_EQ(census.meetings().most, 1);
}

TEST(Draw, ComputersFillSpareSeatsInsteadOfByes) {
  for (const Format format : {Format::Rotation, Format::Swiss}) {
    Championship club = championship_of(Variant::Quad, format, 14, 5);
    club.settings.computers_fill_seats = true;
    play_out(club);
    for (const Round& round : club.rounds) {
      EXPECT_THAT(round.forced_byes, IsEmpty());
      EXPECT_EQ(std::ranges::count(drawn_in(round), kComputer), 2);
    }
    EXPECT_TRUE(format == Format::Swiss || Census(club.rounds, 14).repeats() == 0);
    EXPECT_EQ(standings(club).size(), 14);
  }
}

TEST(Draw, RefusesWithTheCause) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 6, 3);
  EXPECT_THAT(
      [&] {
        draw_round(club, ids({1, 2, 3}));
      },
      ThrowsMessage<Error>(HasSubstr("at least 4 entrants, and has 3")));
  EXPECT_THAT(
      [&] {
        draw_round(club, ids({1, 2, 3, 9}));
      },
      ThrowsMessage<Error>(HasSubstr("9 has not entered")));
  club.entrants.push_back({.id = AccountId{2}});
  EXPECT_THAT([&] { draw_round(club, everyone(club)); },
              ThrowsMessage<Error>(HasSubstr("2 is entered twice")));
  club.settings.format = Format::PairsSwiss;
  EXPECT_THAT([&] { check_settings(club.settings); },
              ThrowsMessage<Error>(HasSubstr("only play DUAL or PAIR")));
}

TEST(RoundRobin, EveryPairMeetsEveryOtherOnceWithEvenColours) {
  for (int pairs = 2; pairs <= 14; ++pairs) {
    Championship club =
        championship_of(Variant::Dual, Format::PairsRoundRobin, pairs, pairs - 1 + pairs % 2);
    play_out(club);
    std::map<std::pair<AccountId, AccountId>, int> games;
    for (const Standing& row : standings(club)) {
      for (const RoundScore& score : row.rounds) {
        for (const AccountId opponent : score.opponents) ++games[{row.entrant, opponent}];
      }
    }
    EXPECT_EQ(games.size(), pairs * (pairs - 1));
    EXPECT_THAT(games, testing::Each(testing::Pair(testing::_, 1)));
    EXPECT_LE(Census(club.rounds, pairs).widest_colour_gap(), 1);
  }
}

TEST(RoundRobin, APairOfOnePlaysBothArmies) {
  Championship club = championship_of(Variant::Pair, Format::PairsRoundRobin, 2, 1);
  club.entrants[0].partner = AccountId{};
  const Table table = draw_round(club, everyone(club)).tables.at(0);
  EXPECT_EQ(seated_at(table), ids({1, 1, 2, 102}));
  EXPECT_EQ(raw(table.seats[0].player) % 100, raw(table.seats[2].player) % 100);
}

TEST(RoundRobin, TheOpponentsOfAWithdrawnPairGetItsRoundsAsByes) {
  Championship club = championship_of(Variant::Dual, Format::PairsRoundRobin, 12, 11);
  for (Entrant& entrant : club.entrants) entrant.partner = AccountId{};
  for (int round = 0; round < 11; ++round) {
    play_next(club, round < 3 ? everyone(club) : everyone_but(club, {5}));
  }
  // With one person in both seats, each game counts as four meetings.
  EXPECT_EQ(Census(club.rounds, 12).oppositions().most, 4);
}

TEST(Swiss, TheFirstRoundSeatsOneFromEachQuarterOfTheRatingList) {
  const Championship club = championship_of(Variant::Quad, Format::Swiss, 16, 3);
  for (const Table& table : draw_round(club, everyone(club)).tables) {
    const std::vector<AccountId> seated = seated_at(table);
    for (int pot = 0; pot < 4; ++pot) EXPECT_EQ((raw(seated[pot]) - 1) / 4, pot);
  }
}

TEST(Swiss, EqualScoresShareATable) {
  Championship club = championship_of(Variant::Quad, Format::Swiss, 64, 3);
  play_next(club, everyone(club));
  for (int round = 2; round <= 3; ++round) {
    std::map<AccountId, Points> points;
    for (const Standing& row : standings(club)) points[row.entrant] = row.points;
    play_next(club, everyone(club));
    for (const Table& table : club.rounds.back().tables) {
      const auto [least, most] = std::ranges::minmax(
          table.seats, {}, [&](const Seat& seat) { return points[seat.player]; });
      EXPECT_LE(points[most.player] - points[least.player], Points::whole(round - 2));
    }
  }
  EXPECT_EQ(Census(club.rounds, 64).repeats(), 0);
}

TEST(Swiss, LooksAtTheWholeRoundWhereAGreedyDrawWouldForceARepeat) {
  // From the top, 1 would play 2 and 3 would play 4, leaving 5 and 6 to meet again.
  Championship club = championship_of(Variant::Dual, Format::PairsSwiss, 6, 2);
  club.rounds.push_back(
      {.number = 1,
       .tables = {result({1, 3, 101, 103}, {1, 1, 1, 1}), result({2, 4, 102, 104}, {1, 1, 1, 1}),
                  result({5, 6, 105, 106}, {0, 0, 0, 0})}});
  for (const Table& table : draw_round(club, everyone(club)).tables) {
    EXPECT_NE(seated_at(table), ids({5, 6, 105, 106}));
  }
}

TEST(Swiss, AvoidsRepeatsAndBalancesColours) {
  for (const Variant variant : {Variant::Quad, Variant::Dual}) {
    Championship club = championship_of(variant, Format::Swiss, 42, 7);
    play_out(club);
    EXPECT_EQ(Census(club.rounds, 42).repeats(), 0);
    EXPECT_LE(Census(club.rounds, 42).widest_colour_gap(), 2);
  }
}

TEST(Playoffs, TheBestTwoOfEachSemiFinalMeetInTheFinal) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 16, 5);
  club.settings.playoffs = Playoffs::SemiFinalsAndFinal;
  for (int round = 0; round < 5; ++round) play_next(club, everyone(club));
  const Round semi_finals = draw_round(club, everyone(club));
  EXPECT_EQ(semi_finals.stage, Stage::SemiFinal);
  EXPECT_EQ(seated_at(semi_finals.tables.at(0)), ids({1, 4, 5, 8}));
  EXPECT_EQ(seated_at(semi_finals.tables.at(1)), ids({2, 3, 6, 7}));

  club.rounds.push_back(semi_finals);
  EXPECT_THAT([&] { draw_round(club, everyone(club)); },
              ThrowsMessage<Error>(HasSubstr("An earlier round is not finished")));
  club.rounds.back().tables = {result({1, 4, 5, 8}, {4, 2, 2, 1}),
                               result({2, 3, 6, 7}, {1, 4, 2, 3})};
  Round final = draw_round(club, everyone(club));
  EXPECT_EQ(seated_at(final.tables.at(0)), ids({2, 4, 6, 8}));

  final.tables = {result({2, 4, 6, 8}, {3, 3, 2, 1})};
  club.rounds.push_back(final);
  std::vector<AccountId> order;
  for (const Standing& row : standings(club)) order.push_back(row.entrant);
  order.resize(9);
  EXPECT_EQ(order, ids({8, 6, 2, 4, 5, 7, 1, 3, 9}));
  EXPECT_EQ(next_stage(club), std::nullopt);
}

TEST(Playoffs, ALeaderWhoHasLeftMakesRoomInTheFinal) {
  Championship club = championship_of(Variant::Dual, Format::PairsRoundRobin, 4, 3);
  club.settings.playoffs = Playoffs::Final;
  for (int round = 0; round < 3; ++round) play_next(club, everyone(club));
  EXPECT_EQ(drawn_in(draw_round(club, everyone_but(club, {2}))), ids({1, 3, 101, 103}));
}

TEST(Warnings, NameWhatAnEditedDraftBreaks) {
  Championship club = championship_of(Variant::Quad, Format::Rotation, 14, 3);
  club.keep_apart = {ids({5, 9})};
  club.rounds.push_back({.tables = {result({1, 2, 3, 4}, {1, 2, 3, 4})}, .forced_byes = ids({13})});
  const Round draft{.tables = {result({1, 3, 6, 7}, {}), result({5, 8, 9, 10}, {})},
                    .forced_byes = ids({13, 14})};
  const std::vector<Warning> warnings = warnings_for(club, draft);
  EXPECT_THAT(warnings, ElementsAre(FieldsAre(Warning::Kind::Colour, 1, ids({1}), 1),
                                    FieldsAre(Warning::Kind::MeetAgain, 1, ids({1, 3}), 1),
                                    FieldsAre(Warning::Kind::KeptApart, 2, ids({5, 9}), 0),
                                    FieldsAre(Warning::Kind::ByeOutOfTurn, 0, ids({13}), 1)));
  EXPECT_EQ(describe(warnings.at(2), [](AccountId id) { return raw(id) == 5 ? "Anna" : "Béla"; }),
            "Table 2: Anna and Béla should be kept apart.");
}

TEST(Warnings, NameARepeatedPartnershipAndASplitPair) {
  Championship whist = championship_of(Variant::Dual, Format::Rotation, 4, 3);
  whist.rounds.push_back({.tables = {result({1, 2, 3, 4}, {1, 3, 1, 3})}});
  EXPECT_THAT(warnings_for(whist, {.tables = {result({2, 1, 4, 3}, {})}}),
              ElementsAre(FieldsAre(Warning::Kind::PartnersAgain, 1, ids({2, 4}), 1),
                          FieldsAre(Warning::Kind::PartnersAgain, 1, ids({1, 3}), 1)));
  const Championship pairs = championship_of(Variant::Dual, Format::PairsSwiss, 2, 1);
  EXPECT_THAT(warnings_for(pairs, {.tables = {result({1, 2, 102, 101}, {})}}),
              ElementsAre(FieldsAre(Warning::Kind::PairSplit, 1, ids({1, 102}), 0),
                          FieldsAre(Warning::Kind::PairSplit, 1, ids({2, 101}), 0)));
}

}  // namespace
}  // namespace sakkok::tournament
