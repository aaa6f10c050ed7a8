#pragma once

#include "base/translate.h"

namespace sakkok {

// The language in which the system speaks to this user, whatever his format of dates and numbers.
Language system_language();

}  // namespace sakkok
