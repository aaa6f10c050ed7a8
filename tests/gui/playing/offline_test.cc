#include <gmock/gmock.h>

#include "client/core/help/topics.h"
#include "engine/puzzles/puzzle.h"
#include "engine/rules/notation.h"
#include "tests/gui/playing/steps.h"

namespace sakkok {
namespace {

TEST(PlayingOffline, AGameAgainstComputersIsSavedAndReopenedAndSurvivesACrash) {
  const TemporaryFolder folder;
  DrivenWindow window;
  window.click("nav.offline");
  window.fill("setup.name.red", "Anna");
  window.click("setup.clocks");
  window.click("setup.start");
  click_move(window, "e3", "e4");
  const std::string darks_move = window.text("moves/3");
  window.click("offline.hint");
  window.wait_for_text("game.status", "The computer suggests");
  window.wait_for_text("board/arrows", "1");

  window.press("ctrl+s");
  window.answer_file_dialog(folder.path() / "esti");
  window.wait_until("the file", [&] { return exists(folder.path() / "esti.sakk"); });
  window.click("offline.new");
  window.choose("setup.variant", "STAR");
  window.click("setup.start");
  wait_for_piece(window, "e1", "red K");

  window.press("ctrl+o");
  window.answer_file_dialog(folder.path() / "esti.sakk");
  wait_for_piece(window, "g1", "red K");
  EXPECT_EQ(window.text("moves/3"), darks_move);
  window.wait_for_text("seats/red", "Anna");
  window.wait_for_text("game.status", "paused");
  window.click("offline.pause");
  click_move(window, "h3", "h4");
  const std::string later_move = window.text("moves/7");

  window.crash();
  window.start();
  window.click("nav.offline");
  EXPECT_EQ(window.text("moves/7"), later_move);
}

TEST(PlayingOffline, AnUnsavedGameIsGivenUpOnlyAfterAQuestionAndABadFileNamesItsFault) {
  const TemporaryFolder folder;
  write_file(folder.path() / "rossz.sakk", "[Game \"quad\"]\ne3e4\nc5c9\n");
  DrivenWindow window(game_from(folder, "quad Kg1/Ka6/Kf12/Kl7 r rwgd - 0"));
  click_move(window, "g1", "g2");
  window.press("ctrl+o");
  window.answer_file_dialog(folder.path() / "rossz.sakk");
  window.wait_for_text("dialog.text", "rossz.sakk cannot be opened");
  window.click("dialog.cancel");

  window.click("offline.new");
  window.click("setup.start");
  window.click("dialog.cancel");
  window.click("setup.back");
  EXPECT_EQ(window.text("moves/0"), "Kg1-g2");
}

TEST(PlayingOffline, OneWhoIsOutSkipsToTheResultAndFindsTheGameAgainAfterARestart) {
  DrivenWindow window({.dark = true});
  window.click("nav.offline");
  window.click("setup.start");
  click_move(window, "e3", "e4");
  window.wait_for("moves/3");
  window.click("offline.resign");
  window.click("dialog.ok");
  window.wait_for_text("verdict.headline", "You are out, in place 4.");
  window.screenshot("offline-out");
  window.click("offline.skip");
  window.wait_for_text("verdict.lines/3", "Place 4 | Red");
  window.screenshot("offline-end");
  window.click("offline.new");
  window.click("setup.start");

  EXPECT_EQ(window.quit(), 0);
  window.start();
  window.click("nav.offline");
  window.press("ctrl+n");
  window.click("setup.finished");
  window.wait_for_text("finished/0", "4. Red");
  EXPECT_FALSE(window.shows("finished/1"));
  window.screenshot("offline-finished");
  window.click("dialog.ok");
  window.wait_for("review.graph");
}

TEST(Menus, ShowTheirTicksFromTheStartAndFollowEveryChange) {
  DrivenWindow window;
  window.click("nav.analysis");
  EXPECT_EQ(window.text("window/menu/Coordinates"), "1");
  EXPECT_EQ(window.text("window/menu/The system's language"), "1");
  window.press("alt+b");
  window.screenshot("board-menu");
  window.press("c");
  window.wait_for_text("window/menu/Coordinates", "0");
  window.press("alt+v");
  window.press("e");
  window.wait_for_text("window/menu/English", "1");
  EXPECT_EQ(window.text("window/menu/The system's language"), "0");
  EXPECT_EQ(window.text("window/menu/Coordinates"), "0");
}

TEST(ScreenReaders, AreToldTheRoleAndTheNameOfEachPaintedControl) {
  DrivenWindow window;
  window.click("nav.analysis");
  click_move(window, "e3", "e4");
  window.wait_for_text("spoken/board", "image: Board. Red: e3-e4.");
  EXPECT_EQ(window.text("spoken/nav.analysis"), "push button: Analysis board");
  EXPECT_EQ(window.text("spoken/sidebar.fold"), "push button: Fold the sidebar away (F9)");
  EXPECT_EQ(window.text("spoken/game.status"), "label: To move: White.");
  EXPECT_THAT(window.text("spoken/moves"), testing::StartsWith("list: Moves: Red: e3-e4."));
}

TEST(Analysing, AFinishedGameIsReviewedAndItsMistakeShownWithABetterMove) {
  const TemporaryFolder folder;
  write_file(folder.path() / "vége.sakk", R"([Game "dual"]
      [Position "dual Kg1,Pd3,Qc2/Ka6,Rg7/Pe10/Kl7 r rwgd - 0"]
      d3d4 g7g1)");
  DrivenWindow window({.arguments = {(folder.path() / "vége.sakk").string()}});
  window.click("review.graph/mistake-0");
  window.wait_for_text("game.status",
                       "Red played d3-d4 here. It lets White take the king: Rg7xg1.");
  window.wait_for_text("board/arrows", "2");

  click_move(window, "g1", "h1");
  window.wait_for_text("moves/0", "Kg1-h1");
  window.click("review.back");
  window.wait_for_text("moves/1", "Rg7xg1");
  EXPECT_EQ(window.text("moves/0"), "d3-d4");
}

TEST(Analysing, APositionIsMadeInTheEditorAndTheComputerFindsItsShot) {
  DrivenWindow window;
  window.click("nav.analysis");
  window.click("analysis.edit");
  window.click("editor.clear");
  window.click("dialog.ok");
  window.wait_for("dialog.error");

  window.click("editor.palette/red-K");
  window.click("editor.board/g1");
  window.click("editor.copy");
  window.click("editor.palette/red-A");
  window.click("editor.board/e5");
  window.drag("editor.board/e5", "editor.board/f6");
  window.wait_for_text("editor.text", "quad Kg1,Af6/Ka6/Kf12/Kl7 r rwgd - 0");
  window.click("dialog.ok");

  wait_for_piece(window, "f6", "red A");
  window.click("analysis.computer");
  window.wait_for_text("analysis.advice", "Af6-f5*f12");
  EXPECT_EQ(window.text("board/arrows"), "1");
}

TEST(Learning, F1OpensTheScreensHelpAndALessonIsSolvedInHungarian) {
  DrivenWindow window({.language = Language::Hungarian});
  window.click("nav.analysis");
  window.press("F1");
  window.wait_for_text("help.text", "Elemzés és kiértékelés");

  // The lessons are scrolled out of view.
  window.tab_to("help.topics");
  window.press("Home");
  window.click(window.row_with("help.topics", "Menekülő lépés"));
  window.wait_for_text("lesson.text", "Ugorjon");
  click_move(window, "g1", "e1");
  window.wait_for_text("lesson.text", "nem ez a megoldás");
  click_move(window, "g1", "g3");
  window.wait_for_text("lesson.text", "megmenekült");
  window.click("lesson.next");
  window.wait_for_text("help.text", "Bekebelezés");
  EXPECT_EQ(window.quit(), 0);
}

TEST(Learning, TheShotLessonExplainsTheRecoilAndTakesTypedMoves) {
  DrivenWindow window;
  window.click("nav.help");
  window.click(window.row_with("help.topics", "Shot"));
  click_move(window, "f4", "f10");
  window.wait_for_text("lesson.text", "to hit f10, step it back to f3");
  window.screenshot("lesson-recoil");
  window.click("board/f3");
  window.wait_for_text("lesson.text", "A hit!");
  window.press("Return");
  window.wait_for_text("lesson.text", "diagonals");
  window.type("d4c3\n");
  window.wait_for_text("lesson.text", "No wall");
}

TEST(Learning, APuzzleIsMissedAndSolvedAndTheNextOneIsRemembered) {
  const Puzzle first = puzzles_of(Variant::Star).front();
  const std::vector<Move> moves = first.position.legal_moves();
  DrivenWindow window({.language = Language::Hungarian});
  const auto open_puzzles = [&] {
    window.click("nav.help");
    window.click(window.row_with("help.topics", "STAR-feladványok"));
  };
  open_puzzles();
  window.wait_for_text("lesson.progress", "1/");
  window.fill("lesson.typed", move_text(Variant::Star, moves[moves[0] == first.solution ? 1 : 0]));
  window.press("Return");
  window.wait_for_text("lesson.text", "ezt lépi");
  window.screenshot("puzzle-wrong");
  window.fill("lesson.typed", move_text(Variant::Star, first.solution));
  window.press("Return");
  window.wait_for_text("lesson.text", "Így van");
  window.click("lesson.next");
  window.click("puzzle.skip");
  window.wait_for_text("lesson.progress", "3/");
  EXPECT_EQ(window.quit(), 0);
  window.start();
  open_puzzles();
  window.wait_for_text("lesson.progress", "3/");
}

TEST(Learning, EachArrowKeyInTheContentsIsOneTopicHoweverFastTheyCome) {
  const LanguageScope language(Language::English);
  const auto& topics = client::help_topics();
  DrivenWindow window;
  const auto press_to_the_end = [&](const std::string& key) {
    std::string keys;
    for (std::size_t count = 1; count < topics.size(); ++count) keys += key + ' ';
    window.press(keys);
  };
  window.click("nav.help");
  window.click("help.topics/1");
  press_to_the_end("Down");
  window.wait_for_text("help.text", client::topic_title(topics.back()));
  press_to_the_end("Up");
  window.wait_for_text("help.text", client::topic_title(topics.front()));
}

TEST(Learning, TheKeyboardLeadsThroughEveryPageOfTheHelp) {
  const LanguageScope language(language_to_test(Language::English));
  DrivenWindow window({.language = current_language()});
  window.click("nav.help");
  window.click("help.topics/1");
  for (const client::Topic& topic : client::help_topics()) {
    window.wait_for_text("help.text", client::topic_title(topic));
    window.screenshot(fmt::format("help-{}-{}", language_tag(current_language()), topic.name));
    window.press("Down");
  }
  EXPECT_EQ(window.quit(), 0);
}

}  // namespace
}  // namespace sakkok
