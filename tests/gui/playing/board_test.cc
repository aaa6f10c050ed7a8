#include <gmock/gmock.h>

#include "tests/gui/playing/steps.h"

namespace sakkok {
namespace {

TEST(PlayingTheBoard, AShotASwapAPromotionAndAnAnnexedArmysMove) {
  const TemporaryFolder folder;
  DrivenWindow window(game_from(folder, "quad Kg1,Af4,Pd11/Ka6,Pe7/Kf10,Rh9/Kl7,Pf7 r rwgd - 0"));

  click_move(window, "f4", "f3");
  window.wait_for_text("moves/0", "Af4-f3*f10");
  wait_for_piece(window, "f10", "");
  window.wait_for_text("seats/green", "Place 4");

  window.drag("board/e7", "board/f7");
  wait_for_piece(window, "f7", "white P");
  wait_for_piece(window, "e7", "dark P");

  window.wait_for_text("game.status", "Green (Red)");
  click_move(window, "h9", "h7");
  wait_for_piece(window, "h7", "green R");
  window.wait_for_text("board/danger", "l7");
  window.wait_for_text("game.status", "Your king can be taken");

  window.type("l7l8");
  window.press("Return");
  wait_for_piece(window, "l8", "dark K");

  click_move(window, "d11", "d12");
  window.screenshot("promotion");
  window.click("board/promote-A");
  wait_for_piece(window, "d12", "red A");
  EXPECT_EQ(window.text("moves/4"), "d11-d12=A");
}

TEST(PlayingTheBoard, MarksTheMovesThatExposeTheKingAndOnRequestTheCellsUnderFire) {
  const TemporaryFolder folder;
  DrivenWindow window(game_from(folder, "quad Kg1,Pd3/Ka6,Rh7/Af8,Kf12/Kl7 r rwgd - 0"));
  window.click("board/g1");
  window.wait_for_text("board/unsafe", "f2");
  EXPECT_FALSE(window.shows("board/crosshairs"));
  window.press("ctrl+f");
  window.wait_for_text("board/crosshairs", "f2");
  window.screenshot("unsafe-moves");
}

TEST(PlayingTheBoard, WhereThereIsRoomEachPlayerSitsByHisSide) {
  const TemporaryFolder folder;
  DrivenWindow window(game_from(folder, "quad Kg1,Rd6/Ka6,Pc6/Kf12/Kl7,Rk9 r rwgd - 0"));
  click_move(window, "d6", "c6");
  window.wait_for_text("seats/red/captures", "P×1 +1");
  window.press("F9");
  window.wait_until("White at the left", [&] {
    return window.wait_for("seats/white").x < window.wait_for("board/a6").x;
  });
  window.screenshot("seats-by-the-board");
  EXPECT_GT(window.wait_for("seats/red").y, window.wait_for("board/g1").y);
  EXPECT_LT(window.wait_for("seats/green").y, window.wait_for("board/f12").y);
}

TEST(PlayingTheBoard, BothBranchesOfAForkedDiagonalAlsoOnATurnedBoard) {
  const TemporaryFolder folder;
  DrivenWindow window(game_from(folder, "star Ke1,Bb2/Ke5,Rb6/Ke9/Ke13,Qb14 r rwgd - 0"));

  click_move(window, "b2", "d12");
  window.wait_for_text("game.status", "forbidden area");
  click_move(window, "b2", "b14");
  wait_for_piece(window, "b14", "red B");

  window.click("offline.undo");
  wait_for_piece(window, "b14", "dark Q");
  const int height_of_white = window.wait_for("board/e5").y;
  window.click("game.turn");
  window.wait_until("White at the bottom",
                    [&] { return window.wait_for("board/e5").y > height_of_white + 100; });
  window.drag("board/b2", "board/b6");
  wait_for_piece(window, "b6", "red B");

  window.drag("board/a1", "board/h5", DrivenWindow::Mouse::Right);
  window.wait_for_text("board/arrows", "1");
  window.press("Left");
  wait_for_piece(window, "b6", "white R");
  window.click("moves/0");
  wait_for_piece(window, "b6", "red B");
  EXPECT_FALSE(window.shows("moves/1"));
}

}  // namespace
}  // namespace sakkok
