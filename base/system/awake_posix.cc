#include "base/system/awake.h"

namespace sakkok {

std::shared_ptr<void> stay_awake(Awake /*what*/, const std::string& /*reason*/) { return nullptr; }

}  // namespace sakkok
