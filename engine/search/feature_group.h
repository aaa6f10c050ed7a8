#pragma once

#include <cstdint>

namespace sakkok {

// The number of one fact that a network has weights for.
using Feature = std::uint16_t;

// Features that are numbered like the cells of a table of these sizes. Each group begins where the
// one before it ends.
template <int... kSizes>
struct FeatureGroup {
  int first;

  constexpr int end() const { return first + (kSizes * ...); }
  constexpr Feature operator()(auto... indexes) const {
    int offset = 0;
    ((offset = offset * kSizes + static_cast<int>(indexes)), ...);
    return first + offset;
  }
};

}  // namespace sakkok
