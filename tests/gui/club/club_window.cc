#include "tests/gui/club/club_window.h"

#include "api/lobby.h"
#include "api/rounds.h"
#include "engine/rules/notation.h"
#include "proto/mapping/games.h"

namespace sakkok {

void MemberWindow::log_in(const std::string& login, const std::string& password) {
  fill("login.name", login);
  fill("login.password", password);
  click("login.ok");
}

void MemberWindow::move(const std::string& from, const std::string& to) {
  click("board/" + from);
  click("board/" + to);
}

void MemberWindow::accept() {
  click("dialog.ok");
  wait_until_gone("dialog");
  wait_for("window/active");
}

void MemberWindow::look(const std::string& name) {
  screenshot(fmt::format("club-{}-{}", language_tag(current_language()), name));
}

ClubWindow::ClubWindow(Language wanted)
    : language(language_to_test(wanted)),
      members{&club.add_member("Kovács Ödön"), &club.add_member("Szűcs Erzsébet"),
              &club.add_member("Tóth Győző"), &club.add_member("Varga Anna")} {}

WindowOptions ClubWindow::options_with(const client::SavedLogin& saved) {
  const std::filesystem::path home = homes_.path() / fmt::format("Árpád {}", ++homes_made_);
  setenv("SAKKOK_HOME", home.c_str(), 1);
  client::save_login(saved);
  return {.home = home, .language = current_language()};
}

WindowOptions ClubWindow::options_of(Member& member) {
  return options_with({club.invitation(), member.account.login, member.token()});
}

MemberWindow ClubWindow::window_of(Member& member) { return MemberWindow(options_of(member)); }

api::GameSettings ClubWindow::ten_minutes(Variant variant) {
  return {.variant = variant,
          .time_control = {api::ClockKind::Increment, std::chrono::minutes(10), Millis(5000)}};
}

api::GameSettings ClubWindow::days_a_move(int days) {
  return {.variant = Variant::Star,
          .time_control = {api::ClockKind::Correspondence, std::chrono::days(days), {}, 10}};
}

ChampionshipId ClubWindow::create_championship(const api::ChampionshipSettings& settings) {
  api::AddPlayersRequest request{
      .championship_id =
          club.admin().call<api::rpc::CreateChampionship>({.settings = settings}).championship_id};
  for (const Member* member : members) request.account_ids.push_back(member->id());
  if (!settings.open_sign_up) club.admin().call<api::rpc::AddPlayers>(request);
  return request.championship_id;
}

void ClubWindow::start_round(ChampionshipId championship, int round) {
  const api::Table table =
      club.admin()
          .call<api::rpc::StartRound>({.championship_id = championship, .round = round})
          .tables.at(0);
  game_id = table.game_id;
  for (const api::Seat& seat : table.seats) {
    seated[seat.army] = *std::ranges::find(members, seat.person.account_id, &Member::id);
  }
}

void ClubWindow::start_friendly(const api::GameSettings& settings) {
  api::OpenTableRequest request{.settings = settings};
  for (const Member* member : members) request.players.push_back({member->id()});
  seated.values = members;
  const std::int64_t table = members.back()->call<api::rpc::OpenTable>(request).table_id;
  for (Member* member : std::span(members).first(3))
    game_id = member->call<api::rpc::TakeSeat>({.table_id = table}).game_id;
}

Game ClubWindow::game() { return from_api(club.admin().call<api::rpc::GetGame>({game_id})); }

void ClubWindow::play_any(int moves) {
  for (; moves > 0; --moves) {
    club.advance(Millis(1500));
    const Game now = game();
    seated[now.player_to_move()]->call<api::rpc::PlayMove>(
        {.game_id = game_id,
         .move = move_text(now.variant(), now.position().legal_moves().back()),
         .move_count = now.move_count(),
         .takebacks = now.takebacks()});
  }
}

void ClubWindow::act(Army army, api::TableAction action) {
  seated[army]->call<api::rpc::ActAtTable>({.game_id = game_id, .action = action});
}

void ClubWindow::let_red_win() {
  for (const Army army : {Army::Dark, Army::Green, Army::White})
    act(army, api::TableAction::Resign);
}

std::vector<std::string> ClubWindow::stored_moves() {
  return club.sql()->column<std::string>(
      "SELECT split_part(event, ' ', 2) FROM game_events"
      " WHERE game_id = $1 AND event LIKE 'move %' ORDER BY number",
      game_id);
}

}  // namespace sakkok
