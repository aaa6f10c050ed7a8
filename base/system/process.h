#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace sakkok {

// No shell is involved: each argument arrives as it stands.
struct Command {
  // Windows adds the ".exe".
  std::filesystem::path program;
  std::vector<std::string> arguments;
  // Added to this process's own. Secrets go here or in `input`, never in the arguments.
  std::map<std::string, std::string> environment;
  std::string input;
  // PostgreSQL refuses to run as root. With this set, a command of root's runs under an ordinary
  // account, which is given this folder. Whoever runs it, it finds it at unprivileged_view(folder).
  std::filesystem::path unprivileged_folder;
};

struct Outcome {
  int exit_code = 0;
  std::string output;
  std::string errors;
};

// Waits for the program, but not for children that it leaves running. Throws an Error when it
// cannot be started. On Linux it is killed if this process is.
Outcome run_command(const Command& command);

// It has none of the folder's own name, in which pg_ctl's shell would expand a $ or a %.
std::filesystem::path unprivileged_view(const std::filesystem::path& folder);

// For as long as the handle lives: should this process be killed, a twin of it runs `clean_up`,
// with its locks still held. Windows has no twins, and ends the programs that were started
// meanwhile.
[[nodiscard]] std::shared_ptr<void> clean_up_if_killed(const std::function<void()>& clean_up);

}  // namespace sakkok
