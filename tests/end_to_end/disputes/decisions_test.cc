#include <fmt/format.h>

#include "tests/end_to_end/disputes/disputed_game.h"

namespace sakkok::end_to_end {
namespace {

using Decisions = DisputedGame;
using Kind = api::RulingKind;

const std::vector<api::SeatResult> kReversedPlaces{{4}, {3}, {2}, {1}};

TEST_F(Decisions, ADismissalLetsPlayGoOnAsItWas) {
  start_round();
  play_any(2);
  const std::string position = view().snapshot.position;
  const DisputeId call = claim(Red).dispute_id;
  club.restart_server();
  decide(arbiter, call);
  club.restart_server();
  EXPECT_EQ(seen_by(player(Red), call).verdict.value().description, "The claim is dismissed.");
  EXPECT_EQ(ruling_log().at(0).dispute_id, call);
  EXPECT_FALSE(game().is_arbiter_called());
  EXPECT_EQ(view().snapshot.position, position);
  EXPECT_EQ(audit().difference, "");
}

TEST_F(Decisions, AWarningIsLoggedWithItsReason) {
  start_round();
  settle_across_restarts({.kind = Kind::Warn, .army = White});
  EXPECT_EQ(game().warnings(White), 1);
  const api::LoggedRuling logged = ruling_log().at(0);
  EXPECT_EQ(logged.description, player(White).account.name + " is warned.");
  EXPECT_EQ(logged.reason, "As the evidence shows");
  EXPECT_EQ(logged.arbiter.name, "Bíró Béla");
  EXPECT_EQ(std::pair(logged.round, logged.table), std::pair(1, 1));
}

TEST_F(Decisions, TimeIsAddedAndTakenAway) {
  start_round();
  settle_across_restarts({.kind = Kind::AdjustTime, .army = Green, .amount_ms = 2min});
  settle_across_restarts({.kind = Kind::AdjustTime, .army = Dark, .amount_ms = -20s});
  EXPECT_EQ(left(Green), 3min);
  EXPECT_EQ(left(Dark), 40s);
}

TEST_F(Decisions, ATakebackOnAProtestReopensTheGame) {
  start_round();
  play_any(3);
  finish_game();
  ASSERT_EQ(points_of(Red), 4);
  settle_across_restarts({.kind = Kind::TakeBack, .moves_kept = 1});
  EXPECT_EQ(points_of(Red), 0);
  EXPECT_EQ(game().player_to_move(), White);
  play_any(1);
}

TEST_F(Decisions, APauseOrAnAdjournmentOutlastsTheCall) {
  start_round();
  settle_across_restarts({.kind = Kind::Pause});
  club.advance(1h);
  EXPECT_EQ(view().summary.state, api::GameState::Paused);
  decide(arbiter, claim(White).dispute_id, {.ruling = {{.kind = Kind::Adjourn}}});
  club.restart_server();
  EXPECT_EQ(view().summary.state, api::GameState::Adjourned);
  settle_across_restarts({.kind = Kind::Resume});
  let_clocks_start();
  EXPECT_EQ(view().summary.state, api::GameState::Running);
  EXPECT_EQ(left(Red), 60s);
}

TEST_F(Decisions, ASubstitutePlaysOnAndTheDrawnPlayerScores) {
  start_round();
  Member& reserve = club.add_member("Tartalék Tamás");
  settle_across_restarts({.kind = Kind::Substitute, .army = Red, .substitute = {reserve.id()}});
  reserve.call<rpc::PlayMove>(move_request("e3e4"));
  settle_across_restarts(
      {.kind = Kind::Substitute, .army = Dark, .substitute = {.computer_level = 1}});
  EXPECT_TRUE(game().occupant(Dark).is_computer());
  arbiter.call<rpc::MakeRuling>(
      {.game_id = id,
       .ruling = {.kind = Kind::SetResult, .reason = "Closing time", .results = kReversedPlaces}});
  EXPECT_EQ(points_of(Dark), 4);
  EXPECT_EQ(audit().difference, "");
}

TEST_F(Decisions, AForfeitEndsAGameOfPairs) {
  start_round(one_minute(Variant::Dual));
  EXPECT_FALSE(settle_across_restarts({.kind = Kind::Forfeit, .army = White}).clocks_stopped);
  EXPECT_EQ(points_of(Green), 2);
  EXPECT_EQ(points_of(Dark), 0);
}

TEST_F(Decisions, ANewResultFlowsIntoStandingsAndRatings) {
  start_round();
  finish_game();
  settle_across_restarts({.kind = Kind::SetResult, .results = kReversedPlaces});
  EXPECT_EQ(points_of(Dark), 4);
  EXPECT_NEAR(player(Dark).call<rpc::GetProfile>({}).ratings.at(0).mu, 27.795253, 1e-6);
}

TEST_F(Decisions, AnAnnulledGameIsReplayedAtItsTable) {
  start_round();
  finish_game();
  const GameId replay =
      settle_across_restarts({.kind = Kind::Annul, .replay = true}).verdict.value().replay_game_id;
  EXPECT_EQ(points_of(Red), 0);
  EXPECT_THAT([&] { claim(White); }, is_refused(Cause::WrongState, "annulled"));
  id = replay;
  let_clocks_start();
  finish_game();
  EXPECT_EQ(points_of(Red), 4);
}

TEST_F(Decisions, APenaltyIsPreviewedWithoutEffectAndThenDeducted) {
  start_round();
  finish_game();
  const DisputeId protest = claim(White).dispute_id;
  const api::Decision decision{.ruling = {{.kind = Kind::Warn, .army = Red}},
                               .penalty = {{player(Red).id(), 2.5}}};
  const std::string effect = "Points deducted from " + player(Red).account.name + ": 2.5.";
  EXPECT_THAT(arbiter.call<rpc::PreviewDecision>({protest, decision}).effects,
              testing::Contains(effect));
  EXPECT_EQ(points_of(Red), 4);
  decide(arbiter, protest, decision);
  club.restart_server();
  EXPECT_EQ(points_of(Red), 1.5);
  EXPECT_EQ(ruling_log().at(1).description, effect);
  EXPECT_THAT(ruling_log(), testing::Each(testing::Field(&api::LoggedRuling::dispute_id, protest)));
  EXPECT_EQ(audit().difference, "");
}

TEST_F(Decisions, ARefusedOneChangesNothing) {
  start_round();
  play_any(2);
  const DisputeId call = claim(Red).dispute_id;
  club.advance(5min);
  api::DecideDisputeRequest request{
      .dispute_id = call,
      .decision = {"Slip", {{.kind = Kind::TakeBack, .moves_kept = 0}}},
      .seen_event = game().last_event()};
  play_any(1);
  const std::string head = audit().chain_head;
  const auto send = [&] { arbiter.call<rpc::DecideDispute>(request); };
  EXPECT_THAT(send, is_refused(Cause::Stale, "moved on"));
  request.seen_event.reset();
  // The takeback itself is sound, and is undone with the penalty.
  request.decision.penalty = {chief.id(), 1};
  EXPECT_THAT(send, is_refused(Cause::BadInput, "player of this game"));
  request.decision = {};
  EXPECT_THAT(send, is_refused(Cause::BadInput, "Reason"));

  EXPECT_EQ(game().move_count(), 3);
  EXPECT_EQ(seen_by(arbiter, call).state, api::DisputeState::Waiting);
  EXPECT_EQ(audit().chain_head, head);
  play_any(1);
}

TEST_F(Decisions, AWholeRoundIsPausedAdjournedAndResumed) {
  std::vector<Member*> others = club.add_players(3);
  others.push_back(&arbiter);
  start_round(one_minute(), others);
  const auto rule_on_round = [&](Member& judge, Kind kind, bool preview = false) {
    return judge.call<rpc::RuleOnRound>({.championship_id = championship,
                                         .round = 1,
                                         .kind = kind,
                                         .reason = "Fire drill",
                                         .preview = preview});
  };
  const auto states = [&] {
    std::vector<api::GameState> found;
    const api::Championship now = chief.call<rpc::GetChampionship>({championship});
    for (const api::Table& table : now.rounds.at(0).tables) found.push_back(table.state);
    return found;
  };
  const api::RoundRulingOutcome preview = rule_on_round(arbiter, Kind::Pause, true);
  EXPECT_EQ(preview.tables.size(), 1);
  EXPECT_THAT(preview.effects, testing::Contains(testing::HasSubstr("you play there")));
  EXPECT_THAT(states(), testing::Each(api::GameState::Running));
  EXPECT_THAT([&] { rule_on_round(chief, Kind::Resume); },
              is_refused(Cause::WrongState, "no game"));
  EXPECT_THAT([&] { rule_on_round(chief, Kind::Annul); },
              is_refused(Cause::BadInput, "only be paused"));
  EXPECT_THAT([&] { rule_on_round(club.admin(), Kind::Pause); },
              is_refused(Cause::Forbidden, "arbiters"));

  EXPECT_THAT(rule_on_round(chief, Kind::Pause).tables, testing::ElementsAre(1, 2));
  club.restart_server();
  club.advance(1h);
  EXPECT_THAT(states(), testing::Each(api::GameState::Paused));
  rule_on_round(chief, Kind::Adjourn);
  club.restart_server();
  EXPECT_THAT(states(), testing::Each(api::GameState::Adjourned));
  rule_on_round(chief, Kind::Resume);
  let_clocks_start();
  EXPECT_THAT(states(), testing::Each(api::GameState::Running));
  EXPECT_EQ(left(Red), 60s);
  club.restart_server();
  EXPECT_FALSE(game().is_paused_by_arbiter());
  EXPECT_EQ(ruling_log().size(), 6);
}

TEST_F(Decisions, TheLogHasDismissalsCorrectionsAndAnnulledRounds) {
  start_round();
  finish_game();
  decide(arbiter, claim(White).dispute_id);
  chief.call<rpc::EnterResult>({.championship_id = championship,
                                .round = 1,
                                .table = 1,
                                .results = kReversedPlaces,
                                .reason = "Wrong way round"});
  chief.call<rpc::AnnulRound>(
      {.championship_id = championship, .round = 1, .reason = "Wrong draw"});
  std::vector<std::string> lines;
  for (const api::LoggedRuling& entry : ruling_log())
    lines.push_back(entry.description + " " + entry.reason);
  const auto names = [&](Army first, Army second, Army third, Army last) {
    return fmt::format("1. {}, 2. {}, 3. {}, 4. {}.", player(first).account.name,
                       player(second).account.name, player(third).account.name,
                       player(last).account.name);
  };
  EXPECT_THAT(lines, testing::IsSupersetOf(std::vector<std::string>{
                         "The claim is dismissed. As the evidence shows",
                         "The result is set: " + names(Dark, Green, White, Red) +
                             " It was: " + names(Red, White, Green, Dark) + " Wrong way round",
                         "Round 1 is annulled. Wrong draw"}));
  EXPECT_EQ(audit().difference, "");
}

}  // namespace
}  // namespace sakkok::end_to_end
