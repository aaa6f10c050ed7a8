#pragma once

#include <string>

#include "api/championships.h"

namespace sakkok::server {

// Whether an arbiter has set the time of one of its rounds.
bool has_dated_rounds(const api::Championship& championship);

// Each round that has a time, as iCalendar (RFC 5545).
std::string calendar_of(const api::Championship& championship);

}  // namespace sakkok::server
