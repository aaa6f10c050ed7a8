// FreeXL, the only XLS library in Debian, cannot do this job: it passes over formulas and merged
// cells in silence, and fails on any workbook that holds an empty text.
#include <bit>
#include <map>

#include "client/core/roster/formats/compound_file.h"
#include "client/core/roster/formats/workbook.h"
#include "client/core/roster/formats/xls_records.h"
#include "client/core/roster/zip_archive.h"

namespace sakkok::client {
namespace {

// An "RK" number: 30 bits of an integer or of a double, perhaps of its hundredfold.
double short_number(std::uint64_t bits) {
  const double value = (bits & 2U) != 0 ? static_cast<std::int32_t>(bits) >> 2
                                        : std::bit_cast<double>((bits & ~std::uint64_t{3}) << 32U);
  return (bits & 1U) != 0 ? value / 100 : value;
}

std::string xls_error_text(std::uint64_t code) {
  constexpr unsigned kNotAvailable = 0x2A;
  return code == kNotAvailable ? "#N/A" : "#ERROR";
}

class XlsReader {
 public:
  explicit XlsReader(std::string_view stream) : stream_(stream), unread_(stream.size()) {}

  std::vector<Sheet> read() {
    read_part(0, &XlsReader::take_book_record);
    std::vector<Sheet> sheets;
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
      if (!tabs_[index].is_shown) continue;
      read_part(tabs_[index].offset, &XlsReader::take_tab_record);
      Sheet& sheet =
          sheets.emplace_back(Sheet{.name = tabs_[index].name, .was_open = index == open_tab_});
      for (auto& [number, row] : rows_) sheet.add_row(std::move(row));
      for (const MergedCells& range : merged_) budget_.merge(sheet, range);
      rows_.clear();
      merged_.clear();
    }
    return sheets;
  }

 private:
  struct Tab {
    std::size_t offset = 0;
    bool is_shown = false;
    std::string name;
  };

  // From a Start to its End, without the charts that are nested in it.
  void read_part(std::size_t offset, void (XlsReader::*take)(XlsRecord&)) {
    constexpr int kBiff8 = 0x0600;
    if (offset > stream_.size()) refuse_damaged_workbook();
    std::string_view rest = stream_.substr(offset);
    int depth = 0;
    do {
      XlsRecord record(rest);
      if (record.kind() == XlsKind::Start) {
        if (++depth == 1 && offset == 0) has_unicode_ = record.word() == kBiff8;
      } else if (depth == 0) {
        refuse_damaged_workbook();
      } else if (record.kind() == XlsKind::End) {
        --depth;
      } else if (depth == 1) {
        (this->*take)(record);
      }
    } while (depth > 0);
    // Parts that overlap could make a small file take hours.
    const std::size_t size = stream_.size() - offset - rest.size();
    if (size > unread_) refuse_damaged_workbook();
    unread_ -= size;
  }

  void take_book_record(XlsRecord& record) {
    const XlsKind kind = record.kind();
    if (kind == XlsKind::Password) {
      refuse_locked_workbook();
    } else if (kind == XlsKind::DateSystem) {
      styles_.counts_from_1904 = record.word() != 0;
    } else if (kind == XlsKind::Window) {
      record.skip(10);
      open_tab_ = record.word();
    } else if (kind == XlsKind::NumberFormat) {
      std::string& code = styles_.codes[record.word()];
      code = record.text(has_unicode_ ? 2 : 1, has_unicode_);
    } else if (kind == XlsKind::Style) {
      record.skip(2);
      styles_.formats.push_back(record.word());
    } else if (kind == XlsKind::Tab) {
      Tab& tab = tabs_.emplace_back(Tab{.offset = record.number(4)});
      tab.is_shown = (record.number(2) & 0xFF03U) == 0;  // neither hidden, nor a chart or macros
      tab.name = record.text(1, has_unicode_);
    } else if (kind == XlsKind::SharedTexts) {
      record.skip(4);
      for (std::size_t left = record.number(4); left > 0 && record.has_more(); --left) {
        texts_.push_back(record.text(2, true));
      }
    }
  }

  void take_tab_record(XlsRecord& record) {
    const XlsKind kind = record.kind();
    if (kind == XlsKind::Row) {
      SheetRow& row = row_at(record.word());
      record.skip(10);
      row.is_hidden = (record.number(1) & 0x20U) != 0;
    } else if (kind == XlsKind::Merged) {
      for (record.skip(2); record.has_more(8);) {
        merged_.push_back(
            {record.word() + 1, record.word() + 1, record.number(2), record.number(2)});
      }
    } else if (kind == XlsKind::ShortNumber || kind == XlsKind::ShortNumbers) {
      for (move_to_cell(record); record.has_more(6); ++column_) {
        const std::size_t style = record.number(2);
        put(styles_.shown(short_number(record.number(4)), style));
      }
    } else if (kind == XlsKind::Number) {
      const std::size_t style = move_to_styled_cell(record);
      put(styles_.shown(std::bit_cast<double>(record.number(8)), style));
    } else if (kind == XlsKind::SharedText) {
      move_to_styled_cell(record);
      const std::size_t index = record.number(4);
      if (index >= texts_.size()) refuse_damaged_workbook();
      put(texts_[index]);
    } else if (kind == XlsKind::Text || kind == XlsKind::RichText) {
      move_to_styled_cell(record);
      put(record.text(2, has_unicode_));
    } else if (kind == XlsKind::TruthOrError) {
      move_to_styled_cell(record);
      const std::uint64_t value = record.number(1);
      put(record.number(1) != 0 ? xls_error_text(value) : std::to_string(value));
    } else if (kind == XlsKind::Formula) {
      take_formula(record);
    } else if (kind == XlsKind::FormulaText) {
      put(record.text(2, has_unicode_));
    }
  }

  // Its saved value. If that is a text, it follows in a record of its own.
  void take_formula(XlsRecord& record) {
    constexpr unsigned kTruth = 1;
    constexpr unsigned kError = 2;
    const std::size_t style = move_to_styled_cell(record);
    const std::uint64_t result = record.number(8);
    if (result >> 48U != 0xFFFF) return put(styles_.shown(std::bit_cast<double>(result), style));
    const std::uint64_t value = (result >> 16U) & 0xFFU;
    if ((result & 0xFFU) == kTruth) put(std::to_string(value));
    if ((result & 0xFFU) == kError) put(xls_error_text(value));
  }

  SheetRow& row_at(int index) {
    return rows_.try_emplace(index, SheetRow{.number = index + 1}).first->second;
  }

  void move_to_cell(XlsRecord& record) {
    row_ = record.word();
    column_ = record.number(2);
  }

  // Returns the style.
  std::size_t move_to_styled_cell(XlsRecord& record) {
    move_to_cell(record);
    return record.number(2);
  }

  void put(std::string_view text) { budget_.put(row_at(row_), column_, text); }

  std::string_view stream_;
  std::size_t unread_;
  bool has_unicode_ = true;
  std::vector<Tab> tabs_;
  std::size_t open_tab_ = 0;
  std::vector<std::string> texts_;
  NumberStyles styles_;
  CellBudget budget_;

  // Of the tab that is being read.
  std::map<int, SheetRow> rows_;
  std::vector<MergedCells> merged_;
  int row_ = 0;
  std::size_t column_ = 0;
};

}  // namespace

std::vector<Sheet> read_xls(std::string_view bytes) {
  const CompoundFile file(bytes);
  // An XLSX workbook with a password is wrapped in the same container.
  if (file.stream("encryptioninfo")) refuse_locked_workbook();
  for (const std::string_view name : {"workbook", "book"}) {
    if (const auto stream = file.stream(name)) return XlsReader(*stream).read();
  }
  refuse_other_document();
}

}  // namespace sakkok::client
