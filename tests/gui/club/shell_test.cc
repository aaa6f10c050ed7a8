#include "api/accounts.h"
#include "tests/gui/club/club_window.h"

namespace sakkok {
namespace {

TEST_F(ClubWindow, AltLeftAndCtrlWLeaveEveryScreenWhereverTheKeyboardIsAndEscLeavesTheHelp) {
  create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Quad), .rounds = 3});
  start_friendly(ten_minutes(Variant::Quad));
  MemberWindow window = window_of(*members[0]);
  window.wait_for("table.resign");
  for (const char* key : {"alt+Left", "Escape", "ctrl+w"}) {
    for (const char* focused : {"help.topics", "help.text"}) {
      window.press("F1");
      window.tab_to(focused);
      window.press(key);
      window.wait_for("table.resign");
    }
  }
  for (const auto& [section, focused] : {std::pair{"championships", "championships"},
                                         {"watch", "games.variant"},
                                         {"lobby", "lobby.chat"},
                                         {"home", "home.games"}}) {
    window.click(std::string("nav.club/") + section);
    window.tab_to(focused);
    window.press("alt+Left");
    window.wait_for("table.resign");
  }
}

TEST_F(ClubWindow, AMessageNeverCoversTheOpenGameAndTheListIsWholeAgainAfterIt) {
  const ChampionshipId id =
      create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Quad), .rounds = 3});
  start_round(id);
  WindowOptions options = options_of(*members[0]);
  options.percent = 200;
  MemberWindow window(options);
  const std::string game = fmt::format("nav.club/game/{}", raw(game_id));
  const auto is_inside = [&](const std::string& entry, const std::string& list) {
    const auto inner = window.wait_for(entry);
    const auto outer = window.wait_for(list);
    // The map's places are in pixels, and its sizes in points of two pixels.
    return std::abs(inner.y - outer.y) <= outer.height - inner.height + 2;
  };
  window.hover(game);
  const int height = window.wait_for("sidebar.sections").height;
  club.admin().call<api::rpc::Announce>({.championship_id = id, .text = std::string(300, 'm')});
  window.wait_until("less room",
                    [&] { return window.wait_for("sidebar.sections").height < height; });
  window.look("message-200");
  EXPECT_TRUE(is_inside(game, "sidebar.pages"));
  window.click("announcement.close");
  window.wait_until("all the room",
                    [&] { return window.wait_for("sidebar.sections").height == height; });
  EXPECT_TRUE(is_inside(game, "sidebar.pages"));

  // With the sidebar folded, it goes into the table's log and the board stays where it is.
  window.press("F9");
  window.wait_for("sidebar.unfold");
  window.hover("board/g12");
  const int top = window.wait_for("board/g12").y;
  club.admin().call<api::rpc::Announce>({.championship_id = id, .text = "Tea is served."});
  window.wait_for_text("table.log", "Tea is served.");
  window.look("folded-200");
  EXPECT_EQ(window.wait_for("board/g12").y, top);
  window.crash();
  window.start();
  window.click("sidebar.unfold");
  window.wait_for(game);
}

TEST_F(HungarianClubWindow, ASlipsCodeInThePasswordBoxLeadsToChoosingAPassword) {
  const api::LoginSlip slip = club.admin().call<api::rpc::CreateAccount>({.name = "Fehér Ilona"});
  MemberWindow window(
      {.arguments = {format_invitation(club.invitation())}, .language = current_language()});
  window.log_in(slip.account.login, slip.code);
  window.wait_for_text("join.code", slip.code);
  window.look("code-as-password");
  window.type("my own secret");
  window.press("Tab");
  window.type("my own secret\n");
  window.wait_for_text("status.who", "Fehér Ilona");
}

}  // namespace
}  // namespace sakkok
