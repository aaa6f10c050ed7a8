#include <xlsxwriter.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "documents/c_locale.h"
#include "documents/paper/marks.h"
#include "documents/writers.h"

namespace sakkok {
namespace {

constexpr std::size_t kWidestColumn = 60;  // in letters
constexpr const char* kOpponentsKey = "opponents";

// LibreOffice does not make a row higher for a text that wraps.
void fit_rows(lxw_worksheet* sheet, const ReportTable& table) {
  for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
    std::size_t lines = 1;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
      const auto* text = std::get_if<std::string>(&table.rows[row][column]);
      if (text == nullptr || table.columns[column].key == kOpponentsKey) continue;
      const std::size_t breaks = std::ranges::count(*text, '\n');
      lines = std::max(lines, 1 + breaks + count_characters(*text) / (kWidestColumn + 1));
    }
    if (lines > 1)
      worksheet_set_row(sheet, row + 1, LXW_DEF_ROW_HEIGHT * static_cast<double>(lines), nullptr);
  }
}

// A cell holds one value, so a seat is spread over up to three: its mark, which stays a SeatCell,
// its points or its text, and its opponents.
ReportTable in_plain_cells(const ReportTable& table) {
  ReportTable plain;
  plain.rows.resize(table.rows.size());
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    const auto add = [&](ReportColumn added, auto part_of_seat, bool keeps_other_cells) {
      plain.columns.push_back(std::move(added));
      for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const ReportCell& cell = table.rows[row][column];
        const auto* seat = std::get_if<SeatCell>(&cell);
        plain.rows[row].push_back(seat != nullptr     ? part_of_seat(*seat)
                                  : keeps_other_cells ? cell
                                                      : ReportCell());
      }
    };
    const bool has_marks = std::ranges::any_of(table.rows, [&](const auto& cells) {
      const auto* seat = std::get_if<SeatCell>(&cells[column]);
      return seat != nullptr && seat->army;
    });
    if (has_marks)
      add(
          {}, [](const SeatCell& seat) { return seat.army ? ReportCell(seat) : ReportCell(); },
          false);
    const ReportColumn& main = table.columns[column];
    add(
        main,
        [](const SeatCell& seat) { return seat.points ? ReportCell(*seat.points) : seat.text; },
        true);
    if (main.role == ColumnRole::Game) {
      add(
          {kOpponentsKey, tr("{}: game", main.title)},
          [](const SeatCell& seat) {
            return ReportCell(seat.story + (seat.text.ends_with('*') ? " *" : ""));
          },
          false);
    }
  }
  return plain;
}

class WorkbookWriter {
 public:
  explicit WorkbookWriter(lxw_workbook* book) : book_(book) {}

  void add_table(const ReportTable& table, const Report& report) {
    lxw_worksheet* sheet = add_sheet(table.title);
    const ReportTable plain = in_plain_cells(table);
    double width = 0;
    for (std::size_t column = 0; column < plain.columns.size(); ++column) {
      width += write_column(sheet, plain, column);
    }
    fit_rows(sheet, plain);
    // After an empty row, which keeps them out of a sorting.
    for (lxw_row_t row = table.rows.size() + 2; const std::string& remark : table.remarks)
      note(worksheet_write_string(sheet, row++, 0, remark.c_str(), nullptr));
    const bool has_names = table.columns.size() > 1 && table.columns[1].key == "name";
    worksheet_freeze_panes(sheet, 1, has_names ? 2 : 0);
    worksheet_repeat_rows(sheet, 0, 0);
    worksheet_set_footer(sheet, ("&L&6 " + report.chain_head + "&C&A&R&P / &N").c_str());
    constexpr double kWidestUpright = 150;
    if (width > kWidestUpright) worksheet_set_landscape(sheet);
    std::string heading = report.title;
    std::ranges::replace(heading, '&', '+');  // an ampersand starts a code
    worksheet_set_header(sheet, ("&C" + heading).c_str());
  }

  // On a sheet of their own, so that each table's first row is its header.
  void add_facts(const Report& report, const std::vector<ReportTable>& tables) {
    lxw_worksheet* sheet = add_sheet(tr("Details"));
    std::vector<std::string> lines{report.title};
    lines.insert(lines.end(), report.facts.begin(), report.facts.end());
    for (const ReportTable& table : tables) {
      if (!table.legend.empty()) lines.push_back(table.title + ": " + table.legend);
    }
    if (!report.chain_head.empty()) lines.push_back(tr("Audit chain: {}", report.chain_head));
    lxw_format* format = text_format();
    worksheet_set_column(sheet, 0, 0, 120, nullptr);
    for (lxw_row_t row = 0; row < lines.size(); ++row) {
      note(worksheet_write_string(sheet, row, 0, lines[row].c_str(), format));
    }
    // As on paper, a logo that cannot be read is left out.
    if (const std::string& logo = report.stationery.logo; !logo.empty()) {
      worksheet_insert_image_buffer(sheet, lines.size() + 1, 0,
                                    reinterpret_cast<const unsigned char*>(logo.data()),
                                    logo.size());
    }
  }

  lxw_error close() {
    // The library prints its numbers with printf.
    with_c_locale([&] { note(workbook_close(book_)); });
    return fault_;
  }

 private:
  void note(lxw_error fault) { fault_ = std::max(fault_, fault); }

  lxw_worksheet* add_sheet(std::string title) {
    std::erase(title, '?');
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

  lxw_format* number_format(int decimals, ColumnRole role) {
    lxw_format* format = workbook_add_format(book_);
    format_set_num_format(format, std::array{"0", "0.0", "0.00"}.at(decimals));
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    // A round's points stand by their mark, and no number touches the next one.
    format_set_align(format, role == ColumnRole::Game ? LXW_ALIGN_LEFT : LXW_ALIGN_RIGHT);
    format_set_indent(format, 1);
    if (role == ColumnRole::Total) format_set_bold(format);
    return format;
  }

  lxw_format* header_format(bool over_numbers) {
    lxw_format* format = workbook_add_format(book_);
    format_set_bold(format);
    format_set_bg_color(format, 0xE8E4DA);
    format_set_bottom(format, LXW_BORDER_THIN);
    format_set_align(format, over_numbers ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
    format_set_indent(format, 1);
    return format;
  }

  lxw_format* mark_format(Army army) {
    lxw_format*& format = mark_formats_[army];
    if (format != nullptr) return format;
    // To the library, 0 is no colour at all.
    const auto colour = [](drawing::Ink ink) -> lxw_color_t {
      return ink == 0 ? lxw_color_t{LXW_COLOR_BLACK} : ink;
    };
    format = workbook_add_format(book_);
    format_set_bold(format);
    format_set_bg_color(format, colour(paper::kArmyLooks[army].fill));
    format_set_font_color(format, colour(paper::kArmyLooks[army].digit));
    format_set_border(format, LXW_BORDER_THIN);
    format_set_align(format, LXW_ALIGN_CENTER);
    format_set_align(format, LXW_ALIGN_VERTICAL_TOP);
    return format;
  }

  // Returns the room that it takes.
  double write_column(lxw_worksheet* sheet, const ReportTable& table, lxw_col_t index) {
    const ReportColumn& column = table.columns[index];
    const bool is_folded = column.key == kOpponentsKey;
    lxw_format* header = header_format(column.is_numeric());
    lxw_format* numbers = number_format(table.decimals(index), column.role);
    lxw_format* texts = is_folded ? nullptr : text_format();
    note(worksheet_write_string(sheet, 0, index, column.title.c_str(), header));
    std::size_t width =
        std::max<std::size_t>(count_characters(column.title), column.title.empty() ? 0 : 4);
    for (lxw_row_t row = 0; row < table.rows.size(); ++row) {
      const ReportCell& cell = table.rows[row][index];
      if (const auto* number = std::get_if<double>(&cell)) {
        note(worksheet_write_number(sheet, row + 1, index, *number, numbers));
      } else if (const auto* seat = std::get_if<SeatCell>(&cell)) {
        lxw_format* format = mark_format(seat->army.value());
        note(seat->place == 0 ? worksheet_write_blank(sheet, row + 1, index, format)
                              : worksheet_write_number(sheet, row + 1, index, seat->place, format));
      } else if (const auto* text = std::get_if<std::string>(&cell)) {
        note(worksheet_write_string(sheet, row + 1, index, text->c_str(), texts));
        width = std::clamp(count_characters(*text), width, std::max(width, kWidestColumn));
      }
    }
    const double room = static_cast<double>(width) * 1.1 + 3;
    // A click on the plus sign above the sheet unfolds them.
    lxw_row_col_options folded{.hidden = 1, .level = 1};
    worksheet_set_column_opt(sheet, index, index, room, nullptr, is_folded ? &folded : nullptr);
    return is_folded ? 0 : room;
  }

  lxw_workbook* book_;
  PerArmy<lxw_format*> mark_formats_;
  lxw_error fault_ = LXW_NO_ERROR;
};

}  // namespace

std::string write_xlsx(const Report& report) {
  // This release of the library writes to files only.
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "report.xlsx";
  WorkbookWriter writer(workbook_new(path_to_utf8(path).c_str()));
  std::vector<ReportTable> tables;
  for (const ReportPart& part : report.parts) {
    if (const auto* table = std::get_if<ReportTable>(&part)) tables.push_back(*table);
  }
  if (tables.empty()) tables = report.tables;
  for (const ReportTable& table : tables) writer.add_table(table, report);
  writer.add_facts(report, tables);
  if (const lxw_error fault = writer.close(); fault != LXW_NO_ERROR) {
    throw Error(Cause::Unavailable, tr("The workbook cannot be made: {}", lxw_strerror(fault)));
  }
  return read_file(path);
}

}  // namespace sakkok
