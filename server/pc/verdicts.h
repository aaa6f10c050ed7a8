#pragma once

#include <vector>

#include "api/pc.h"
#include "server/pc/facts.h"

namespace sakkok::server {

// One point for each subject, in the current language.
std::vector<api::PcPoint> judge(const PcFacts& facts);

}  // namespace sakkok::server
