#include <atomic>

#include "api/club.h"
#include "tests/end_to_end/disputes/disputed_game.h"

namespace sakkok::end_to_end {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Claims = DisputedGame;

TEST_F(Claims, ACallStopsTheClocksUntilItIsDecided) {
  start_round();
  play_any(4, 2s);
  std::atomic<DisputeId> heard{};
  const client::Subscription notices =
      arbiter.watch<rpc::WatchNotices>([] { return api::WatchNoticesRequest{.after_number = 0}; },
                                       [&](const api::Notice& notice) {
                                         if (notice.kind == api::NoticeKind::DisputeChanged)
                                           heard = notice.dispute_id;
                                       },
                                       [](const auto&...) {});
  const api::Dispute call = claim(White, 2);
  EXPECT_EQ(call.kind, api::DisputeKind::Call);
  EXPECT_TRUE(call.clocks_stopped);
  EXPECT_TRUE(eventually([&] { return heard == call.dispute_id; }));
  EXPECT_THAT([&] { play_any(1); }, testing::Throws<Error>());

  player(Green).call<rpc::MakeStatement>({.dispute_id = call.dispute_id, .text = "It didn't; <b>"});
  EXPECT_THAT(queue_of(arbiter), ElementsAre(call.dispute_id));
  arbiter.call<rpc::TakeDispute>({.dispute_id = call.dispute_id});
  const Millis reds_time = left(Red);
  club.advance(1h);
  EXPECT_EQ(left(Red), reds_time);

  const api::DisputeCase whole = arbiter.call<rpc::GetDispute>({call.dispute_id});
  EXPECT_EQ(whole.dispute.move_number, 2);
  EXPECT_EQ(whole.dispute.statements.at(0).text, "It didn't; <b>");
  EXPECT_EQ(whole.evidence.value().moves.at(1).used_ms, 2s);
  EXPECT_FALSE(player(Red).call<rpc::GetDispute>({call.dispute_id}).evidence);

  EXPECT_EQ(decide(arbiter, call.dispute_id).verdict.value().description,
            "The claim is dismissed.");
  EXPECT_THAT(queue_of(arbiter), IsEmpty());
  let_clocks_start();
  club.advance(3s);
  EXPECT_EQ(left(Red), reds_time - 3s);
}

TEST_F(Claims, AnUnansweredCallLetsPlayGoOnAlsoAfterARestart) {
  start_round();
  const DisputeId call = claim(Red).dispute_id;
  club.advance(4min);
  club.stop_server();
  club.advance(2h);
  club.start_server();
  club.advance(59s);
  EXPECT_TRUE(game().is_arbiter_called());
  club.advance(1s);
  EXPECT_FALSE(game().is_arbiter_called());
  EXPECT_FALSE(seen_by(chief, call).clocks_stopped);
  EXPECT_THAT(queue_of(chief), ElementsAre(call));
}

TEST_F(Claims, ACaseThatIsGivenBackWaitsItsTimeAnew) {
  start_round();
  const DisputeId call = claim(Red).dispute_id;
  arbiter.call<rpc::TakeDispute>({.dispute_id = call});
  EXPECT_THAT([&] { decide(chief, call); }, is_refused(Cause::WrongState, "Bíró Béla has taken"));
  club.advance(4min);
  chief.call<rpc::TakeDispute>({.dispute_id = call, .give_back = true});
  club.advance(4min);
  EXPECT_TRUE(game().is_arbiter_called());
  club.advance(1min);
  EXPECT_FALSE(game().is_arbiter_called());

  chief.call<rpc::TakeDispute>({.dispute_id = call});
  EXPECT_THAT([&] { arbiter.call<rpc::TakeDispute>({.dispute_id = call, .give_back = true}); },
              is_refused(Cause::Forbidden, "Only the chief"));
}

TEST_F(Claims, CallsCannotBeUsedToStall) {
  start_round();
  const auto withdraw = [&](Army army, DisputeId call) {
    player(army).call<rpc::WithdrawDispute>({.dispute_id = call});
  };
  const DisputeId first = claim(Red).dispute_id;
  EXPECT_THAT([&] { claim(Red); }, is_refused(Cause::Duplicate, "already"));
  const DisputeId whites = claim(White).dispute_id;
  EXPECT_THAT([&] { withdraw(White, first); }, is_refused(Cause::Forbidden, "who opened"));
  withdraw(Red, first);
  EXPECT_TRUE(game().is_arbiter_called());
  withdraw(White, whites);
  EXPECT_FALSE(game().is_arbiter_called());

  withdraw(Red, claim(Red).dispute_id);
  EXPECT_THAT([&] { claim(Red); }, is_refused(Cause::TooMuch, "the limit is 2"));
  act(Dark, api::TableAction::Resign);
  EXPECT_FALSE(claim(Dark).clocks_stopped);
  EXPECT_FALSE(game().is_arbiter_called());
}

TEST_F(Claims, ARepeatedRequestOpensOneDisputeAndABadOneNone) {
  start_round();
  EXPECT_THAT([&] { claim(Red, 1); }, is_refused(Cause::BadInput, "no move 1"));
  EXPECT_THAT([&] { player(Red).call<rpc::OpenDispute>({.game_id = id, .reason = " "}); },
              is_refused(Cause::BadInput, "Reason"));
  EXPECT_THAT([&] { chief.call<rpc::OpenDispute>({.game_id = id, .reason = "Why not"}); },
              is_refused(Cause::Forbidden, "players"));
  EXPECT_FALSE(game().is_arbiter_called());

  const api::OpenDisputeRequest request{.request_id = "once", .game_id = id, .reason = "Noise"};
  const DisputeId call = player(Red).call<rpc::OpenDispute>(request).dispute_id;
  EXPECT_EQ(player(Red).call<rpc::OpenDispute>(request).dispute_id, call);
  EXPECT_THAT(queue_of(player(Dark)), ElementsAre(call));

  Member& stranger = club.add_member("Kívül Kázmér", api::Role::Arbiter);
  EXPECT_THAT(queue_of(stranger), IsEmpty());
  EXPECT_THAT([&] { seen_by(stranger, call); }, is_refused(Cause::Forbidden, "can see"));
  EXPECT_THAT([&] { decide(stranger, call); }, is_refused(Cause::Forbidden, "its championship"));
  EXPECT_THAT([&] { decide(player(White), call); }, is_refused(Cause::Forbidden, ""));

  const auto state = [&] {
    player(Red).call<rpc::MakeStatement>({.dispute_id = call, .text = "And another thing"});
  };
  for (int count = 0; count < 10; ++count) state();
  EXPECT_THAT(state, is_refused(Cause::TooMuch, "10 statements"));
}

TEST_F(Claims, AProtestMustComeInTimeWhichAnOutageDoesNotUseUp) {
  start_round();
  finish_game();
  club.stop_server();
  club.advance(24h);
  club.start_server();
  club.advance(30min);
  EXPECT_EQ(claim(White).kind, api::DisputeKind::Protest);
  EXPECT_THAT([&] { claim(White); }, is_refused(Cause::Duplicate, "protested"));
  club.advance(1s);
  EXPECT_THAT([&] { claim(Green); }, is_refused(Cause::WrongState, "time for a protest"));
}

TEST_F(Claims, ACallLeavesACorrespondenceGameRunningAndAProtestHasDays) {
  start_round({.variant = Variant::Quad, .time_control = {api::ClockKind::Correspondence, 72h}});
  EXPECT_FALSE(claim(White).clocks_stopped);
  finish_game();
  club.advance(48h);
  EXPECT_EQ(claim(White).kind, api::DisputeKind::Protest);
}

TEST_F(Claims, OneAppealGoesToTheChief) {
  start_round();
  finish_game();
  const DisputeId protest = claim(White).dispute_id;
  const auto appeal = [&](DisputeId dispute) {
    return player(Green).call<rpc::AppealDispute>({.dispute_id = dispute, .reason = "Too harsh"});
  };
  EXPECT_THAT([&] { appeal(protest); }, is_refused(Cause::WrongState, "no decision"));
  decide(arbiter, protest, {.penalty = {{player(Green).id(), 0.5}}});
  EXPECT_EQ(points_of(Green), 0.5);
  EXPECT_THAT([&] { decide(chief, protest); }, is_refused(Cause::Duplicate, "decided already"));
  EXPECT_EQ(seen_by(player(Green), protest).appeal_until_time, club.wall_time() + 30min);

  EXPECT_EQ(appeal(protest).state, api::DisputeState::Waiting);
  club.restart_server();
  EXPECT_FALSE(seen_by(arbiter, protest).rights.may_decide);
  EXPECT_THAT([&] { decide(arbiter, protest); }, is_refused(Cause::Forbidden, "chief"));
  EXPECT_THAT(
      [&] {
        chief.call<rpc::DecideDispute>(
            {.dispute_id = protest, .decision = {"Late"}, .on_appeal = false});
      },
      is_refused(Cause::Stale, "moved on"));
  const api::Dispute closed = decide(chief, protest, {.penalty = {{player(Green).id(), -0.5}}});
  EXPECT_EQ(closed.verdict.value().arbiter.account_id, arbiter.id());
  EXPECT_EQ(closed.appeal_verdict.value().arbiter.account_id, chief.id());
  EXPECT_EQ(points_of(Green), 1);
  EXPECT_THAT([&] { appeal(protest); }, is_refused(Cause::Duplicate, "only once"));
  const std::vector<api::LoggedRuling> log = ruling_log();
  ASSERT_EQ(log.size(), 3);
  EXPECT_EQ(log[1].description, player(Green).account.name + " appeals against the decision.");
  EXPECT_EQ(log[1].reason, "");
  EXPECT_THAT(log[2].description, testing::StartsWith("On appeal: "));

  const DisputeId other = claim(Dark).dispute_id;
  decide(arbiter, other);
  club.advance(31min);
  EXPECT_THAT([&] { appeal(other); }, is_refused(Cause::WrongState, "time for an appeal"));
}

TEST_F(Claims, WhenTheArbitersPlayTheCaseSaysSoAndTheAdministratorAppointsOne) {
  players[0] = &chief;
  players[1] = &arbiter;
  start_round();
  const DisputeId call = claim(Red).dispute_id;
  EXPECT_TRUE(seen_by(club.admin(), call).no_arbiter_free);
  EXPECT_THAT([&] { decide(chief, call); }, is_refused(Cause::Forbidden, "that he plays in"));
  EXPECT_FALSE(chief.call<rpc::GetDispute>({call}).evidence);

  appoint(club.admin());
  EXPECT_FALSE(seen_by(player(Red), call).no_arbiter_free);
  decide(club.admin(), call);
  EXPECT_TRUE(
      player(Red).call<rpc::AppealDispute>({.dispute_id = call, .reason = "No"}).no_arbiter_free);
  appoint(club.admin(), true);
  EXPECT_EQ(decide(club.admin(), call).appeal_verdict.value().description,
            "The appeal is dismissed.");
}

TEST_F(Claims, ACaseIsNotBlockedByAnArbiterWhoWasDismissed) {
  start_round();
  const DisputeId call = claim(Red).dispute_id;
  arbiter.call<rpc::TakeDispute>({.dispute_id = call});
  chief.call<rpc::AppointArbiter>(
      {.championship_id = championship, .account_id = arbiter.id(), .dismiss = true});
  EXPECT_EQ(decide(chief, call).state, api::DisputeState::Decided);
}

TEST_F(Claims, AnAdministratorRulesOnAFriendlyGame) {
  begin(one_minute());
  const DisputeId call = claim(Red).dispute_id;
  EXPECT_THAT([&] { decide(chief, call); }, is_refused(Cause::Forbidden, "administrator"));
  EXPECT_THAT(
      [&] {
        decide(club.admin(), call, {.penalty = {{player(Red).id(), 1}}});
      },
      is_refused(Cause::BadInput, "friendly"));
  decide(club.admin(), call);
  EXPECT_FALSE(game().is_arbiter_called());
}

}  // namespace
}  // namespace sakkok::end_to_end
