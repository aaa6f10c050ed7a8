#include <fmt/format.h>

#include <algorithm>

#include "api/games.h"
#include "client/core/directing/progress.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/dialogs/result_form.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

constexpr int kResultWidth = 780;

std::string report_note(const api::Table& table) {
  if (!table.reported) return {};
  const std::string& reporter = table.reported->reporter.name;
  return table.reported->contested
             ? tr("{} has entered a result on a phone, and another player disagrees.", reporter)
             : tr("{} has entered this on a phone. Saving it confirms it.", reporter);
}

// Enter moves on at once and saves behind it, so that no key typed for the next table is lost. A
// table that could not be saved comes again at the end.
class MissingResultsDialog {
 public:
  MissingResultsDialog(OpenChampionship& directed, const api::Round& round,
                       const std::vector<api::Table>& tables)
      : directed_(directed),
        round_(round.number),
        dialog_(round_caption(round), kResultWidth),
        fields_(dialog_.body().column()),
        heading_(fields_.row({.height = 40})),
        choice_(heading_.choice("result.table", {}, {.width = 160})),
        reported_(heading_.paragraph("")),
        form_(fields_, directed.settings().game.variant, tables.at(0)),
        saved_(dialog_.body().column({.height = 36}).note("")),
        unsaved_(dialog_.body().banner("result.unsaved")) {
    saved_.name("result.saved");
    reported_.name("result.reported");
    for (const api::Table& table : tables)
      open_.push_back(table_result(directed.settings().game.variant, table));
    choice_.on_change([this] {
      open_.front() = form_.entered();
      std::rotate(open_.begin(), open_.begin() + choice_.index(), open_.end());
      show_first();
    });
    save_ = dialog_.accept(tr("Save the result"), [this] { save(); });
    form_.on_enter([this] {
      dialog_.error().clear();
      guarded([this] { save(); }, dialog_.error().error_handler());
    });
    dialog_.say_close_for_cancel();
    show_first();
  }

  void run() {
    dialog_.run();
    directed_.refresh();
  }

 private:
  void offer_tables() const {
    std::vector<std::string> names;
    names.reserve(open_.size());
    for (const TableResult& result : open_) names.push_back(tr("Table {}", result.table.number));
    choice_.set_options(names);
    choice_.select(0);
  }

  void show_first() {
    fields_.enable(!open_.empty());
    save_.enable(!open_.empty());
    if (open_.empty()) return;
    offer_tables();
    reported_.set(report_note(open_.front().table));
    form_.set(open_.front());
  }

  void save() {
    if (open_.empty()) return;
    api::EnterResultRequest request = form_.request(round_);
    request.championship_id = directed_.id;
    ++saving_;
    directed_.club.call<api::rpc::EnterResult>(
        dialog_.tasks(), request,
        [this, table = request.table, caption = form_.caption()](const api::Round&) {
          saved_.set(tr("Saved for table {0}: {1}", table, caption));
          if (table == refused_table_) unsaved_.clear();
          if (--saving_ == 0 && open_.empty()) dialog_.close();
        },
        [this, result = form_.entered()](const Error& error) { take_back(result, error); });
    open_.erase(open_.begin());
    show_first();
  }

  void take_back(const TableResult& result, const Error& error) {
    --saving_;
    refused_table_ = result.table.number;
    unsaved_.set(tr("Table {0} is not saved. {1}", refused_table_, error.what()), Tone::Danger);
    open_.push_back(result);
    open_.size() == 1 ? show_first() : offer_tables();
  }

  OpenChampionship& directed_;
  int round_;
  Dialog dialog_;
  Box fields_;
  Box heading_;
  Choice choice_;
  Label reported_;
  ResultForm form_;
  Label saved_;
  Banner unsaved_;
  Button save_;
  std::vector<TableResult> open_;  // the first is in the form
  int saving_ = 0;
  int refused_table_ = 0;
};

void ask_for_correction(OpenChampionship& directed, const api::Round& round,
                        const api::Table& table) {
  Dialog dialog(tr("{0}, table {1}", round_caption(round), table.number), kResultWidth);
  const Box body = dialog.body();
  body.paragraph(tr("This corrects the result. Standings, tie-breaks and ratings follow."));
  if (std::ranges::any_of(table.seats, [&](const api::Seat& seat) {
        return seat.person.account_id == directed.club.me().account_id;
      })) {
    body.banner("result.own")
        .set(tr("You played at this table. Everybody will see that you corrected its result."),
             Tone::Warning);
  }
  ResultForm form(body, directed.settings().game.variant, table);
  const TextField reason = reason_field(body);

  int seen_event = 0;
  const Button save = dialog.accept(tr("Save the result"), [&] {
    api::EnterResultRequest request = form.request(round.number);
    request.reason = reason.trimmed();
    if (request.reason.empty()) reason.focus();
    if (!request.game_file.empty()) return directed.submit<api::rpc::EnterResult>(dialog, request);
    directed.club.submit<api::rpc::MakeRuling>(
        dialog,
        {.game_id = table.game_id,
         .ruling = {.kind = api::RulingKind::SetResult,
                    .reason = request.reason,
                    .results = request.results},
         .seen_event = seen_event},
        [&](const api::RulingReceipt&) { directed.refresh(); });
  });
  // A correction is refused if another arbiter changes the game while this dialog is open.
  save.enable(false);
  directed.club.call<api::rpc::GetGame>(
      dialog.tasks(), {table.game_id},
      [&](const api::GameView& view) {
        seen_event = view.snapshot.last_event;
        save.enable();
      },
      dialog.error().error_handler());
  dialog.run();
}

}  // namespace

void correct_result(OpenChampionship& directed, const api::Round& round, const api::Table& table) {
  directed.if_allowed(
      {.action = api::DeskAction::EnterResult, .round = round.number, .table = table.number},
      [&directed, round, table] { ask_for_correction(directed, round, table); });
}

void enter_missing_results(OpenChampionship& directed, int number, int first_table) {
  const std::vector<api::Round>& rounds = directed.championship().rounds;
  const auto round = std::ranges::find(rounds, number, &api::Round::number);
  if (round == rounds.end()) return;
  std::vector<api::Table> tables;
  std::ranges::copy_if(round->tables, std::back_inserter(tables), awaits_result);
  if (tables.empty()) return;
  std::rotate(tables.begin(), std::ranges::find(tables, first_table, &api::Table::number),
              tables.end());
  directed.if_allowed(
      {.action = api::DeskAction::EnterResult, .round = number, .table = tables.front().number},
      [&directed, round = *round, tables] { MissingResultsDialog(directed, round, tables).run(); });
}

}  // namespace sakkok::gui
