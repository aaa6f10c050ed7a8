#include "client/gui/club/play/aftermath.h"

#include <algorithm>

#include "client/core/views/game_captions.h"
#include "client/core/views/lobby_view.h"
#include "client/core/views/participation.h"
#include "client/gui/club/places.h"
#include "documents/captions.h"
#include "documents/shown_ratings.h"

namespace sakkok::gui {

Aftermath::Aftermath(Club& club, Banner errors, Hooks hooks)
    : club_(club),
      hooks_(std::move(hooks)),
      // Every table's result is a notice, and a whole round's players must not answer each.
      championship_feed_(club, errors, {.period = std::chrono::seconds(15)}),
      rematch_feed_(club, Banner{}, {.lobby = Feed::Lobby::OwnTables}) {}

void Aftermath::follow(const api::GameSummary& game, bool is_player) {
  if (std::exchange(game_, game) == game) return;
  is_player_ = is_player;
  rewards_ = {};
  if (!is_over(game.state)) return;
  if (game.championship_id != ChampionshipId{}) return follow_championship();
  if (is_player) follow_rematch();
}

void Aftermath::follow_championship() {
  club_.call<api::rpc::GetGameRewards>(
      tasks_, {game_.game_id},
      [this](api::GameRewards rewards) {
        rewards_ = std::move(rewards);
        hooks_.changed();
      },
      [](const Error&) { /* The standings and the profile have them too. */ });
  if (!is_player_) return;
  championship_feed_.follow(
      [id = game_.championship_id, me = club_.me().account_id,
       zone = club_.info().time_zone](const Server& server) {
        return client::participation(server.call<api::rpc::GetChampionship>({id}), me, zone)
            .outlook;
      },
      [this](std::string outlook) {
        outlook_ = std::move(outlook);
        hooks_.changed();
      });
}

void Aftermath::follow_rematch() {
  rematch_feed_.follow(
      [](const Server& server) {
        return server.call<api::rpc::GetLobby>({.only_mine = true}).tables;
      },
      [this](const std::vector<api::FriendlyTable>& tables) {
        const auto found =
            std::ranges::find(tables, game_.game_id, &api::FriendlyTable::earlier_game_id);
        // One that began before this table was opened again is no reason to leave it.
        const bool is_news = found != tables.end() && (rematch_ || found->game_id == GameId{});
        show_rematch(is_news ? std::optional(*found) : std::nullopt);
      });
}

void Aftermath::show_rematch(std::optional<api::FriendlyTable> table) {
  if (table && table->game_id != GameId{}) {
    rematch_.reset();
    return hooks_.replaced(table->game_id);
  }
  rematch_ = std::move(table);
  outlook_ = rematch_ ? client::waiting_caption(*rematch_, club_.me().account_id) : "";
  hooks_.changed();
}

void Aftermath::add_to(client::Seating& seating) const {
  seating.outlook = outlook_;
  for (const api::SeatReward& reward : rewards_.seats) {
    client::Seating::Seat& seat = seating.seats[reward.army];
    if (reward.points) seat.points = tr("{} pt", number_caption(*reward.points));
    if (reward.mu_before && reward.mu_after)
      seat.rating_change =
          rating_change_caption(*reward.mu_before, *reward.mu_after, reward.rated_games);
  }
}

void Aftermath::add_buttons(std::vector<TableButton>& buttons) {
  using client::TableRole;
  if (!is_player_ || game_.championship_id != ChampionshipId{} || !is_over(game_.state)) return;
  const TableRole role =
      rematch_ ? client::role_at(*rematch_, club_.me().account_id) : TableRole::None;
  if (role == TableRole::None || role == TableRole::Invited) {
    const Action offer = [this] {
      club_.call<api::rpc::OfferRematch>(
          tasks_, {.game_id = game_.game_id},
          [this](api::FriendlyTable table) { show_rematch(std::move(table)); }, hooks_.refused);
    };
    buttons.push_back({"rematch",
                       role == TableRole::None ? tr("Rematch") : tr("Accept the rematch"), offer,
                       true});
  }
  if (!rematch_) return;
  if (role == TableRole::Host && std::ranges::any_of(rematch_->seats, client::is_free_seat)) {
    buttons.push_back(
        {"seats", tr("Fill the free seats"), [this] { club_.shell().show(kLobbyKey); }, true});
  }
  buttons.push_back({"no-rematch",
                     role == TableRole::Invited ? tr("Decline") : tr("No rematch after all"),
                     [this] {
                       if (!rematch_) return;
                       club_.note_leaving_table(rematch_->table_id);
                       club_.call<api::rpc::LeaveTable>(tasks_, {.table_id = rematch_->table_id},
                                                        {}, hooks_.refused);
                     }});
}

}  // namespace sakkok::gui
