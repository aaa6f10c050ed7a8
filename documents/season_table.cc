#include "documents/season_table.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "documents/captions.h"

namespace sakkok {
namespace {

// One for each championship, and null where he has no result.
std::vector<const api::FigurePart*> parts_by_championship(const api::SeasonStandings& season,
                                                          const api::SeasonRow& row) {
  std::vector<const api::FigurePart*> parts(season.championship_names.size());
  for (std::size_t index = 0, next = 0; index < parts.size() && next < row.points.parts.size();
       ++index) {
    // A server of the first release names them only by their labels.
    const bool is_next = row.championship_ids.empty()
                             ? row.points.parts[next].label == season.championship_names[index]
                             : row.championship_ids.at(next) == season.championship_ids.at(index);
    if (is_next) parts[index] = &row.points.parts[next++];
  }
  return parts;
}

std::string season_legend(const api::SeasonStandings& season, DroppedResults dropped) {
  std::vector<std::string> sentences{season_rules_caption(season.season.rules)};
  if (season.season.rules.best_events > 0 && dropped == DroppedResults::InBrackets)
    sentences.push_back(tr("Results in brackets do not count."));
  std::vector<std::string> unfinished;
  for (std::size_t index = 0; index < season.championship_ids.size(); ++index) {
    if (std::ranges::count(season.unfinished_championship_ids, season.championship_ids[index]) > 0)
      unfinished.push_back(season.championship_names.at(index));
  }
  if (!unfinished.empty())
    sentences.push_back(tr("Not finished yet: {}.", fmt::to_string(fmt::join(unfinished, ", "))));
  std::erase(sentences, "");
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace

ReportTable season_table(const api::SeasonStandings& season, DroppedResults dropped) {
  const api::SeasonRules& rules = season.season.rules;
  const bool has_notes = rules.best_events > 0 && dropped == DroppedResults::Noted;
  ReportTable table{.key = "season",
                    .title = tr("Season standings"),
                    .columns = {{"rank", tr("Rank"), ColumnRole::Number},
                                {"name", tr("Name")},
                                {"club", tr("Club")}},
                    .legend = season_legend(season, dropped)};
  for (int number = 0; const std::string& name : season.championship_names) {
    const std::string key = fmt::format("championship_{}", ++number);
    table.columns.push_back({key, name, ColumnRole::Number});
    if (has_notes)
      table.columns.push_back({key + "_remark", tr("{}: remark", name), ColumnRole::Note});
  }
  if (rules.least_events > 0)
    table.columns.push_back({"events", tr("Played in"), ColumnRole::Number});
  table.columns.push_back({"points", tr("Points"), ColumnRole::Total});

  for (const api::SeasonRow& row : season.rows) {
    std::vector<ReportCell> cells{row.rank == 0 ? ReportCell() : static_cast<double>(row.rank),
                                  row.person.name, row.person.club};
    for (const api::FigurePart* part : parts_by_championship(season, row)) {
      const bool is_dropped = part != nullptr && part->dropped;
      cells.push_back(part == nullptr ? ReportCell() : part->value);
      if (has_notes) {
        cells.push_back(is_dropped ? tr("not counted") : ReportCell());
      } else if (is_dropped) {
        cells.back() = "(" + number_caption(part->value) + ")";
      }
    }
    if (rules.least_events > 0) cells.emplace_back(static_cast<double>(row.events));
    cells.emplace_back(row.points.value);
    table.rows.push_back(std::move(cells));
  }
  return table;
}

std::string season_rules_caption(const api::SeasonRules& rules) {
  std::vector<std::string> sentences;
  if (rules.best_events > 0) {
    sentences.push_back(tr_count("Each player's best {} result counts.",
                                 "Each player's best {} results count.", rules.best_events));
  }
  if (!rules.rank_points.empty()) {
    std::vector<std::string> points(rules.rank_points.size());
    std::ranges::transform(rules.rank_points, points.begin(),
                           [](double each) { return number_caption(each); });
    sentences.push_back(tr("Points by final rank: {}.", fmt::to_string(fmt::join(points, "; "))));
  }
  if (rules.least_events > 0) {
    sentences.push_back(tr_count("A rank takes playing in {} championship.",
                                 "A rank takes playing in {} championships.", rules.least_events));
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

}  // namespace sakkok
