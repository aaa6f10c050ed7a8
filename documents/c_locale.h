#pragma once

#include <functional>

namespace sakkok {

// Runs `work` with the C library writing decimal points on this thread, whatever the user's locale.
// `work` must not throw.
void with_c_locale(const std::function<void()>& work);

}  // namespace sakkok
