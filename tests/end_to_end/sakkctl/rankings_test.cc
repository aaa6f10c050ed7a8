#include "api/results.h"
#include "api/rounds.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::end_to_end {
namespace {

// Four invented players, of whom Anna always wins and Dénes is always last.
class SakkctlRankings : public testing::Test {
 protected:
  SakkctlRankings() {
    admin_("season create Tél");
    id_ = admin_.json<api::Championship>("championship create Kupa --rounds 5 --season Tél")
              .championship_id;
    for (int index = 0; const char* name : {"Anna", "Bence", "Csilla", "Dénes"}) {
      const bool is_woman = index++ % 2 == 0;
      const api::LoginSlip slip = club_.admin().call<api::rpc::CreateAccount>(
          {.name = name,
           .club = is_woman ? "Tisza SC" : "Duna SE",
           .details = {.sex = is_woman ? api::Sex::Female : api::Sex::Male}});
      club_.admin().call<api::rpc::AddPlayers>(
          {.championship_id = id_, .account_ids = {slip.account.account_id}});
    }
  }

  void play(int serial) {
    const api::Round round = club_.admin().call<api::rpc::StartRound>(
        {.championship_id = id_, .round = serial, .over_the_board = true});
    api::EnterResultRequest result{.championship_id = id_, .round = serial, .table = 1};
    for (const api::Seat& seat : round.tables.at(0).seats)
      result.results.push_back({1 + seat.person.name[0] - 'A'});
    club_.admin().call<api::rpc::EnterResult>(result);
  }

  TestClub club_;
  ShellUser admin_{club_, "admin"};
  ChampionshipId id_{};
};

TEST_F(SakkctlRankings, CategoriesAndPrizesAreSetShownAndExported) {
  play(1);
  EXPECT_THAT(admin_("category add Kupa Nők --sex female"), mentions("Nők", "women"));
  admin_("category add Kupa U14 --most-age 14");
  admin_("prize add Kupa 1 --title Serleg --amount 5000");
  admin_("prize add Kupa 1 --category nők --title Toll");
  admin_("prize set Kupa 1 --category nők --title =Könyv");
  admin_("prize add Kupa 1 --teams --title Zászló");
  admin_("prize rules Kupa --one-each yes --team-size 1 --currency Ft");
  admin_("category set Kupa Nők --name Hölgyek");
  admin_("championship set Kupa --venue Szeged");
  EXPECT_THAT(admin_("prize list Kupa"), mentions("Hölgyek", "5000", "Ft", "more than one prize"));
  EXPECT_THAT(admin_.refusal("prize add Kupa 1 --title Érem"), mentions("has a prize already"));
  EXPECT_THAT(admin_.refusal("prize remove Kupa 2"), mentions("has no prize"));
  EXPECT_THAT(admin_.refusal("standings Kupa --category U8"), mentions("no category named U8"));
  EXPECT_THAT(admin_.usage_error("standings Kupa --teams --crosstable"), mentions("Choose one"));

  EXPECT_EQ(
      admin_("export prizes Kupa"),
      "Ranking,Place,Name,Club,Prize,Amount (Ft)\r\nAll players,1,Anna,Tisza SC,Serleg,5000\r\n"
      "Hölgyek,1,Csilla,Tisza SC,'=Könyv,\r\nClubs,1,Tisza SC,,Zászló,\r\n");
  EXPECT_THAT(admin_("standings Kupa --teams"), mentions("Anna (4)", "Bence (2)", "best 1 player"));
  EXPECT_THAT(admin_("standings Kupa --category hölgyek"),
              testing::AllOf(mentions("Csilla"), testing::Not(mentions("Bence"))));
  EXPECT_THAT(admin_("export report Kupa --format html"),
              mentions("Szeged", "Categories", "Clubs", "Prize list"));
  admin_("export report Kupa --out " + admin_.file("kupa.xlsx"));

  admin_("category remove Kupa Hölgyek");
  admin_("prize remove Kupa 1 --teams");
  EXPECT_EQ(admin_.json<api::Rankings>("standings Kupa --prizes").awards.size(), 1);
}

TEST_F(SakkctlRankings, FiveRoundsWithOneAnnulledGoByOneToFive) {
  for (int serial = 1; serial <= 6; ++serial) {
    play(serial);
    if (serial == 4)
      club_.admin().call<api::rpc::AnnulRound>(
          {.championship_id = id_, .round = 4, .reason = "Wrong boards"});
  }
  for (const char* line : {"standings Kupa --crosstable", "export report Kupa --format html"}) {
    EXPECT_THAT(admin_(line),
                testing::AllOf(mentions("Round 4", "Round 5"), testing::Not(mentions("Round 6"))));
  }
  EXPECT_THAT(admin_("standings Kupa --explain Anna"),
              testing::Not(testing::ContainsRegex("\n +6 ")));
  EXPECT_EQ(admin_.json<api::Standings>("standings Kupa --after 4").rows.at(0).points.value, 16);
  EXPECT_THAT(admin_("standings Kupa --after 2 --teams"), mentions("Anna (8)"));
  EXPECT_THAT(admin_("export standings Kupa --after 4 --format html"), mentions("After round 4"));
  EXPECT_THAT(admin_("export seating Kupa 4"), mentions("place 1"));
  EXPECT_THAT(admin_.refusal("standings Kupa --after 6"), mentions("Round 6 has not started"));
  EXPECT_THAT(admin_.refusal("export seating Kupa 6"), mentions("Round 6 is not drawn"));
  admin_("export all Kupa " + admin_.file("all"));
  EXPECT_THAT(read_file(admin_.file("all/round-4.csv")), mentions("place 1"));
  EXPECT_FALSE(std::filesystem::exists(admin_.file("all/round-6.csv")));
}

TEST_F(SakkctlRankings, SeasonSetChangesOnlyWhatIsGiven) {
  play(1);
  admin_("season set Tél --best 2 --rank-points 10,7.5");
  EXPECT_EQ(admin_.json<api::Season>("season set Tél --name Tavasz --least 1").rules,
            (api::SeasonRules{2, 1, {10, 7.5}}));
  EXPECT_THAT(admin_("season standings Tavasz"),
              mentions("7.5", "best 2 results", "Not finished yet: Kupa"));
  EXPECT_EQ(admin_.json<api::Season>("season set Tavasz --best 0 --rank-points none").rules,
            (api::SeasonRules{0, 1}));
  admin_("season remove Tavasz");
  EXPECT_THAT(admin_.refusal("season standings Tavasz"), mentions("no season called"));
  EXPECT_THAT(admin_("season list --removed"), mentions("Tavasz"));
  admin_("championship set Kupa --venue Szeged");
  admin_("season remove tavasz --bring-back");
  EXPECT_THAT(admin_("export season Tavasz"), mentions("1,Anna,Tisza SC,4,1,4"));
}

}  // namespace
}  // namespace sakkok::end_to_end
