#pragma once

#include <string>
#include <vector>

#include "documents/reports.h"

namespace sakkok::client {

constexpr std::size_t kRowsOnASlide = 10;
constexpr std::size_t kTablesOnASlide = 7;

// What a projector shows in turn: the seating of a round that is published or running, and the
// standings. Each is cut into slides that can be read from the back of a hall.
std::vector<ReportTable> projector_slides(const api::Championship& championship,
                                          const api::Standings& standings);

// "Starts in 4:59" or "Cut-off in 1:02:03". Empty if no such time lies ahead.
std::string round_countdown(const api::Championship& championship, WallTime now);

}  // namespace sakkok::client
