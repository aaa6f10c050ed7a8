#include <fmt/format.h>

#include <algorithm>

#include "base/system/files.h"
#include "client/core/roster/roster.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/papers/papers.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

std::string outcome_caption(api::ImportOutcome outcome) {
  switch (outcome) {
    case api::ImportOutcome::NewAccount: return tr("new member");
    case api::ImportOutcome::KnownAccount: return tr("known member");
    default: return tr("already entered");
  }
}

// Reads a file or pasted text, and shows what the server would make of it before it stores any.
class ImportDialog {
 public:
  explicit ImportDialog(OpenChampionship& directed)
      : directed_(directed), dialog_(tr("Import a roster"), 960) {
    const Box body = dialog_.body();
    const Box source = body.row();
    source.paragraph(
        tr("Open an XLSX or CSV file, or paste cells from a spreadsheet below. The "
           "columns are Name, and if you like Club, Rating, Pair and Login. A list of "
           "names, one in each line, will do too."));
    source.button("import.file", tr("Open a file…"), [this] { open_file(); });
    pasted_ = body.text_field("import.text", TextKind::Lines, {.height = 80});
    pasted_.on_change([this] { is_edited_ = true; });
    pasted_.focus();
    const Box preview = body.column({.height = 350});
    table_ = preview.table("import.rows", {{tr("Row"), 45, true},
                                           {tr("Name"), 200, false, true},
                                           {tr("Club"), 130, false, true},
                                           {tr("Rating"), 70, true},
                                           {tr("Pair"), 70},
                                           {tr("Login"), 150, false, true},
                                           {tr("Status"), 120}});
    table_.set_empty_text(tr("The players appear here before anything is stored."));
    verdict_ = preview.banner("import.verdict");
    import_ = dialog_.accept(tr("Import"), [this] { submit(); });
    import_.enable(false);
    dialog_.tasks().every(Millis(300), [this] {
      if (std::exchange(is_edited_, false)) read([this] { return read_pasted(); });
    });
  }

  void run() {
    if (!dialog_.run()) return;
    directed_.refresh();
    if (!slips_.empty()) show_slips(directed_.club, slips_);
  }

 private:
  client::Roster read_pasted() const {
    return pasted_.trimmed().empty() ? client::Roster() : client::preview_roster(pasted_.value());
  }

  void open_file() {
    const auto path = choose_file_to_open(
        tr("Import a roster"), fmt::format("{}|*.xlsx;*.csv;*.tsv;*.txt|{}|*",
                                           tr("Spreadsheets and lists"), tr("All files")));
    if (!path) return;
    pasted_.set("");
    read([&] {
      client::Roster roster = client::preview_roster_file(*path);
      roster.notes.insert(roster.notes.begin(), tr("File: {}.", path_to_utf8(path->filename())));
      return roster;
    });
  }

  void read(const std::function<client::Roster()>& reader) {
    previews_.forget();
    import_.enable(false);
    verdict_.clear();
    roster_ = {};
    guarded([&] { roster_ = reader(); }, verdict_.error_handler());
    show_rows({});
    if (!roster_.problems.empty()) return show_problems();
    if (roster_.entries.empty()) return;
    directed_.club.call<api::rpc::ImportRoster>(
        previews_, request(true),
        [this](const api::ImportRosterResponse& answer) { show_preview(answer.rows); },
        verdict_.error_handler());
  }

  api::ImportRosterRequest request(bool preview) const {
    api::ImportRosterRequest request{.championship_id = directed_.id, .preview = preview};
    for (const client::RosterEntry& entry : roster_.entries) {
      request.rows.push_back(
          {entry.row, entry.name, entry.club, entry.rating, entry.pair, entry.login});
    }
    return request;
  }

  void show_rows(const std::vector<api::ImportedRow>& answers) const {
    std::vector<Row> rows;
    for (const client::RosterEntry& entry : roster_.entries) {
      const bool is_faulty =
          std::ranges::count(roster_.problems, entry.row, &client::RosterProblem::row) > 0;
      const api::ImportedRow* answer =
          rows.size() < answers.size() ? &answers[rows.size()] : nullptr;
      rows.push_back({{std::to_string(entry.row), entry.name, entry.club,
                       entry.rating ? number_caption(*entry.rating) : "", entry.pair,
                       answer ? answer->row.login : entry.login,
                       answer      ? outcome_caption(answer->outcome)
                       : is_faulty ? tr("to be mended")
                                   : ""},
                      is_faulty ? Colour::Danger : Colour::Text});
    }
    table_.set_rows(std::move(rows));
  }

  void show_problems() const {
    constexpr std::size_t kMostShown = 3;
    std::string text;
    for (std::size_t at = 0; at < std::min(kMostShown, roster_.problems.size()); ++at) {
      text += roster_.problems[at].message + "\n";
    }
    verdict_.set(text + tr("Faults to mend before the import: {}.", roster_.problems.size()),
                 Tone::Danger);
  }

  void show_preview(const std::vector<api::ImportedRow>& answers) const {
    show_rows(answers);
    const auto newcomers =
        std::ranges::count(answers, api::ImportOutcome::NewAccount, &api::ImportedRow::outcome);
    verdict_.set(
        fmt::format("{} {}",
                    tr("Players: {0}. New members among them: {1}.", answers.size(), newcomers),
                    fmt::join(roster_.notes, " ")),
        Tone::Good);
    import_.enable();
  }

  void submit() {
    if (is_edited_) return;  // the preview is of an older text
    directed_.club.submit<api::rpc::ImportRoster>(
        dialog_, request(false),
        [this](api::ImportRosterResponse answer) { slips_ = std::move(answer.slips); });
  }

  OpenChampionship& directed_;
  Dialog dialog_;
  Tasks previews_;
  TextField pasted_;
  Table table_;
  Banner verdict_;
  Button import_;
  bool is_edited_ = false;
  client::Roster roster_;
  std::vector<api::LoginSlip> slips_;
};

}  // namespace

void import_roster(OpenChampionship& directed) { ImportDialog(directed).run(); }

}  // namespace sakkok::gui
