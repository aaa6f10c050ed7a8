#pragma once

#include <memory>

#include "db/postgres/values.h"

namespace sakkok::db {

// One row of an answer, whose cells are read by the names of their columns.
class Row {
 public:
  // What the rows of one answer share.
  struct Cells {
    std::vector<std::string> columns;
    std::string bytes;
    // Row by row. A NULL has no span.
    struct Span {
      std::uint32_t start;
      std::uint32_t size;
    };
    std::vector<std::optional<Span>> spans;
  };
  Row(std::shared_ptr<const Cells> cells, std::size_t first)
      : cells_(std::move(cells)), first_(first) {}

  // values.h lists the types. A column that the row lacks throws an Error.
  template <typename T>
  T get(std::string_view column) const {
    return at<T>(index_of(column));
  }
  std::string text(std::string_view column) const { return get<std::string>(column); }

  template <typename T>
  T at(std::size_t index) const {
    return from_value<T>(cell(index));
  }

 private:
  std::size_t index_of(std::string_view column) const;
  std::optional<std::string_view> cell(std::size_t index) const;

  std::shared_ptr<const Cells> cells_;
  std::size_t first_;
};

}  // namespace sakkok::db
