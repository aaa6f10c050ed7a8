#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/common.h"

namespace sakkok::client {

// One table's result while the arbiter enters it: by clicking the players in finishing order, or by
// typing their places. No step shares a place unless it says so.
class ResultEntry {
 public:
  explicit ResultEntry(Variant game) : game_(game) {}
  ResultEntry(Variant game, const std::vector<api::SeatResult>& known);

  // He takes the next place; with partners his pair wins. One who has a place gives it back, with
  // those behind him. Once all are picked, the order begins anew.
  void pick(Army player);
  // He finished level with the one ahead of him.
  void set_level(Army player, bool level);
  void set_absent(Army player, bool absent);
  void set_kings(Army player, int kings) { kings_[player] = kings; }

  // The places of Red, White, Green and Dark: "2134", "21-3" if Green is absent, "1134=" if a place
  // is shared. Text that is no result leaves nobody placed, and value() says why.
  void type(std::string_view text);
  // The same form, or nothing until everybody has a place.
  std::string text() const;

  // 0 while he has none. The last player takes the place that is left.
  int place(Army player) const { return places()[player]; }
  bool is_level(Army player) const { return level_[player] && can_be_level(player); }
  bool can_be_level(Army player) const;
  bool is_absent(Army player) const { return absent_[player]; }
  int kings(Army player) const { return kings_[player]; }

  // Throws an Error that says what is missing or wrong.
  std::vector<api::SeatResult> value() const;

 private:
  std::vector<Army> finishing_order() const;
  PerArmy<int> places() const;
  bool is_complete() const;
  void take_places(const PerArmy<int>& places);
  void read(std::string_view text);

  Variant game_;
  std::vector<Army> picked_;
  PerArmy<bool> level_;
  PerArmy<bool> absent_;
  PerArmy<int> kings_;
  std::string fault_;
};

}  // namespace sakkok::client
