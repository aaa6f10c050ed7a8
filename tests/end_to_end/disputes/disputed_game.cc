#include "tests/end_to_end/disputes/disputed_game.h"

namespace sakkok::end_to_end {

void DisputedGame::start_round(const api::GameSettings& settings,
                               const std::vector<Member*>& more_players) {
  championship =
      chief
          .call<rpc::CreateChampionship>(
              {.settings = {.name = "Winter Cup", .game = settings, .rounds = 3, .seed = 1}})
          .championship_id;
  appoint(arbiter);
  std::vector<Member*> field = players;
  field.insert(field.end(), more_players.begin(), more_players.end());
  api::AddPlayersRequest entry{.championship_id = championship};
  for (const Member* member : field) entry.account_ids.push_back(member->id());
  chief.call<rpc::AddPlayers>(entry);
  const api::Round round =
      chief.call<rpc::StartRound>({.championship_id = championship, .round = 1});
  id = round.tables.at(0).game_id;
  for (const api::Seat& seat : round.tables.at(0).seats) {
    players.at(index_of(seat.army)) =
        *std::ranges::find(field, seat.person.account_id, &Member::id);
  }
}

void DisputedGame::appoint(const Member& member, bool as_chief) {
  club.admin().call<rpc::AppointArbiter>(
      {.championship_id = championship, .account_id = member.id(), .chief = as_chief});
}

api::Dispute DisputedGame::claim(Army army, int move_number) {
  return player(army).call<rpc::OpenDispute>(
      {.game_id = id, .reason = "My mouse slipped", .move_number = move_number});
}

api::Dispute DisputedGame::decide(Member& judge, DisputeId dispute, api::Decision decision) {
  decision.reason = "As the evidence shows";
  return judge.call<rpc::DecideDispute>({.dispute_id = dispute, .decision = decision});
}

api::Dispute DisputedGame::settle_across_restarts(const api::GameRuling& ruling) {
  const DisputeId dispute = claim(Red).dispute_id;
  club.restart_server();
  const api::Decision decision{.ruling = ruling};
  const api::RulingPreview preview = arbiter.call<rpc::PreviewDecision>({dispute, decision});
  const api::Verdict verdict = decide(arbiter, dispute, decision).verdict.value();
  EXPECT_EQ(verdict.description, preview.effects.at(0));
  EXPECT_EQ(view().snapshot.position, preview.after.position);
  club.restart_server();

  api::Dispute stored = seen_by(player(Dark), dispute);
  EXPECT_EQ(stored.verdict, verdict);
  EXPECT_FALSE(game().is_arbiter_called());
  EXPECT_EQ(ruling_log().back().dispute_id, dispute);
  EXPECT_EQ(audit().difference, "");
  return stored;
}

api::Dispute DisputedGame::seen_by(Member& viewer, DisputeId dispute) {
  return viewer.call<rpc::GetDispute>({dispute}).dispute;
}

std::vector<DisputeId> DisputedGame::queue_of(Member& viewer) {
  std::vector<DisputeId> ids;
  for (const api::Dispute& dispute : viewer.call<rpc::ListDisputes>({.undecided = true}).disputes)
    ids.push_back(dispute.dispute_id);
  return ids;
}

void DisputedGame::finish_game() {
  for (const Army army : {Dark, Green, White}) act(army, api::TableAction::Resign);
}

double DisputedGame::points_of(Army army) {
  const api::Standings standings = chief.call<rpc::GetStandings>({championship});
  return std::ranges::find(standings.rows, player(army).id(),
                           [](const api::StandingsRow& row) { return row.person.account_id; })
      ->points.value;
}

std::vector<api::LoggedRuling> DisputedGame::ruling_log() {
  return player(White).call<rpc::ListRulings>({.championship_id = championship}).rulings;
}

api::AuditReport DisputedGame::audit(const std::string& published_head) {
  return chief.call<rpc::VerifyAudit>({published_head});
}

}  // namespace sakkok::end_to_end
