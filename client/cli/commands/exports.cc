#include "api/games.h"
#include "base/numbers.h"
#include "base/system/files.h"
#include "base/unicode/time_zone.h"
#include "client/cli/console.h"
#include "client/cli/context.h"
#include "client/cli/shown_rounds.h"
#include "client/core/diagrams/diagram.h"
#include "client/core/diagrams/game_report.h"
#include "client/core/exports/fetch.h"
#include "client/core/exports/site.h"
#include "documents/formats.h"
#include "documents/ranking_tables.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kOut{"[--out FILE]", "By default standard output"};
constexpr Parameter kFormat{
    "[--format FORMAT]",
    "pdf, html, xlsx, csv, excel-csv, csv-1250 or json; by default as FILE ends, or csv"};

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
  if (format == ExportFormat::Pdf && !context.has("--out")) {
    throw UsageError(tr("A PDF needs a file: add --out FILE."));
  }
  write_out(context, render_report(report, format));
}

void write_club_report(Context& context, Report report) {
  report.stationery = client::fetch_stationery(context.connection());
  write_report(context, report);
}

int last_diploma_rank(const Context& context) {
  const std::optional<int> rank = context.find<int>("--top");
  if (rank && *rank < 1) refuse_value("--top", context.text("--top"), tr("a rank, from 1 on"));
  return rank.value_or(0);
}

template <ReportKind kKind>
void export_part(Context& context) {
  const ChampionshipId id = context.championship();
  const bool takes_after = kKind >= ReportKind::Standings && kKind <= ReportKind::Prizes;
  const int last_rank = kKind == ReportKind::Diplomas ? last_diploma_rank(context) : 0;
  const ChampionshipData record = client::fetch_record(context.connection(), id, {}, kKind,
                                                       takes_after ? after_round(context, id) : 0);
  const int round = is_of_a_round(kKind) ? drawn_round(context, record.championship) : 0;
  write_club_report(context, make_report(record, kKind, round, last_rank));
  if (kKind != ReportKind::Teams && !record.rankings.missing.empty())
    remark(missing_facts_warning(record.rankings));
}

void export_all(Context& context) {
  ChampionshipData record = client::fetch_record(context.connection(), context.championship());
  record.stationery = client::fetch_stationery(context.connection());
  for (const std::filesystem::path& path :
       export_everything(record, context.get<std::filesystem::path>("FOLDER"))) {
    remark(tr("Written: {}", path_to_utf8(path)));
  }
}

void export_site(Context& context) {
  const auto folder = context.get<std::filesystem::path>("FOLDER");
  remark(tr("The site is in {0}: {1} files.", path_to_utf8(folder),
            client::save_site(context.connection(), folder)));
}

void export_season(Context& context) {
  write_club_report(context,
                    season_report(context.call<rpc::GetSeasonStandings>({context.season("SEASON")}),
                                  context.club().name));
}

void export_members(Context& context) {
  const api::ClubInfo& club = context.club();
  write_club_report(
      context, members_report(client::read_all<rpc::ListAccounts>(
                                  context.connection(), {}, &api::ListAccountsResponse::accounts),
                              club.name, format_date(club.server_time, club.time_zone)));
}

// A number is one of the server's games. Anything else is a file, which needs no server.
GameRecord chosen_record(Context& context) {
  const std::optional<std::int64_t> number = to_number<std::int64_t>(context.text("GAME"));
  std::vector<GameRecord> records = read_records(
      number ? context.call<rpc::ExportGames>({{GameId{*number}}}).text
             : read_file(context.get<std::filesystem::path>("GAME"), kMaxRecordFileSize));
  const int wanted = context.find<int>("--game").value_or(records.size() == 1 ? 1 : 0);
  if (wanted < 1 || wanted > std::ssize(records))
    throw UsageError(
        tr("Choose one of the file's games with --game, from 1 to {}.", records.size()));
  return std::move(records[wanted - 1]);
}

void export_game_page(Context& context) {
  write_report(context, client::game_report(chosen_record(context)));
}

void export_position(Context& context) {
  const Game game = chosen_record(context).game;
  const auto file = context.get<std::filesystem::path>("FILE");
  client::save_diagram(
      client::diagram_after(game, context.find<int>("--moves").value_or(game.move_count())), file);
  remark(tr("Written: {}", path_to_utf8(file)));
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
  const Parameters of_round = part + Parameters{{"[ROUND]", "By default the last"}};
  const Parameter game{"GAME", "Its number, or a .sakk file"};
  const Parameter game_in_file{"[--game N]", "Which of the file's games, if it has several"};
  return {
      {"export", "Results and games as files"},
      {"export standings", "The standings", ranking, export_part<Standings>},
      {"export categories", "Each category's ranking", ranking, export_part<Categories>},
      {"export teams", "The clubs' ranking", ranking, export_part<Teams>},
      {"export prizes", "Who gets which prize", ranking, export_part<Prizes>},
      {"export crosstable", "Each player's result in each round", ranking, export_part<Crosstable>},
      {"export diplomas", "A diploma for each player",
       part + Parameters{{"[--top N]", "Only down to this rank, and for the prize winners"}},
       export_part<Diplomas>},
      {"export start-list", "The entries, by rating", part, export_part<StartList>},
      {"export round",
       "The seating and where to sit, and the wooden boards' cards, slips and sheets", of_round,
       export_part<RoundPapers>},
      {"export seating", "A round's seating", of_round, export_part<Seating>},
      {"export where-to-sit", "Each player's table and army, by name", of_round,
       export_part<WhereToSit>},
      {"export table-cards", "A card for each table, with who sits on which side", of_round,
       export_part<TableCards>},
      {"export result-slips", "A slip for each table, to fill in and sign", of_round,
       export_part<ResultSlips>},
      {"export score-sheets", "A sheet for each table's moves", of_round, export_part<ScoreSheets>},
      {"export rulings", "The log of rulings", part, export_part<Rulings>},
      {"export report", "Standings, prizes, crosstable, seating and rulings in one file", part,
       export_part<Everything>},
      {"export all",
       "Each of those tables in every format",
       {kChampionship, {"FOLDER", "It is created if need be"}},
       export_all},
      {"export site",
       "The public web pages, as static files",
       {{"FOLDER", "It is created if need be"}},
       export_site},
      {"export season",
       "A season's standings",
       {{"SEASON", "Its number or its name"}, kOut, kFormat},
       export_season},
      {"export members", "The member list", {kOut, kFormat}, export_members},
      {"export games",
       "A championship's games as a .sakk file",
       {kChampionship, {"[ROUND]", "By default all"}, kOut},
       export_championship_games},
      {"export game",
       "Chosen games as a .sakk file",
       {{"GAME...", "Up to 100 numbers"}, kOut},
       export_chosen_games},
      {"export game-page",
       "A game with its diagrams, to print or publish",
       {game, game_in_file, kOut, kFormat},
       export_game_page},
      {"export position",
       "A position of a game as a picture",
       {game,
        {"FILE", "It ends in .svg or .png"},
        {"[--moves N]", "After so many moves, counting each army's; by default all"},
        game_in_file},
       export_position},
  };
}

}  // namespace sakkok::cli
