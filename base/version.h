#pragma once

#include <string_view>

namespace sakkok {

// The release, such as "1.1.0".
std::string_view version();

}  // namespace sakkok
