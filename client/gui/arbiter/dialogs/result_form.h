#pragma once

#include <string>

#include "api/rounds.h"
#include "client/core/directing/result_entry.h"
#include "client/gui/common/box.h"

namespace sakkok::gui {

// What has been entered for one table.
struct TableResult {
  api::Table table;
  client::ResultEntry entry;
  std::string game_file;
};

// With its present result, if it has one.
TableResult table_result(Variant game, const api::Table& table);

// The four players of a table, to click in finishing order, and a line to type their places in.
class ResultForm {
 public:
  ResultForm(Box box, Variant game, const api::Table& table);
  ResultForm(const ResultForm&) = delete;
  ResultForm& operator=(const ResultForm&) = delete;

  void set(TableResult result);
  TableResult entered() const;
  // Enter in the line of places. The next key already goes to what the action shows.
  void on_enter(const Action& action);
  // Both throw an Error that says what is missing. The caption names the players.
  api::EnterResultRequest request(int round) const;
  std::string caption() const;

 private:
  struct SeatRow {
    Label place;
    Button name;
    CheckBox level;
    CheckBox absent;
    NumberField kings;
  };

  void build_row(Box row, Army player);
  void open_game_file();
  void follow_typing();
  void show_clicked();
  void show_entry() const;

  Variant game_;
  TableResult result_;
  PerArmy<SeatRow> rows_;
  TextField digits_;
  std::string followed_digits_;
  Label effect_;
  Button file_;
};

}  // namespace sakkok::gui
