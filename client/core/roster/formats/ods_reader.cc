#include <algorithm>
#include <set>

#include "client/core/roster/formats/workbook.h"
#include "client/core/roster/formats/xml_parts.h"

namespace sakkok::client {
namespace {

constexpr int kLastOdsRow = 1 << 24;
constexpr int kDeepestOdsNesting = 32;

int ods_count(pugi::xml_node node, std::string_view name) {
  return std::clamp(attribute_named(node, name).as_int(1), 1, kLastOdsRow);
}

// Without the comments and drawings that are attached to it.
void append_paragraph(pugi::xml_node node, std::string& text, int depth = 0) {
  for (const pugi::xml_node child : node.children()) {
    const std::string_view name = local_name(child);
    if (child.type() != pugi::node_element) {
      text += child.value();
    } else if (name == "s" || name == "tab" || name == "line-break") {
      text += ' ';
    } else if (std::string_view(child.name()).starts_with("text:") && depth < kDeepestOdsNesting) {
      append_paragraph(child, text, depth + 1);
    }
  }
}

// A number or a date goes by its value, which no language's format has touched.
std::string ods_cell_text(pugi::xml_node cell) {
  const std::string_view type = attribute_named(cell, "value-type").value();
  const bool is_error = std::string_view(cell.attribute("calcext:value-type").value()) == "error";
  if (const auto value = attribute_named(cell, "value"); value && type != "string" && !is_error) {
    return number_as_shown(value.value());
  }
  if (const auto date = attribute_named(cell, "date-value")) {
    const std::string day = date.value();
    return day.substr(0, day.find('T'));
  }
  std::string text;
  for (const auto paragraph : children_named(cell, "p")) {
    if (!text.empty()) text += ' ';
    append_paragraph(paragraph, text);
  }
  return text.empty() ? attribute_named(cell, "string-value").value() : text;
}

class OdsTabReader {
 public:
  explicit OdsTabReader(CellBudget& budget) : budget_(budget) {}

  Sheet read(pugi::xml_node table) && {
    sheet_.name = attribute_named(table, "name").value();
    read_rows(table, 0);
    for (const MergedCells& range : merged_) budget_.merge(sheet_, range);
    return std::move(sheet_);
  }

 private:
  // Rows may stand in groups, such as those that are repeated on each printed page.
  void read_rows(pugi::xml_node parent, int depth) {
    for (const pugi::xml_node child : parent.children()) {
      const std::string_view name = local_name(child);
      if (name == "table-row") {
        const int end = std::min(number_ + ods_count(child, "number-rows-repeated"), kLastOdsRow);
        while (number_ < end && read_row(child)) ++number_;
        number_ = end;
      } else if (name.find("row") != std::string_view::npos && depth < kDeepestOdsNesting) {
        read_rows(child, depth + 1);
      }
    }
  }

  // False if it is empty, as the million rows are that many files end in.
  bool read_row(pugi::xml_node node) {
    const std::string_view visibility = attribute_named(node, "visibility").as_string("visible");
    SheetRow row{.number = number_, .is_hidden = visibility != "visible"};
    std::size_t column = 0;
    for (const pugi::xml_node cell : node.children()) {
      if (!local_name(cell).ends_with("table-cell")) continue;
      const std::size_t end =
          std::min(column + ods_count(cell, "number-columns-repeated"), kMaxSheetColumns);
      const std::string text = local_name(cell) == "table-cell" ? ods_cell_text(cell) : "";
      const int rows = ods_count(cell, "number-rows-spanned");
      const int columns = ods_count(cell, "number-columns-spanned");
      for (; column < end && !text.empty(); ++column) {
        budget_.put(row, column, text);
        if (rows == 1 && columns == 1) continue;
        merged_.push_back({number_, number_ + rows - 1, column, column + columns - 1});
      }
      column = end;
    }
    const std::size_t before = sheet_.rows.size();
    sheet_.add_row(std::move(row));
    return sheet_.rows.size() > before;
  }

  CellBudget& budget_;
  Sheet sheet_;
  std::vector<MergedCells> merged_;
  int number_ = 1;
};

std::set<std::string_view> styles_of_hidden_tabs(pugi::xml_node root) {
  std::set<std::string_view> names;
  for (const auto style : children_named(child_named(root, "automatic-styles"), "style")) {
    if (!attribute_named(child_named(style, "table-properties"), "display").as_bool(true)) {
      names.insert(attribute_named(style, "name").value());
    }
  }
  return names;
}

std::string name_of_open_tab(ZipArchive& zip) {
  const pugi::xml_document settings = load_part(zip, "settings.xml");
  const pugi::xml_node item = settings.find_node([](pugi::xml_node node) {
    return std::string_view(attribute_named(node, "name").value()) == "ActiveTable";
  });
  return item.text().get();
}

}  // namespace

std::vector<Sheet> read_ods(std::string_view bytes) {
  ZipArchive zip(bytes, kMaxUnpackedWorkbookSize);
  if (zip.read("META-INF/manifest.xml").value_or("").find("encryption-data") != std::string::npos) {
    refuse_locked_workbook();
  }
  const pugi::xml_document content = load_part(zip, "content.xml");
  const pugi::xml_node root = content.document_element();
  const pugi::xml_node book = child_named(child_named(root, "body"), "spreadsheet");
  if (!book) refuse_other_document();
  const std::set<std::string_view> hidden = styles_of_hidden_tabs(root);
  const std::string open_tab = name_of_open_tab(zip);
  CellBudget budget;
  std::vector<Sheet> sheets;
  for (const auto table : children_named(book, "table")) {
    if (hidden.contains(attribute_named(table, "style-name").value())) continue;
    Sheet& sheet = sheets.emplace_back(OdsTabReader(budget).read(table));
    sheet.was_open = sheet.name == open_tab;
  }
  return sheets;
}

}  // namespace sakkok::client
