#include <future>

#include "tests/end_to_end/games/served_game.h"
#include "tests/end_to_end/harness/held_writer.h"
#include "tests/proxy/loopback_proxy.h"

namespace sakkok::end_to_end {
namespace {

using api::rpc::PlayMove;
using Moves = ServedGame;

TEST_F(Moves, ArePlayedToAResultThatEveryWatcherSees) {
  begin(rook_among_kings());
  const Onlooker white(player(White), id);
  act(Dark, api::TableAction::Resign);
  play("f6a6 c5d5 f12f11 a6f6 d5e5 e10e9 f6f11", 1s);

  EXPECT_EQ(places(), "1324");
  EXPECT_EQ(view().summary.seats[0].result->kings_captured, 2);
  EXPECT_EQ(white.game_at(game().last_event()).result(), game().result());
  EXPECT_EQ(white.last_update().summary, view().summary);
}

TEST_F(Moves, ThatWereAcknowledgedSurviveAKilledServer) {
  begin(one_minute());
  for (int moves = 1; moves <= 2; ++moves) {
    play_any(1);
    club.restart_server();
    EXPECT_EQ(game().move_count(), moves);
  }
}

TEST_F(Moves, TakeEffectOnceWhenTheRequestOrItsAnswerIsLost) {
  begin(one_minute(Variant::Dual),
        {{player(Red).id()}, {player(White).id()}, {player(Red).id()}, {player(White).id()}});
  LoopbackProxy proxy(club.invitation());
  client::Connection red(proxy.invitation(), {.patience = 2min});
  red.set_token(player(Red).token());

  for (const auto& [flow, move] : {std::pair(LoopbackProxy::Flow::RequestsHeld, "e3e4"),
                                   std::pair(LoopbackProxy::Flow::AnswersHeld, "e10e9")}) {
    red.call<api::rpc::GetGame>({id});
    const api::PlayMoveRequest request = move_request(move);
    const int moves_while_held = request.move_count + (flow == LoopbackProxy::Flow::AnswersHeld);
    proxy.set_flow(flow);
    auto receipt = std::async([&] { return red.call<PlayMove>(request); });
    ASSERT_TRUE(
        eventually([&] { return proxy.is_holding() && game().move_count() == moves_while_held; }));
    proxy.cut();
    proxy.set_flow(LoopbackProxy::Flow::Open);

    const int event = receipt.get().event_number;
    EXPECT_EQ(event, game().last_event());
    EXPECT_EQ(game().move_count(), request.move_count + 1);
    play_any(1);
  }
}

TEST_F(Moves, RepeatedAfterARestartGetTheirFirstAnswer) {
  begin(one_minute());
  api::PlayMoveRequest request = move_request("e3e4");
  request.request_id = "the same";
  const api::EventReceipt first = player(Red).call<PlayMove>(request);
  club.restart_server();
  EXPECT_EQ(player(Red).call<PlayMove>(request), first);
  EXPECT_EQ(game().move_count(), 1);
}

TEST_F(Moves, ThatReuseARequestIdGetItsFirstAnswerAndAreNotPlayed) {
  begin(one_minute(Variant::Dual),
        {{player(Red).id()}, {player(White).id()}, {player(Red).id()}, {player(White).id()}});
  const api::EventReceipt first = player(Red).call<PlayMove>({"used", id, "e3e4"});
  play("c5d5");
  EXPECT_EQ(player(Red).call<PlayMove>({"used", id, "e10e9", 2}), first);
  EXPECT_EQ(game().move_count(), 2);
  play("e10e9");
}

TEST_F(Moves, ThatShareACommitWithOneThatTheDatabaseRefusesAreStored) {
  club.sql()->script("ALTER TABLE game_events ADD CHECK (event <> 'move e3e4')");
  std::vector<api::PlayMoveRequest> requests;
  for (const char* move : {"f3f4", "g3g4", "e3e4", "h3h4"}) {
    begin(one_minute());
    requests.push_back(move_request(move));
  }

  // The writer waits at its next commit, and the moves queue up behind it.
  HeldWriter held(club, HeldWriter::kAtOnce);
  held.wait_until_caught();
  std::array<std::promise<bool>, 4> accepted;
  std::vector<client::Subscription> sent;
  for (std::size_t index = 0; index < requests.size(); ++index) {
    sent.push_back(player(Red).send<PlayMove>(
        requests[index], [&, index](const auto&) { accepted.at(index).set_value(true); },
        [&, index](const Error&) { accepted.at(index).set_value(false); }));
  }
  club.wait_for_queued_jobs(4);
  held.release();

  for (std::size_t index = 0; index < requests.size(); ++index) {
    const bool is_good = requests[index].move != "e3e4";
    id = requests[index].game_id;
    EXPECT_EQ(accepted.at(index).get_future().get(), is_good);
    EXPECT_EQ(game().move_count(), is_good ? 1 : 0);
  }
}

TEST_F(Moves, ThatRaceAFlagLeaveExactlyOneOfTheTwoForEveryWatcher) {
  for (int race = 0; race < 8; ++race) {
    begin(one_minute());
    const Onlooker white(player(White), id);
    const Onlooker green(player(Green), id);
    api::PlayMoveRequest request = move_request("e3e4");
    request.think_ms = 1s;
    club.advance(60s + kGrace - 1ms);

    auto moved = std::async(std::launch::async, [&] { player(Red).call<PlayMove>(request); });
    // The move's head start grows from race to race.
    moved.wait_for(std::chrono::microseconds(race * race * 100));
    club.advance(1ms);
    EventKind winner = EventKind::Move;
    try {
      moved.get();
    } catch (const Error& refusal) {
      EXPECT_THAT(refusal.what(), testing::HasSubstr("too late"));
      winner = EventKind::Flag;
    }

    for (const Game& seen : {game(), white.game_at(2), green.game_at(2)}) {
      ASSERT_EQ(seen.last_event(), 2);
      EXPECT_EQ(seen.events().back().kind, winner);
    }
  }
}

TEST_F(Moves, ReachSpectatorsWhoJoinMeanwhileEachOnceAndInOrder) {
  begin(one_minute());
  auto playing = std::async(std::launch::async, [&] { play_any(24); });
  std::deque<Onlooker> spectators;
  while (playing.wait_for(0s) != std::future_status::ready && spectators.size() < 200) {
    spectators.emplace_back(club.admin(), id);
  }
  playing.get();
  const Game whole = game();
  for (const Onlooker& spectator : spectators) {
    EXPECT_TRUE(std::ranges::equal(spectator.game_at(whole.last_event()).events(), whole.events()));
  }
}

TEST_F(Moves, AreNotVoidedByAnOfferOrAChatLineButByATakeBack) {
  begin(one_minute());
  const api::PlayMoveRequest request = move_request("e3e4");
  act(White, api::TableAction::OfferDraw);
  player(Dark).call<api::rpc::SendChat>({"", id, api::ChatChannel::Table, "Jó játékot!"});
  player(Red).call<PlayMove>(request);
  rule({.kind = api::RulingKind::TakeBack});
  EXPECT_THAT([&] { player(Red).call<PlayMove>(request); }, is_refused(Cause::Stale, "changed"));
}

TEST_F(Moves, ThatAreBadAreRefusedWithTheCauseAndChangeNothing) {
  begin(one_minute());
  const auto moving = [&](Member& member, const char* move) {
    return [&, move] { member.call<PlayMove>(move_request(move)); };
  };
  EXPECT_THAT(moving(player(Red), "e3e5"), is_refused(Cause::BadInput, "pawn"));
  EXPECT_THAT(moving(player(Red), "c5d5"), is_refused(Cause::BadInput, "White"));
  EXPECT_THAT(moving(player(Red), "z9"), is_refused(Cause::BadInput, "z9"));
  EXPECT_THAT(moving(player(Red), "pass"), is_refused(Cause::BadInput, "pass"));
  EXPECT_THAT(moving(player(White), "c5d5"), is_refused(Cause::WrongState, "not your turn"));
  EXPECT_THAT(moving(club.admin(), "e3e4"), is_refused(Cause::Forbidden, "do not play"));
  EXPECT_THAT(
      [&] {
        player(Red).call<PlayMove>({"", GameId{99}, "e3e4"});
      },
      is_refused(Cause::NotFound, "no game 99"));
  EXPECT_THAT([&] { act(Red, {}); }, is_refused(Cause::BadInput, "no action"));
  EXPECT_THAT([&] { act(Red, api::TableAction::HandOver); },
              is_refused(Cause::WrongState, "no partner"));
  EXPECT_EQ(game().last_event(), 1);
}

TEST_F(Moves, ThatTheDatabaseRefusesAreForgottenInMemoryToo) {
  begin(one_minute());
  const Onlooker white(player(White), id);
  club.sql()->script("ALTER TABLE game_events ADD CHECK (event <> 'move e3e4')");
  EXPECT_THAT([&] { play("e3e4"); }, is_refused(Cause::Internal, "changed nothing"));
  play("f3f4");
  EXPECT_EQ(white.game_at(2).position(), game().position());
}

TEST_F(Moves, AndEventsCannotBeChangedInTheDatabase) {
  begin(one_minute());
  EXPECT_THAT([&] { club.sql()->script("UPDATE game_events SET event = 'resign red'"); },
              is_refused(Cause::Internal, "append-only"));
}

}  // namespace
}  // namespace sakkok::end_to_end
