#include "base/unicode/text.h"
#include "client/core/directing/screen_tables.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/prizes_dialog.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/club/crosstable_view.h"
#include "client/gui/club/report_view.h"
#include "client/gui/club/standings_view.h"

namespace sakkok::gui {
namespace {

class DirectingStandingsTab final : public DirectingTab {
 public:
  DirectingStandingsTab(OpenChampionship& directed, Box box)
      : directed_(directed),
        view_(directed.club, box,
              {.name = "desk.standings",
               .empty_text = tr("Nobody is entered yet."),
               .table_of = client::standings_on_screen,
               .hint = tr("Click a player's points or a tie-break to see how it adds up.")}) {
    const Box top = view_.top();
    top.stretch();
    top.button("desk.prizes", tr("Prizes and categories…"), [this] {
      directed_.if_allowed({.action = api::DeskAction::Direct}, [this] { edit_prizes(directed_); });
    });
    top.button("desk.standings.print", tr("Print…"),
               [this] { print_report(directed_.club, report()); });
    top.button("desk.standings.export", tr("Export…"),
               [this] { export_one_report(directed_.club, report()); });
  }

  void update() override { view_.update(directed_.record.standings); }

 private:
  Report report() const { return view_.report(directed_.championship()); }

  OpenChampionship& directed_;
  StandingsView view_;
};

class DirectingCrosstableTab final : public DirectingTab {
 public:
  DirectingCrosstableTab(OpenChampionship& directed, Box box)
      : directed_(directed), view_(box, "desk.crosstable") {}

  void update() override { view_.update(directed_.record.standings); }

 private:
  OpenChampionship& directed_;
  CrosstableView view_;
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
