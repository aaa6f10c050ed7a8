#include "api/audit.h"
#include "api/results.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::end_to_end {
namespace {

class SakkctlDirecting : public testing::Test {
 protected:
  SakkctlDirecting() {
    admin_("season create Tél");
    admin_(
        "championship create Kupa --rounds 2 --season tél --points 5,3,1.5,0 --tie-breaks "
        "wins,kings");
    write_file(roster_,
               "Név;Élő\nBástya Ödön;1900\nFutó Éva;1800\nGyalog Ernő;\nMező Tünde;1500,5\nTüzér "
               "Bence;1400\n");
  }

  api::Championship cup() { return admin_.json<api::Championship>("championship show Kupa"); }

  TestClub club_;
  ShellUser admin_{club_, "admin"};
  std::string roster_ = admin_.file("roster.csv");
};

TEST_F(SakkctlDirecting, APreviewStoresNothingAndAnImportGivesSlips) {
  EXPECT_THAT(admin_("roster import Kupa --preview " + roster_),
              mentions("bastya.odon", "preview"));
  EXPECT_THAT(admin_.refusal("roster import Kupa --slips /no/such/folder.html " + roster_),
              mentions("no folder"));
  EXPECT_THAT(cup().entries, testing::IsEmpty());

  EXPECT_THAT(admin_("roster import Kupa " + roster_), mentions("One-time code", "sakk://"));
  EXPECT_THAT(admin_("entry list Kupa"), mentions("Mező Tünde", "1500.5"));
  EXPECT_EQ(admin_.json<api::ImportRosterResponse>("roster slips Kupa").slips.size(), 5);
}

TEST_F(SakkctlDirecting, SetChangesOnlyWhatIsGiven) {
  api::ChampionshipSettings expected = cup().settings;
  admin_("championship set 1 --time 1h30m --delay 3s --sign-up yes --format swiss");
  expected.game.time_control = {api::ClockKind::Delay, std::chrono::minutes(90), Millis(3000)};
  expected.open_sign_up = true;
  expected.format = api::Format::Swiss;
  EXPECT_EQ(cup().settings, expected);
  admin_("championship set Kupa --forced-bye 1");
  admin_("championship set Kupa --forced-bye average");
  EXPECT_THAT(admin_.refusal("championship set Kupa --position 'quad Kz9'"), mentions("position"));
  EXPECT_EQ(cup().settings, expected);
  EXPECT_THAT(admin_("championship list"), mentions("Kupa", "0/2"));
}

TEST_F(SakkctlDirecting, PlayersAndArbitersManageTheirEntries) {
  club_.add_member("Bíró Anna", api::Role::Arbiter);
  const ShellUser anna(club_, "biro.anna");
  anna.refusal("championship announce Kupa Hello");
  EXPECT_THAT(admin_("championship appoint Kupa biro.anna"), mentions("Bíró Anna"));
  anna("championship announce Kupa the status of the round");
  EXPECT_THAT(admin_("championship dismiss Kupa biro.anna"), mentions("the status of the round"));

  admin_("championship set Kupa --sign-up yes");
  anna("entry add Kupa");
  EXPECT_THAT(anna("entry check-in Kupa"), mentions("checked in"));
  anna("entry bye Kupa 1,2");
  anna("entry bye Kupa 1 --cancel");
  admin_("entry set Kupa biro.anna --apart family --rating 1720");
  const api::Entry entry = cup().entries.at(0);
  EXPECT_THAT(entry.requested_byes, testing::ElementsAre(2));
  EXPECT_EQ(entry.apart, "family");
  anna("entry withdraw Kupa");
  EXPECT_THAT(cup().entries, testing::IsEmpty());
}

TEST_F(SakkctlDirecting, ARoundGoesFromDraftToStandingsAndExports) {
  admin_("roster import Kupa " + roster_);
  const auto draft = admin_.json<api::Round>("round draw Kupa");
  const std::string winner = draft.byes.at(0).person.name;
  admin_("round swap Kupa 1 1:white '" + winner + "'");
  EXPECT_THAT(admin_("round publish Kupa"),
              mentions("Bye: " + draft.tables.at(0).seats.at(1).person.name));
  admin_("round start Kupa --over-the-board");
  EXPECT_THAT(admin_("round result Kupa 1 1 2,1,3,absent --kings 0,2,0,0"),
              mentions(winner + " (1.)", "(absent)"));

  const api::StandingsRow first = admin_.json<api::Standings>("standings Kupa").rows.at(0);
  EXPECT_EQ(first.person.name, winner);
  EXPECT_EQ(first.points.value, 5);
  admin_("entry deduct Kupa '" + winner + "' 0,5 --reason Phone");
  EXPECT_THAT(admin_("standings Kupa --explain '" + winner + "'"), mentions("Points: 4.5", "-0.5"));
  EXPECT_THAT(admin_("season standings Tél"), mentions(winner, "4.5"));
  EXPECT_THAT(admin_("ratings quad"), mentions(winner));
  EXPECT_THAT(admin_("profile --history '" + winner + "'"), mentions("2027-01-15"));

  EXPECT_THAT(admin_("export standings Kupa"), mentions("," + winner + ","));
  EXPECT_THAT(admin_("export rulings Kupa --format excel-csv"), mentions(";Phone"));
  admin_("export report Kupa --out " + admin_.file("kupa.xlsx"));
  EXPECT_THAT(read_file(admin_.file("kupa.xlsx")), testing::StartsWith("PK"));
  admin_("export all Kupa " + admin_.file("all"));
  EXPECT_EQ(read_file(admin_.file("all/round-1.csv")), admin_("export seating Kupa 1"));

  admin_("round annul Kupa 1 --reason 'Wrong room'");
  EXPECT_THAT(admin_("rule log Kupa"), mentions("Phone", "Wrong room"));
  EXPECT_THAT(admin_("audit verify"), mentions(admin_.json<api::ChainHead>("audit head").hash));
  EXPECT_EQ(admin_.json<api::ListActsResponse>("audit log --limit 3").acts.size(), 3);
  admin_.refusal("audit verify --head " + std::string(64, 'a'));
}

TEST_F(SakkctlDirecting, AResultIsTakenFromAFinishedGameInAFile) {
  admin_("roster import Kupa " + roster_);
  admin_("round start Kupa --over-the-board");
  const std::string game = admin_.file("game.sakk");
  write_file(game, "[Game \"quad\"]\ne3e4\n");
  EXPECT_THAT(admin_.refusal("round result Kupa 1 1 --file " + game),
              mentions("one finished game"));
  EXPECT_THAT(admin_.usage_error("round result Kupa 1 1"), mentions("either"));

  write_file(game, "[Game \"quad\"]\ne3e4\n<resign red>\n<resign dark>\n<resign white>\n");
  const api::Table table =
      admin_.json<api::Round>("round result Kupa 1 1 --file " + game).tables.at(0);
  EXPECT_EQ(table.seats.at(index_of(Army::Green)).result.value().place, 1);
  EXPECT_EQ(table.seats.at(index_of(Army::Red)).result.value().place, 4);
}

TEST_F(SakkctlDirecting, ATableMovesBetweenWoodAndScreen) {
  admin_("roster import Kupa " + roster_);
  EXPECT_THAT(admin_("championship set Kupa --over-the-board yes --first-day 2027.02.01"),
              mentions("On wooden boards", "2027-02-01"));
  EXPECT_THAT(admin_.refusal("championship set Kupa --last-day 01/02/2027"),
              mentions("year first"));
  EXPECT_THAT(admin_("round schedule Kupa 1 --start '2027-02-01 18:00'"),
              mentions("Announced for"));
  EXPECT_THAT(admin_("round start Kupa"), mentions("Wooden board"));
  EXPECT_THAT(admin_("round list Kupa"), testing::Not(mentions("not drawn yet")));
  EXPECT_THAT(admin_.refusal("round wait Kupa 1 1 10m"), mentions("not waiting online"));
  admin_("round table Kupa 1 1 --over-the-board no");
  EXPECT_FALSE(cup().rounds.at(0).tables.at(0).over_the_board);
  EXPECT_THAT(admin_("round wait Kupa 1 1 10m"), mentions("waits longer"));
}

TEST_F(SakkctlDirecting, AReplacementAnswersToTheAnnulledRoundsNumber) {
  admin_("roster import Kupa " + roster_);
  admin_("round start Kupa --over-the-board");
  admin_("round annul Kupa 1 --reason Fire");
  EXPECT_THAT(admin_("round start Kupa --over-the-board"), mentions("Round 1 (#2)"));
  admin_("round result Kupa 1 1 1,2,3,4");
  EXPECT_EQ(cup().rounds.at(1).state, api::RoundState::Finished);
  EXPECT_THAT(admin_.refusal("round annul Kupa 1 --reason Fire"), mentions("annulled"));
}

TEST_F(SakkctlDirecting, AChampionshipIsCopiedRemovedAndBroughtBack) {
  admin_("roster import Kupa " + roster_);
  const auto copy = admin_.json<api::Championship>("championship copy Kupa Tavasz");
  api::ChampionshipSettings expected = cup().settings;
  EXPECT_NE(copy.settings.seed, expected.seed);
  expected.name = "Tavasz";
  expected.seed = copy.settings.seed;
  EXPECT_EQ(copy.settings, expected);
  EXPECT_THAT(copy.entries, testing::IsEmpty());

  admin_("championship remove Kupa");
  EXPECT_THAT(admin_("championship list"), testing::Not(mentions("Kupa")));
  EXPECT_THAT(admin_("championship list --removed"), mentions("Kupa"));
  admin_("championship remove Kupa --bring-back");
  EXPECT_EQ(cup().entries.size(), 5);
}

TEST_F(SakkctlDirecting, ANameMayBeAYear) {
  const auto season = admin_.json<api::Season>("season create 2027");
  admin_("championship set 1 --name 2027 --season 2027");
  EXPECT_EQ(admin_.json<api::Championship>("championship show 2027").settings.season_id,
            season.season_id);
  EXPECT_THAT(admin_.refusal("season standings 2028"), mentions("2028"));
}

TEST_F(SakkctlDirecting, ATimeThatTheClocksSkipIsExplained) {
  const Outcome outcome = admin_.run("round schedule Kupa 1 --start '2027-03-28 02:30'");
  EXPECT_THAT(outcome.output, mentions("2027-03-28 03:30"));
  EXPECT_THAT(outcome.errors, mentions("03:30"));
}

}  // namespace
}  // namespace sakkok::end_to_end
