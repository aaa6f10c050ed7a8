#include "api/games.h"
#include "api/results.h"
#include "engine/rules/notation.h"
#include "proto/mapping/games.h"
#include "tests/end_to_end/web/harness/phone.h"
#include "tests/end_to_end/web/harness/web_club.h"

namespace sakkok::end_to_end {
namespace {

using testing::HasSubstr;
using testing::Not;

class InABrowser : public WebClub {
 protected:
  void start_online(Variant game, Millis delay) {
    if (players_.empty()) players_ = club.add_players(4);
    api::ChampionshipSettings settings = wooden_cup();
    settings.over_the_board = false;
    settings.game.variant = game;
    settings.game.spectator_delay_ms = delay;
    hold(settings, 0);
    for (const Member* player : players_)
      admin.call<rpc::AddPlayers>({.championship_id = cup, .account_ids = {player->id()}});
    start_round();
  }

  GameId game_id() const { return round.tables.at(0).game_id; }

  void play(int moves) {
    for (int made = 0; made < moves; ++made) {
      const Game game = from_api(admin.call<rpc::GetGame>({game_id()}));
      Member* const mover =
          *std::ranges::find(players_, seated(game.player_to_move()).account_id, &Member::id);
      mover->call<rpc::PlayMove>(
          {.game_id = game_id(),
           .move = move_text(game.variant(), game.position().legal_moves().back()),
           .move_count = game.move_count()});
    }
  }

 private:
  std::vector<Member*> players_;
};

const std::string kThingsOnTheBoard =
    "return Array.from(document.querySelectorAll('.board i'), each => each.className).sort()";

TEST_F(InABrowser, ASlipLeadsToAConfirmedResultAndASecondPhoneSeesTheStandingsChange) {
  api::ChampionshipSettings settings = wooden_cup();
  settings.check_in_required = true;
  hold(settings, 4);
  const ShellUser arbiter(club, "admin");
  arbiter("web slips 1 " + arbiter.file("slips.pdf"));
  Phone first(Language::Hungarian);
  std::map<std::string, std::string> links;
  for (const std::string& link : qr_codes_in(arbiter.file("slips.pdf"))) {
    first.open(link);
    links[first.text("h1")] = link;
    if (links.size() == 1) first.look("check-in");
    first.click("[data-act=check-in] button");
    first.wait_for_text("summary", "✓");
  }
  ASSERT_EQ(links.size(), 4);
  start_round();
  first.wait_for_text(".seat", "1. asztal");

  arbiter("export seating 1 --out " + arbiter.file("seating.pdf"));
  Phone second;
  second.open(qr_codes_in(arbiter.file("seating.pdf")).at(0));
  EXPECT_EQ(second.text("td.total"), "0|0|0|0");

  first.open(links.at(seated(Army::Red).name));
  first.look("my-table");
  for (const char* choice : {"[name=place-0][value='2']", "[name=place-1][value='2']",
                             "[name=place-2][value='1']", "[name=place-3][value='4']"})
    first.click(choice);
  first.click("[data-act=report] button");
  first.wait_for_text(".message", "ugyanaz a helyezése");
  first.look("result-form");
  // Neither the refusal nor another's check-out has cleared the form.
  post_form(links.at(seated(Army::Dark).name), "do=check-out");
  first.click("[name=place-1][value='3']");
  first.click("[data-act=report] button");
  first.wait_for_text("#result", "ellenfél");
  EXPECT_EQ(second.text("td.total"), "0|0|0|0");

  first.open(links.at(seated(Army::White).name) + "?lang=en");
  first.wait_for_text("#result", seated(Army::Red).name + " has entered this result");
  first.run("document.getElementById('result').scrollIntoView()");
  first.look("confirm");
  first.click("[data-act=confirm] button");
  first.wait_for_text(".card h2", "Finished");

  second.wait_for_text("td.total", "4|2|1|0");
  EXPECT_THAT(second.text("td a"), testing::StartsWith(seated(Army::Green).name));
  EXPECT_THAT(arbiter("export rulings 1"), HasSubstr("Entered by " + seated(Army::Red).name +
                                                     ", confirmed by " + seated(Army::White).name));
  EXPECT_EQ(arbiter.run("audit verify").exit_code, 0);
}

TEST_F(InABrowser, ALiveGameIsFollowedLateAndThroughARestartAndASleepAndThenSteppedThrough) {
  using namespace std::chrono_literals;
  start_online(Variant::Quad, 30s);
  Phone phone;
  phone.open(page("boards.html"));
  phone.click(".table");
  phone.wait_for_text(".players", "5:00");
  const std::string start = phone.run(kThingsOnTheBoard);
  play(2);
  club.advance(29s);
  EXPECT_THAT(fetch(page(fmt::format("game-{}.html", raw(game_id())))).body,
              Not(HasSubstr("by-red")));
  club.advance(11s);
  phone.wait_for_text(".moves li", "|");
  const std::string after_two = phone.run(kThingsOnTheBoard);
  EXPECT_NE(after_two, start);
  phone.wait_for_text(".to-move time", "4:4");
  phone.look("live-quad");

  club.kill_server();
  phone.wait_for_text("#offline", "does not answer");
  phone.look("offline");
  club.start_server();
  ASSERT_TRUE(eventually([&] { return phone.text("#offline").empty(); }));

  phone.set_asleep(true);
  admin.call<rpc::MakeRuling>({.game_id = game_id(),
                               .ruling = {.kind = api::RulingKind::SetResult,
                                          .reason = "Agreed",
                                          .results = {{1}, {2}, {3}, {4}}}});
  phone.set_asleep(false);
  phone.wait_for_text(".steps", "«");
  phone.click("[data-step='-Infinity']");
  EXPECT_EQ(phone.run(kThingsOnTheBoard), start);
  phone.click("[data-step='1']");
  phone.type("body", "\uE014");
  EXPECT_EQ(phone.run(kThingsOnTheBoard), after_two);
  phone.look("finished-game");

  start_online(Variant::Star, {});
  phone.open(page("boards.html", "hu"));
  const std::string star = phone.run(kThingsOnTheBoard);
  play(9);
  EXPECT_TRUE(eventually([&] { return phone.run(kThingsOnTheBoard) != star; }));
  phone.look("live-star");
}

TEST_F(InABrowser, EveryPageFitsAPhoneAndIsReadWithoutScriptAndFromASavedFolder) {
  api::ChampionshipSettings settings = wooden_cup();
  settings.season_id = admin.call<rpc::CreateSeason>({.name = "2027"}).season_id;
  settings.prizes = {.categories = {{.name = "Minta", .club = "Minta SK 1"}}, .team_size = 2};
  hold(settings, 9);
  for (int played = 0; played < 2; ++played) {
    start_round();
    enter_results();
  }
  admin.call<rpc::ScheduleRound>({.championship_id = cup,
                                  .round = 3,
                                  .start_time = club.wall_time() + std::chrono::hours(24)});
  admin.call<rpc::PublishRound>({.championship_id = cup, .round = 3});
  admin.call<rpc::Announce>(
      {.championship_id = cup, .text = "Szünet 18 óráig.\n<script>alert(1)</script>"});

  Phone phone(Language::Hungarian);
  phone.open(site);
  phone.look("club");
  phone.click(".card");
  phone.look("standings");
  phone.click("td a");
  phone.look("player");
  for (const std::string name : {"crosstable", "rankings", "announcements", "season", "seating"}) {
    phone.click("nav a[href='" + name + ".html']");
    phone.look(name);
  }
  phone.type("[name=name]", "ori ev");
  const std::string found = phone.text("tbody tr");
  EXPECT_THAT(found, testing::AllOf(HasSubstr("Őri Éva"), Not(HasSubstr("|"))));
  phone.open(site + "p/0");
  phone.look("bad-link");

  Phone plain(Language::Hungarian, Phone::Script::Off);
  plain.open(page("seating.html", "hu"));
  plain.type("[name=name]", "ori ev\n");
  ASSERT_TRUE(eventually([&] { return plain.text("tbody tr") == found; }));
  EXPECT_EQ(plain.run("return document.body.className"), "\"\"");
  plain.open(link_of(Army::Red));
  plain.click("summary");
  plain.click("[data-act=ask-bye] button");
  plain.wait_for_text("[data-act=cancel-bye]", "3.");

  const ShellUser secretary(club, "admin");
  secretary("export site " + secretary.file("site"));
  phone.open("file://" + secretary.file("site/index.html"));
  phone.click("[lang=en].card");
  phone.click(".card");
  phone.click("nav a[href='announcements.html']");
  EXPECT_THAT(phone.text("article"), HasSubstr("<script>alert(1)</script>"));
}

}  // namespace
}  // namespace sakkok::end_to_end
