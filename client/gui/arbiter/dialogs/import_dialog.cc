#include <fmt/format.h>

#include <algorithm>

#include "base/system/files.h"
#include "client/core/directing/roster_rows.h"
#include "client/core/views/members.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/roster_sheet_page.h"
#include "client/gui/arbiter/papers/papers.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

std::string outcome_caption(const api::ImportedRow& imported) {
  if (client::awaits_answer(imported)) return tr("a member already?");
  switch (imported.outcome) {
    case api::ImportOutcome::NewAccount: return tr("new member");
    case api::ImportOutcome::KnownAccount: return tr("known member");
    case api::ImportOutcome::AlreadyEntered: return tr("already entered");
    case api::ImportOutcome::Unspecified: break;
  }
  return {};
}

// Reads a file or pasted text, and shows what the server would make of it before it stores any.
class ImportDialog {
 public:
  explicit ImportDialog(OpenChampionship& directed)
      : directed_(directed), dialog_(tr("Import a roster"), 1040) {
    const Box body = dialog_.body();
    const Box source = body.row();
    source.paragraph(
        tr("Open a spreadsheet, or paste its cells below. A list of names, one in each line, will "
           "do too."));
    file_name_ = source.label("", Font::Strong);
    source.button("import.file", tr("Open a file…"), [this] { open_file(); });
    pasted_ = body.text_field("import.text", TextKind::Lines, {.height = 56});
    pasted_.on_change([this] { is_edited_ = true; });
    pasted_.focus();
    const Box preview = body.column({.height = 450});
    tabs_ = preview.tabs("import.tabs");
    build_players_page(tabs_.add(tr("Players")));
    sheet_page_.emplace(tabs_.add(tr("Sheet and columns")), [this] { read(); });
    verdict_ = preview.banner("import.verdict");
    import_ = dialog_.accept(tr("Import"), [this] { submit(); });
    import_.enable(false);
    dialog_.tasks().every(Millis(300), [this] {
      if (std::exchange(is_edited_, false)) open_pasted();
    });
  }

  void run() {
    if (!dialog_.run()) return;
    directed_.refresh();
    if (!slips_.empty()) show_slips(directed_.club, slips_);
  }

 private:
  enum Page : std::size_t { kPlayersPage, kSheetPage };
  // A row may hold two players.
  using Who = std::pair<int, std::string>;

  void build_players_page(Box page) {
    table_ = page.table("import.rows", {});
    table_.set_empty_text(tr("The players appear here before anything is stored."));
    table_.on_select([this] { show_question(); });
    question_ = page.row();
    question_text_ = question_.paragraph("", Font::Strong);
    question_text_.name("import.question");
    similar_ = question_.choice("import.similar", {}, {.width = 340});
    question_.button("import.same", tr("Yes, the same person"), [this] { answer(true); });
    question_.button("import.new", tr("No, somebody new"), [this] { answer(false); });
    notes_ = page.text_field("import.notes", TextKind::ReadOnlyLines, {.height = 72});
    show_players({});
  }

  void open_pasted() {
    file_name_.set("");
    open([this] {
      return pasted_.trimmed().empty() ? std::vector<client::Sheet>()
                                       : client::roster_sheets(pasted_.value());
    });
  }

  void open_file() {
    const auto path = choose_file_to_open(
        tr("Import a roster"), fmt::format("{}|*.xlsx;*.xlsm;*.xls;*.ods;*.csv;*.tsv;*.txt|{}|*",
                                           tr("Spreadsheets and lists"), tr("All files")));
    if (!path) return;
    pasted_.set("");
    is_edited_ = false;
    file_name_.set(client::shortened(path_to_utf8(path->filename()), 40));
    open([&] { return client::roster_sheets(read_file(*path, client::kMaxRosterFileSize)); });
  }

  void open(const std::function<std::vector<client::Sheet>()>& reader) {
    std::vector<client::Sheet> sheets;
    std::optional<Error> refusal;
    guarded([&] { sheets = reader(); }, [&](const Error& error) { refusal = error; });
    const bool has_sheet = !sheets.empty();
    answers_.clear();
    sheet_page_->open(std::move(sheets));
    read();
    tabs_.select(has_sheet && roster_.entries.empty() ? kSheetPage : kPlayersPage);
    if (refusal) verdict_.error_handler()(*refusal);
  }

  void read() {
    roster_ = sheet_page_->read();
    players_.clear();
    for (const client::RosterEntry& entry : roster_.entries)
      players_.push_back({.row = client::roster_row(entry)});
    table_.select(std::nullopt);
    show_players({});
    ask_server();
  }

  api::ImportRosterRequest request(bool preview) const {
    api::ImportRosterRequest request{
        .championship_id = directed_.id, .preview = preview, .ask_about_similar = true};
    for (const client::RosterEntry& entry : roster_.entries) {
      api::RosterRow& row = request.rows.emplace_back(client::roster_row(entry));
      const auto given = answers_.find({entry.row, entry.name});
      if (given != answers_.end()) client::answer_row(row, given->second);
    }
    return request;
  }

  void ask_server() {
    previews_.forget();
    import_.enable(false);
    dialog_.error().clear();
    if (!roster_.problems.empty()) return show_problems();
    if (roster_.entries.empty()) return verdict_.clear();
    directed_.club.call<api::rpc::ImportRoster>(
        previews_, request(true),
        [this](const api::ImportRosterResponse& answer) { show_preview(answer); },
        verdict_.error_handler());
  }

  void answer(bool is_same) {
    const std::optional<std::size_t> index = table_.selected();
    if (!index || players_.at(*index).similar.empty()) return;
    const api::ImportedRow& player = players_[*index];
    answers_[{player.row.row, player.row.name}] =
        is_same ? player.similar.at(similar_.index()).account_id : AccountId{};
    ask_server();
  }

  // Only the columns that the roster fills.
  void show_players(const std::vector<std::string>& server_warnings) const {
    std::vector<Column> columns{{tr("Row"), 45, true},
                                {tr("Name"), 170, false, true},
                                {tr("Club"), 110, false, true},
                                {tr("Rating"), 60, true},
                                {tr("Pair"), 100},
                                {tr("Year of birth"), 60, true},
                                {tr("Sex"), 50},
                                {tr("Mail address"), 130, false, true},
                                {tr("Login"), 120, false, true},
                                {tr("Status"), 130}};
    std::vector<Row> rows;
    for (const api::ImportedRow& player : players_) {
      const api::RosterRow& row = player.row;
      const bool is_faulty =
          std::ranges::binary_search(roster_.problems, row.row, {}, &client::RosterProblem::row);
      rows.push_back(
          {{std::to_string(row.row), row.name, row.club,
            row.rating ? number_caption(*row.rating) : "", row.pair,
            client::birth_year_caption(row.details), sex_caption(row.details.sex), row.details.mail,
            row.login, is_faulty ? tr("to be mended") : outcome_caption(player)},
           is_faulty ? Colour::Danger : Colour::Text,
           client::awaits_answer(player)});
    }
    constexpr std::ptrdiff_t kFirstOptional = 2;
    constexpr std::ptrdiff_t kLastOptional = 7;
    for (std::ptrdiff_t column = kLastOptional; column >= kFirstOptional; --column) {
      if (std::ranges::any_of(rows, [&](const Row& row) { return !row.cells[column].empty(); }))
        continue;
      columns.erase(columns.begin() + column);
      for (Row& row : rows) row.cells.erase(row.cells.begin() + column);
    }
    table_.set_columns(std::move(columns));
    table_.set_rows(std::move(rows));
    show_question();

    std::vector<std::string> lines;
    for (std::size_t at = kMostProblemsShown; at < roster_.problems.size(); ++at)
      lines.push_back(roster_.problems[at].message);
    for (const auto* more : {&server_warnings, &roster_.warnings, &roster_.notes})
      lines.insert(lines.end(), more->begin(), more->end());
    notes_.set(fmt::to_string(fmt::join(lines, "\n")));
    notes_.show(!lines.empty());
  }

  void show_question() const {
    const std::optional<std::size_t> index = table_.selected();
    const bool has_question =
        index && *index < players_.size() && !players_[*index].similar.empty();
    question_.show(has_question);
    if (!has_question) return;
    const api::ImportedRow& player = players_[*index];
    question_text_.set(tr("Is {} this member?", player.row.name));
    std::vector<std::string> options;
    options.reserve(player.similar.size());
    for (const api::Account& member : player.similar)
      options.push_back(client::member_caption(member));
    similar_.set_options(options);
    const auto chosen =
        std::ranges::find(player.similar, player.row.account_id, &api::Account::account_id);
    similar_.select(
        chosen == player.similar.end() ? 0 : static_cast<int>(chosen - player.similar.begin()));
  }

  void show_problems() const {
    std::string text;
    for (std::size_t at = 0; at < std::min(kMostProblemsShown, roster_.problems.size()); ++at) {
      text += roster_.problems[at].message + "\n";
    }
    verdict_.set(text + tr("Faults to mend before the import: {}.", roster_.problems.size()) + " " +
                     tr("Under \"Sheet and columns\" you can choose the columns, and untick rows."),
                 Tone::Danger);
  }

  void show_preview(const api::ImportRosterResponse& answer) {
    players_ = answer.rows;
    show_players(answer.warnings);
    const auto open = std::ranges::find_if(players_, client::awaits_answer);
    if (open != players_.end()) {
      table_.select(open - players_.begin());
      show_question();
      return verdict_.set(
          tr("Players who may be members already: {}. Answer for each under \"Players\".",
             std::ranges::count_if(players_, client::awaits_answer)),
          Tone::Warning);
    }
    std::string text = tr(
        "Players: {0}. New members among them: {1}.", players_.size(),
        std::ranges::count(players_, api::ImportOutcome::NewAccount, &api::ImportedRow::outcome));
    if (!roster_.left_out.empty()) text += " " + tr("Rows left out: {}.", roster_.left_out.size());
    const std::size_t warnings = answer.warnings.size() + roster_.warnings.size();
    if (warnings > 0) text += " " + tr("Warnings to read first: {}.", warnings);
    verdict_.set(text, warnings > 0 ? Tone::Warning : Tone::Good);
    import_.enable();
  }

  void submit() {
    if (is_edited_) return;  // the preview is of an older text
    directed_.club.submit<api::rpc::ImportRoster>(
        dialog_, request(false),
        [this](api::ImportRosterResponse answer) { slips_ = std::move(answer.slips); });
  }

  static constexpr std::size_t kMostProblemsShown = 2;

  OpenChampionship& directed_;
  Dialog dialog_;
  Tasks previews_;
  Label file_name_;
  TextField pasted_;
  Tabs tabs_;
  Table table_;
  Box question_;
  Label question_text_;
  Choice similar_;
  TextField notes_;
  std::optional<RosterSheetPage> sheet_page_;
  Banner verdict_;
  Button import_;

  bool is_edited_ = false;
  client::Roster roster_;
  std::vector<api::ImportedRow>
      players_;  // one for each entry, with the server's word once it has come
  std::map<Who, AccountId> answers_;
  std::vector<api::LoginSlip> slips_;
};

}  // namespace

void import_roster(OpenChampionship& directed) { ImportDialog(directed).run(); }

}  // namespace sakkok::gui
