#include "documents/reports.h"

#include <algorithm>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "documents/formats.h"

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
  if (const std::string venue = standings.settings.venue.value_or(""); !venue.empty())
    facts.push_back(tr("Venue") + ": " + venue);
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
  if (found == rounds.end()) throw Error(Cause::NotFound, tr("Round {} is not drawn yet.", number));
  return *found;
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
    case ReportKind::Everything:
      add_part(report, record, ReportKind::Standings, round);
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
    std::ranges::replace(name, '_', '-');
    export_report(report, format,
                  files.emplace_back(folder / name.append(format_extension(format))));
  };
  const Report whole = make_report(record, ReportKind::Everything);
  for (const ReportTable& table : whole.tables) {
    write({.tables = {table}}, table.key, ExportFormat::Csv);
    write({.tables = {table}}, table.key + "-excel", ExportFormat::ExcelCsv);
  }
  for (const ExportFormat format : {ExportFormat::Html, ExportFormat::Xlsx, ExportFormat::Json}) {
    write(whole, "championship", format);
  }
  return files;
}

}  // namespace sakkok
