#include "api/games.h"
#include "base/system/files.h"
#include "client/cli/console.h"
#include "client/cli/context.h"
#include "client/cli/shown_rounds.h"
#include "client/core/exports/fetch.h"
#include "documents/formats.h"
#include "documents/ranking_tables.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kOut{"[--out FILE]", "By default standard output"};
constexpr Parameter kFormat{
    "[--format FORMAT]",
    "csv, excel-csv, csv-1250, xlsx, html or json; by default as FILE ends, or csv"};

void write_out(const Context& context, std::string_view content) {
  const auto path = context.find<std::filesystem::path>("--out");
  if (!path) return write_text(Stream::Output, content);
  write_file(*path, content);
  remark(tr("Written: {}", path_to_utf8(*path)));
}

ExportFormat chosen_format(const Context& context) {
  if (context.has("--format")) return format_from_key(context.text("--format"));
  if (context.wants_json()) return ExportFormat::Json;
  const auto path = context.find<std::filesystem::path>("--out");
  return path ? format_from_path(*path) : ExportFormat::Csv;
}

void write_report(const Context& context, const Report& report) {
  const ExportFormat format = chosen_format(context);
  if (format == ExportFormat::Xlsx && !context.has("--out")) {
    throw UsageError(tr("A workbook needs a file: add --out FILE."));
  }
  write_out(context, render_report(report, format));
}

template <ReportKind kKind>
void export_part(Context& context) {
  const ChampionshipId id = context.championship();
  const bool takes_after = kKind != ReportKind::Everything && kKind != ReportKind::Seating &&
                           kKind != ReportKind::Rulings;
  const ChampionshipData record = client::fetch_record(context.connection(), id, {}, kKind,
                                                       takes_after ? after_round(context, id) : 0);
  const int round = kKind == ReportKind::Seating ? drawn_round(context, record.championship) : 0;
  write_report(context, make_report(record, kKind, round));
  if (kKind != ReportKind::Teams && !record.rankings.missing.empty())
    remark(missing_facts_warning(record.rankings));
}

void export_all(Context& context) {
  for (const std::filesystem::path& path :
       export_everything(client::fetch_record(context.connection(), context.championship()),
                         context.get<std::filesystem::path>("FOLDER"))) {
    remark(tr("Written: {}", path_to_utf8(path)));
  }
}

void export_season(Context& context) {
  write_report(context,
               season_report(context.call<rpc::GetSeasonStandings>({context.season("SEASON")})));
}

void write_games(const Context& context, const api::ExportGamesResponse& games) {
  write_out(context, context.wants_json() ? api::to_json(games) + '\n' : games.text);
}

void export_championship_games(Context& context) {
  const api::Championship championship =
      context.call<rpc::GetChampionship>({context.championship()});
  write_games(context, {client::fetch_games(context.connection(), championship,
                                            drawn_round(context, championship))});
}

void export_chosen_games(Context& context) {
  api::ExportGamesRequest request;
  for (const std::string& word : context.words("GAME")) {
    request.game_ids.push_back(GameId{read_value<std::int64_t>("GAME", word)});
  }
  write_games(context, context.call<rpc::ExportGames>(request));
}

}  // namespace

Commands export_commands() {
  using enum ReportKind;
  const Parameters part{kChampionship, kOut, kFormat};
  const Parameters ranking = part + Parameters{kAfter};
  return {
      {"export", "Results and games as files"},
      {"export standings", "The standings", ranking, export_part<Standings>},
      {"export categories", "Each category's ranking", ranking, export_part<Categories>},
      {"export teams", "The clubs' ranking", ranking, export_part<Teams>},
      {"export prizes", "Who gets which prize", ranking, export_part<Prizes>},
      {"export crosstable", "Each player's result in each round", ranking, export_part<Crosstable>},
      {"export seating", "A round's seating", part + Parameters{{"[ROUND]", "By default the last"}},
       export_part<Seating>},
      {"export rulings", "The log of rulings", part, export_part<Rulings>},
      {"export report",
       "Standings, prizes, crosstable, seating and rulings as one page, workbook or JSON file",
       part, export_part<Everything>},
      {"export all",
       "Each of those tables in every format",
       {kChampionship, {"FOLDER", "It is created if need be"}},
       export_all},
      {"export season",
       "A season's standings",
       {{"SEASON", "Its number or its name"}, kOut, kFormat},
       export_season},
      {"export games",
       "A championship's games as a .sakk file",
       {kChampionship, {"[ROUND]", "By default all"}, kOut},
       export_championship_games},
      {"export game",
       "Chosen games as a .sakk file",
       {{"GAME...", "Up to 100 numbers"}, kOut},
       export_chosen_games},
  };
}

}  // namespace sakkok::cli
