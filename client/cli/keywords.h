#pragma once

#include <string_view>

#include "api/accounts.h"

namespace sakkok::cli {

// Not a read_value(), because commands differ in their word for neither sex, such as "any".
api::Sex read_sex(std::string_view name, std::string_view word, std::string_view neither);

}  // namespace sakkok::cli
