#include "base/unicode/text.h"
#include "client/core/directing/screen_tables.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/club/figure_dialog.h"
#include "client/gui/club/report_view.h"

namespace sakkok::gui {
namespace {

class DirectingStandingsTab final : public DirectingTab {
 public:
  DirectingStandingsTab(OpenChampionship& directed, Box box)
      : directed_(directed), table_(box.table("desk.standings", {})) {
    table_.set_empty_text(tr("Nobody is entered yet."));
    table_.on_click([this](std::size_t row, std::size_t column) {
      explain_figure(directed_.club, directed_.record.standings, row, table_.column_title(column));
    });
    table_.on_open([this](std::size_t row) {
      explain_figure(directed_.club, directed_.record.standings, row, tr("Points"));
    });
    box.note(tr("Click a player's points or a tie-break to see how it adds up."));
  }

  void update() override {
    show_report(table_, client::standings_on_screen(directed_.record.standings));
  }

 private:
  OpenChampionship& directed_;
  Table table_;
};

class DirectingCrosstableTab final : public DirectingTab {
 public:
  DirectingCrosstableTab(OpenChampionship& directed, Box box)
      : directed_(directed), table_(box.table("desk.crosstable", {})), legend_(box.note("")) {
    table_.set_empty_text(tr("Nobody is entered yet."));
  }

  void update() override {
    const ReportTable report = client::crosstable_on_screen(directed_.record.standings);
    show_report(table_, report);
    legend_.set(report.legend);
  }

 private:
  OpenChampionship& directed_;
  Table table_;
  Label legend_;
};

class DirectingLogTab final : public DirectingTab {
 public:
  DirectingLogTab(OpenChampionship& directed, Box box)
      : directed_(directed), table_(box.table("desk.log", {})) {
    table_.set_empty_text(tr("No ruling has been made."));
    table_.on_select([this] { show_chosen(); });
    whole_text_ = box.banner("desk.log.chosen");
    const Box foot = box.row();
    chain_ = foot.note("");
    foot.button("desk.audit", tr("Check the records…"), [this] { check_audit(directed_.club); });
  }

  void update() override {
    show_report(table_, rulings_table(directed_.record.rulings, directed_.club.info().time_zone));
    chain_.set(tr("Audit chain: {}", directed_.record.standings.chain_head));
  }

 private:
  // The table cuts a long text short.
  void show_chosen() const {
    const std::optional<std::size_t> row = table_.selected();
    if (!row) return whole_text_.clear();
    const api::LoggedRuling& ruling = directed_.record.rulings.at(*row);
    whole_text_.set(ruling.description + "\n" + tidy_text(ruling.reason));
  }

  OpenChampionship& directed_;
  Table table_;
  Banner whole_text_;
  Label chain_;
};

}  // namespace

std::unique_ptr<DirectingTab> standings_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<DirectingStandingsTab>(directed, box);
}

std::unique_ptr<DirectingTab> crosstable_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<DirectingCrosstableTab>(directed, box);
}

std::unique_ptr<DirectingTab> log_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<DirectingLogTab>(directed, box);
}

}  // namespace sakkok::gui
