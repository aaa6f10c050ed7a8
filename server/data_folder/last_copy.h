#pragma once

#include <filesystem>
#include <optional>

#include "base/time.h"

// When a copy of the club last left this PC. It is kept in a file, so it needs no running server.
namespace sakkok::server {

std::optional<WallTime> last_copy_time(const std::filesystem::path& data_folder);
void note_copy(const std::filesystem::path& data_folder, WallTime made);

// Over two weeks old, or dated by a clock that was wrong.
bool is_copy_old(WallTime copy, WallTime now);

}  // namespace sakkok::server
