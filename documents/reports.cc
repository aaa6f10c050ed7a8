#include "documents/reports.h"

#include <algorithm>

#include "base/error.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "documents/formats.h"
#include "documents/forms.h"
#include "documents/lists.h"
#include "documents/ranking_tables.h"
#include "documents/readable_tables.h"
#include "documents/season_table.h"
#include "documents/web_address.h"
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

Report empty_report(const ChampionshipData& record) {
  return {.title = record.standings.settings.name,
          .facts = championship_facts(record),
          .chain_head = record.standings.chain_head,
          .club = record.standings.club_name,
          .venue_and_days = venue_and_days_caption(record.standings.settings),
          .stationery = record.stationery,
          .public_championship = if_public(record.championship)};
}

void name_round(Report& report, const api::Round& round, const std::string& paper,
                std::string_view time_zone) {
  report.subject = round_caption(round) + (paper.empty() ? "" : " - " + paper);
  if (round.start_time)
    report.facts.push_back(tr("Start: {}", format_local_time(*round.start_time, time_zone)));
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

void add_table(Report& report, ReportTable for_programs, ReportTable for_people) {
  report.tables.push_back(std::move(for_programs));
  report.parts.emplace_back(std::move(for_people));
}

void add_table(Report& report, const ReportTable& table) {
  add_table(report, table, without_empty_columns(table));
}

// A browser and a workbook have the opponents' names a step away. Paper has only this.
ReportTable with_key_to_marks(ReportTable table, const api::ChampionshipSettings& settings) {
  std::string key =
      tr("The mark has the place at the table, and beside it stand the points. "
         "Small print: the opponents' numbers.");
  if (has_partners(settings.game.variant) && !has_fixed_pairs(settings.format))
    key += " " + tr("The partner's has a plus sign.");
  table.legend = table.legend.empty() ? key : key + " " + table.legend;
  return table;
}

void add_round_paper(Report& report, ReportKind kind, const api::Round& round, Variant game) {
  if (kind == ReportKind::WhereToSit) return add_table(report, where_to_sit(round));
  if (kind == ReportKind::Seating) {
    ReportTable seating = readable_seating(round, game);
    seating.read_from = ReadFrom::Hall;
    return add_table(report, seating_table(round), std::move(seating));
  }
  using enum TableForms::Kind;
  report.parts.emplace_back(table_forms(kind == ReportKind::TableCards    ? Cards
                                        : kind == ReportKind::ResultSlips ? ResultSlips
                                                                          : ScoreSheets,
                                        round, game));
  if (report.tables.empty()) report.tables.push_back(seating_table(round));
}

void add_part(Report& report, const ChampionshipData& record, ReportKind kind, int round,
              int last_rank = 0) {
  const api::Standings& standings = record.standings;
  const Variant game = standings.settings.game.variant;
  switch (kind) {
    case ReportKind::Standings:
      add_table(report, standings_table(standings),
                without_empty_columns(readable_standings(standings)));
      report.chart = place_chart(standings);
      break;
    case ReportKind::Crosstable:
      add_table(report, crosstable(standings),
                with_key_to_marks(readable_crosstable(standings), standings.settings));
      break;
    case ReportKind::RoundPapers:
      report =
          round_papers(record, round, papers_needed(round_to_report(record.championship, round)));
      break;
    case ReportKind::Seating:
    case ReportKind::WhereToSit:
    case ReportKind::TableCards:
    case ReportKind::ResultSlips:
    case ReportKind::ScoreSheets: {
      const api::Round& chosen = round_to_report(record.championship, round);
      name_round(report, chosen, report_caption(kind), standings.time_zone);
      add_round_paper(report, kind, chosen, game);
      break;
    }
    case ReportKind::Rulings:
      add_table(report, rulings_table(record.rulings, standings.time_zone));
      break;
    case ReportKind::Categories: add_table(report, categories_table(record.rankings)); break;
    case ReportKind::Teams: add_table(report, teams_table(record.rankings)); break;
    case ReportKind::Prizes: add_table(report, prizes_table(record.rankings)); break;
    case ReportKind::StartList: add_table(report, start_list(record.championship)); break;
    case ReportKind::Diplomas: {
      Diplomas diplomas = diplomas_of(record.championship, standings, record.rankings, last_rank);
      report.tables.push_back(diplomas_table(diplomas));
      report.parts.emplace_back(std::move(diplomas));
      break;
    }
    case ReportKind::Everything:
      add_part(report, record, ReportKind::Standings, round);
      for (const ReportKind ranking : rankings_in_use(standings.settings))
        add_part(report, record, ranking, round);
      add_part(report, record, ReportKind::Crosstable, round);
      for (const api::Round& each : record.championship.rounds) {
        if (each.state != api::RoundState::Draft)
          add_table(report, seating_table(each), readable_seating(each, game));
      }
      add_part(report, record, ReportKind::Rulings, round);
      report.subject.clear();
  }
}

}  // namespace

std::string report_caption(ReportKind kind) { return tr(untranslated_caption(kind).value()); }

Report make_report(const ChampionshipData& record, ReportKind kind, int round, int last_rank) {
  Report report = empty_report(record);
  report.subject = report_caption(kind);
  add_part(report, record, kind, round, last_rank);
  return report;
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

std::vector<ReportKind> papers_needed(const api::Round& round) {
  if (std::ranges::any_of(round.tables, &api::Table::over_the_board))
    return {kRoundPapers.begin(), kRoundPapers.end()};
  return {ReportKind::Seating, ReportKind::WhereToSit};
}

Report round_papers(const ChampionshipData& record, int round, std::span<const ReportKind> kinds) {
  const api::Round& whole = round_to_report(record.championship, round);
  api::Round wooden = whole;
  std::erase_if(wooden.tables, [](const api::Table& table) { return !table.over_the_board; });
  Report report = empty_report(record);
  name_round(report, whole, {}, record.standings.time_zone);
  for (const ReportKind kind : kinds) {
    const bool is_for_all =
        kind == ReportKind::Seating || kind == ReportKind::WhereToSit || wooden.tables.empty();
    add_round_paper(report, kind, is_for_all ? whole : wooden,
                    record.standings.settings.game.variant);
  }
  return report;
}

Report season_report(const api::SeasonStandings& season, const std::string& club) {
  Report report{.title = season.season.name,
                .tables = {season_table(season)},
                .subject = tr("Season standings")};
  if (!club.empty()) report.facts.push_back(club);
  return report;
}

Report members_report(std::span<const api::Account> members, const std::string& club,
                      const std::string& date) {
  Report report{.title = club.empty() ? tr("Members") : club, .subject = tr("Member list")};
  add_table(report, member_list(members));
  report.facts = {date + " · " + tr("Members: {}", report.tables[0].rows.size())};
  return report;
}

std::vector<std::filesystem::path> export_everything(const ChampionshipData& record,
                                                     const std::filesystem::path& folder) {
  create_folder(folder);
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
  for (const ExportFormat format :
       {ExportFormat::Pdf, ExportFormat::Html, ExportFormat::Xlsx, ExportFormat::Json}) {
    write(whole, "championship", format);
  }
  return files;
}

}  // namespace sakkok
