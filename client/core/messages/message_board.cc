#include "client/core/messages/message_board.h"

namespace sakkok::client {

void MessageBoard::post(Message message) {
  constexpr std::size_t kMostRecent = 50;
  constexpr std::chrono::seconds kGlance{10};
  constexpr std::chrono::seconds kReading{60};
  withdraw(message.subject);
  std::erase_if(waiting_, [&](const Waiting& one) {
    return one.message.text == message.text ||
           (one.message.weight < Weight::Warning && !one.message.open);
  });
  recent_.push_front(message);
  if (recent_.size() > kMostRecent) recent_.pop_back();
  const bool asks_for_something = message.weight >= Weight::Warning || message.open;
  waiting_.push_back({std::move(message), asks_for_something ? kReading : kGlance});
}

void MessageBoard::pass_time(Millis time) {
  for (Waiting& one : waiting_) one.left -= time;
  std::erase_if(waiting_, [](const Waiting& one) { return one.left <= Millis{}; });
}

void MessageBoard::dismiss() {
  if (!waiting_.empty()) waiting_.pop_back();
}

void MessageBoard::withdraw(const std::string& subject) {
  if (subject.empty()) return;
  std::erase_if(waiting_, [&](const Waiting& one) { return one.message.subject == subject; });
}

void MessageBoard::clear() {
  waiting_.clear();
  recent_.clear();
}

}  // namespace sakkok::client
