#pragma once

#include <condition_variable>
#include <mutex>

#include "api/games.h"
#include "client/core/net/connection.h"
#include "engine/game/game.h"

namespace sakkok::end_to_end {

// A stream of one game. Unlike the client's own copy, it fails the test at an event that is missing
// or comes twice.
class Onlooker {
 public:
  // Returns when the first update has come.
  Onlooker(client::Connection& connection, GameId id);

  // Waits until he has that event, and throws if it does not come.
  Game game_at(int event) const;
  Game game() const { return game_at(0); }
  api::GameUpdate last_update() const;
  // Waits for that line, and returns all so far.
  std::vector<std::string> chat_until(const std::string& text) const;

 private:
  void absorb(const api::GameUpdate& update);

  mutable std::mutex mutex_;
  mutable std::condition_variable updated_;
  std::optional<Game> game_;
  api::GameUpdate last_update_;
  std::vector<std::string> chat_;
  int last_chat_ = 0;
  client::Subscription stream_;
};

}  // namespace sakkok::end_to_end
