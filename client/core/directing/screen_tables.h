#pragma once

#include "documents/tables.h"

// The exported tables, made narrow enough for the arbiter's screen. Their rows stay as they are.
namespace sakkok::client {

// Without the clubs.
ReportTable standings_on_screen(const api::Standings& standings);

// The points come right after the name, and each round is one column.
ReportTable crosstable_on_screen(const api::Standings& standings);

}  // namespace sakkok::client
