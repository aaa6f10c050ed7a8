#include <cmath>
#include <nlohmann/json.hpp>

#include "documents/writers.h"

namespace sakkok {
namespace {

using Json = nlohmann::ordered_json;

Json json_cell(const ReportCell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return *text;
  if (const auto* seat = std::get_if<SeatCell>(&cell)) return seat->text;
  const auto* number = std::get_if<double>(&cell);
  if (number == nullptr) return nullptr;
  return *number == std::round(*number) ? Json(std::llround(*number)) : Json(*number);
}

}  // namespace

std::string write_json(const Report& report) {
  Json root{{"title", report.title}, {"facts", report.facts}};
  if (!report.chain_head.empty()) root["chain_head"] = report.chain_head;
  for (const ReportTable& table : report.tables) {
    Json& rows = root[table.key] = Json::array();
    for (const auto& cells : table.rows) {
      Json& row = rows.emplace_back();
      for (std::size_t column = 0; column < cells.size(); ++column) {
        row[table.columns[column].key] = json_cell(cells[column]);
      }
    }
  }
  return root.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sakkok
