#include "documents/lists.h"

#include <algorithm>
#include <map>

#include "base/translate.h"
#include "base/unicode/text.h"
#include "documents/captions.h"
#include "engine/rules/names.h"

namespace sakkok {
namespace {

void sort_by_first_cell(ReportTable& table) {
  std::ranges::stable_sort(table.rows, NameOrder(), [](const auto& cells) -> std::string_view {
    return std::get<std::string>(cells[0]);
  });
}

ReportCell unless_unknown(double number) { return number == 0 ? ReportCell() : number; }

std::string role_in_list(const api::Account& member) {
  if (member.disabled) return tr("disabled");
  if (member.role == api::Role::Administrator) return tr("administrator");
  return member.role == api::Role::Arbiter ? tr("arbiter") : "";
}

}  // namespace

ReportTable start_list(const api::Championship& championship) {
  const bool in_pairs = has_fixed_pairs(championship.settings.format);
  // The entries come in the order of their names.
  std::vector<std::vector<const api::Entry*>> starters;
  std::map<std::string, std::size_t> pairs;
  for (const api::Entry& entry : championship.entries) {
    const std::size_t index = in_pairs && !entry.pair.empty()
                                  ? pairs.emplace(entry.pair, starters.size()).first->second
                                  : starters.size();
    if (index == starters.size()) starters.emplace_back();
    starters[index].push_back(&entry);
  }
  std::ranges::stable_sort(starters, std::greater(), [](const auto& starter) {
    return starter.front()->rating.value_or(0) + starter.back()->rating.value_or(0);
  });

  ReportTable table{.key = "start_list",
                    .title = tr("Start list"),
                    .columns = {{"number", tr("No."), ColumnRole::Number},
                                {"name", tr("Name")},
                                {"club", tr("Club")},
                                {"pair", tr("Pair")},
                                {"rating", tr("Chess rating"), ColumnRole::Number},
                                {"remark", tr("Remark")}}};
  for (double number = 0; const auto& starter : starters) {
    ++number;
    for (const api::Entry* entry : starter) {
      table.rows.push_back({number, entry->person.name, entry->person.club,
                            in_pairs ? entry->pair : "", unless_unknown(entry->rating.value_or(0)),
                            entry->withdrawn ? tr("withdrawn") : ""});
    }
  }
  return table;
}

ReportTable where_to_sit(const api::Round& round) {
  ReportTable table{.key = "where_to_sit",
                    .title = tr("Where do I sit?") + " " + round_heading(round),
                    .columns = {{"name", tr("Name")},
                                {"club", tr("Club"), ColumnRole::Note},
                                {"table", tr("Table"), ColumnRole::Total},
                                {"army", tr("Army")}},
                    .read_from = ReadFrom::Door};
  for (const api::Table& seated : round.tables) {
    for (const api::Seat& seat : seated.seats) {
      if (seat.person.account_id == AccountId{}) continue;
      table.rows.push_back({seat.person.name, seat.person.club, static_cast<double>(seated.number),
                            SeatCell{.army = seat.army, .text = army_name(seat.army)}});
    }
  }
  for (const api::Bye& bye : round.byes) {
    table.rows.push_back({bye.person.name, bye.person.club, ReportCell(),
                          bye.requested ? tr("requested bye") : tr("bye")});
  }
  sort_by_first_cell(table);
  return table;
}

ReportTable member_list(std::span<const api::Account> members) {
  ReportTable table{.key = "members",
                    .title = tr("Member list"),
                    .columns = {{"name", tr("Name")},
                                {"club", tr("Club")},
                                {"birth_year", tr("Born"), ColumnRole::Number},
                                {"sex", tr("Sex")},
                                {"chess_rating", tr("Chess rating"), ColumnRole::Number},
                                {"mail", tr("Mail address")},
                                {"remark", tr("Remark")}}};
  for (const api::Account& member : members) {
    if (member.anonymous) continue;
    const api::MemberDetails& details = member.details;
    table.rows.push_back({member.name, member.club, unless_unknown(details.birth_year),
                          sex_caption(details.sex), unless_unknown(details.chess_rating),
                          details.mail, role_in_list(member)});
    if (details.birth_year != 0 || details.sex != api::Sex::Unspecified || !details.mail.empty())
      table.legend = tr("This list has personal details. Do not hang it up or pass it on.");
  }
  sort_by_first_cell(table);
  return table;
}

ReportTable without_empty_columns(ReportTable table) {
  for (std::size_t column = table.columns.size(); column-- > 0 && !table.rows.empty();) {
    const auto is_empty = [&](const auto& cells) {
      return cells[column] == ReportCell() || cells[column] == ReportCell("");
    };
    if (!std::ranges::all_of(table.rows, is_empty)) continue;
    table.remove_column(column);
  }
  return table;
}

}  // namespace sakkok
