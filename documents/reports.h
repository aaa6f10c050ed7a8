#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "api/championships.h"
#include "base/enum_table.h"
#include "base/translate.h"
#include "documents/tables.h"

// A championship's papers, in the current language. formats.h writes them.
namespace sakkok {

// All that the papers are made from. A client fetches it with client/core/exports/fetch.h.
struct ChampionshipData {
  api::Championship championship;
  api::Standings standings;
  std::vector<api::LoggedRuling> rulings;
  api::Rankings rankings;
  api::Stationery stationery;
};

enum class ReportKind {
  Everything,
  Standings,
  Crosstable,
  Categories,
  Teams,
  Prizes,
  Diplomas,
  StartList,
  RoundPapers,
  Seating,
  WhereToSit,
  TableCards,
  ResultSlips,
  ScoreSheets,
  Rulings,
};

constexpr bool is_of_a_round(ReportKind kind) {
  return kind >= ReportKind::RoundPapers && kind <= ReportKind::ScoreSheets;
}

constexpr std::optional<std::string_view> untranslated_caption(ReportKind kind) {
  switch (kind) {
    case ReportKind::Everything: return tr_later("The whole championship");
    case ReportKind::Standings: return tr_later("Standings");
    case ReportKind::Crosstable: return tr_later("Crosstable");
    case ReportKind::Seating: return tr_later("Seating");
    case ReportKind::Rulings: return tr_later("Ruling log");
    case ReportKind::Categories: return tr_later("Categories");
    case ReportKind::Teams: return tr_later("Clubs");
    case ReportKind::Prizes: return tr_later("Prize list");
    case ReportKind::Diplomas: return tr_later("Diplomas");
    case ReportKind::StartList: return tr_later("Start list");
    case ReportKind::RoundPapers: return tr_later("All that a round needs");
    case ReportKind::WhereToSit: return tr_later("Where do I sit?");
    case ReportKind::TableCards: return tr_later("Table cards");
    case ReportKind::ResultSlips: return tr_later("Result slips");
    case ReportKind::ScoreSheets: return tr_later("Score sheets");
  }
  return std::nullopt;
}
inline constexpr auto kReportKinds = kKnownValues<ReportKind, untranslated_caption>;

std::string report_caption(ReportKind kind);

// `round` is a serial number; with 0 it is the latest. Everything leaves drafts out, and has the
// categories, clubs and prizes where the championship has set them. `last_rank` is for diplomas.
Report make_report(const ChampionshipData& record, ReportKind kind, int round = 0,
                   int last_rank = 0);

// Those of Categories, Teams and Prizes that the championship has set.
std::vector<ReportKind> rankings_in_use(const api::ChampionshipSettings& settings);

// What RoundPapers can have, and what it has for this round: forms only if there is a wooden board.
inline constexpr std::array kRoundPapers{ReportKind::Seating, ReportKind::WhereToSit,
                                         ReportKind::TableCards, ReportKind::ResultSlips,
                                         ReportKind::ScoreSheets};
std::vector<ReportKind> papers_needed(const api::Round& round);
// Where only some tables are wooden, the forms are for those.
Report round_papers(const ChampionshipData& record, int round, std::span<const ReportKind> kinds);

Report season_report(const api::SeasonStandings& season, const std::string& club = {});
Report members_report(std::span<const api::Account> members, const std::string& club,
                      const std::string& date);

// Writes each table of Everything as NAME.csv and NAME-excel.csv, and all of it as
// championship.pdf, .html, .xlsx and .json. Creates the folder, and answers the files.
std::vector<std::filesystem::path> export_everything(const ChampionshipData& record,
                                                     const std::filesystem::path& folder);

}  // namespace sakkok
