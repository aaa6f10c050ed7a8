#include "documents/reports.h"

#include <algorithm>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "documents/formats.h"
#include "documents/ranking_tables.h"
#include "documents/season_table.h"
#include "proto/settings/round_numbers.h"

namespace sakkok {
namespace {

std::vector<std::string> championship_facts(const ChampionshipData& record) {
  const api::Standings& standings = record.standings;
  std::vector<std::string> facts{
      standings.club_name + " · " + settings_caption(standings.settings),
      fmt::format("{} · {}",
                  standings.state == api::ChampionshipState::Finished
                      ? tr("Final result")
                      : championship_state_caption(standings.state),
                  format_local_time(standings.made_time, standings.time_zone))};
  if (std::string where = venue_and_days_caption(standings.settings); !where.empty())
    facts.push_back(std::move(where));
  if (standings.after_round != 0)
    facts.push_back(after_round_caption(standings, standings.after_round));
  for (const api::Arbiter& arbiter : record.championship.arbiters) {
    if (arbiter.chief) facts[1] += " · " + tr("Chief arbiter: {}", arbiter.person.name);
  }
  return facts;
}

const api::Round& round_to_report(const api::Championship& championship, int number) {
  const auto& rounds = championship.rounds;
  if (rounds.empty()) throw Error(Cause::NotFound, tr("No round is drawn yet."));
  if (number == 0) return rounds.back();
  const auto found = std::ranges::find(rounds, number, &api::Round::number);
  if (found == rounds.end())
    throw Error(Cause::NotFound,
                tr("Round {} is not drawn yet.", shown_round(championship.shown_numbers, number)));
  return *found;
}

std::vector<ReportKind> rankings_in_use(const api::ChampionshipSettings& settings) {
  const api::PrizeSettings set = settings.prizes.value_or(api::PrizeSettings());
  std::vector<ReportKind> kinds;
  if (!set.categories.empty()) kinds.push_back(ReportKind::Categories);
  if (set.team_size != 0 || std::ranges::any_of(set.prizes, &api::Prize::for_clubs))
    kinds.push_back(ReportKind::Teams);
  if (!set.prizes.empty()) kinds.push_back(ReportKind::Prizes);
  return kinds;
}

// A round's key has its serial number, but people read the names of files.
std::string file_name_of(const ReportTable& table, const api::Championship& championship) {
  for (const api::Round& round : championship.rounds) {
    if (table.key != fmt::format("round_{}", round.number)) continue;
    return round.state == api::RoundState::Annulled
               ? fmt::format("annulled-{}-round-{}", round.number, shown_number(round))
               : fmt::format("round-{}", shown_number(round));
  }
  return table.key;
}

void add_part(Report& report, const ChampionshipData& record, ReportKind kind, int round) {
  const api::Standings& standings = record.standings;
  switch (kind) {
    case ReportKind::Standings:
      report.tables.push_back(standings_table(standings));
      report.chart = place_chart(standings);
      break;
    case ReportKind::Crosstable: report.tables.push_back(crosstable(standings)); break;
    case ReportKind::Seating: {
      const api::Round& chosen = round_to_report(record.championship, round);
      report.tables.push_back(seating_table(chosen));
      if (chosen.start_time)
        report.facts.push_back(
            tr("Start: {}", format_local_time(*chosen.start_time, standings.time_zone)));
      break;
    }
    case ReportKind::Rulings:
      report.tables.push_back(rulings_table(record.rulings, standings.time_zone));
      break;
    case ReportKind::Categories: report.tables.push_back(categories_table(record.rankings)); break;
    case ReportKind::Teams: report.tables.push_back(teams_table(record.rankings)); break;
    case ReportKind::Prizes: report.tables.push_back(prizes_table(record.rankings)); break;
    case ReportKind::Everything:
      add_part(report, record, ReportKind::Standings, round);
      for (const ReportKind ranking : rankings_in_use(standings.settings))
        add_part(report, record, ranking, round);
      add_part(report, record, ReportKind::Crosstable, round);
      for (const api::Round& each : record.championship.rounds) {
        if (each.state != api::RoundState::Draft) report.tables.push_back(seating_table(each));
      }
      add_part(report, record, ReportKind::Rulings, round);
  }
}

}  // namespace

std::string report_caption(ReportKind kind) { return tr(untranslated_caption(kind).value()); }

Report make_report(const ChampionshipData& record, ReportKind kind, int round) {
  Report report{.title = record.standings.settings.name,
                .facts = championship_facts(record),
                .chain_head = record.standings.chain_head};
  add_part(report, record, kind, round);
  return report;
}

Report season_report(const api::SeasonStandings& season) {
  return {.title = season.season.name, .tables = {season_table(season)}};
}

std::vector<std::filesystem::path> export_everything(const ChampionshipData& record,
                                                     const std::filesystem::path& folder) {
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) {
    throw Error(Cause::Unavailable, tr("The folder {0} cannot be created: {1}.",
                                       path_to_utf8(folder), fault.message()));
  }
  std::vector<std::filesystem::path> files;
  const auto write = [&](const Report& report, std::string name, ExportFormat format) {
    export_report(report, format,
                  files.emplace_back(folder / name.append(format_extension(format))));
  };
  const Report whole = make_report(record, ReportKind::Everything);
  for (const ReportTable& table : whole.tables) {
    const std::string name = file_name_of(table, record.championship);
    write({.tables = {table}}, name, ExportFormat::Csv);
    write({.tables = {table}}, name + "-excel", ExportFormat::ExcelCsv);
  }
  for (const ExportFormat format : {ExportFormat::Html, ExportFormat::Xlsx, ExportFormat::Json}) {
    write(whole, "championship", format);
  }
  return files;
}

}  // namespace sakkok
