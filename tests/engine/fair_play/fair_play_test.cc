#include <gmock/gmock.h>

#include "engine/fair_play/teaming.h"
#include "engine/rules/notation.h"
#include "engine/rules/words.h"
#include "tests/engine/teaming/teaming_games.h"

namespace sakkok::fair_play {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using enum Army;

// Red's rook and White's queen face each other, and neither is defended.
constexpr std::string_view kFacing =
    "quad Kg1,Rd1,Pg2,Pi2/Ka6,Qd9,Pb6,Pb4/Kf12,Rh12,Pf11,Pi11/Kl7,Rl5,Pk7,Pk9 r rwgd - 0";

Evidence evidence_of(std::string_view start, std::string_view words, PerArmy<int> first = {}) {
  Position position = Position::parse(start);
  std::vector<TimedMove> moves;
  for (const std::string_view word : words_of(words)) {
    moves.push_back({position, parse_move(position.variant(), word)});
    position.apply(moves.back().move);
  }
  return gather_evidence(moves, first);
}

TEST(FairPlay, AFreeCaptureIsTakenOrSpared) {
  const Evidence evidence = evidence_of(kFacing, "i2i3 b4c4 i11i10 k9j9 d1d9");
  EXPECT_THAT(evidence.dealings[Red][White].captures_spared, ElementsAre(0));
  EXPECT_THAT(evidence.dealings[White][Red].captures_spared, ElementsAre(1));
  EXPECT_THAT(evidence.dealings[Red][White].captures_taken, ElementsAre(4));
  EXPECT_THAT(evidence.dealings[Red][White].attacks, ElementsAre(4));
  EXPECT_THAT(evidence.dealings[White][Red].pieces_given, ElementsAre(1));
  EXPECT_EQ(evidence.dealings[Red][Green].moves, 2);
  EXPECT_THAT(evidence.dealings[Red][Green].attacks, IsEmpty());
}

TEST(FairPlay, AKingIsGivenOnlyIfItCouldBeSaved) {
  EXPECT_THAT(evidence_of("quad Kg1,Rd1/Ka6,Rh9/Kf12/Kl7 r rwgd - 0", "g1h1 h9h1")
                  .dealings[Red][White]
                  .kings_given,
              ElementsAre(0));
  EXPECT_THAT(evidence_of("quad Kj1/Ka6,Rj9,Ri9,Rd2/Kf12/Kl7 r rwgd - 0", "j1i1 i9i1")
                  .dealings[Red][White]
                  .kings_given,
              IsEmpty());
}

TEST(FairPlay, WhatAThirdPlayerLaysOpenIsNoGift) {
  // White's knight uncovers Green's rook.
  const Evidence evidence =
      evidence_of("quad Kg1,Pi2/Ka6,Ng6/Kf12,Rg11/Kl7 r rwgd - 0", "i2i3 g6e7 g11g1");
  EXPECT_THAT(evidence.dealings[Green][Red].attacks, ElementsAre(2));
  EXPECT_THAT(evidence.dealings[Red][Green].kings_given, IsEmpty());
}

TEST(FairPlay, AnOverlookedCheckMarksNoPairThatFoughtAndNorDoEvenLosses) {
  const Dealings gave_king{.kings_given = {9}};
  EXPECT_GE(teaming_weight(gave_king, {.attacks = {10}}), kMarkedWeight);
  EXPECT_LT(teaming_weight(gave_king, {.attacks = {2, 4, 10}}), kMarkedWeight);
  const Dealings careless{.attacks = {2, 4, 6}, .pieces_given = {1, 3, 5}};
  EXPECT_LT(teaming_weight(careless, careless), kMarkedWeight);
  EXPECT_GE(teaming_weight({.pieces_given = {1, 3, 5, 7}}, {.attacks = {2, 4, 6, 8}}),
            kMarkedWeight);
}

TEST(FairPlay, PartnersAreNoRivalsAndASubstituteAnswersOnlyForHisOwnMoves) {
  const Evidence dual = evidence_of("dual" + std::string(kFacing.substr(4)), "i2i3 b4c4");
  EXPECT_EQ(dual.dealings[Red][Green].moves, 0);
  EXPECT_EQ(dual.dealings[Red][White].moves, 1);
  const Evidence later = evidence_of(kFacing, "i2i3 b4c4 i11i10 k9j9 i3i4", {4, 0, 0, 0});
  EXPECT_THAT(later.dealings[Red][White].captures_spared, ElementsAre(4));
  EXPECT_THAT(later.dealings[White][Red].captures_spared, IsEmpty());
}

TEST(FairPlay, AStrongerPlayerHasMoreOfTheComputersMovesAndAProgramEvenTimes) {
  std::vector<TimedMove> moves = play_with_partners(Variant::Star, {4, 2, 2, 2}, {}, 1);
  moves.erase(moves.begin() + std::min<std::ptrdiff_t>(std::ssize(moves), 200), moves.end());
  for (int index = 0; TimedMove & move : moves) {
    const bool is_red = move.before.player_to_move() == Red;
    move.used = Millis(is_red ? 5000 + index : 500 << (index / 4 % 6));
    ++index;
  }
  const Evidence evidence = gather_evidence(moves);
  const auto share = [&](Army player) {
    return 1.0 * evidence.conduct[player].computer_moves.size() / evidence.conduct[player].choices;
  };
  EXPECT_GT(share(Red), share(Green));
  EXPECT_EQ(std::ssize(evidence.conduct[Red].even_times), evidence.conduct[Red].timed);
  EXPECT_LT(2 * std::ssize(evidence.conduct[Green].even_times), evidence.conduct[Green].timed);
}

TEST(FairPlay, PlantedPartnersOutweighTheHonestPairBesideThem) {
  for (const Variant game : {Variant::Quad, Variant::Star}) {
    int planted = 0;
    int honest = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      const auto all =
          gather_evidence(play_with_partners(game, {3, 3, 3, 3}, {{Red, White}}, seed)).dealings;
      planted += teaming_weight(all[Red][White], all[White][Red]);
      honest += teaming_weight(all[Green][Dark], all[Dark][Green]);
    }
    EXPECT_GE(planted, kMarkedWeight) << variant_text(game);
    EXPECT_LT(honest, kMarkedWeight) << variant_text(game);
  }
}

}  // namespace
}  // namespace sakkok::fair_play
