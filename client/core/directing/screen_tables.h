#pragma once

#include "documents/readable_tables.h"

namespace sakkok::client {

// Without the clubs, to be narrow enough for the arbiter's screen.
ReportTable standings_on_screen(const api::Standings& standings);

}  // namespace sakkok::client
