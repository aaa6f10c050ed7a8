#pragma once

#include "base/system/process.h"

namespace sakkok {

// A program that answers each line with a line. Its input ends with this object.
class Conversation {
 public:
  // Both throw an Error: when the program cannot be started, and when it has ended.
  explicit Conversation(const Command& command);
  std::string ask(std::string_view line);
  ~Conversation();

 private:
  struct Pipes;
  std::unique_ptr<Pipes> pipes_;
};

}  // namespace sakkok
