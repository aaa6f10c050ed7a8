#pragma once

#include <gmock/gmock.h>

#include "base/system/process.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {

// The shipped sakk-server on a data folder.
inline Command server_command(const std::filesystem::path& folder,
                              const std::vector<std::string>& more) {
  Command command{.program = built_file("bin/sakk-server"), .arguments = {"--data-dir", folder}};
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
  return command;
}

inline auto fails_saying(const std::string& words) {
  return testing::AllOf(testing::Field("exit_code", &Outcome::exit_code, 1),
                        testing::Field("errors", &Outcome::errors, testing::HasSubstr(words)));
}

}  // namespace sakkok::end_to_end
