// What a writer that is held up may cost a player: nothing.
#include <future>

#include "api/results.h"
#include "tests/end_to_end/games/served_game.h"
#include "tests/end_to_end/harness/held_writer.h"

namespace sakkok::end_to_end {
namespace {

class Fairness : public ServedGame {
 protected:
  Fairness() { begin(one_minute()); }

  template <typename Rpc>
  static auto send(Member& sender, const typename Rpc::Request& request) {
    return std::async(std::launch::async, [&sender, request] { return sender.call<Rpc>(request); });
  }
  auto send_move(Army army, const std::string& move) {
    return send<api::rpc::PlayMove>(player(army), move_request(move));
  }

  HeldWriter hold_writer() {
    HeldWriter held(club, HeldWriter::kAtOnce);
    held.wait_until_caught();
    return held;
  }

  void let_go(HeldWriter& held) {
    held.release();
    club.wait_until_idle();
  }
};

TEST_F(Fairness, AMoveCountsFromItsArrivalAndTheNextClockFromItsNews) {
  const Onlooker white(player(White), id);
  club.advance(58s);
  HeldWriter held = hold_writer();
  club.jump(100ms);
  auto move = send_move(Red, "e3e4");
  club.wait_for_queued_jobs(1);
  club.jump(8s);
  let_go(held);

  EXPECT_EQ(move.get().event_number, 2);
  EXPECT_EQ(left(Red), 1900ms);
  EXPECT_EQ(left(White), 60s);
  // His own copy, folded from the stream, agrees.
  EXPECT_EQ(white.game_at(game().last_event()).time_left(White, view().now_instant), 60s);
  club.advance(60s + kGrace);
  EXPECT_EQ(game().exit_of(White), Exit::Flagged);
}

TEST_F(Fairness, AMoveThatCameTooLateIsStillTooLate) {
  HeldWriter held = hold_writer();
  club.jump(60s + kGrace);
  auto move = send_move(Red, "e3e4");
  club.wait_for_queued_jobs(2);  // with the flag's timer
  club.jump(5s);
  let_go(held);

  EXPECT_THAT([&] { move.get(); }, is_refused(Cause::WrongState, "too late"));
  EXPECT_EQ(game().exit_of(Red), Exit::Flagged);
  EXPECT_EQ(left(White), 60s);
}

TEST_F(Fairness, ASlowCommitCostsTheNextPlayerNothingEvenIfItOutlastsHisTime) {
  HeldWriter held(club, HeldWriter::kAtTheNextEvent);
  auto move = send_move(Red, "e3e4");
  held.wait_until_caught();
  club.jump(5min);
  // It arrives after White's time would be up, and before he has heard of the move.
  auto offer = send<api::rpc::ActAtTable>(player(Dark),
                                          {.game_id = id, .action = api::TableAction::OfferDraw});
  club.wait_for_queued_jobs(2);
  let_go(held);

  move.get();
  offer.get();
  EXPECT_TRUE(game().is_playing(White));
  EXPECT_TRUE(game().offers_draw(Dark));
  EXPECT_EQ(left(White), 60s);
  play_any(1, 3s);
  EXPECT_EQ(left(White), 57s);
}

TEST_F(Fairness, AnOrdinaryMoveIsOneEvent) {
  play_any(4, 2s);
  club.wait_until_idle();
  EXPECT_EQ(game().last_event(), 5);
}

TEST_F(Fairness, AMovePassesTheDeskWorkThatCameBeforeIt) {
  constexpr int kSeasons = 20;
  HeldWriter held = hold_writer();
  std::vector<std::future<api::Season>> desk_work(kSeasons);
  for (int number = 0; auto& season : desk_work)
    season = send<api::rpc::CreateSeason>(club.admin(), {.name = std::to_string(++number)});
  club.wait_for_queued_jobs(kSeasons);
  auto move = send_move(Red, "e3e4");
  club.wait_for_queued_jobs(kSeasons + 1);
  let_go(held);

  move.get();
  for (auto& season : desk_work) season.get();
  // A row's xmin is the number of the transaction that wrote it.
  EXPECT_EQ(club.sql()->value<int>(R"(SELECT count(*) FROM seasons, game_events
                                      WHERE number = 2 AND age(seasons.xmin) < age(game_events.xmin))"),
            kSeasons);
}

}  // namespace
}  // namespace sakkok::end_to_end
