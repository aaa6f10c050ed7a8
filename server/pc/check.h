#pragma once

#include <string>

#include "api/pc.h"
#include "server/pc/facts.h"

namespace sakkok::server {

// The verdicts and the report, in the current language.
api::PcCheck check_pc(const PcFacts& facts);

// A line for each point.
std::string point_lines(const api::PcCheck& check);

}  // namespace sakkok::server
