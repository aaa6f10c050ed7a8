#include <list>

#include "client/core/remote/remote_game.h"
#include "engine/rules/names.h"
#include "tests/gui/club/club_window.h"

namespace sakkok {
namespace {

struct FirstMove {
  Variant variant;
  const char* from;
  const char* to;
};

void PrintTo(const FirstMove& move, std::ostream* out) { *out << variant_name(move.variant); }

class EachBoard : public ClubWindow, public testing::WithParamInterface<FirstMove> {};
INSTANTIATE_TEST_SUITE_P(Window, EachBoard,
                         testing::Values(FirstMove{Variant::Quad, "e3", "e4"},
                                         FirstMove{Variant::Star, "e2", "e4"}));

TEST_P(EachBoard, APlayerLogsInAndHisClickedMoveIsInTheDatabase) {
  const auto [variant, from, to] = GetParam();
  start_round(
      create_championship({.name = "Téli kupa", .game = ten_minutes(variant), .rounds = 3}));
  MemberWindow window(
      {.arguments = {format_invitation(club.invitation())}, .language = current_language()});
  window.log_in(seated[Army::Red]->account.login);
  window.move(from, to);
  window.wait_until("the stored move", [&] { return !stored_moves().empty(); });
  EXPECT_THAT(stored_moves(), testing::ElementsAre(std::string(from) + to));

  play_any(3);
  window.wait_for("moves/3");
  window.look("table-" + variant_name(variant));
  EXPECT_FALSE(window.shows("table.review"));
}

TEST_F(HungarianClubWindow, AStartingRoundOpensTheBoardWhichSaysWhoIsAwaited) {
  api::GameSettings settings = ten_minutes(Variant::Pair);
  settings.waiting_ms = std::chrono::minutes(5);
  const ChampionshipId id =
      create_championship({.name = "Téli kupa", .game = settings, .rounds = 3});
  MemberWindow window = window_of(*members[0]);
  window.wait_for_text("home.next/0",
                       tr("Round {} comes next. Your board will open by itself.", 1));
  start_round(id);
  window.wait_for_text("table.occasion", "Téli kupa");
  window.wait_for_text("table.remark", "4:");
  window.look("table-waiting");

  std::list<client::RemoteGame> others;
  for (Member* member : std::span(members).subspan(1)) {
    others.emplace_back(
        *member, game_id, [](const auto&) {}, [](const auto&) {});
  }
  window.wait_until_gone("table.remark");
  window.wait_for("table.hand-over");
  window.look("table-pair");
  EXPECT_TRUE(game().has_started());
}

TEST_F(ClubWindow, TheNextRoundsBoardTakesThePlaceOfTheFinishedOneAndTheKeyboard) {
  const ChampionshipId id =
      create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Quad), .rounds = 3});
  start_round(id);
  const std::string first_table = fmt::format("nav.club/game/{}", raw(game_id));
  MemberWindow window = window_of(*members[0]);
  window.wait_for("table.resign");
  let_red_win();
  window.wait_for("table.review");
  start_round(id, 2);
  window.wait_for_text("table.occasion", tr("{0}, round {1}, table {2}", "Winter Cup", 2, 1));
  window.type("e3");
  window.wait_for_text("game.typed", "e3");
  EXPECT_FALSE(window.shows(first_table));
}

TEST_F(ClubWindow, AfterAnOutageItReconnectsByItselfAndAMoveMadeMeanwhileCountsOnce) {
  start_friendly(ten_minutes(Variant::Star));
  MemberWindow window = window_of(*members[0]);
  window.wait_for("board/e2");
  club.kill_server();
  window.wait_for_text("status.connection", tr("Reconnecting…"));
  window.move("e2", "e4");
  window.look("reconnecting");
  club.start_server();
  window.wait_for_text("status.connection", tr("Connected"));
  window.wait_until("the stored move", [&] { return !stored_moves().empty(); });
  play_any(1);
  window.wait_for("moves/1");
  window.look("reconnected");
  EXPECT_THAT(stored_moves(), testing::ElementsAre("e2e4", testing::_));
  EXPECT_FALSE(window.shows("alert"));
}

TEST_F(ClubWindow, ALongAnnouncementLeavesTheBoardWhereItIsAndIsShownOnAFullScreenToo) {
  const ChampionshipId id =
      create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Quad), .rounds = 3});
  start_round(id);
  MemberWindow window = window_of(*seated[Army::Red]);
  window.hover("board/g12");
  const DrivenWindow::Spot before = window.wait_for("board/g12");
  std::string text;
  for (int sentence = 0; sentence < 8; ++sentence) text += "Please be quiet in the hall. ";
  club.admin().call<api::rpc::Announce>({.championship_id = id, .text = text + "Thank you."});
  window.wait_for_text("announcement", "Please be quiet");
  window.look("table-announcement");
  EXPECT_EQ(window.wait_for("board/g12").y, before.y);

  window.press("F11");
  window.wait_until_gone("status.who");
  window.look("table-full-screen");
  window.click("announcement.all");
  window.wait_for_text("dialog.text", "Thank you.");
  window.click("dialog.cancel");
  window.wait_for("window/active");
  window.press("Escape");
  window.wait_for("status.who");
  window.click("announcement.close");
  window.wait_until_gone("announcement");
}

TEST_F(HungarianClubWindow, PlayersChatAndAgreeADraw) {
  start_friendly(ten_minutes(Variant::Quad));
  play_any(6);
  MemberWindow window = window_of(*members[1]);
  window.fill("table.chat", "Jó játékot! <b>&");
  window.press("Return");
  window.wait_for_text("table.log", "Szűcs Erzsébet: Jó játékot! <b>&");
  members[0]->call<api::rpc::SendChat>(
      {.game_id = game_id, .channel = api::ChatChannel::Table, .text = "Köszönöm."});
  for (const Army army : {Army::Red, Army::Green, Army::Dark})
    act(army, api::TableAction::OfferDraw);
  window.wait_for_text("table.remark", army_name(Army::Dark));
  window.wait_for_text("table.log", "Kovács Ödön: Köszönöm.");
  window.look("table-draw");
  window.click("table.draw");
  window.wait_for("table.review");
  window.look("table-over");
  EXPECT_EQ(window.text("verdict.headline"), tr("The game is drawn."));
  EXPECT_EQ(game().result()->ending, Ending::Agreement);
}

TEST_F(ClubWindow, ResigningAsksFirstAndPartnersTalkInPrivateAndHandOver) {
  start_friendly(ten_minutes(Variant::Dual));
  MemberWindow window = window_of(*members[0]);
  window.wait_for_text("seats/green", tr("Partner"));
  window.choose("table.channel", tr("Partners"));
  window.fill("table.chat", "Attack Dark");
  window.press("Return");
  window.wait_for_text("table.log", "Attack Dark");
  EXPECT_EQ(members[2]->call<api::rpc::GetGame>({game_id}).chat.size(), 1);
  EXPECT_EQ(members[1]->call<api::rpc::GetGame>({game_id}).chat.size(), 0);

  window.click("table.resign");
  window.click("dialog.cancel");
  window.wait_until_gone("dialog");
  EXPECT_FALSE(game().wants_to_resign(Army::Red));
  window.click("table.resign");
  window.accept();
  window.wait_for("table.play-on");
  window.look("table-resigning");
  window.click("table.play-on");
  window.wait_until_gone("table.remark");
  window.click("table.hand-over");
  window.accept();
  window.wait_until_gone("table.resign");
  EXPECT_EQ(game().exit_of(Army::Red), Exit::HandedOver);
}

TEST_F(ClubWindow, CorrespondenceGamesAreListedByDeadlineAndLeaveCanBeTaken) {
  start_friendly(days_a_move(7));
  start_friendly(days_a_move(5));
  play_any(1);
  start_friendly(days_a_move(3));
  club.advance(std::chrono::hours(2 * 24 + 15));
  MemberWindow window = window_of(*members[0]);
  window.wait_for_text("nav.club/home/badge", "2");
  window.wait_for_text("home.games/0/3", tr_count("{} hour", "{} hours", 8));
  window.wait_for_text("home.games/1/3", tr_count("{} day", "{} days", 4));
  window.wait_for_text("announcement", tr_count("{} hour", "{} hours", 8));
  window.look("home-correspondence");

  window.click("home.games/0");
  window.click("table.leave");
  window.fill("leave.days", "4");
  window.look("leave");
  window.accept();
  window.wait_for("table.end-leave");
  window.look("table-correspondence");
  EXPECT_EQ(game().clocks().leave_left(Army::Red), std::chrono::days(6));
  window.click("table.next");
  window.wait_for_text("table.occasion", tr_count("{} day", "{} days", 7));
  EXPECT_FALSE(window.shows(fmt::format("nav.club/game/{}", raw(game_id))));
}

TEST_F(HungarianClubWindow, AMinimisedWindowNotifiesOfACorrespondenceTurnAndOfItsDeadline) {
  start_friendly(days_a_move(1));
  WindowOptions options = options_of(*members[1]);
  options.notifications = true;
  MemberWindow window(options);
  window.wait_for("home.games/0");
  window.minimise();
  play_any(1);
  window.wait_for_notification(tr("Your move"));

  club.advance(std::chrono::minutes(20 * 60 + 30));
  club.restart_server();  // On reconnecting, the window sets its clock by the server's.
  window.wait_for_notification(
      tr("Time left for your move: {}", tr_count("{} hour", "{} hours", 3)));
}

TEST_F(ClubWindow, HisTurnSoundsAndTheComputerAdvisesHimOnlyOnceHisGameIsOver) {
  start_friendly(ten_minutes(Variant::Quad));
  MemberWindow window = window_of(*members[1]);
  window.wait_for("table.resign");
  window.click("nav.analysis");
  play_any(1);
  window.wait_for_sound();
  window.wait_for(fmt::format("nav.club/game/{}/badge", raw(game_id)));

  const std::string refusal =
      tr("The computer gives no advice while you are playing a game on the server.");
  window.click("analysis.computer");
  window.wait_for_text("analysis.advice", refusal);
  window.look("analysis-withheld");
  window.click("nav.offline");
  window.look("offline-set-up");
  window.click("setup.start");
  window.click("offline.hint");
  window.wait_for_text("dialog.text", refusal);
  window.click("dialog.cancel");
  EXPECT_EQ(window.text("board/arrows"), "0");

  let_red_win();
  window.click("nav.analysis");
  window.wait_for_text("board/arrows", "1");
  window.look("analysis");
}

TEST_F(ClubWindow, ASpectatorFindsAGameWatchesItsMovesAndCannotMove) {
  start_friendly(ten_minutes(Variant::Star));
  MemberWindow window = window_of(club.add_member("Néző Pál"));
  window.click("nav.club/watch");
  window.row_with("games", "Varga Anna");
  window.wait_for("games.open");
  window.look("watch");
  window.click("games.open");
  window.move("e2", "e4");
  play_any(2);
  window.wait_for("moves/1");
  window.look("table-spectator");
  EXPECT_EQ(window.text("board/e2"), "red P");
  EXPECT_FALSE(window.shows("table.resign"));
  EXPECT_FALSE(window.shows("table.review"));
}

}  // namespace
}  // namespace sakkok
