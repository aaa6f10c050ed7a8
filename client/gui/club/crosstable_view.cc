#include "client/gui/club/crosstable_view.h"

#include "base/translate.h"
#include "client/gui/club/report_view.h"
#include "documents/readable_tables.h"

namespace sakkok::gui {

CrosstableView::CrosstableView(Box box, const std::string& name, std::string hint)
    : table_(box.table(name, {})), story_(box.note("")), hint_(std::move(hint)) {
  story_.name(name + ".story");
  table_.set_empty_text(tr("Nobody is entered yet."));
  table_.on_select([this] { tell_of_chosen(); });
}

void CrosstableView::update(const api::Standings& standings,
                            std::optional<std::size_t> highlighted_row) {
  shown_ = readable_crosstable(standings);
  show_report(table_, shown_, highlighted_row);
  tell_of_chosen();
}

void CrosstableView::tell_of_chosen() const {
  // More would take the table's room. The pointer tells of the earlier ones.
  constexpr std::size_t kMostRounds = 12;
  const std::optional<std::size_t> row = table_.selected();
  std::string text;
  if (row && *row < shown_.rows.size()) {
    const std::vector<ReportCell>& cells = shown_.rows[*row];
    for (const ReportCell& cell : std::span(cells).last(std::min(cells.size(), kMostRounds))) {
      if (const auto* seat = std::get_if<SeatCell>(&cell)) text += seat->story + "   ";
    }
  }
  if (text.empty())
    text = tr("Point at a round, or choose a row, to see the opponents.") + " " + hint_;
  story_.set(text + " " + shown_.legend);
}

}  // namespace sakkok::gui
