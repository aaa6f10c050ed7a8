#pragma once

#include <memory>
#include <string>

namespace sakkok {

enum class Awake { Machine, MachineAndDisplay };

// While the returned handle lives, Windows does not go to sleep by itself. `powercfg /requests`
// shows the reason. On Linux it does nothing: the desktop's settings decide.
[[nodiscard]] std::shared_ptr<void> stay_awake(Awake what, const std::string& reason);

}  // namespace sakkok
