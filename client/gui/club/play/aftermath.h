#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/lobby.h"
#include "api/players.h"
#include "client/core/board/seating.h"
#include "client/gui/club/feed.h"
#include "client/gui/table/table_buttons.h"

namespace sakkok::gui {

// What follows a game on the server: its points and ratings, the next round, or a rematch.
class Aftermath {
 public:
  struct Hooks {
    // What it adds to the table has changed.
    Action changed;
    ErrorHandler refused;
    // The rematch has begun.
    std::function<void(GameId)> replaced;
  };

  // `errors` says whether the table is in view.
  Aftermath(Club& club, Banner errors, Hooks hooks);
  Aftermath(const Aftermath&) = delete;
  Aftermath& operator=(const Aftermath&) = delete;

  // Call it at every change of the game.
  void follow(const api::GameSummary& game, bool is_player);
  void add_to(client::Seating& seating) const;
  void add_buttons(std::vector<TableButton>& buttons);

 private:
  void follow_championship();
  void follow_rematch();
  void show_rematch(std::optional<api::FriendlyTable> table);

  Club& club_;
  Hooks hooks_;
  api::GameSummary game_;
  bool is_player_ = false;
  api::GameRewards rewards_;
  std::string outlook_;
  std::optional<api::FriendlyTable> rematch_;
  Tasks tasks_;
  Feed championship_feed_;
  Feed rematch_feed_;
};

}  // namespace sakkok::gui
