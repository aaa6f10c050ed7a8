#include <deque>
#include <set>

#include "api/lobby.h"
#include "engine/rules/board.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"
#include "tests/gui/club/club_window.h"

namespace sakkok {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// The first step of a knight's shortest way to that king.
Move step_towards_king(const Position& position, Army victim) {
  std::deque<std::pair<Cell, std::optional<Move>>> ways;
  std::set<Cell> reached;
  for (const Cell cell : position.board().cells()) {
    if (position.at(cell) == Piece{position.to_move(), PieceKind::Knight})
      ways.emplace_back(cell, std::nullopt);
  }
  for (; !ways.empty(); ways.pop_front()) {
    const auto [from, first] = ways.front();
    for (const Cell to : position.board().knight_targets(from)) {
      const Move step = first.value_or(Move{from, to});
      if (to == position.king_of(victim)) return step;
      if (!position.at(to) && reached.insert(to).second) ways.emplace_back(to, step);
    }
  }
  throw std::logic_error("no knight reaches the king");
}

Move harmless_pawn_move(const Position& position) {
  for (const Move move : position.legal_moves()) {
    const bool is_pawns = position.at(move.from).value_or(Piece{}).kind == PieceKind::Pawn;
    if (is_pawns && !position.at(move.to) && !move.promotion) return move;
  }
  throw std::logic_error("no pawn can move");
}

class FourWindows : public ClubWindow {
 protected:
  FourWindows() {
    for (Member* member : members) windows.emplace_back(options_of(*member));
  }

  MemberWindow& window(Army player) { return windows.at(index_of(player)); }

  GameId game_in_play() {
    const auto games =
        members[0]->call<api::rpc::ListGames>({.states = {api::GameState::Running}}).games;
    return games.empty() ? GameId{} : games.front().summary.game_id;
  }

  // Each move is typed into its player's window.
  void let_red_take_the_king_of(Army victim) {
    for (Game now = game(); now.is_playing(victim); now = game()) {
      const Position& position = now.position();
      const Move move = position.to_move() == Army::Red ? step_towards_king(position, victim)
                                                        : harmless_pawn_move(position);
      MemberWindow& mover = window(now.player_to_move());
      if (now.move_count() > 0) mover.wait_for(fmt::format("moves/{}", now.move_count() - 1));
      mover.type(move_text(now.variant(), move) + "\n");
      mover.wait_until("the stored move", [&] { return game().move_count() > now.move_count(); });
    }
  }

  std::deque<MemberWindow> windows;
};

TEST_F(FourWindows, GoFromAnOpenTableThroughAWholeGameWithOneOutEarlyToARematch) {
  using enum Army;
  for (MemberWindow& each : windows) each.wait_for("home.friendly");
  window(Red).click("nav.club/lobby");
  window(Red).row_with("lobby.online", "Varga Anna");
  window(Red).look("lobby-empty");
  window(Red).click("lobby.new");
  window(Red).choose("friendly.variant", "STAR");
  window(Red).choose("friendly.seat1", "Szűcs Erzsébet");
  window(Red).accept();
  window(Red).fill("lobby.chat", "Two seats free <b>&");
  window(Red).press("Return");

  window(White).wait_for_text("announcement", "Kovács Ödön");
  EXPECT_EQ(window(White).text("nav.club/lobby/badge"), "1");
  EXPECT_TRUE(window(White).shows("home.friendly"));
  window(White).click("announcement.open");
  window(White).wait_for_text("lobby.log", "Kovács Ödön: Two seats free <b>&");
  window(White).look("lobby-invited");
  window(White).click("lobby.table/1/accept");
  window(Red).wait_for_text("lobby.table/1/state",
                            tr_count("{} seat is free.", "{} seats are free.", 2));
  window(Red).look("lobby-host");
  for (const Army army : {Green, Dark}) {
    EXPECT_EQ(game_in_play(), GameId{});
    window(army).click("nav.club/lobby");
    window(army).click(fmt::format("lobby.table/1/{}/sit", index_of(army)));
  }
  for (MemberWindow& each : windows) each.wait_for("table.resign");
  game_id = game_in_play();
  window(Red).wait_for_text(fmt::format("nav.club/game/{}", raw(game_id)),
                            "Szűcs Erzsébet, Tóth Győző, Varga Anna");
  EXPECT_THAT(window(Red).text(fmt::format("nav.club/game/{}", raw(game_id))),
              testing::StartsWith("Szűcs Erzsébet, Tóth Győző, Varga Anna"));

  let_red_take_the_king_of(White);
  const std::string red = "Kovács Ödön (" + army_name(Red) + ")";
  const std::string taken =
      tr("{0} took the king of {1}.", red, "Szűcs Erzsébet (" + army_name(White) + ")");
  window(Dark).wait_for_text("board/notice", taken);
  window(Dark).wait_for_text("table.log", taken);
  window(Dark).wait_for_text(fmt::format("moves/{}/note", game().move_count() - 1), taken);
  window(Dark).look("king-taken");
  window(White).wait_for_text("verdict.headline", tr("You are out, in place {}.", 4));
  EXPECT_EQ(window(White).text("verdict.detail"), tr("{} took your king.", red));
  EXPECT_TRUE(window(White).shows("table.go"));
  window(White).look("out");
  window(White).click("table.try");
  window(White).click("private.close");
  window(White).click("table.watch");
  window(White).wait_for_text("game.status", tr("You are out, in place {}.", 4));

  window(Green).click("table.resign");
  window(Green).accept();
  window(Green).wait_for_text("verdict.headline", tr("You are out, in place {}.", 3));
  let_red_take_the_king_of(Dark);
  window(Red).wait_for_text("verdict.headline", tr("You have won!"));
  window(Red).look("won");
  window(White).wait_for_text("verdict.headline", tr("{} has won.", red));
  EXPECT_THAT(window(White).text("verdict.lines/1"),
              HasSubstr(tr("Place {}", 2) + " | Varga Anna"));
  EXPECT_EQ(window(White).text("table.channel"), tr("Table"));
  window(White).fill("table.chat", "Again?");
  window(White).press("Return");
  window(Red).wait_for_text("table.log", "Szűcs Erzsébet: Again?");

  const GameId first = game_id;
  window(White).click("table.rematch");
  for (const Army army : {Red, Green, Dark}) {
    window(army).wait_for_text("verdict.outlook", tr("{} offers a rematch.", "Szűcs Erzsébet"));
    if (army == Green) window(army).look("rematch");
    window(army).click("table.rematch");
  }
  for (MemberWindow& each : windows) {
    each.wait_for("table.resign");
    each.wait_until_gone(fmt::format("nav.club/game/{}", raw(first)));
  }
  game_id = game_in_play();
  for (const Army army : kArmies)
    EXPECT_EQ(game().occupant(next_army(army)).account, members.at(index_of(army))->id());
}

TEST_F(ClubWindow, AGameThatAnotherSetsUpNeitherTakesTheScreenNorStartsHisClock) {
  MemberWindow window = window_of(*members[0]);
  window.wait_for("home.friendly");
  api::CreateFriendlyGameRequest request{.settings = ten_minutes(Variant::Quad)};
  request.settings.waiting_ms = std::chrono::minutes(5);
  request.players = {
      {members[0]->id()}, {members[1]->id()}, {.computer_level = 1}, {.computer_level = 1}};
  game_id = members[1]->call<api::rpc::CreateFriendlyGame>(request).game_id;
  window.wait_for_text("announcement", "Szűcs Erzsébet");
  const std::string page = fmt::format("nav.club/game/{}", raw(game_id));
  EXPECT_FALSE(window.shows(page));

  EXPECT_EQ(window.quit(), 0);
  window.start();
  window.wait_for_text("announcement", "Szűcs Erzsébet");
  EXPECT_FALSE(window.shows(page));
  EXPECT_THAT(members[1]->call<api::rpc::GetGame>({game_id}).present,
              testing::ElementsAre(Army::Green, Army::Dark));
  // By keyboard, as the message still moves while the new window takes its size.
  window.tab_to("announcement.open");
  window.press("Return");
  window.wait_for("table.call-off");
}

TEST_F(HungarianClubWindow, TheKeyboardOpensATableWithAnyClockAndACalledOffGameLeavesNoEntry) {
  MemberWindow window = window_of(*members[0]);
  window.wait_for("home.friendly");
  window.press("ctrl+Tab");
  window.tab_to("lobby.new");
  window.press("Return");
  window.tab_to("friendly.clock");
  window.press("End");
  window.tab_to("friendly.base");
  window.type("7");
  window.tab_to("friendly.bonus");
  window.type("4");
  window.tab_to("friendly.random");
  window.press("space");
  window.look("friendly");
  window.press("Return");
  window.wait_until_gone("dialog");
  window.wait_for_text("lobby.table/1/terms", tr("random seats"));
  window.tab_to("lobby.table/1/fill");
  window.press("space");
  window.wait_for_text("table.occasion", tr("{} min", 7) + " + " + tr("{} s", 4));

  window.tab_to("table.call-off");
  window.press("space");
  window.wait_for("dialog.ok");
  window.press("Return");
  window.wait_for_text("verdict.headline", "Kovács Ödön");
  window.wait_for_text("table.log", "Kovács Ödön");
  EXPECT_THAT(window.text("table.log"), testing::Not(HasSubstr(tr("Arbiter"))));
  window.look("called-off");
  window.click("nav.club/archive");
  window.wait_for("games/empty");
  window.click("nav.club/profile");
  window.wait_for("profile.games/empty");

  window.click("nav.club/home");
  window.click("home.friendly");
  EXPECT_EQ(window.text("friendly.base"), "7");
  EXPECT_EQ(window.text("friendly.random"), "1");
}

TEST_F(ClubWindow, AChampionshipGameEndsWithPointsRatingsAndWhatComesNext) {
  start_round(
      create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Quad), .rounds = 3}));
  MemberWindow window = window_of(*seated[Army::White]);
  window.wait_for("table.resign");
  let_red_win();
  window.wait_for_text("verdict.lines/0", tr("{} pt", 4) + " | 1584? (+84)");
  EXPECT_THAT(window.text("verdict.lines/3"), HasSubstr(tr("{} pt", 0) + " | 1379? (−121)"));
  window.wait_for_text("verdict.outlook",
                       tr("Round {} comes next. Your board will open by itself.", 2));
  EXPECT_FALSE(window.shows("table.rematch"));
  window.look("end-of-round");
}

TEST_F(ClubWindow, ACorrespondenceGameMarksUnreadChatHasAPrivateBoardAndItsBadgeGoesWithTheMove) {
  start_friendly(days_a_move(3));
  club.advance(std::chrono::hours(2 * 24 + 15));
  MemberWindow window = window_of(*members[0]);
  window.wait_for_text("nav.club/home/badge", "1");
  window.wait_for_text("announcement", "Szűcs Erzsébet");
  members[1]->call<api::rpc::SendChat>(
      {.game_id = game_id, .channel = api::ChatChannel::Table, .text = "Hello"});
  window.wait_for_text("home.games/0/4", tr("{} new", 1));
  window.look("home-unread");
  window.click("home.games/0");
  window.wait_until_gone("announcement");

  window.click("table.try");
  window.move("e2", "e4");
  window.move("e6", "e8");
  window.wait_for("moves/1");
  window.look("private-board");
  EXPECT_FALSE(window.shows("analysis.computer"));
  EXPECT_THAT(stored_moves(), IsEmpty());
  window.click("private.close");

  // The badge's own period is 30 s, and must play no part.
  const auto before = std::chrono::steady_clock::now();
  window.move("d2", "d4");
  window.wait_until_gone("nav.club/home/badge");
  EXPECT_LT(std::chrono::steady_clock::now() - before, std::chrono::seconds(10));
  window.click("nav.club/home");
  window.wait_until("the mark to go", [&] { return window.text("home.games/0/4").empty(); });
}

}  // namespace
}  // namespace sakkok
