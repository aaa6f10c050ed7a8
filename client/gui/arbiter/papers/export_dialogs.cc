#include "base/system/files.h"
#include "client/core/exports/fetch.h"
#include "client/gui/arbiter/papers/format_choice.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/paper/preview.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

void tell_saved(Club& club, const std::filesystem::path& path) {
  club.shell().announce(tr("Saved as {}", path_to_utf8(path)), Tone::Good);
}

void save_report(Club& club, SavingBar& saving, const FormatChoice& format, const Report& report) {
  if (const auto path = choose_target(report, format.value())) {
    saving.save(on_stationery(club, report), format.value(), *path, Readers::Usual,
                [&club, path] { tell_saved(club, *path); });
  }
}

class ExportDialog {
 public:
  explicit ExportDialog(OpenChampionship& directed)
      : directed_(directed),
        record_(directed.record),
        dialog_(tr("Print or export"), 600),
        form_(dialog_.body().column({.height = 185})),
        what_(form_.field(tr("Contents")).choice("export.what", contents())),
        round_row_(form_.field(tr("Round"))),
        round_(round_row_.choice("export.round", {})),
        diploma_row_(form_.field(tr("Who gets one"))),
        holders_(diploma_row_.choice("export.holders", holder_options())),
        format_(form_),
        saving_(dialog_) {
    diploma_row_.button("export.diploma-text", tr("Their text…"),
                        [this] { edit_diploma_text(directed_.club); });
    csv_note_ = form_.field("").note(tr("For a CSV file, choose one table as the contents."));
    print_row_ = form_.field(tr("Or on paper"));
    print_row_.button("export.print", tr("Print…"),
                      [this] { guarded([this] { print(); }, dialog_.error().error_handler()); });
    what_.on_change([this] { show_choices(); });
    show_choices();
    dialog_.accept(tr("Save…"), [this] {
      wants_games() ? save_games() : save_report(directed_.club, saving_, format_, report());
    });
  }

  void run() {
    dialog_.run();
    if (to_print_) print_report(directed_.club, *to_print_);
  }

 private:
  static constexpr std::array kLastRanks{0, 3, 6, 10};

  static std::vector<std::string> holder_options() {
    std::vector<std::string> texts;
    texts.reserve(kLastRanks.size());
    for (const int rank : kLastRanks)
      texts.push_back(rank == 0 ? tr("All who played")
                                : tr("The first {}, and prize winners", rank));
    return texts;
  }

  static std::vector<std::string> contents() {
    std::vector<std::string> texts;
    texts.reserve(kReportKinds.size() + 1);
    for (const ReportKind kind : kReportKinds) texts.push_back(report_caption(kind));
    texts.push_back(tr("The games, move by move"));
    return texts;
  }

  bool wants_games() const { return what_.index() == std::ssize(kReportKinds); }
  ReportKind kind() const { return kReportKinds.at(what_.index()); }
  int round() const { return round_.index() < 0 ? 0 : round_numbers_.at(round_.index()); }
  Report report() const {
    return make_report(record_, kind(), round(), kLastRanks.at(holders_.index()));
  }

  void show_choices() {
    std::vector<std::string> texts;
    round_numbers_.clear();
    for (const api::Round& each : record_.championship.rounds) {
      const bool is_annulled = each.state == api::RoundState::Annulled;
      texts.insert(texts.begin(), round_caption(each) +
                                      (is_annulled ? " – " + round_state_caption(each.state) : ""));
      round_numbers_.insert(round_numbers_.begin(), each.number);
    }
    if (wants_games()) {
      texts.insert(texts.begin(), tr("All rounds"));
      round_numbers_.insert(round_numbers_.begin(), 0);
    }
    round_.set_options(texts);
    round_.select(0);
    round_row_.show(wants_games() || is_of_a_round(kind()));
    diploma_row_.show(!wants_games() && kind() == ReportKind::Diplomas);
    format_.show(!wants_games());
    format_.offer(!wants_games() && kind() != ReportKind::Everything &&
                  kind() != ReportKind::RoundPapers);
    csv_note_.show(!wants_games() && kind() == ReportKind::Everything);
    print_row_.show(!wants_games());
  }

  void print() {
    to_print_ = report();
    dialog_.close();
  }

  void save_games() {
    const auto path = choose_target(record_.championship.settings.name, tr("Games"), ".sakk");
    if (!path) return;
    dialog_.submit(
        [server = directed_.club.server(), championship = record_.championship, round = round(),
         path] {
          write_file(*path, client::fetch_games(server.connection(), championship, round,
                                                server.options()));
        },
        [this, path] { tell_saved(directed_.club, *path); });
  }

  OpenChampionship& directed_;
  ChampionshipData record_;
  Dialog dialog_;
  Box form_;
  Choice what_;
  Box round_row_;
  Choice round_;
  Box diploma_row_;
  Choice holders_;
  FormatChoice format_;
  SavingBar saving_;
  Label csv_note_;
  Box print_row_;
  std::vector<int> round_numbers_;
  std::optional<Report> to_print_;
};

}  // namespace

void export_championship(OpenChampionship& directed) { ExportDialog(directed).run(); }

void export_one_report(Club& club, const Report& report) {
  Dialog dialog(report.full_title(), 600);
  const FormatChoice format(dialog.body());
  bool prints = false;
  dialog.body().field(tr("Or on paper")).button("export.print", tr("Print…"), [&] {
    prints = true;
    dialog.close();
  });
  SavingBar saving(dialog);
  dialog.accept(tr("Save…"), [&] { save_report(club, saving, format, report); });
  dialog.run();
  if (prints) print_report(club, report);
}

}  // namespace sakkok::gui
