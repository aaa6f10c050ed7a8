#pragma once

#include <filesystem>

namespace sakkok {

// A file of the checkout, such as "docs/web.md".
std::filesystem::path source_file(const std::filesystem::path& name);

// A file of tests/data/.
std::filesystem::path test_data(const std::filesystem::path& name);

// A file below the build folder, such as "bin/sakkctl".
std::filesystem::path built_file(const std::filesystem::path& name);

}  // namespace sakkok
