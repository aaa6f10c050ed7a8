#include <gmock/gmock.h>

#include "api/audit.h"
#include "api/rounds.h"
#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {
namespace {

// The names are invented. The last is the first again, as somebody once mistyped him.
constexpr std::array kSeasonMembers{"Szűcs Győző", "Őri Éva",     "Nagy Pál",
                                    "Kiss Ödön",   "Bástya Anna", "Futó Bence",
                                    "Mező Tünde",  "Tüzér Ernő",  "Szücs Gyözö"};

class ArbitersSeason : public testing::Test {
 protected:
  using Tab = ArbiterWindow::Tab;

  static std::vector<AccountId> create_members(end_to_end::TestClub& club) {
    std::vector<AccountId> members;
    members.reserve(kSeasonMembers.size());
    for (const char* name : kSeasonMembers) {
      const int year = members.size() == 3 ? 2015 : 1980;
      members.push_back(
          club.admin()
              .call<api::rpc::CreateAccount>({.name = name, .details = {.birth_year = year}})
              .account.account_id);
    }
    return members;
  }

  void enter_eight(std::size_t first) {
    club_.admin().call<api::rpc::AddPlayers>(
        {.championship_id = window_.championship().championship_id,
         .account_ids = {members_.begin() + first, members_.begin() + first + 8}});
    window_.wait_for_text("desk.next", tr("Start round {}…", 1));
  }

  void copy_as(const std::string& name) {
    window_.click("desk.settings");
    window_.click("settings.copy");
    window_.wait_for_text("dialog", tr("New championship"));
    window_.fill("settings.name", name);
    window_.accept();
    window_.wait_for_text("desk.name", name);
  }

  // Everybody finishes in the order of the list of members, so that the sums are known.
  std::string digits_of(int number) {
    const api::Table table = window_.championship().rounds.back().tables.at(number - 1);
    const auto merit = [&](const api::Seat& seat) {
      const AccountId player = seat.person.account_id;
      return std::ranges::find(members_, player == members_.back() ? members_.front() : player);
    };
    std::string digits;
    for (const api::Seat& seat : table.seats)
      digits += std::to_string(1 + std::ranges::count_if(table.seats, [&](const api::Seat& other) {
                                 return merit(other) < merit(seat);
                               }));
    return digits;
  }

  // Without waiting for the window between the tables.
  void type_results() {
    window_.wait_for_text("desk.next", tr("Type in the results"));
    const std::string keys = digits_of(1) + "\n" + digits_of(2) + "\n";
    window_.click("desk.next");
    window_.click("result.digits");
    window_.type(keys);
    window_.wait_until_gone("dialog");
  }

  void set_up_the_season() {
    window_.click("directing.tabs/1");
    window_.click("seasons.new");
    window_.fill("season.name", "2027");
    window_.fill("season.best", "2");
    window_.accept();
    window_.click("directing.new");
    window_.fill("settings.name", "Téli kupa");
    window_.fill("settings.rounds", "1");
    window_.choose("settings.season", "2027");
    window_.choose("settings.way", tr("On wooden boards"));
    window_.fill("settings.venue", "Művelődési ház");
    window_.fill("settings.first-day", "2027. 01. 15.");
    window_.look("season-settings");
    window_.accept();
    window_.wait_for_text("desk.name", "Téli kupa");
  }

  void offer_prizes() {
    window_.show(Tab::Standings);
    window_.click("desk.prizes");
    window_.click("prizes.add_category");
    window_.fill("category.name", "U14");
    window_.fill("category.most_age", "14");
    window_.click("category.ok");
    window_.click("prizes.add_prize");
    window_.choose("prize.ranking", "U14");
    window_.fill("prize.title", "Sakkóra");
    window_.click("prize.ok");
    window_.row_with("prizes.list", "Sakkóra");
    window_.accept();
  }

  // Table 1 is meant to be online, but its players sit down at a wooden board.
  void play_a_mixed_round() {
    window_.show(Tab::Rounds);
    window_.click("round.draw");
    window_.click("seating/0/0");
    window_.wait_for_text("round.move", tr("Play online"));
    window_.click("round.move");
    window_.wait_for_text("round.times", tr("Tables on wooden boards: {0} of {1}", 1, 2));
    window_.click("desk.next");
    window_.accept();
    club_.advance(std::chrono::minutes(3));
    window_.wait_for_text("deserted", ": 1.");
    window_.look("season-deserted");
    window_.click("deserted.wooden");
    window_.wait_until_gone("deserted");
    club_.advance(std::chrono::hours(1));
    type_results();
  }

  void merge_the_duplicate() {
    window_.click("nav.club/members");
    window_.fill("members.search", kSeasonMembers.front());
    window_.click_row("members", kSeasonMembers.front());
    window_.click("members.merge");
    window_.click_row("merge.others", kSeasonMembers.back());
    window_.choose("merge.keep", kSeasonMembers.front());
    window_.wait_for("merge.effect");
    window_.look("season-merge");
    window_.accept();
    window_.wait_for("members.done");
  }

  end_to_end::TestClub club_;
  std::vector<AccountId> members_ = create_members(club_);
  ArbiterWindow window_{club_, Language::Hungarian};
};

}  // namespace

TEST_F(ArbitersSeason, RunsThreeEventsWithMixedRoundsAMergeAndPrizes) {
  set_up_the_season();
  enter_eight(0);
  offer_prizes();
  window_.click("desk.next");
  window_.accept();
  window_.wait_for_text("desk.next", tr("Type in the results"));
  window_.click("desk.next");
  window_.click("result.digits");
  window_.type("4322\n");
  window_.wait_for_text("dialog.error", "=");
  window_.look("season-result");
  window_.cancel();
  type_results();

  copy_as("Tavaszi kupa");
  enter_eight(1);
  play_a_mixed_round();

  copy_as("Tévedés");
  window_.click("desk.settings");
  window_.click("settings.remove");
  window_.wait_for("dialog.text");
  window_.accept();
  window_.wait_for_text("desk.next", tr("Bring it back"));
  window_.look("season-removed");
  window_.click("nav.club/directing");
  window_.click("directing.tabs/0");
  window_.click_row("directing", "Téli kupa");
  window_.wait_for_text("desk.name", "Téli kupa");

  copy_as("Nyári kupa");
  enter_eight(0);
  window_.click("desk.next");
  window_.accept();
  type_results();
  window_.show(Tab::Standings);
  window_.choose("desk.standings.view", tr("Prize list"));
  EXPECT_THAT(window_.text(window_.row_with("desk.standings", "Sakkóra")),
              testing::HasSubstr("Kiss Ödön"));
  window_.look("season-prizes");

  merge_the_duplicate();
  window_.click("nav.club/directing");
  window_.click("directing.tabs/1");
  // He won his table each time, under either name, and the best two count.
  window_.row_with("seasons.table", "Szűcs Győző |  | 4 | 4 | (4) | 8");
  EXPECT_FALSE(window_.shows("seasons.table/8"));
  window_.look("season-table");
  EXPECT_EQ(club_.audit_difference(), "");
  EXPECT_EQ(window_.quit(), 0);
}

TEST_F(ArbitersSeason, AnOutdatedFinalOffersARedrawAndARefusalComesBeforeTheForm) {
  window_.direct(
      {.name = "Kupa", .rounds = 1, .finals = api::Finals::Final, .over_the_board = true},
      {&club_.admin()});
  const ChampionshipId id = window_.championship().championship_id;
  club_.admin().call<api::rpc::AddPlayers>(
      {.championship_id = id, .account_ids = {members_.begin(), members_.begin() + 7}});
  club_.admin().call<api::rpc::StartRound>({.championship_id = id, .round = 1});
  type_results();
  club_.admin().call<api::rpc::PublishRound>({.championship_id = id, .round = 2});
  window_.row_with("rounds", tr("Published"));

  window_.click("rounds/0");
  window_.click("round.annul");
  window_.wait_for_text(
      "desk.refusal",
      tr("An arbiter cannot annul a round in which he plays. Another arbiter must."));
  EXPECT_FALSE(window_.shows("dialog"));

  const api::Table table = window_.championship().rounds.at(0).tables.at(0);
  std::string reversed;
  for (const api::Seat& seat : table.seats)
    reversed += std::to_string(5 - seat.result.value().place);
  window_.double_click("seating/0");
  window_.fill("result.digits", reversed);
  window_.fill("reason", "Fordítva írtam be");
  window_.look("season-correction");
  window_.accept();
  window_.wait_for_text(
      "desk.advice", tr("{} was drawn before a result was corrected. Draw it again.", tr("Final")));
  window_.wait_for_text("desk.next", tr("Start the final…"));
  window_.click("desk.next");
  window_.wait_for("start.outdated");
  window_.look("season-outdated");
  window_.accept();
  EXPECT_FALSE(window_.championship().rounds.at(1).outdated);
}

}  // namespace sakkok
