#pragma once

#include <string_view>
#include <vector>

namespace sakkok {

// The indices of a column's cells, in the order in which people expect them. Those that begin with
// a number go by its value: "-1", "2½", "2,75", "27.1?", "(3)", "1:05:00", "640 kB". Texts follow,
// as compare_names orders them. Empty cells are last in either direction, and equal ones keep
// their order.
std::vector<std::size_t> sorted_cells(const std::vector<std::string_view>& cells, bool ascending);

}  // namespace sakkok
