// Draws in which nearly everyone must meet everyone.
#include <gmock/gmock.h>

#include "engine/tournament/draw.h"
#include "engine/tournament/random.h"
#include "engine/tournament/warnings.h"
#include "tests/engine/tournament/club.h"

namespace sakkok::tournament {
namespace {

void play_with_chance_results(Championship& club, Random& random) {
  while (next_stage(club)) {
    Round round = draw_round(club, everyone(club));
    for (Table& table : round.tables) {
      std::vector<int> places{1, 2, 3, 4};
      random.shuffle(places);
      table.finished = true;
      for (int seat = 0; seat < 4; ++seat)
        table.seats[seat].place = places[has_partners(club.settings.variant) ? seat % 2 : seat];
    }
    club.rounds.push_back(round);
  }
}

// As if each pair were its first member, whom a Census counts.
Census census_of_pairs(std::vector<Round> rounds, int pairs) {
  for (Round& round : rounds) {
    for (Table& table : round.tables) {
      for (int side = 0; side < 2; ++side) {
        if (raw(table.seats[side].player) > 100)
          std::swap(table.seats[side], table.seats[side + 2]);
      }
    }
  }
  return {rounds, pairs};
}

int repeats_in_swiss(Variant variant, Format format, int entrants, int rounds, int seed) {
  Championship club = championship_of(variant, format, entrants, rounds);
  club.settings.seed = seed;
  Random random(seed);
  play_with_chance_results(club, random);
  const Census census = census_of_pairs(club.rounds, entrants);
  EXPECT_LE(census.byes().width(), 1);
  return census.repeats();
}

std::vector<int> rounds_asked_for(const Championship& club) {
  std::vector<int> counts;
  for (const Warning& warning : warnings_for(club, draw_round(club, everyone(club)))) {
    if (warning.kind == Warning::Kind::TooFewRounds) counts.push_back(warning.count);
  }
  return counts;
}

TEST(TightSwiss, SixteenPlayersPlayFiveRoundsWithoutARepeat) {
  for (int seed = 1; seed <= 20; ++seed)
    EXPECT_EQ(repeats_in_swiss(Variant::Quad, Format::Swiss, 16, 5, seed), 0) << seed;
}

TEST(TightSwiss, PairsCanAllMeetOnce) {
  for (const auto& [pairs, rounds] : {std::pair(6, 5), {7, 7}, {8, 7}, {10, 9}, {12, 11}}) {
    for (int seed = 1; seed <= 20; ++seed) {
      EXPECT_EQ(repeats_in_swiss(Variant::Dual, Format::PairsSwiss, pairs, rounds, seed), 0)
          << pairs << " pairs, seed " << seed;
    }
  }
}

TEST(TightSwiss, AFieldThatMustRepeatIsStillDrawn) {
  EXPECT_GT(repeats_in_swiss(Variant::Quad, Format::Swiss, 12, 4, 1), 0);
  EXPECT_EQ(repeats_in_swiss(Variant::Dual, Format::PairsSwiss, 4, 6, 1), 6);
}

TEST(RoundRobin, WhoeverLeavesAfterAnyRoundTheRestMeetOnce) {
  for (int pairs = 4; pairs <= 8; ++pairs) {
    const int rounds = pairs - 1 + pairs % 2;
    for (int leaver = 1; leaver <= pairs; ++leaver) {
      for (int played = 1; played < rounds; ++played) {
        SCOPED_TRACE(testing::Message()
                     << pairs << " pairs, " << leaver << " leaves after " << played);
        Championship club = championship_of(Variant::Dual, Format::PairsRoundRobin, pairs, rounds);
        for (int round = 0; round < played; ++round) play_next(club, everyone(club));
        club.entrants[leaver - 1].withdrawn = true;
        while (next_stage(club)) play_next(club, everyone_but(club, {leaver}));
        const Census census = census_of_pairs(club.rounds, pairs);
        for (int a = 1; a <= pairs; ++a) {
          for (int b = 1; b < a; ++b) {
            if (a != leaver && b != leaver) {
              EXPECT_EQ(census.met(a, b), 1) << a << " and " << b;
            }
          }
        }
      }
    }
  }
}

TEST(RoundRobin, APairThatMissesARoundMakesUpForItInAnExtraOne) {
  Championship club = championship_of(Variant::Dual, Format::PairsRoundRobin, 6, 6);
  play_next(club, everyone(club));
  play_next(club, everyone_but(club, {3}));
  play_out(club);
  const Range met = census_of_pairs(club.rounds, 6).meetings();
  EXPECT_EQ(std::pair(met.least, met.most), std::pair(1, 1));
}

TEST(RoundRobin, TooFewRoundsGetAWarningThatSaysHowManyItTakes) {
  const auto of = [](int pairs, int rounds) {
    return rounds_asked_for(championship_of(Variant::Dual, Format::PairsRoundRobin, pairs, rounds));
  };
  EXPECT_THAT(of(5, 4), testing::ElementsAre(5));
  EXPECT_THAT(of(8, 3), testing::ElementsAre(7));
  EXPECT_THAT(of(5, 5), testing::IsEmpty());
  EXPECT_THAT(of(6, 5), testing::IsEmpty());
}

}  // namespace
}  // namespace sakkok::tournament
