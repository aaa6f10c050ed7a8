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
};

enum class ReportKind {
  Everything,
  Standings,
  Crosstable,
  Seating,
  Rulings,
  Categories,
  Teams,
  Prizes
};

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
  }
  return std::nullopt;
}
inline constexpr auto kReportKinds = kKnownValues<ReportKind, untranslated_caption>;

std::string report_caption(ReportKind kind);

// `round` is the seating's serial number; with 0 it is the latest. Everything leaves drafts out,
// and has the categories, clubs and prizes where the championship has set them.
Report make_report(const ChampionshipData& record, ReportKind kind, int round = 0);
Report season_report(const api::SeasonStandings& season);

// Writes each table of Everything as NAME.csv and NAME-excel.csv, and all of it as
// championship.html, .xlsx and .json. Creates the folder, and answers the files.
std::vector<std::filesystem::path> export_everything(const ChampionshipData& record,
                                                     const std::filesystem::path& folder);

}  // namespace sakkok
