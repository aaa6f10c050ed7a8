#include <list>

#include "api/disputes.h"
#include "api/rounds.h"
#include "base/unicode/encoding.h"
#include "base/unicode/time_zone.h"
#include "client/core/remote/remote_game.h"
#include "client/core/roster/roster.h"
#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {

using end_to_end::Member;
using end_to_end::TestClub;
using testing::ElementsAre;
using testing::HasSubstr;
using Tab = ArbiterWindow::Tab;

namespace {

// The names are invented.
constexpr std::string_view kEveningRoster =
    "Őszi kupa;;\r\nNév;Egyesület;Élő\r\nSzűcs Győző;Hajdú SK;1850,5\r\nŐri Éva;Tisza SC;1720\r\n"
    "Nagy Pál;Hajdú SK;\r\nSzentgyörgyi-Kovács Erzsébet;Tisza SC;2010\r\nKiss Ödön;;1495\r\n";

double points_of(const api::Standings& standings, const api::Seat& seat) {
  for (const api::StandingsRow& row : standings.rows) {
    if (row.person.account_id == seat.person.account_id) return row.points.value;
  }
  throw std::logic_error(seat.person.name + " is not in the standings");
}

}  // namespace

TEST(ArbiterWindow, AnEveningOnWoodenBoardsRunsFromTheRosterToTheExport) {
  TestClub club;
  const TemporaryFolder folder;
  ArbiterWindow window(club, Language::Hungarian);
  window.click("directing.new");
  window.fill("settings.name", "Őszi kupa");
  window.fill("settings.rounds", "1");
  window.look("new");
  window.accept();
  window.wait_for_text("desk.name", "Őszi kupa");
  window.look("empty");

  window.click("desk.next");
  window.fill("import.text", "Ida");
  window.press("Return");
  window.type("ida");
  window.wait_for_text("import.verdict", tr("Faults to mend before the import: {}.", 1));
  EXPECT_FALSE(window.wait_for("dialog.ok").enabled);
  window.look("import-fault");
  write_file(folder.path() / "roster.csv", encode_windows_1250(kEveningRoster));
  window.click("import.file");
  window.answer_file_dialog(folder.path() / "roster.csv");
  window.row_with("import.rows", "szucs.gyozo");
  EXPECT_THAT(window.championship().entries, testing::IsEmpty());
  window.look("import");
  window.click("dialog.ok");
  const std::string code = window.text(window.row_with("slips", "ori.eva") + "/2");
  window.look("slips");
  window.click("slips.print");
  window.wait_for("print-preview");
  window.look("slips-print");
  window.click("dialog.cancel");
  window.wait_until_gone("print-preview");
  window.cancel();
  EXPECT_EQ(club.connect()
                .call<api::rpc::RedeemCode>(
                    {.login = "ori.eva", .code = code, .password = end_to_end::kPassword})
                .account.name,
            "Őri Éva");
  window.row_with("players", "Szűcs Győző");
  window.look("players");

  window.click("desk.next");
  window.click("start.wooden");
  window.look("start");
  window.accept();
  window.double_click("seating/0");
  for (const char* name : {"result.name-1", "result.name-0", "result.name-2"}) window.click(name);
  window.wait_for_text("result.place-3", "4.");
  window.click("result.level-3");
  window.wait_for_text("result.digits", "2133=");
  window.look("result");
  window.accept();
  const std::vector<api::Seat> seats = window.championship().rounds.at(0).tables.at(0).seats;
  EXPECT_EQ(points_of(window.standings(), seats[1]), 4);
  EXPECT_EQ(points_of(window.standings(), seats[3]), 0.5);

  window.click("round.result");
  window.fill("result.digits", "2134");
  window.click("dialog.ok");
  window.wait_for("dialog.error");  // a correction needs a reason
  window.fill("reason", "Misread");
  club.admin().call<api::rpc::EnterResult>(
      {.championship_id = window.championship().championship_id,
       .round = 1,
       .table = 1,
       .results = {{1}, {2}, {3}, {4}},
       .reason = "Meanwhile"});
  window.click("dialog.ok");
  window.wait_for_text(
      "dialog.error", tr("The game has moved on since you looked. Look again, or pause it first."));
  window.look("result-stale");
  window.cancel();
  window.row_with("seating", "1. " + seats[0].person.name);
  window.click("round.result");
  window.fill("result.digits", "2134");
  window.fill("reason", "Misread");
  window.accept();
  EXPECT_EQ(points_of(window.standings(), seats[3]), 0);
  window.row_with("seating", "4. " + seats[3].person.name);
  window.look("round-over");

  window.show(Tab::Standings);
  window.click("desk.standings/0/7");
  window.wait_for_text("dialog", seats[1].person.name);
  EXPECT_EQ(window.text("figure.choice"), "Buchholz = 3");
  window.row_with("figure", seats[0].person.name);
  window.look("standings");
  window.cancel();
  window.click("desk.standings/0/1");
  window.press("Return");
  window.wait_for_text("figure.choice", "Pont = 4");
  window.cancel();
  window.press("ctrl+5");
  window.wait_for("desk.crosstable");
  window.look("crosstable");
  window.show(Tab::Log);
  window.click_row("desk.log", "Misread");
  window.wait_for_text("desk.log.chosen", "Misread");
  window.look("log");

  window.click("desk.next");
  window.choose("export.what", tr("Standings"));
  window.choose("export.format", tr("CSV for Hungarian Excel"));
  window.look("export");
  window.click("dialog.ok");
  window.answer_file_dialog(folder.path() / "result.csv");
  window.wait_until_gone("dialog");
  const client::Roster exported = client::read_roster(read_file(folder.path() / "result.csv"));
  ASSERT_EQ(exported.entries.size(), 5);
  EXPECT_EQ(exported.entries[0].name, seats[1].person.name);

  window.click("desk.export");
  window.click("export.print");
  window.wait_for("print-preview");
  window.look("print");
  window.cancel();
  EXPECT_EQ(window.quit(), 0);
}

TEST(ArbiterWindow, EntriesAndADraftAreEditedBeforeARoundStarts) {
  TestClub club;
  std::vector<Member*> players = club.add_players(9);
  const Member& latecomer = *players.back();
  players.pop_back();
  ArbiterWindow window(club, Language::English);
  window.direct({.name = "Spring", .rounds = 3, .check_in_required = true}, players);

  window.click("players.add");
  window.click_row("picker", latecomer.account.name);
  window.look("add");
  window.accept();
  window.click("players.new");
  window.fill("player.name", "Zed");
  window.look("new-player");
  window.click("dialog.ok");
  window.row_with("slips", "zed");
  window.cancel();
  window.click("players.slips");
  window.click_row("picker", "Zed");
  window.look("renew-slips");
  window.click("dialog.ok");
  window.row_with("slips", "zed");
  window.cancel();
  window.click_row("players", "Player 1");
  window.click("players.check-in");
  window.wait_for_text("players.count", tr("Entered: {0}. In the next draw: {1}.", 10, 1));
  window.look("check-in");
  window.click("players.edit");
  window.fill("entry.byes", "1, 3");
  window.fill("entry.apart", "family");
  window.look("entry");
  window.accept();
  EXPECT_THAT(window.championship().entries.at(0).requested_byes, ElementsAre(1, 3));
  EXPECT_EQ(window.championship().entries.at(0).apart, "family");
  window.click_row("players", "Zed");
  window.click("players.withdraw");
  window.accept();
  window.wait_for_text("players.count", tr("Entered: {0}. In the next draw: {1}.", 9, 0));
  window.click("players.check-in-all");
  window.wait_for_text("players.count", tr("Entered: {0}. In the next draw: {1}.", 9, 8));

  window.show(Tab::Rounds);
  window.click("round.draw");
  window.wait_for("seating/1");
  const api::Round drawn = window.championship().rounds.at(0);
  window.click("seating/0/1");
  window.look("draft");
  window.click("seating/1/3");
  window.wait_for_text("seating/0/1", drawn.tables[1].seats[2].person.name);
  window.click("round.swap");
  window.choose("swap.first", drawn.tables[0].seats[1].person.name);
  window.choose("swap.second", drawn.tables[0].seats[3].person.name);
  window.look("swap");
  window.accept();
  window.wait_for_text("seating/0/2", drawn.tables[0].seats[3].person.name);
  window.click("round.publish");
  window.row_with("rounds", tr("Published"));
  EXPECT_EQ(window.championship().rounds.at(0).tables[1].seats[2].person,
            drawn.tables[0].seats[0].person);

  window.click("rounds/1");
  window.click("round.schedule");
  window.fill("schedule.start", "2027. 03. 28. 02:30");
  window.wait_for_text("schedule.start.note", "03:30");
  window.look("schedule");
  window.accept();
  EXPECT_EQ(window.championship().appointments.at(0).start_time,
            parse_local_time("2027-03-28T01:30Z", "UTC").time);

  window.click("desk.next");
  window.accept();
  window.click("rounds/0");
  window.click("round.annul");
  window.fill("reason", "Wrong hall");
  window.look("annul");
  window.accept();
  window.row_with("rounds", tr("Annulled"));
  EXPECT_THAT(window.standings().rounds, testing::IsEmpty());
  window.look("annulled");

  window.show(Tab::Players);
  window.click_row("players", "Player 2");
  window.click("players.deduct");
  window.fill("deduct.points", "0,5");
  window.fill("reason", "Phone");
  window.look("deduct");
  window.accept();
  EXPECT_EQ(window.standings().rows.back().points.value, -0.5);
}

TEST(ArbiterWindow, ALiveRoundIsWatchedPausedProjectedAndExported) {
  TestClub club;
  const TemporaryFolder folder;
  const std::vector<Member*> players = club.add_players(17);
  const auto member_at = [&](const api::Seat& seat) -> Member& {
    return **std::ranges::find(players, seat.person.account_id, &Member::id);
  };
  ArbiterWindow window(club, Language::Hungarian);
  window.direct({.name = "Blitz",
                 .game = {.variant = Variant::Star,
                          .time_control = {api::ClockKind::Increment, std::chrono::hours(1)}},
                 .rounds = 2},
                players);
  window.click("desk.next");
  window.accept();
  const std::vector<api::Table> tables = window.championship().rounds.at(0).tables;
  std::list<client::RemoteGame> seated;
  for (const api::Table& table : tables) {
    for (const api::Seat& seat : table.seats) {
      seated.emplace_back(
          member_at(seat), table.game_id, [](auto&) {}, [](auto&) {});
    }
  }
  window.show(Tab::Boards);
  member_at(tables[0].seats[0])
      .call<api::rpc::PlayMove>({.game_id = tables[0].game_id, .move = "e2e4"});
  window.wait_for_text("boards.1.status", tr_count("{} move", "{} moves", 1));
  seated.pop_back();
  window.wait_for_text("boards.4/3", tr("away"));
  member_at(tables[1].seats[0])
      .call<api::rpc::OpenDispute>({.game_id = tables[1].game_id, .reason = "Noise"});
  window.wait_for_text("boards.attention", tr("Table {}", 2) + ": " + tr("dispute"));
  window.look("boards");

  window.show(Tab::Rounds);
  window.click("round.hold");
  window.fill("reason", "Fire drill");
  window.look("pause");
  window.accept();
  EXPECT_EQ(window.championship().rounds.at(0).tables[0].state, api::GameState::Paused);
  window.row_with("seating", tr("Paused"));
  window.look("running");

  window.click("desk.announce");
  window.fill("announce.text", "Back at eight");
  window.look("announce");
  window.accept();
  window.click("desk.projector");
  window.wait_for_text("projector/message", "Back at eight");
  window.wait_for_text("projector/title", tr("Round {}", 1));
  window.look("projector-seating");
  window.press("Right");
  window.wait_for_text("projector/title", tr("Standings"));
  window.look("projector-standings");
  window.press("Escape");
  window.wait_until_gone("projector");

  window.click("desk.export");
  window.choose("export.what", tr("The games, move by move"));
  window.click("dialog.ok");
  window.answer_file_dialog(folder.path() / "games.sakk");
  window.wait_until_gone("dialog");
  EXPECT_THAT(read_file(folder.path() / "games.sakk"), HasSubstr("e2e4"));

  window.show(Tab::Boards);
  window.click("boards.1.board");
  window.wait_for_text("board/e4", "red P");
  EXPECT_EQ(window.quit(), 0);
}

}  // namespace sakkok
