#include "client/core/exports/fetch.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/paper/preview.h"
#include "documents/captions.h"

namespace sakkok::gui {

std::function<Report()> on_stationery(const Club& club, Report report) {
  return [server = club.server(), report = std::move(report)] {
    Report whole = report;
    whole.stationery = client::fetch_stationery(server.connection(), server.options());
    return whole;
  };
}

void print_report(Club& club, const Report& report) {
  preview_report(report.full_title(), on_stationery(club, report));
}

void print_round(const OpenChampionship& directed, const api::Round& round) {
  Preview preview(round_caption(round));
  const std::vector<ReportKind> needed = papers_needed(round);
  std::vector<CheckBox> boxes;
  const Action show = [&, record = directed.record, number = round.number] {
    std::vector<ReportKind> kinds;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      if (boxes[index].value()) kinds.push_back(kRoundPapers.at(index));
    }
    if (kinds.empty()) {
      boxes[0].set(true);
      kinds.push_back(kRoundPapers[0]);
    }
    preview.show(on_stationery(directed.club, round_papers(record, number, kinds)));
  };
  for (const ReportKind kind : kRoundPapers) {
    boxes.push_back(preview.choices().check_box(fmt::format("papers.{}", boxes.size()),
                                                report_caption(kind),
                                                std::ranges::count(needed, kind) > 0));
    boxes.back().on_change([&show] { show(); });
  }
  show();
  preview.run();
}

}  // namespace sakkok::gui
