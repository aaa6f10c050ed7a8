#include "tests/end_to_end/harness/held_writer.h"

#include "tests/end_to_end/harness/checks.h"

namespace sakkok::end_to_end {

HeldWriter::HeldWriter(const TestClub& club, const std::string& lock) : holder_(club.sql()) {
  holder_->script("BEGIN; " + lock);
}

void HeldWriter::wait_until_caught() {
  // Autovacuum gives way rather than wait, so whoever waits is the writer.
  if (!eventually(
          [&] { return holder_->value<bool>("SELECT true FROM pg_locks WHERE NOT granted"); })) {
    throw std::runtime_error("The writer never came to the lock.");
  }
}

}  // namespace sakkok::end_to_end
