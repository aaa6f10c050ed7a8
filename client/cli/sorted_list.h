#pragma once

#include <algorithm>
#include <functional>

#include "base/unicode/cell_order.h"
#include "client/cli/context.h"
#include "client/cli/terminal.h"

// A list that --sort orders by any of its columns, as a click on a title does in the window.
namespace sakkok::cli {

constexpr Parameter kReverse{"[--reverse]", "Sort downwards"};

template <typename Item>
struct ListColumn {
  // What --sort calls it, in every language.
  std::string_view key;
  std::string title;
  std::function<std::string(const Item&)> cell;
};

template <typename Item>
using ListColumns = std::vector<ListColumn<Item>>;

// The index of the key that --sort names, which is "name" by default. Throws a UsageError.
std::size_t sorting_column(const Context& context, const std::vector<std::string_view>& keys);

template <typename Item>
void sort_list(const Context& context, const ListColumns<Item>& columns, std::vector<Item>& items) {
  if (!context.has("--sort") && !context.has("--reverse")) return;
  std::vector<std::string_view> keys(columns.size());
  std::ranges::transform(columns, keys.begin(), &ListColumn<Item>::key);
  std::vector<std::string> cells(items.size());
  std::ranges::transform(items, cells.begin(), columns[sorting_column(context, keys)].cell);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::size_t at : sorted_cells({cells.begin(), cells.end()}, !context.has("--reverse")))
    sorted.push_back(std::move(items[at]));
  items = std::move(sorted);
}

template <typename Item>
void print_list(const ListColumns<Item>& columns, const std::vector<Item>& items) {
  std::vector<std::string> cells(columns.size());
  std::ranges::transform(columns, cells.begin(), &ListColumn<Item>::title);
  TextTable table(cells);
  for (const Item& item : items) {
    std::ranges::transform(columns, cells.begin(),
                           [&](const ListColumn<Item>& column) { return column.cell(item); });
    table.add(cells);
  }
  table.print();
}

}  // namespace sakkok::cli
