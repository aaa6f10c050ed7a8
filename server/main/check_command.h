#pragma once

#include <filesystem>

namespace CLI {
class App;
}

namespace sakkok::server {

// Adds `check`. It runs when it is parsed, and sets `found_fault` if a point is wrong.
void add_check_command(CLI::App& app, const std::filesystem::path& data_folder, bool& found_fault);

}  // namespace sakkok::server
