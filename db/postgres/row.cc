#include "db/postgres/row.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"

namespace sakkok::db {

std::size_t Row::index_of(std::string_view column) const {
  return std::ranges::find(cells_->columns, column) - cells_->columns.begin();
}

std::optional<std::string_view> Row::cell(std::size_t index) const {
  if (index >= cells_->columns.size()) {
    throw Error(Cause::Internal,
                fmt::format("A column is missing from the answer that begins with {}.",
                            cells_->columns.front()));
  }
  const std::optional<Cells::Span> span = cells_->spans[first_ + index];
  if (!span) return std::nullopt;
  return std::string_view(cells_->bytes).substr(span->start, span->size);
}

}  // namespace sakkok::db
