#include "engine/game/record.h"
#include "tests/gui/club/club_window.h"

namespace sakkok {
namespace {

TEST_F(ClubWindow, AMemberSignsUpChecksInAsksForAByeAndWithdraws) {
  const ChampionshipId id = create_championship({.name = "Winter Cup",
                                                 .game = ten_minutes(Variant::Quad),
                                                 .rounds = 3,
                                                 .open_sign_up = true,
                                                 .check_in_required = true});
  const auto entries = [&] { return club.admin().call<api::rpc::GetChampionship>({id}).entries; };
  MemberWindow window = window_of(*members[0]);
  window.click("home.next/0/sign-up");
  window.click("home.next/0/check-in");
  window.wait_until_gone("home.next/0/check-in");
  EXPECT_TRUE(entries().at(0).checked_in);

  window.click("nav.club/championships");
  window.row_with("championships", "Winter Cup");
  window.look("championships");
  window.click_row("championships", "Winter Cup");
  window.click("entry.bye");
  window.click("bye/2");
  window.look("bye");
  window.accept();
  window.click("championship.tabs/3");
  window.row_with("entries", tr("bye in round {}", 2));
  window.look("entries");
  EXPECT_THAT(entries().at(0).requested_byes, testing::ElementsAre(2));

  club.admin().call<api::rpc::Announce>({.championship_id = id, .text = "We begin at six."});
  window.wait_for_text("announcement", "We begin at six.");
  window.click("championship.tabs/4");
  window.look("announcements");
  window.click("entry.withdraw");
  window.accept();
  window.wait_for("entry.sign-up");
  EXPECT_THAT(entries(), testing::IsEmpty());
}

// Three of four rounds have been played.
class PlayedChampionship : public HungarianClubWindow {
 protected:
  PlayedChampionship() {
    const ChampionshipId id =
        create_championship({.name = "Téli kupa", .game = ten_minutes(Variant::Star), .rounds = 4});
    for (int round = 1; round <= 3; ++round) {
      start_round(id, round);
      play_any(8);
      let_red_win();
    }
  }
};

TEST_F(PlayedChampionship, AFigureOfTheStandingsOpensAndACrosstableCellLeadsToItsGame) {
  MemberWindow window = window_of(*members[0]);
  window.row_with("home.standings", "Varga Anna");
  window.wait_for_text("home.games/2", "Téli kupa");
  window.look("home");
  window.click("home.whole-standings");
  window.wait_for("standings/3");
  window.look("standings");
  const std::string points = window.text("standings/0/4");
  window.click("standings/0/4");
  EXPECT_EQ(window.text("figure/3/2"), points);
  window.look("figure");
  window.press("Escape");
  window.wait_until_gone("dialog");
  // The keyboard's way to the same.
  window.wait_for("window/active");
  window.press("shift+F10");
  window.press("Home Down Down Down Down Return");
  EXPECT_EQ(window.text("figure/3/2"), points);
  window.press("Escape");
  window.wait_until_gone("dialog");

  window.click("championship.tabs/2");
  window.row_with("seating", "Varga Anna");
  window.look("rounds");
  window.click("championship.tabs/1");
  window.wait_for("crosstable/3");
  window.look("crosstable");
  window.click("crosstable/0/4");
  window.wait_for_text("table.occasion", tr("{0}, round {1}, table {2}", "Téli kupa", 2, 1));
}

TEST_F(PlayedChampionship, TheArchiveIsSearchedAndItsGameSavedAndReviewed) {
  start_friendly(ten_minutes(Variant::Quad));
  let_red_win();
  MemberWindow window = window_of(*members[0]);
  window.click("nav.club/archive");
  window.wait_for("games/3");
  window.fill("games.search", "téli VARGA");
  window.wait_until_gone("games/3");
  window.wait_for_text("games/2", "Téli kupa");
  window.look("archive");

  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "game.sakk";
  window.click("games.save");
  window.answer_file_dialog(file);
  window.wait_for_text("announcement", "game.sakk");
  EXPECT_EQ(read_records(read_file(file)).at(0).game.move_count(), 8);
  window.click("games.review");
  window.wait_for("moves/7");
  window.look("review");
}

TEST_F(PlayedChampionship, TheRatingListLeadsToAProfileWithItsChart) {
  MemberWindow window = window_of(*members[0]);
  window.click("nav.club/ratings");
  window.click("ratings.tabs/2");
  window.row_with("ratings", "Tóth Győző");
  window.look("ratings");
  EXPECT_THAT(window.text("ratings/0/4"), testing::MatchesRegex("1[5-9][0-9][0-9]\\?"));
  window.click_row("ratings", "Tóth Győző");
  window.wait_for_text("profile.name", "Tóth Győző");
  window.wait_for_text("profile.chart", "±");
  window.wait_for("profile.games/2");
  window.row_with("profile.opponents", "Varga Anna");
  EXPECT_THAT(window.text("profile.colours"), testing::HasSubstr("/1"));
  window.look("profile");
  window.hover("profile.name");
  window.hover("profile.chart");
  const auto points_at_game_two = [&] {
    const std::string label = window.text("profile.chart");
    return label.starts_with("2.") || label.starts_with("After game 2");
  };
  window.wait_until("the chart to point at the second game", points_at_game_two);
}

}  // namespace
}  // namespace sakkok
