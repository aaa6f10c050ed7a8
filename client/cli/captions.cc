#include "client/cli/captions.h"

#include "base/translate.h"
#include "client/cli/terminal.h"
#include "documents/readable_tables.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::cli {

std::string caption(api::Role role) {
  if (role == api::Role::Administrator) return tr("administrator");
  return role == api::Role::Arbiter ? tr("arbiter") : tr("player");
}

std::string caption(api::GameState state) {
  return state == api::GameState::Unspecified ? "" : phase_caption(from_api(state));
}

std::string caption(api::ImportOutcome outcome) {
  if (outcome == api::ImportOutcome::NewAccount) return tr("new member");
  return outcome == api::ImportOutcome::KnownAccount ? tr("known member") : tr("entered already");
}

std::string caption(const api::GameSettings& settings) {
  return variant_name(settings.variant) + ", " +
         time_control_caption(from_api(settings.time_control));
}

std::string caption(const api::Seat& seat, Variant game) {
  std::string name = person_caption(seat.person);
  if (!seat.result) return name;
  return fmt::format("{} ({})", name,
                     seat.result->absent
                         ? tr("absent")
                         : fmt::format("{}.", shown_place(game, seat.result->place)));
}

void print_report_table(const ReportTable& report) {
  std::vector<std::string> headings;
  headings.reserve(report.columns.size());
  for (const ReportColumn& column : report.columns) headings.push_back(column.title);
  TextTable table(std::move(headings));
  for (std::vector<std::string>& row : report.shown_rows()) table.add(std::move(row));
  table.print();
  if (!report.legend.empty()) print("\n" + report.legend);
}

}  // namespace sakkok::cli
