#include "tests/paths/paths.h"

namespace sakkok {

std::filesystem::path source_file(const std::filesystem::path& name) {
  return SAKKOK_SOURCE_DIR / name;
}

std::filesystem::path test_data(const std::filesystem::path& name) {
  return source_file("tests/data") / name;
}

std::filesystem::path built_file(const std::filesystem::path& name) {
  return SAKKOK_BINARY_DIR / name;
}

}  // namespace sakkok
