#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A table of text, whichever kind of file it came from.
namespace sakkok::client {

constexpr std::size_t kMaxSheetRows = 20'000;
constexpr std::size_t kMaxSheetColumns = 256;  // further ones are not read
constexpr std::size_t kMaxUnpackedWorkbookSize = std::size_t{32} << 20U;
constexpr std::size_t kMaxSheetCellSize = 1000;  // a longer cell is cut to so many bytes

struct SheetRow {
  int number = 0;
  std::vector<std::string> cells;
  bool is_hidden = false;
  bool has_wide_cell = false;  // one that is merged across columns

  std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
  }
  std::size_t filled_cells() const;
  std::string_view first_text() const;
  // Its cells in a line that is short enough for a message.
  std::string excerpt() const;
};

struct Sheet {
  std::string name;            // of a workbook's tab
  std::vector<SheetRow> rows;  // without the empty ones
  char separator = 0;          // of a text file
  int row_of_open_quote = 0;   // a quotation mark there is never closed
  bool was_open = false;       // when the workbook was saved

  // Tidies the cells, and drops the row if they are all empty.
  void add_row(SheetRow row);
  // Up to the last column that holds anything.
  std::size_t width() const;
  std::optional<std::size_t> index_of_row(int number) const;
  // The same for a number that the user gave: it throws if the row is empty.
  std::size_t existing_row(int number) const;
};

// With an ellipsis where it is cut.
std::string shortened(const std::string& text, std::size_t most_bytes);

// Column 0 is "A".
std::string column_letter(std::size_t column);
std::optional<std::size_t> column_of_letter(std::string_view letters);

// With '\n' as the separator, each line is one cell.
Sheet split_text(std::string_view text, char separator);

// Each gives the visible tabs.
std::vector<Sheet> read_xlsx(std::string_view bytes);
std::vector<Sheet> read_xls(std::string_view bytes);
std::vector<Sheet> read_ods(std::string_view bytes);

}  // namespace sakkok::client
