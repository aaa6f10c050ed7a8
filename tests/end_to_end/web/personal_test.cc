#include "tests/end_to_end/web/harness/web_club.h"

namespace sakkok::end_to_end {
namespace {

using testing::HasSubstr;

class PersonalLink : public WebClub {
 protected:
  void sit_down(const api::ChampionshipSettings& settings) {
    hold(settings, 4);
    start_round();
    for (const Army army : kArmies) links[army] = link_of(army);
  }

  api::Table table() { return championship().rounds.at(0).tables.at(0); }
  std::vector<api::Dispute> queue() {
    return admin.call<rpc::ListDisputes>({.undecided = true}).disputes;
  }
  std::vector<api::LoggedRuling> log() { return admin.call<rpc::ListRulings>({cup}).rulings; }

  void TearDown() override { EXPECT_EQ(club.audit_difference(), ""); }

  PerArmy<std::string> links;
};

const std::string kRedWins = "do=report&place-0=1&place-1=2&place-2=3&place-3=4";
const std::string kDarkWins = "do=report&place-0=4&place-1=2&place-2=3&place-3=1";
const std::string kConfirmRed = "do=confirm&seen=10203040";

TEST_F(PersonalLink, OnlyTheOtherPairConfirmsAndAFormSentTwiceActsOnce) {
  api::ChampionshipSettings settings = wooden_cup();
  settings.game.variant = Variant::Dual;
  sit_down(settings);
  EXPECT_EQ(send(links[Army::Red], "do=report&places=2121").status, 303);
  EXPECT_EQ(send(links[Army::Green], "do=report&places=1212&kings-0=2").status, 303);
  EXPECT_EQ(send(links[Army::Red], "do=confirm&seen=12301030").status, 403);
  EXPECT_THAT(send(links[Army::White], "do=confirm&seen=30103010").body,
              HasSubstr("changed since you looked"));
  EXPECT_NE(table().state, api::GameState::Finished);

  for (const Army army : {Army::White, Army::White, Army::Dark})
    EXPECT_EQ(send(links[army], "do=confirm&seen=12301030").status, 303);
  EXPECT_EQ(table().seats[0].result, (api::SeatResult{1, 2}));
  EXPECT_FALSE(table().corrected_by_player);
  ASSERT_EQ(log().size(), 1);
  EXPECT_THAT(log()[0].description, HasSubstr("by " + seated(Army::Green).name + ", confirmed by " +
                                              seated(Army::White).name));
  EXPECT_THAT(send(links[Army::Dark], "do=report&places=2121").body, HasSubstr("over already"));
}

TEST_F(PersonalLink, ADisagreementGoesToTheArbitersQueueEvenWithNoCallsAllowed) {
  api::ChampionshipSettings settings = wooden_cup();
  settings.game.arbiter_calls = 0;
  sit_down(settings);
  send(links[Army::Red], kRedWins);
  for (int tap = 0; tap < 2; ++tap)
    EXPECT_EQ(send(links[Army::Dark], "do=contest&seen=10203040&reason=%C3%89n+nyertem").status,
              303);
  ASSERT_EQ(queue().size(), 1);
  EXPECT_THAT(queue()[0].claim.text, mentions("1. Red", "Én nyertem"));
  EXPECT_EQ(queue()[0].claim.author, seated(Army::Dark));
  EXPECT_EQ(send(links[Army::White], kConfirmRed).status, 409);
  EXPECT_TRUE(table().reported.value().contested);

  admin.call<rpc::EnterResult>(
      {.championship_id = cup, .round = 1, .table = 1, .results = {{4}, {2}, {3}, {1}}});
  EXPECT_THAT(queue(), testing::IsEmpty());
  ASSERT_EQ(log().size(), 1);
  EXPECT_THAT(log()[0].reason, HasSubstr("The players disagreed"));
  EXPECT_EQ(table().seats.at(0).result.value().place, 4);
  EXPECT_FALSE(table().reported);
}

TEST_F(PersonalLink, TwoWhoTypeAtOnceConfirmOrContestEachOther) {
  sit_down(wooden_cup());
  send(links[Army::Red], kRedWins);
  send(links[Army::White], kRedWins);
  EXPECT_EQ(table().state, api::GameState::Finished);

  start_round();
  send(link_of(Army::Red), kRedWins);
  send(link_of(Army::Dark), kDarkWins);
  EXPECT_EQ(queue().size(), 1);
}

TEST_F(PersonalLink, AChampionshipCanAskForTheArbitersConfirmation) {
  api::ChampionshipSettings settings = wooden_cup();
  settings.arbiter_confirms = true;
  sit_down(settings);
  send(links[Army::Red], kRedWins);
  EXPECT_EQ(send(links[Army::White], kConfirmRed).status, 403);
  send(links[Army::White], kRedWins);
  EXPECT_EQ(table().reported.value().reporter, seated(Army::Red));
  EXPECT_FALSE(
      club.add_member("Onlooker").call<rpc::GetChampionship>({cup}).rounds[0].tables[0].reported);
  enter_results();
  EXPECT_THAT(log().at(0).description, HasSubstr("confirmed by Admin"));
}

TEST_F(PersonalLink, AnImpossibleResultIsRefusedWithItsCause) {
  sit_down(wooden_cup());
  for (const auto& [fields, cause] : std::vector<std::pair<std::string, std::string>>{
           {"do=report&place-0=1", "Choose a place"},
           {"do=report&place-0=1&place-1=1&place-2=3&place-3=4", "same place"},
           {"do=report&place-0=9&place-1=2&place-2=3&place-3=4", "from 1 to 4"},
           {kRedWins + "&kings-0=3&kings-1=1", "three kings"},
           {"do=call&reason=" + std::string(501, 'x'), "500"},

           {"do=resign", "not complete"}}) {
    const HttpAnswer answer = send(links[Army::Red], fields);
    EXPECT_LT(answer.status, 500) << fields;
    EXPECT_THAT(answer.body, HasSubstr(cause));
  }
  EXPECT_LT(send(links[Army::Red], "do=call&reason=%FF%00").status, 500);
  EXPECT_FALSE(table().reported);
  EXPECT_EQ(
      send(links[Army::Red], "do=report&place-0=1&place-1=1&place-2=2&place-3=3&shared=on").status,
      303);
  EXPECT_EQ(table().reported.value().results[2].place, 3);
}

TEST_F(PersonalLink, ItCallsTheArbiterOnceAndAsksForByes) {
  sit_down(wooden_cup());
  for (int tap = 0; tap < 2; ++tap) send(links[Army::Green], "do=call");
  ASSERT_EQ(queue().size(), 1);
  EXPECT_FALSE(queue()[0].clocks_stopped);
  EXPECT_THAT(fetch(links[Army::Green]).body, HasSubstr("has been called"));
  EXPECT_THAT(fetch(links[Army::Red]).body, testing::Not(HasSubstr("has been called")));

  EXPECT_EQ(post_form(links[Army::Green], "do=ask-bye&round=1").status, 409);
  post_form(links[Army::Green], "do=ask-bye&round=3");
  EXPECT_THAT(fetch(links[Army::Green]).body, HasSubstr("asked for a bye in round 3"));
  post_form(links[Army::Green], "do=cancel-bye&round=3");
  for (const api::Entry& entry : championship().entries)
    EXPECT_THAT(entry.requested_byes, testing::IsEmpty());
}

TEST_F(PersonalLink, ItEndsWhenReplacedAndIsInNoDumpOrLog) {
  sit_down(wooden_cup());
  const ShellUser arbiter(club, "admin");
  EXPECT_THAT(arbiter.refusal("web slips 1 " + arbiter.file("slips.pdf")),
              HasSubstr("has a slip already"));
  std::string fresh = arbiter(fmt::format("web link 1 {}", raw(seated(Army::Red).account_id)));
  fresh.pop_back();
  EXPECT_EQ(fetch(links[Army::Red]).status, 404);
  EXPECT_EQ(send(links[Army::Red], kRedWins).status, 404);
  EXPECT_EQ(send(fresh, kRedWins).status, 303);
  EXPECT_EQ(fetch(fresh).headers["referrer-policy"], "no-referrer");
  EXPECT_EQ(fetch(fresh).headers["cache-control"], "no-store");

  const std::string token = fresh.substr(fresh.rfind('/') + 1);
  EXPECT_EQ(token.size(), 32);
  EXPECT_EQ(run_command({"/bin/grep", {"-rqF", token, club.folder().path()}}).exit_code, 1);

  admin.call<rpc::UpdateAccount>({.account_id = seated(Army::Red).account_id, .disabled = true});
  EXPECT_EQ(fetch(fresh).status, 404);
}

}  // namespace
}  // namespace sakkok::end_to_end
