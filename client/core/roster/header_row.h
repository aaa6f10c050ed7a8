#pragma once

#include <optional>

#include "client/core/roster/sheet.h"

namespace sakkok::client {

// How far down a header is looked for.
constexpr std::size_t kMaxTitleRows = 50;

// An index of the sheet's rows. Its words may be unknown ones.
std::optional<std::size_t> find_header(const Sheet& sheet);

// How many of a roster's columns the best header names: 0 unless one of them is the name.
std::size_t known_columns(const Sheet& sheet);

// Its header has the word for names alone, or beside another known one. The line "Name | Autumn
// Cup" of a cover has not.
bool has_plain_header(const Sheet& sheet);

}  // namespace sakkok::client
