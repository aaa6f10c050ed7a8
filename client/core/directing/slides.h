#pragma once

#include <string>
#include <vector>

#include "documents/reports.h"

namespace sakkok::client {

constexpr std::size_t kRowsOnASlide = 12;

// What a projector shows in turn: the seating of a round that is published or running, and the
// standings. Each is cut into slides that can be read from the back of a hall.
std::vector<ReportTable> projector_slides(const api::Championship& championship,
                                          const api::Standings& standings);

}  // namespace sakkok::client
