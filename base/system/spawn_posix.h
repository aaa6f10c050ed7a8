#pragma once

#include <sys/types.h>

#include "base/system/process.h"

namespace sakkok {

struct StandardFiles {
  int input;
  int output;
  int errors;
};

enum class Orphan { LivesOn, IsKilled };

// Starts the command on these file descriptors. Its `input` is not used.
pid_t spawn(const Command& command, StandardFiles files, Orphan orphan = Orphan::LivesOn);

// The exit code, or 128 plus the signal that ended the process.
int wait_for_exit(pid_t process);

}  // namespace sakkok
