#include <xlsxwriter.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "documents/c_locale.h"
#include "documents/writers.h"

namespace sakkok {
namespace {

constexpr std::size_t kWidestColumn = 60;  // in letters

// LibreOffice does not make a row higher for a text that wraps.
void fit_rows(lxw_worksheet* sheet, const ReportTable& table) {
  for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
    std::size_t lines = 1;
    for (const ReportCell& cell : table.rows[row]) {
      const auto* text = std::get_if<std::string>(&cell);
      if (text == nullptr) continue;
      const std::size_t breaks = std::ranges::count(*text, '\n');
      lines = std::max(lines, 1 + breaks + count_characters(*text) / (kWidestColumn + 1));
    }
    if (lines > 1)
      worksheet_set_row(sheet, row + 1, LXW_DEF_ROW_HEIGHT * static_cast<double>(lines), nullptr);
  }
}

class WorkbookWriter {
 public:
  explicit WorkbookWriter(lxw_workbook* book) : book_(book) {}

  void add_table(const ReportTable& table, const Report& report) {
    lxw_worksheet* sheet = add_sheet(table.title);
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      write_column(sheet, table, column);
    }
    fit_rows(sheet, table);
    const bool has_names = table.columns.size() > 1 && table.columns[1].key == "name";
    worksheet_freeze_panes(sheet, 1, has_names ? 2 : 0);
    worksheet_repeat_rows(sheet, 0, 0);
    worksheet_set_footer(sheet, "&L&A&R&P");
    if (table.columns.size() > 5) worksheet_set_landscape(sheet);
    std::string heading = report.title;
    std::ranges::replace(heading, '&', '+');  // an ampersand starts a code
    worksheet_set_header(sheet, ("&C" + heading).c_str());
  }

  // On a sheet of their own, so that each table's first row is its header.
  void add_facts(const Report& report) {
    lxw_worksheet* sheet = add_sheet(tr("Details"));
    std::vector<std::string> lines{report.title};
    lines.insert(lines.end(), report.facts.begin(), report.facts.end());
    for (const ReportTable& table : report.tables) {
      if (!table.legend.empty()) lines.push_back(table.title + ": " + table.legend);
    }
    if (!report.chain_head.empty()) lines.push_back(tr("Audit chain: {}", report.chain_head));
    lxw_format* format = text_format();
    worksheet_set_column(sheet, 0, 0, 100, nullptr);
    for (lxw_row_t row = 0; row < lines.size(); ++row) {
      note(worksheet_write_string(sheet, row, 0, lines[row].c_str(), format));
    }
  }

  lxw_error close() {
    // The library prints its numbers with printf.
    with_c_locale([&] { note(workbook_close(book_)); });
    return fault_;
  }

 private:
  void note(lxw_error fault) { fault_ = std::max(fault_, fault); }

  lxw_worksheet* add_sheet(const std::string& title) {
    const bool fits = workbook_validate_sheet_name(book_, title.c_str()) == LXW_NO_ERROR;
    lxw_worksheet* sheet = workbook_add_worksheet(book_, fits ? title.c_str() : nullptr);
    constexpr int kA4 = 9;
    worksheet_set_paper(sheet, kA4);
    worksheet_fit_to_pages(sheet, 1, 0);
    return sheet;
  }

  // "@" keeps =x a text also after somebody has edited its cell.
  lxw_format* text_format() {
    lxw_format* format = workbook_add_format(book_);
    format_set_num_format(format, "@");
    format_set_text_wrap(format);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    format_set_indent(format, 1);
    return format;
  }

  lxw_format* number_format(int decimals, bool bold) {
    lxw_format* format = workbook_add_format(book_);
    format_set_num_format(format, std::array{"0", "0.0", "0.00"}.at(decimals));
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    if (bold) format_set_bold(format);
    return format;
  }

  lxw_format* header_format(bool over_numbers) {
    lxw_format* format = workbook_add_format(book_);
    format_set_bold(format);
    format_set_bg_color(format, 0xE8E4DA);
    format_set_bottom(format, LXW_BORDER_THIN);
    format_set_align(format, over_numbers ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
    if (!over_numbers) format_set_indent(format, 1);
    return format;
  }

  void write_column(lxw_worksheet* sheet, const ReportTable& table, lxw_col_t index) {
    const ReportColumn& column = table.columns[index];
    const bool is_total = column.role == ColumnRole::Total;
    lxw_format* header = header_format(is_total || column.role == ColumnRole::Number);
    lxw_format* numbers = number_format(table.decimals(index), is_total);
    lxw_format* texts = text_format();
    note(worksheet_write_string(sheet, 0, index, column.title.c_str(), header));
    std::size_t width = std::max<std::size_t>(count_characters(column.title), 4);
    for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
      const ReportCell& cell = table.rows[row][index];
      if (const auto* number = std::get_if<double>(&cell)) {
        note(worksheet_write_number(sheet, row + 1, index, *number, numbers));
      } else if (const auto* text = std::get_if<std::string>(&cell)) {
        note(worksheet_write_string(sheet, row + 1, index, text->c_str(), texts));
        width = std::clamp(count_characters(*text), width, std::max(width, kWidestColumn));
      }
    }
    worksheet_set_column(sheet, index, index, static_cast<double>(width) * 1.1 + 3, nullptr);
  }

  lxw_workbook* book_;
  lxw_error fault_ = LXW_NO_ERROR;
};

}  // namespace

std::string write_xlsx(const Report& report) {
  // This release of the library writes to files only.
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "report.xlsx";
  WorkbookWriter writer(workbook_new(path_to_utf8(path).c_str()));
  for (const ReportTable& table : report.tables) writer.add_table(table, report);
  writer.add_facts(report);
  if (const lxw_error fault = writer.close(); fault != LXW_NO_ERROR) {
    throw Error(Cause::Unavailable, tr("The workbook cannot be made: {}", lxw_strerror(fault)));
  }
  return read_file(path);
}

}  // namespace sakkok
