#include "api/disputes.h"

#include "client/core/views/fair_play_view.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "tests/end_to_end/harness/sparing_game.h"
#include "tests/gui/club/club_window.h"

namespace sakkok {
namespace {

TEST_F(HungarianClubWindow, ADisputeGoesFromAPlayersClickToTheArbitersRulingToChangedStandings) {
  start_round(
      create_championship({.name = "Téli kupa", .game = ten_minutes(Variant::Quad), .rounds = 3}));
  play_any(9);
  seated[Army::Red]->call<api::rpc::SendChat>(
      {.game_id = game_id, .channel = api::ChatChannel::Table, .text = "Ahogy megbeszéltük!"});
  MemberWindow player = window_of(*seated[Army::Dark]);
  MemberWindow arbiter = window_of(club.admin());
  player.click("table.call");
  player.fill("dispute.text", "Piros előre megegyezett Fehérrel.");
  player.look("call");
  player.accept();
  player.wait_for_text("table.dispute", tr("Waiting for an arbiter"));
  player.look("table-called");
  EXPECT_TRUE(game().is_arbiter_called());

  arbiter.wait_for_text("nav.club/disputes/badge", "1");
  arbiter.click("nav.club/disputes");
  arbiter.row_with("disputes", "megegyezett");
  arbiter.look("queue");
  arbiter.click_row("disputes", "megegyezett");
  arbiter.click("case.take");
  player.wait_for_text("table.dispute", tr("With {}", "Admin"));
  arbiter.wait_for_text("case.chat", "Ahogy megbeszéltük!");
  arbiter.row_with("case.presence", seated[Army::Dark]->account.name);
  arbiter.click("case.moves/2");
  arbiter.wait_for_text("case.move", "1. " + army_name(Army::Green));
  arbiter.look("case");

  arbiter.click("case.decide");
  arbiter.choose("ruling.kind", ruling_caption(RulingKind::SetResult));
  arbiter.choose("ruling.place0", "4");
  arbiter.choose("ruling.place1", "3");
  arbiter.choose("ruling.place2", "2");
  arbiter.wait_for_text("ruling.effects", result_caption(Variant::Quad, {{{{4}, {3}, {2}, {1}}}}));
  arbiter.click("dialog.ok");
  arbiter.wait_for_text("dialog.error", tr("Write the reason. The players will read it."));
  arbiter.fill("ruling.reason", "Tiltott megállapodás.");
  arbiter.look("ruling-result");
  EXPECT_FALSE(game().is_over());
  arbiter.accept();
  arbiter.wait_until_gone("nav.club/disputes/badge");

  player.wait_for_text("announcement", "Tiltott megállapodás.");
  player.look("table-ruled");
  player.click("table.standings");
  player.wait_for_text("standings/0", seated[Army::Dark]->account.name);
  player.wait_for_text("standings/0/4", "4");
  player.wait_for_text("standings/3", seated[Army::Red]->account.name);
  player.click("championship.tabs/5");
  player.row_with("championship.rulings", "Tiltott megállapodás.");
  player.look("ruling-log");
}

TEST_F(HungarianClubWindow, AProtestOfTeamingLeadsToTheEvidenceWhoseFiguresOpenTheirMoves) {
  api::GameSettings settings = ten_minutes(Variant::Quad);
  settings.start_position = end_to_end::kSparingStart;
  start_round(create_championship({.name = "Téli kupa", .game = settings, .rounds = 3}));
  for (const char* move : end_to_end::kSparingMoves) {
    const Game now = game();
    seated[now.player_to_move()]->call<api::rpc::PlayMove>(
        {.game_id = game_id, .move = move, .move_count = now.move_count()});
  }
  for (const Army army : {Army::Dark, Army::Green}) act(army, api::TableAction::Resign);
  seated[Army::Dark]->call<api::rpc::OpenDispute>(
      {.game_id = game_id, .reason = "Összejátszottak."});

  MemberWindow arbiter = window_of(club.admin());
  arbiter.click("nav.club/disputes");
  arbiter.click_row("disputes", "Összejátszottak");
  arbiter.click("case.fair-play");
  arbiter.wait_for_text("fair.summary", seated[Army::White]->account.name);
  arbiter.wait_for_text("fair.caution", client::fair_play_caution());
  const std::string reds = arbiter.row_with(
      "fair.dealings", seated[Army::Red]->account.name + " | " + seated[Army::White]->account.name);
  arbiter.click(reds + "/3");
  arbiter.wait_for_text("fair.move", "i2-i3");
  arbiter.click("fair.next");
  arbiter.wait_for_text("fair.move", "i3-i4");
  arbiter.look("fair-play");
  arbiter.click(reds + "/5");
  arbiter.wait_for_text("fair.figure", tr("There is no such move."));

  arbiter.click("fair.whole");
  arbiter.wait_until_gone("fair.whole");
  arbiter.wait_for_text("fair.summary", seated[Army::White]->account.name);
}

TEST_F(ClubWindow, AProtestIsDismissedAndThenWonOnAppeal) {
  const ChampionshipId id =
      create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Star), .rounds = 3});
  Member& deputy = club.add_member("Bíró Béla", api::Role::Arbiter);
  club.admin().call<api::rpc::AppointArbiter>({.championship_id = id, .account_id = deputy.id()});
  start_round(id);
  play_any(4);
  MemberWindow player = window_of(*seated[Army::White]);
  player.wait_for("table.call");
  let_red_win();
  player.click("table.protest");
  player.fill("dispute.text", "Red had help.");
  player.accept();
  player.click("table.dispute");
  player.click("case.state-it");
  player.fill("dispute.text", "I saw a phone.");
  player.accept();
  player.wait_for_text("case.file/1", "I saw a phone.");
  player.wait_for_text("case.move", "1. " + army_name(Army::Dark));
  EXPECT_FALSE(player.shows("case.moves"));

  const DisputeId dispute = deputy.call<api::rpc::ListDisputes>().disputes.at(0).dispute_id;
  club.advance(Millis(1000));
  deputy.call<api::rpc::DecideDispute>(
      {.dispute_id = dispute, .decision = {.reason = "No proof."}});
  player.wait_for_text("announcement", "No proof.");
  player.wait_for("case.appeal");
  player.look("case-player");
  player.click("case.appeal");
  player.fill("dispute.text", "Green saw it too.");
  player.accept();

  MemberWindow chief = window_of(club.admin());
  chief.click("nav.club/disputes");
  chief.click_row("disputes", tr("Appeal"));
  chief.click("case.decide");
  chief.click("ruling.penalty");
  chief.choose("ruling.points", "−3");
  chief.fill("ruling.reason", "Two witnesses.");
  chief.wait_for_text("ruling.effects", seated[Army::Red]->account.name);
  chief.look("ruling-penalty");
  chief.accept();
  player.wait_for_text("announcement", "Two witnesses.");
  player.click("nav.club/home");
  player.wait_for_text("home.standings/0", seated[Army::White]->account.name);
}

TEST_F(ClubWindow, WhenTheOnlyArbiterPlaysTheCaseSaysSoAndTheAdministratorAppointsAnother) {
  Member& deputy = club.add_member("Bíró Béla", api::Role::Arbiter);
  members[0] = &club.admin();
  start_round(
      create_championship({.name = "Winter Cup", .game = ten_minutes(Variant::Quad), .rounds = 3}));
  MemberWindow window = window_of(club.admin());
  window.wait_for("table.call");
  members[1]->call<api::rpc::OpenDispute>({.game_id = game_id, .reason = "Somebody prompts him."});
  window.wait_for_text("table.dispute", tr("No arbiter is free"));
  window.click("table.dispute");
  window.wait_for("case.warning");
  window.look("case-no-arbiter");
  window.click("case.appoint");
  window.wait_for_text("appoint.who", "Bíró Béla");
  window.accept();
  window.wait_until_gone("case.warning");
  EXPECT_TRUE(deputy.call<api::rpc::ListDisputes>().disputes.at(0).rights.may_decide);
}

TEST_F(ClubWindow, FromAnyTableAnArbiterAddsTimeAndHisStaleTakebackIsRefused) {
  start_friendly(ten_minutes(Variant::Quad));
  play_any(5);
  MemberWindow arbiter = window_of(club.admin());
  arbiter.click("nav.club/watch");
  arbiter.click("games.open");
  arbiter.click("table.rule");
  arbiter.choose("ruling.kind", ruling_caption(RulingKind::AdjustTime));
  arbiter.choose("ruling.player", "Varga Anna");
  arbiter.fill("ruling.reason", "Power cut.");
  arbiter.wait_for_text("ruling.effects", "12:0");
  arbiter.look("ruling-time");
  arbiter.accept();
  arbiter.wait_for_text("table.log", "Power cut.");

  arbiter.click("table.rule");
  arbiter.choose("ruling.kind", ruling_caption(RulingKind::TakeBack));
  arbiter.fill("ruling.reason", "A slip.");
  arbiter.wait_for_text("ruling.effects",
                        tr_count("{} move is taken back.", "{} moves are taken back.", 1));
  play_any(1);
  arbiter.click("dialog.ok");
  arbiter.wait_for("dialog.error");
  arbiter.wait_for_text("ruling.effects",
                        tr_count("{} move is taken back.", "{} moves are taken back.", 2));
  arbiter.look("ruling-stale");
  EXPECT_EQ(game().move_count(), 6);
  arbiter.accept();
  EXPECT_EQ(game().move_count(), 4);
}

}  // namespace
}  // namespace sakkok
