#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "base/time.h"

namespace sakkok::client {

// The window's messages, of which the latest is shown. Each goes away by itself, and can be read
// again among the recent ones.
class MessageBoard {
 public:
  enum class Weight { Info, Good, Warning, Danger };
  struct Message {
    std::string text;
    Weight weight = Weight::Info;
    // What it is about, such as a game. A later message on the same replaces it.
    std::string subject;
    // Leads there.
    std::function<void()> open;
    std::string time_of_day;
  };

  void post(Message message);
  // Only the time during which the user could have read it should be passed.
  void pass_time(Millis time);
  // Closes the one that is shown. One that it had covered comes back.
  void dismiss();
  // It has been seen to, or no longer holds.
  void withdraw(const std::string& subject);
  void clear();

  // Null when there is none.
  const Message* shown() const { return waiting_.empty() ? nullptr : &waiting_.back().message; }
  // The latest first.
  const std::deque<Message>& recent() const { return recent_; }

 private:
  struct Waiting {
    Message message;
    Millis left;
  };

  std::vector<Waiting> waiting_;
  std::deque<Message> recent_;
};

}  // namespace sakkok::client
