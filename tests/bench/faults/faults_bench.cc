// The long fault run. SAKKOK_FAULTS says how many there are, and SAKKOK_SEED chooses others.
#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

#include "tests/end_to_end/faults/run/fault_run.h"

namespace sakkok::end_to_end {
namespace {

TEST(Faults, ThousandsOfThemLoseNothing) {
  const char* seed = std::getenv("SAKKOK_SEED");
  const char* faults = std::getenv("SAKKOK_FAULTS");
  std::cout << play_through_faults(faults == nullptr ? 2000 : std::stoi(faults),
                                   seed == nullptr ? 1 : std::stoull(seed));
}

}  // namespace
}  // namespace sakkok::end_to_end
