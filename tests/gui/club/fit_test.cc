

#include "api/disputes.h"
#include "api/lobby.h"
#include "tests/gui/club/club_window.h"

namespace sakkok {
namespace {

using testing::IsEmpty;

// A club in its second round, with a protest, as its administrator sees it. Hungarian has the
// longer words.
class EveryScreen : public HungarianClubWindow, public testing::WithParamInterface<int> {
 protected:
  EveryScreen() {
    const ChampionshipId id =
        create_championship({.name = "Őszi kupa", .game = ten_minutes(Variant::Quad), .rounds = 3});
    start_round(id);
    play_any(8);
    let_red_win();
    members[1]->call<api::rpc::OpenDispute>({.game_id = game_id, .reason = "Rossz órát kaptam."});
    start_round(id, 2);
    play_any(4);
    members[2]->call<api::rpc::SendClubChat>({.text = "Ki játszik egyet a forduló után?"});
    WindowOptions options = options_of(club.admin());
    options.percent = GetParam();
    options.dark = GetParam() == 150;
    window = std::make_unique<MemberWindow>(options);
  }

  // `needed` are controls that must not have vanished.
  void check(const std::string& name, const std::vector<std::string>& needed = {}) {
    for (const std::string& control : needed) window->wait_for(control);
    // A layout takes a few rounds to settle.
    constexpr int kMostMaps = 40;
    const long first = std::stol(window->text("serial"));
    window->wait_until("the layout", [&] {
      return window->lines_under("clipped/").empty() ||
             std::stol(window->text("serial")) > first + kMostMaps;
    });
    window->screenshot(
        fmt::format("fit-{}-{}-{}", GetParam(), language_tag(current_language()), name));
    EXPECT_THAT(window->lines_under("clipped/"), IsEmpty()) << name;
    EXPECT_THAT(window->lines_under("mute/"), IsEmpty())
        << name << " tells a screen reader nothing";
  }

  // Nothing of a game may have to be scrolled to.
  void check_game(const std::string& name, std::vector<std::string> needed) {
    needed.insert(needed.end(), {"board", "moves"});
    check(name, needed);
    EXPECT_FALSE(window->shows("scrolls/page")) << name;
  }

  void visit(const std::string& section, const std::vector<std::string>& needed) {
    // The keyboard reaches an entry that is scrolled out of view.
    for (int step = 0; step < 20 && !window->shows(needed.front()); ++step)
      window->press("ctrl+Tab");
    check(section, needed);
  }

  void check_tabs(const std::string& tabs) {
    window->wait_for(tabs + "/0");
    for (int tab = 0; window->shows(fmt::format("{}/{}", tabs, tab)); ++tab) {
      window->click(fmt::format("{}/{}", tabs, tab));
      check(fmt::format("{}-{}", tabs, tab));
    }
  }

  void close_dialog() {
    window->click("dialog.cancel");
    window->wait_until_gone("dialog");
    window->wait_for("window/active");
  }

  // Tab is slow, so the smallest screen alone shows that it gets everywhere. It also scrolls.
  void push(const std::string& button) {
    window->wait_for(button);
    if (GetParam() != 100 && !window->shows("scrolls/page")) return window->click(button);
    window->tab_to(button);
    window->press("space");
  }

  void check_dialogs(const std::vector<std::string>& buttons) {
    for (const std::string& button : buttons) {
      push(button);

      check(button, {"dialog.cancel"});
      close_dialog();
    }
  }

  GameId start_own_game(const api::GameSettings& settings) {
    seated = {{&club.admin(), members[0], members[1], members[2]}};
    api::CreateFriendlyGameRequest request{.settings = settings};
    for (const Member* member : seated) request.players.push_back({member->id()});
    return game_id = club.admin().call<api::rpc::CreateFriendlyGame>(request).game_id;
  }

  std::unique_ptr<MemberWindow> window;
};
INSTANTIATE_TEST_SUITE_P(Fit, EveryScreen, testing::Values(100, 150, 200),
                         testing::PrintToStringParamName());

TEST_P(EveryScreen, OfAMemberShowsAllItsControlsWhole) {
  check("home",
        {"home.games/empty",
         "home.standings/0"});  // By the mouse, as nothing may lie over the sidebar's entries.
  window->click("nav.club/ratings");
  check("ratings", {"ratings.tabs/0", "ratings/0"});
  window->click("ratings/0");
  check("profile", {"profile.chart", "profile.opponents/0", "profile.games/0"});
  window->press("ctrl+w");
  window->click("nav.club/home");

  members[3]->call<api::rpc::OpenTable>(
      {.settings = days_a_move(3), .players = {{members[3]->id()}, {club.admin().id()}, {}, {}}});
  club.admin().call<api::rpc::OpenTable>(
      {.settings = days_a_move(1), .players = {{club.admin().id()}, {members[0]->id()}, {}, {}}});
  visit("lobby",
        {"lobby.new", "lobby.table/1/accept", "lobby.table/2/fill", "lobby.log", "lobby.online"});
  check_dialogs({"lobby.new", "lobby.remove"});
  visit("championships", {"championships.tabs/0", "championships/0"});
  window->click("championships/0");
  check_tabs("championship.tabs");
  window->press("ctrl+w");
  visit("watch", {"games.search", "games/0", "games.board"});
  window->press("ctrl+Tab");
  check("archive", {"games/0", "games.board", "games.review"});
  push("games.review");
  check_game("review", {"review.graph", "review.next"});
  window->press("ctrl+w");

  visit("own-profile", {"profile.password"});
  check_dialogs({"profile.edit", "profile.password"});
  visit("disputes", {"disputes", "disputes/0"});
  window->click("disputes/0");
  check("case", {"case.moves", "case.board", "case.chat"});
  window->click("case.fair-play");
  window->click("fair.dealings/0/0");
  check("fair-play", {"fair.dealings/0", "fair.whole"});
  window->press("ctrl+w");
  window->press("ctrl+w");

  visit("offline", {"setup.start"});
  check_dialogs({"setup.finished", "setup.edit"});
  push("setup.start");
  check_game("offline-game", {"offline.resign", "seats/dark"});
  visit("analysis", {"analysis.edit", "moves"});
  window->press("F1");
  check("help", {"help.text", "help.topics"});
  window->tab_to("help.topics");
  window->press("Home Down Down");
  check("help-rules", {"figure.next"});
  window->press("Down Down Down Down Down");
  check("help-lesson", {"lesson.solution", "lesson.typed"});
  while (!window->shows("puzzle.skip")) {
    const std::string title = window->text("help.text");
    window->press("Down");
    window->wait_until("the next page", [&] { return window->text("help.text") != title; });
  }
  check("help-puzzle", {"puzzle.skip", "lesson.typed"});

  start_own_game(ten_minutes(Variant::Dual));
  act(Army::White, api::TableAction::OfferDraw);
  check_game("table-offer",
             {"table.decline", "table.log", "table.chat", "game.typed", "seats/dark"});
  for (const Army army : {Army::White, Army::Dark}) act(army, api::TableAction::Resign);
  check_game("table-end", {"verdict.lines", "table.rematch", "table.log", "table.chat"});
  api::GameSettings hunt = ten_minutes(Variant::Quad);
  hunt.start_position = "quad Kg1,Pd3/Ka6,Rg7/Kf12/Kl7 w rwgd - 0";
  start_own_game(hunt);
  members[0]->call<api::rpc::PlayMove>({.game_id = game_id, .move = "g7g1"});
  check_game("table-out", {"table.watch", "verdict.headline", "table.log", "table.chat"});
}

TEST_P(EveryScreen, OfAnArbiterShowsAllItsControlsWhole) {
  window->wait_for("home.friendly");
  visit("directing", {"directing.new", "directing/0"});
  window->click("directing/0");
  check_tabs("desk.tabs");
  window->click("desk.settings");
  check_tabs("settings.tabs");
  close_dialog();
  check_dialogs({"desk.announce", "desk.export"});
  window->click("desk.tabs/0");
  window->click("players/0");
  check_dialogs({"players.add", "players.new", "players.import", "players.edit", "players.deduct"});
  window->click("desk.tabs/1");
  window->click("seating/0/0");
  check("round");
  check_dialogs({"round.hold", "round.rule", "round.print"});
  visit("members", {"members.new", "members/1"});
  window->click("members/1");
  check_dialogs({"members.new", "members.edit", "members.merge"});
  visit("office", {"office.status"});
  check_dialogs({"office.edit", "office.logo", "office.audit", "office.check"});
  window->press(current_language() == Language::Hungarian ? "alt+k" : "alt+c");
  window->press("End Return");
  check("login", {"login.ok"});
}

// Or the walk above might pass because it can find nothing.
TEST_F(ClubWindow, AScreenThatIsFarTooSmallIsFoundToClip) {
  WindowOptions options = options_of(*members[0]);
  options.percent = 300;
  MemberWindow window(options);
  window.wait_for("home.standings/empty");
  EXPECT_THAT(window.lines_under("clipped/"), testing::Not(IsEmpty()));
}

}  // namespace
}  // namespace sakkok
