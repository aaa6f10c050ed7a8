#include "client/gui/arbiter/dialogs/result_form.h"

#include <fmt/format.h>

#include "base/system/files.h"
#include "base/translate.h"
#include "client/gui/common/dialog.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/game/record.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {

TableResult table_result(Variant game, const api::Table& table) {
  std::vector<api::SeatResult> known;
  for (const api::Seat& seat : table.seats) {
    if (seat.result) known.push_back(*seat.result);
  }
  if (table.reported && !table.reported->contested) known = table.reported->results;
  return {table, known.size() == kArmies.size() ? client::ResultEntry(game, known)
                                                : client::ResultEntry(game)};
}

ResultForm::ResultForm(Box box, Variant game, const api::Table& table)
    : game_(game), result_(table_result(game, table)) {
  for (const Army player : kArmies) build_row(box.field(army_name(player), 60), player);
  const Box typing = box.field(tr("Places"), 60);
  digits_ = typing.text_field("result.digits", TextKind::Line, {.width = 100});
  digits_.on_change([this] { follow_typing(); });
  typing.note(has_partners(game)
                  ? tr("From the top down, as 1212. A draw is 1111=, and - is absent.")
                  : tr("From the top down, as 2134. A shared place is 1134=, and - is absent."));
  // Its height is fixed, so that no button moves from under the mouse.
  effect_ = box.column({.height = 44}).paragraph("", Font::Strong);
  effect_.name("result.effect");
  file_ = box.link("result.file", tr("Take the result from a game file…"),
                   [this] { open_game_file(); });
  set(result_);
}

void ResultForm::build_row(Box row, Army player) {
  const auto name = [player](std::string_view what) {
    return fmt::format("result.{}-{}", what, index_of(player));
  };
  SeatRow& seat = rows_[player];
  seat.place = row.column({.width = 30}).label("", Font::Heading);
  seat.place.name(name("place"));
  seat.name = row.wide_button(name("name"), [this, player] {
    result_.entry.pick(player);
    show_clicked();
  });
  seat.level = row.check_box(name("level"), has_partners(game_) ? tr("drew") : tr("shared"));
  seat.level.set_tooltip(tr("Finished level with the one ahead"));
  seat.level.on_change([this, player] {
    result_.entry.set_level(player, rows_[player].level.value());
    show_clicked();
  });
  seat.absent = row.check_box(name("absent"), tr("absent"));
  seat.absent.on_change([this, player] {
    result_.entry.set_absent(player, rows_[player].absent.value());
    show_clicked();
  });
  row.label(tr("Kings taken"), Font::Body, Colour::Muted);
  seat.kings = row.number_field(name("kings"), 0, 3, 0);
}

void ResultForm::set(TableResult result) {
  result_ = std::move(result);
  for (const api::Seat& seat : result_.table.seats) {
    rows_[seat.army].name.set_plain_text(person_caption(seat.person));
    rows_[seat.army].kings.set(result_.entry.kings(seat.army));
  }
  file_.set_text(result_.game_file.empty()
                     ? tr("Take the result from a game file…")
                     : tr("The game's moves will be kept. Take another file…"));
  show_clicked();
}

TableResult ResultForm::entered() const {
  TableResult result = result_;
  for (const Army player : kArmies) result.entry.set_kings(player, rows_[player].kings.value());
  return result;
}

api::EnterResultRequest ResultForm::request(int round) const {
  return {.round = round,
          .table = result_.table.number,
          .results = entered().entry.value(),
          .brief = true,
          .game_file = result_.game_file};
}

std::string ResultForm::caption() const {
  SeatNames names;
  for (const api::Seat& seat : result_.table.seats) names[seat.army] = person_caption(seat.person);
  return result_caption(game_, from_api(result_.entry.value()), names);
}

void ResultForm::open_game_file() {
  const auto path = choose_file_to_open(tr("Open a game"), tr("Games") + " (*.sakk)|*.sakk");
  if (!path) return;
  const GameRecord record = read_finished_record(read_file(*path, kMaxRecordFileSize), game_);
  set({result_.table, client::ResultEntry(game_, to_api(record.game.result().value().seats)),
       result_.table.over_the_board ? write_records({&record, 1}) : ""});
}

void ResultForm::on_enter(const Action& action) {
  digits_.on_enter_at_once([this, action] {
    follow_typing();
    action();
  });
}

void ResultForm::follow_typing() {
  if (digits_.value() == followed_digits_) return;
  followed_digits_ = digits_.value();
  result_.entry.type(followed_digits_);
  show_entry();
}

// The keyboard goes back to the digits, where Enter saves.
void ResultForm::show_clicked() {
  followed_digits_ = result_.entry.text();
  digits_.set(followed_digits_);
  digits_.focus();
  digits_.select_all();
  show_entry();
}

void ResultForm::show_entry() const {
  const client::ResultEntry& entry = result_.entry;
  for (const Army player : kArmies) {
    const SeatRow& seat = rows_[player];
    const int place = entry.place(player);
    seat.place.set(entry.is_absent(player) ? "–" : place == 0 ? "" : fmt::format("{}.", place));
    seat.level.set(entry.is_level(player));
    seat.level.enable(entry.can_be_level(player));
    seat.absent.set(entry.is_absent(player));
  }
  guarded(
      [this] {
        effect_.set(caption());
        effect_.set_colour(Colour::Good);
      },
      [this](const Error& error) {
        effect_.set(error.what());
        effect_.set_colour(Colour::Muted);
      });
}

}  // namespace sakkok::gui
