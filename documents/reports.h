#pragma once

#include <array>
#include <filesystem>
#include <string_view>
#include <vector>

#include "api/championships.h"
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
inline constexpr std::array kReportKinds{ReportKind::Everything, ReportKind::Standings,
                                         ReportKind::Crosstable, ReportKind::Seating,
                                         ReportKind::Rulings};

std::string report_caption(ReportKind kind);

// `round` is the seating's; with 0 it is the latest. Everything leaves drafts out.
Report make_report(const ChampionshipData& record, ReportKind kind, int round = 0);
Report season_report(const api::SeasonStandings& season);

// Writes standings, crosstable, rulings and each round-N as NAME.csv and NAME-excel.csv, and all of
// it as championship.html, .xlsx and .json. Creates the folder, and answers the files.
std::vector<std::filesystem::path> export_everything(const ChampionshipData& record,
                                                     const std::filesystem::path& folder);

}  // namespace sakkok
