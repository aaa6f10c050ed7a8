#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "client/core/roster/sheet.h"
#include "client/core/roster/zip_archive.h"

namespace sakkok::client {
namespace {

// Some programs write <x:row> where Excel writes <row>.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children_named(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

// Plain, or in runs of different fonts. Excel writes a carriage return as _x000D_.
std::string rich_text(pugi::xml_node node) {
  std::string text = child_named(node, "t").text().get();
  for (const auto run : children_named(node, "r")) text += child_named(run, "t").text().get();
  text.resize(std::min(text.size(), kMaxSheetCellSize));
  constexpr std::string_view kReturn = "_x000D_";
  for (std::size_t at = 0; (at = text.find(kReturn, at)) != std::string::npos;) {
    text.replace(at, kReturn.size(), " ");
  }
  return text;
}

// A spreadsheet shows fifteen digits, and stores 1850.1 as 1850.0999999999999.
std::string number_as_shown(std::string_view stored) {
  const auto value = to_number<double>(stored);
  return value ? fmt::format("{:.15g}", *value) : std::string(stored);
}

struct CellAddress {
  std::size_t column = 0;
  int row = 0;
};

// "B7" is column 1 of row 7.
CellAddress parse_address(std::string_view text) {
  const std::size_t letters = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letters == 0 || letters > 3) refuse_damaged_workbook();
  CellAddress address;
  for (const char letter : text.substr(0, letters)) {
    address.column = address.column * 26 + (letter - 'A' + 1);
  }
  --address.column;
  address.row = to_number<int>(text.substr(letters)).value_or(0);
  return address;
}

class WorkbookReader {
 public:
  explicit WorkbookReader(std::string_view bytes) : zip_(bytes, kMaxUnpackedXlsxSize) {}

  std::vector<Sheet> read() {
    const pugi::xml_document book = load("xl/workbook.xml");
    const pugi::xml_node root = book.document_element();
    if (!root) {
      throw Error(Cause::BadInput, tr("This is not an XLSX workbook. Save it as XLSX or CSV."));
    }
    read_relationships();
    const std::size_t open_tab = child_named(child_named(root, "bookViews"), "workbookView")
                                     .attribute("activeTab")
                                     .as_uint();
    const auto tabs = children_named(child_named(root, "sheets"), "sheet");
    std::vector<Sheet> sheets;
    for (std::size_t index = 0; index < tabs.size(); ++index) {
      if (std::string_view(tabs[index].attribute("state").as_string("visible")) == "visible") {
        sheets.insert(index == open_tab ? sheets.begin() : sheets.end(), read_tab(tabs[index]));
      }
    }
    return sheets;
  }

 private:
  pugi::xml_document load(const std::string& part) {
    pugi::xml_document document;
    const std::optional<std::string> xml = zip_.read(part);
    if (xml && !document.load_buffer(xml->data(), xml->size(),
                                     pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      refuse_damaged_workbook();
    }
    return document;
  }

  void read_relationships() {
    const pugi::xml_document list = load("xl/_rels/workbook.xml.rels");
    for (const auto link : children_named(list.document_element(), "Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string part = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      parts_[link.attribute("Id").value()] = part;
      if (std::string_view(link.attribute("Type").value()).ends_with("/sharedStrings")) {
        const pugi::xml_document strings = load(part);
        for (const auto item : children_named(strings.document_element(), "si")) {
          shared_strings_.push_back(rich_text(item));
        }
      }
    }
  }

  Sheet read_tab(pugi::xml_node tab) {
    const auto id = tab.find_attribute([](auto found) { return local_name(found.name()) == "id"; });
    const pugi::xml_document document = load(parts_[id.value()]);
    const pugi::xml_node root = document.document_element();
    if (!root) refuse_damaged_workbook();
    Sheet sheet{.name = tab.attribute("name").value()};
    unsigned number = 0;
    for (const auto row : children_named(child_named(root, "sheetData"), "row")) {
      number = row.attribute("r").as_uint(number + 1);
      sheet.add_row({.number = static_cast<int>(number), .cells = read_cells(row)});
    }
    for (const auto merge : children_named(child_named(root, "mergeCells"), "mergeCell")) {
      fill_merged_cells(sheet, merge.attribute("ref").value());
    }
    return sheet;
  }

  std::vector<std::string> read_cells(pugi::xml_node row) {
    std::vector<std::string> cells;
    std::size_t next_column = 0;
    for (const auto cell : children_named(row, "c")) {
      const auto address = cell.attribute("r");
      const std::size_t column = address ? parse_address(address.value()).column : next_column;
      next_column = column + 1;
      if (column >= kMaxSheetColumns) continue;
      cells.resize(std::max(cells.size(), next_column));
      cells[column] = cell_text(cell);
      spend(cells[column]);
    }
    return cells;
  }

  std::string cell_text(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    if (type == "inlineStr") return rich_text(child_named(cell, "is"));
    const pugi::xml_text value = child_named(cell, "v").text();
    if (value.empty()) return {};
    if (type == "n") return number_as_shown(value.get());
    if (type != "s") return value.get();
    if (value.as_uint() >= shared_strings_.size()) refuse_damaged_workbook();
    return shared_strings_[value.as_uint()];
  }

  // A pair's or a club's name is often one tall cell beside its members.
  void fill_merged_cells(Sheet& sheet, std::string_view range) {
    const CellAddress first = parse_address(range.substr(0, range.find(':')));
    const CellAddress last = parse_address(range.substr(range.find(':') + 1));
    const auto top = std::ranges::lower_bound(sheet.rows, first.row, {}, &SheetRow::number);
    if (top == sheet.rows.end() || top->number != first.row) return;
    const std::string text(top->cell(first.column));
    if (text.empty()) return;
    for (auto row = top + 1; row != sheet.rows.end() && row->number <= last.row; ++row) {
      row->cells.resize(std::max(row->cells.size(), first.column + 1));
      row->cells[first.column] = text;
      spend(text);
    }
  }

  // A small file can use one long string in millions of cells.
  void spend(const std::string& cell) {
    cell_bytes_ += cell.size() + sizeof(std::string);
    if (cell_bytes_ > kMaxUnpackedXlsxSize) {
      throw Error(Cause::TooMuch,
                  tr("The workbook holds too much. Copy the roster into a new one."));
    }
  }

  ZipArchive zip_;
  std::map<std::string, std::string> parts_;  // by relationship id
  std::vector<std::string> shared_strings_;
  std::size_t cell_bytes_ = 0;
};

}  // namespace

std::vector<Sheet> read_xlsx(std::string_view bytes) { return WorkbookReader(bytes).read(); }

}  // namespace sakkok::client
