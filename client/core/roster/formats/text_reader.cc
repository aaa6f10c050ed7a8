#include <algorithm>
#include <optional>

#include "client/core/roster/sheet.h"

namespace sakkok::client {
namespace {

// Splits as RFC 4180 says, and forgives spaces around the quotes and quotes inside a cell.
class TextSplitter {
 public:
  TextSplitter(std::string_view text, char separator)
      : rest_(text), cell_ends_{separator, '\n'}, sheet_{.separator = separator} {}

  Sheet split() && {
    while (!rest_.empty()) {
      SheetRow row{.number = line_};
      do {
        std::optional<std::string> cell = quoted_cell();
        if (!cell) cell = bare_cell();
        if (row.cells.size() < kMaxSheetColumns) row.cells.push_back(std::move(*cell));
      } while (take_separator());
      sheet_.add_row(std::move(row));
      ++line_;
    }
    return std::move(sheet_);
  }

 private:
  std::string bare_cell() {
    const std::string_view cell = rest_.substr(0, rest_.find_first_of(cell_ends_));
    rest_.remove_prefix(cell.size());
    return std::string(cell);
  }

  std::optional<std::string> quoted_cell() {
    std::size_t at = rest_.find_first_not_of(' ');
    if (at == std::string_view::npos || rest_[at] != '"') return std::nullopt;
    std::string cell;
    for (++at; at < rest_.size(); ++at) {
      if (rest_[at] == '"' && !rest_.substr(++at).starts_with('"')) {
        const std::size_t end = std::min(rest_.find_first_not_of(' ', at), rest_.size());
        if (end < rest_.size() && cell_ends_.find(rest_[end]) == std::string::npos) {
          return std::nullopt;  // as in: "Öcsi" Puskás
        }
        line_ += static_cast<int>(std::count(cell.begin(), cell.end(), '\n'));
        rest_.remove_prefix(end);
        return cell;
      }
      cell += rest_[at];
    }
    if (sheet_.row_of_open_quote == 0) sheet_.row_of_open_quote = line_;
    return std::nullopt;
  }

  // False at the end of a row.
  bool take_separator() {
    if (rest_.empty()) return false;
    const char taken = rest_.front();
    rest_.remove_prefix(1);
    return taken != '\n';
  }

  std::string_view rest_;
  std::string cell_ends_;
  Sheet sheet_;
  int line_ = 1;
};

}  // namespace

Sheet split_text(std::string_view text, char separator) {
  return TextSplitter(text, separator).split();
}

}  // namespace sakkok::client
