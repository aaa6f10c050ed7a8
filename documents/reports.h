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
};

enum class ReportKind { Everything, Standings, Crosstable, Seating, Rulings };

constexpr std::optional<std::string_view> untranslated_caption(ReportKind kind) {
  switch (kind) {
    case ReportKind::Everything: return tr_later("The whole championship");
    case ReportKind::Standings: return tr_later("Standings");
    case ReportKind::Crosstable: return tr_later("Crosstable");
    case ReportKind::Seating: return tr_later("Seating");
    case ReportKind::Rulings: return tr_later("Ruling log");
  }
  return std::nullopt;
}
inline constexpr auto kReportKinds = kKnownValues<ReportKind, untranslated_caption>;

std::string report_caption(ReportKind kind);

// `round` is the seating's; with 0 it is the latest. Everything leaves drafts out.
Report make_report(const ChampionshipData& record, ReportKind kind, int round = 0);
Report season_report(const api::SeasonStandings& season);

// Writes standings, crosstable, rulings and each round-N as NAME.csv and NAME-excel.csv, and all of
// it as championship.html, .xlsx and .json. Creates the folder, and answers the files.
std::vector<std::filesystem::path> export_everything(const ChampionshipData& record,
                                                     const std::filesystem::path& folder);

}  // namespace sakkok
