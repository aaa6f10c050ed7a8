#include <gmock/gmock.h>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/analysis/advice.h"
#include "client/core/analysis/position_editor.h"
#include "client/core/analysis/study.h"
#include "engine/rules/board.h"
#include "engine/rules/notation.h"

namespace sakkok::client {
namespace {

Move square_move(std::string_view text) { return parse_move(Variant::Quad, text); }

GameRecord game_with_a_resignation() {
  return read_records(R"([Game "quad"] [Clock "60+0"]
      e3e4 c5d5 <resign green> j5i5 f3f4 c6d6 j6i6)")
      .front();
}

TEST(Study, FollowingTheGamesOwnMovesIsNoBranchAndSkipsForcedPasses) {
  Study study(game_with_a_resignation());
  EXPECT_EQ(study.play(1, square_move("c5d5")), 3);
  EXPECT_FALSE(study.branch_point());
}

TEST(Study, ABranchKeepsWhoHadLeftAndLeavesTheGameUntouched) {
  const GameRecord record = game_with_a_resignation();
  Study study(record);
  study.play(4, square_move("h3h4"));
  EXPECT_EQ(study.line().position(), record.game.positions()[4].after(square_move("h3h4")));
  EXPECT_EQ(study.branch_point(), 4);
  study.play(1, square_move("c8d8"));
  EXPECT_TRUE(study.line().is_playing(Army::Green));
  EXPECT_EQ(study.branch_point(), 1);
  study.return_to_original();
  EXPECT_EQ(study.line().position(), record.game.position());
}

TEST(Study, AnIllegalMoveChangesNothing) {
  Study study(game_with_a_resignation());
  EXPECT_THROW(study.play(0, square_move("e3e9")), Error);
  EXPECT_EQ(study.line().move_count(), 8);
}

TEST(Advice, NamesAWinningShot) {
  const Position position = Position::parse("dual Kg1,Af4/Kf10/Kc12/Pk7 r rwgd - 0");
  EXPECT_EQ(advice_caption(position, think({position, {}, 4, std::chrono::minutes(1)}, false)),
            "Red wins:  Af4-f3*f10");
}

TEST(Advice, AnEvenGameOfFourIsNoLead) {
  const Position start = Position::start(Variant::Quad);
  EXPECT_LT(std::abs(Searcher().search(start, {.max_nodes = 2'000}).score), 100);
  EXPECT_EQ(advice_caption(start, {.score = 0}), "Red +0.0:");
  const LanguageScope hungarian(Language::Hungarian);
  EXPECT_EQ(advice_caption(start, {.score = -150}), "Piros -1,5:");
}

TEST(Advice, AReviewSaysWhatWasOverlookedAndWhoseMistakesComeFirst) {
  const Game game = read_records(R"([Game "dual"] [RedAccount "7"] [WhiteLevel "2"]
      [GreenLevel "2"] [DarkLevel "2"] [Position "dual Kg1,Pd3,Qc2/Ka6,Rg7/Pe10/Kl7 r rwgd - 0"]
      d3d4 g7g1)")
                        .front()
                        .game;
  const PerArmy<bool> red{true};
  EXPECT_EQ(seats_of_viewer(game, {}), red);
  EXPECT_EQ(seats_of_viewer(game, AccountId{7}), red);
  EXPECT_EQ(seats_of_viewer(game, AccountId{8}), PerArmy<bool>{});
  const GameReview review = review_game(moves_to_review(game), {.is_viewer = red}).value();
  EXPECT_EQ(review_summary(review, red),
            "The review found 1 decisive mistake. You made 1, and yours come first.");
  EXPECT_THAT(mistake_sentence(game, review.mistakes.at(0)),
              testing::StartsWith(
                  "Red played d3-d4 here. It lets White take the king: Rg7xg1. Better was "));
}

TEST(PositionEditor, RebuildsEachStartFromRedsArrayAlone) {
  for (const Variant game : kVariants) {
    const Position start = Position::start(game);
    PositionEditor editor(start);
    editor.clear();
    EXPECT_THROW(editor.position(), Error);
    for (const Cell cell : start.board().cells()) {
      const auto piece = start.at(cell);
      if (piece && piece->army == Army::Red) editor.put(cell, piece);
    }
    editor.copy_to_all(Army::Red);
    EXPECT_EQ(editor.position().text(), start.text());
  }
}

TEST(PositionEditor, KeepsOneKingAndGivesAKinglessArmyAnOwner) {
  PositionEditor editor(Position::parse("quad Kg1/Ka6,Pc5/Kf12/Kl7 r rwgd - 0"));
  editor.put(square_move("a6a7").from, Piece{Army::Red, PieceKind::King});
  editor.set_owner(Army::White, Army::Dark);
  EXPECT_EQ(editor.position().text(), "quad Ka6/Pc5/Kf12/Kl7 r rdgd - 0");
  editor.set_variant(Variant::Dual);
  EXPECT_EQ(editor.position().text(), "dual Ka6/Pc5/Kf12/Kl7 r rwgd - 0");
}

TEST(PositionEditor, ARookThatLeavesItsHomeLosesItsCastling) {
  PositionEditor editor(Position::parse("star Ra1,Ke1,Rh1/Ke5/Ke9/Ke13 r rwgd a1,h1 0"));
  const Move rook = parse_move(Variant::Star, "a1b2");
  editor.move(rook.from, rook.to);
  EXPECT_EQ(editor.position().text(), "star Ke1,Rh1,Rb2/Ke5/Ke9/Ke13 r rwgd h1 0");
}

TEST(PositionEditor, RefusesAnArrayThatWouldMeetItself) {
  PositionEditor editor(Position::parse("quad Kg1,Rf6,Rf7/Ka6/Kf12/Kl7 r rwgd - 0"));
  const PositionSetup before = editor.setup();
  EXPECT_THROW(editor.copy_to_all(Army::Red), Error);
  EXPECT_EQ(editor.setup(), before);
}

}  // namespace
}  // namespace sakkok::client
