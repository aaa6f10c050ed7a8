#include <algorithm>
#include <map>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "client/core/roster/formats/workbook.h"
#include "client/core/roster/formats/xml_parts.h"

namespace sakkok::client {
namespace {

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

struct CellAddress {
  std::size_t column = 0;
  int row = 0;
};

// "B7" is column 1 of row 7.
CellAddress parse_address(std::string_view text) {
  const std::size_t digits = text.find_first_of("0123456789");
  const std::optional<std::size_t> column = column_of_letter(text.substr(0, digits));
  if (!column || digits == std::string_view::npos) refuse_damaged_workbook();
  return {*column, to_number<int>(text.substr(digits)).value_or(0)};
}

// The part that a relationship of the part `source` points to.
std::string resolve_target(const std::string& source, std::string target) {
  std::ranges::replace(target, '\\', '/');
  const std::string path =
      target.starts_with('/') ? target : source.substr(0, source.rfind('/') + 1) + target;
  std::string part;
  for (std::size_t from = 0, to = 0; to != std::string::npos; from = to + 1) {
    to = path.find('/', from);
    const std::string step = path.substr(from, to - from);
    if (step == "..") {
      part.resize(part.empty() ? 0 : part.rfind('/'));
    } else if (!step.empty() && step != ".") {
      part += "/" + step;
    }
  }
  return part;
}

struct Relationships {
  std::map<std::string, std::string> by_id;
  std::map<std::string, std::string> by_kind;  // the last word of the type, such as "styles"
};

Relationships relationships_of(ZipArchive& zip, const std::string& source) {
  const std::size_t name = source.rfind('/') + 1;
  const pugi::xml_document list =
      load_part(zip, source.substr(0, name) + "_rels/" + source.substr(name) + ".rels");
  Relationships found;
  for (const auto link : children_named(list.document_element(), "Relationship")) {
    const std::string part = resolve_target(source, link.attribute("Target").value());
    const std::string type = link.attribute("Type").value();
    found.by_id[link.attribute("Id").value()] = part;
    found.by_kind[type.substr(type.rfind('/') + 1)] = part;
  }
  return found;
}

class XlsxReader {
 public:
  explicit XlsxReader(std::string_view bytes) : zip_(bytes, kMaxUnpackedWorkbookSize) {}

  std::vector<Sheet> read() {
    std::string book_part = relationships_of(zip_, "/").by_kind["officeDocument"];
    if (book_part.empty()) book_part = "/xl/workbook.xml";
    const pugi::xml_document book =
        book_part.ends_with(".bin") ? pugi::xml_document() : load_part(zip_, book_part);
    const pugi::xml_node root = book.document_element();
    if (local_name(root) != "workbook") {
      throw Error(Cause::BadInput, tr("This is not an XLSX workbook. Save it as XLSX or CSV."));
    }
    parts_ = relationships_of(zip_, book_part);
    styles_.counts_from_1904 = child_named(root, "workbookPr").attribute("date1904").as_bool();
    read_shared_strings();
    read_styles();
    const std::size_t open_tab = child_named(child_named(root, "bookViews"), "workbookView")
                                     .attribute("activeTab")
                                     .as_uint();
    const auto tabs = children_named(child_named(root, "sheets"), "sheet");
    std::vector<Sheet> sheets;
    for (std::size_t index = 0; index < tabs.size(); ++index) {
      if (std::string_view(tabs[index].attribute("state").as_string("visible")) == "visible") {
        sheets.emplace_back(read_tab(tabs[index])).was_open = index == open_tab;
      }
    }
    return sheets;
  }

 private:
  void read_shared_strings() {
    const pugi::xml_document strings = load_part(zip_, parts_.by_kind["sharedStrings"]);
    for (const auto item : children_named(strings.document_element(), "si")) {
      shared_strings_.push_back(rich_text(item));
    }
  }

  void read_styles() {
    const pugi::xml_document styles = load_part(zip_, parts_.by_kind["styles"]);
    const pugi::xml_node root = styles.document_element();
    for (const auto format : children_named(child_named(root, "numFmts"), "numFmt")) {
      styles_.codes[format.attribute("numFmtId").as_uint()] =
          format.attribute("formatCode").value();
    }
    for (const auto style : children_named(child_named(root, "cellXfs"), "xf")) {
      styles_.formats.push_back(style.attribute("numFmtId").as_uint());
    }
  }

  Sheet read_tab(pugi::xml_node tab) {
    const pugi::xml_document document =
        load_part(zip_, parts_.by_id[attribute_named(tab, "id").value()]);
    const pugi::xml_node root = document.document_element();
    if (!root) refuse_damaged_workbook();
    Sheet sheet{.name = tab.attribute("name").value()};
    unsigned number = 0;
    for (const auto row : children_named(child_named(root, "sheetData"), "row")) {
      number = row.attribute("r").as_uint(number + 1);
      sheet.add_row(read_row(row, static_cast<int>(number)));
    }
    std::ranges::stable_sort(sheet.rows, {}, &SheetRow::number);
    for (const auto merge : children_named(child_named(root, "mergeCells"), "mergeCell")) {
      const std::string_view range = merge.attribute("ref").value();
      const CellAddress first = parse_address(range.substr(0, range.find(':')));
      const CellAddress last = parse_address(range.substr(range.find(':') + 1));
      budget_.merge(sheet, {first.row, last.row, first.column, last.column});
    }
    return sheet;
  }

  SheetRow read_row(pugi::xml_node node, int number) {
    SheetRow row{.number = number, .is_hidden = node.attribute("hidden").as_bool()};
    std::size_t column = 0;
    for (const auto cell : children_named(node, "c")) {
      if (const auto address = cell.attribute("r")) column = parse_address(address.value()).column;
      budget_.put(row, column++, cell_text(cell));
    }
    return row;
  }

  std::string cell_text(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    if (type == "inlineStr") return rich_text(child_named(cell, "is"));
    const pugi::xml_text value = child_named(cell, "v").text();
    if (value.empty()) {
      // A formula that was never worked out must not pass for an empty cell.
      const pugi::xml_node formula = child_named(cell, "f");
      return formula && type != "str" ? "=" + std::string(formula.text().get()) : "";
    }
    if (const auto number = to_number<double>(value.get()); number && type == "n") {
      return styles_.shown(*number, cell.attribute("s").as_uint());
    }
    if (type != "s") return value.get();
    if (value.as_uint() >= shared_strings_.size()) refuse_damaged_workbook();
    return shared_strings_[value.as_uint()];
  }

  ZipArchive zip_;
  Relationships parts_;
  std::vector<std::string> shared_strings_;
  NumberStyles styles_;
  CellBudget budget_;
};

}  // namespace

std::vector<Sheet> read_xlsx(std::string_view bytes) { return XlsxReader(bytes).read(); }

}  // namespace sakkok::client
