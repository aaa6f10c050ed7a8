// Taking a wrong roster's players off the list again. All names here are invented.
#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {
namespace {

class WrongRoster : public testing::Test {
 protected:
  std::vector<AccountId> import(const std::vector<std::string>& names, ChampionshipId id) {
    api::ImportRosterRequest request{.championship_id = id};
    for (const std::string& name : names)
      request.rows.push_back({.row = static_cast<int>(request.rows.size()) + 1, .name = name});
    const api::ImportRosterResponse answer = club_.admin().call<rpc::ImportRoster>(request);
    slips_ = answer.slips;
    std::vector<AccountId> players;
    for (const api::ImportedRow& imported : answer.rows) {
      players.push_back(club_.admin()
                            .call<rpc::ListAccounts>({.search = imported.row.name})
                            .accounts.at(0)
                            .account_id);
    }
    return players;
  }
  api::RemovePlayersResponse take_off(const std::vector<AccountId>& players,
                                      bool with_members = true) {
    return club_.admin().call<rpc::RemovePlayers>(
        {.championship_id = cup_.id, .account_ids = players, .with_new_members = with_members});
  }
  std::vector<std::string> members() {
    std::vector<std::string> names;
    for (const api::Account& account : club_.admin().call<rpc::ListAccounts>().accounts)
      names.push_back(account.name);
    return names;
  }
  std::size_t entries() { return cup_.get().entries.size(); }

  TestClub club_;
  Contest cup_{club_, usual_settings(1), 0};
  std::vector<api::LoginSlip> slips_;
};

TEST_F(WrongRoster, LeavesNoTraceInTheListsAndCanBeImportedAgain) {
  EXPECT_EQ(take_off(import({"Túrás Tibor", "Sátor Soma"}, cup_.id)),
            (api::RemovePlayersResponse{2, 2}));
  EXPECT_EQ(entries(), 0);
  EXPECT_THAT(members(), testing::ElementsAre("Admin"));
  EXPECT_EQ(club_.audit_difference(), "");

  import({"Túrás Tibor"}, cup_.id);
  EXPECT_EQ(slips_.at(0).account.login, "turas.tibor");
}

TEST_F(WrongRoster, KeepsEveryMemberWhoIsInUseOrWasThereBefore) {
  club_.admin().call<rpc::CreateAccount>({.name = "Bán Pál"});
  const auto players = import({"Kis Ida", "Mező Éva", "Őz Ede", "Zala Ede", "Bán Pál"}, cup_.id);
  club_.admin().call<rpc::RedeemCode>({.login = slips_.at(0).account.login,
                                       .code = slips_.at(0).code,
                                       .password = "hosszú jelszó"});
  const Contest other(club_, usual_settings(1), 0);
  club_.admin().call<rpc::AddPlayers>({.championship_id = other.id, .account_ids = {players[1]}});
  club_.admin().call<rpc::UpdateAccount>({.account_id = players[2], .role = api::Role::Arbiter});

  EXPECT_EQ(take_off(players), (api::RemovePlayersResponse{5, 1}));
  EXPECT_THAT(members(), testing::ElementsAre("Admin", "Bán Pál", "Kis Ida", "Mező Éva", "Őz Ede"));
}

TEST_F(WrongRoster, KeepsTheMembersUnlessAsked) {
  EXPECT_EQ(take_off(import({"Túrás Tibor"}, cup_.id), false), (api::RemovePlayersResponse{1, 0}));
  EXPECT_THAT(members(), testing::Contains("Túrás Tibor"));
}

TEST_F(WrongRoster, IsRefusedAsAWholeIfOnePlayerWasDrawn) {
  const auto drawn = import({"Kis Ida", "Mező Éva", "Őz Ede", "Zala Ede"}, cup_.id);
  club_.admin().call<rpc::DrawRound>({.championship_id = cup_.id, .round = 1});
  const AccountId late = import({"Túrás Tibor"}, cup_.id).at(0);

  const auto take_both_off = [&] { take_off({late, drawn[0]}); };
  EXPECT_THAT(take_both_off, is_refused(Cause::WrongState, "Kis Ida has been drawn"));
  EXPECT_EQ(entries(), 5);
}

}  // namespace
}  // namespace sakkok::end_to_end
