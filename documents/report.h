#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/rules/types.h"

// What is exported, printed or shown, apart from the format that it is written in.
namespace sakkok {

// Text stays text, and a number stays a number, in every format.
using ReportCell = std::variant<std::monostate, std::string, double>;

enum class ColumnRole {
  Text,
  Number,
  Total,  // the number that matters most
  Note,   // explains the column before it. A page puts the two in one cell.
};

struct ReportColumn {
  std::string key;  // for JSON: the same in every language
  std::string title;
  ColumnRole role = ColumnRole::Text;
  std::optional<Army> army;
};

struct ReportTable {
  std::string key;
  std::string title;
  std::vector<ReportColumn> columns;
  std::vector<std::vector<ReportCell>> rows;
  std::string legend;

  // As people read it: a column's numbers all have the same decimals, two at most.
  std::vector<std::vector<std::string>> shown_rows() const;
  int decimals(std::size_t column) const;
};

// The leaders' ranks after each round.
struct PlaceChart {
  struct Line {
    std::string name;
    std::vector<int> ranks;
  };
  std::vector<std::string> rounds;  // their captions
  std::vector<Line> lines;
};

struct Report {
  std::string title;
  std::vector<std::string> facts;  // the club, the game, the format, the date
  std::vector<ReportTable> tables;
  std::optional<PlaceChart> chart;
  std::string chain_head;
};

}  // namespace sakkok
