#include "tests/end_to_end/harness/onlooker.h"

#include "proto/mapping/games.h"
#include "tests/end_to_end/harness/checks.h"

namespace sakkok::end_to_end {

Onlooker::Onlooker(client::Connection& connection, GameId id)
    : stream_(connection.watch<api::rpc::WatchGame>(
          [this, id] {
            const std::scoped_lock lock(mutex_);
            return api::WatchGameRequest{id, game_ ? game_->last_event() : 0, last_chat_};
          },
          [this](const api::GameUpdate& update) { absorb(update); },
          [](const std::optional<Error>& error) {
            ADD_FAILURE() << "The stream ended: " << (error ? error->what() : "");
          })) {
  game_at(0);
}

void Onlooker::absorb(const api::GameUpdate& update) {
  const std::scoped_lock lock(mutex_);
  if (!game_) game_.emplace(from_api(update.opening.value()));
  for (const api::GameEvent& event : update.events) game_->apply(from_api(game_->variant(), event));
  for (const api::ChatLine& line : update.chat) {
    EXPECT_GT(line.number, last_chat_);
    last_chat_ = line.number;
    chat_.push_back(line.text);
  }
  last_update_ = update;
  updated_.notify_all();
}

Game Onlooker::game_at(int event) const {
  std::unique_lock lock(mutex_);
  if (!updated_.wait_for(lock, std::chrono::minutes(2),
                         [&] { return game_ && game_->last_event() >= event; })) {
    throw std::runtime_error(fmt::format("Event {} never came.", event));
  }
  return *game_;
}

api::GameUpdate Onlooker::last_update() const {
  const std::scoped_lock lock(mutex_);
  return last_update_;
}

std::vector<std::string> Onlooker::chat_until(const std::string& text) const {
  std::vector<std::string> chat;
  EXPECT_TRUE(eventually([&] {
    const std::scoped_lock lock(mutex_);
    chat = chat_;
    return std::ranges::count(chat, text) > 0;
  }));
  return chat;
}

}  // namespace sakkok::end_to_end
