#pragma once

#include <string>
#include <string_view>

#include "api/championships.h"
#include "documents/captions.h"
#include "documents/report.h"

// Words for what only sakkctl shows, in the current language.
namespace sakkok::cli {

std::string caption(api::Role role);
std::string caption(api::GameState state);
std::string caption(api::ImportOutcome outcome);
std::string caption(const api::GameSettings& settings);  // "QUAD, 10 min + 5 s"
std::string caption(const api::Seat& seat,
                    Variant game);  // the name, and the place once there is one

// Nothing for no id.
template <typename Id>
std::string id_text(Id id) {
  return id == Id{} ? "" : std::to_string(raw(id));
}

template <typename Items, typename ToText>
std::string joined(const Items& items, const ToText& to_text, std::string_view separator = ", ") {
  std::string text;
  for (const auto& item : items) text.append(text.empty() ? "" : separator).append(to_text(item));
  return text;
}

void print_report_table(const ReportTable& report);

}  // namespace sakkok::cli
