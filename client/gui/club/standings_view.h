#pragma once

#include "client/gui/club/feed.h"
#include "documents/reports.h"

namespace sakkok::gui {

// A championship's standings, with a choice of the clubs, the prizes or a category, and of the
// round after which they stood so. The UI map has NAME, NAME.view and NAME.after.
class StandingsView {
 public:
  struct Options {
    std::string name;
    std::string empty_text;
    // The table of all players, and what is written under it.
    ReportTable (*table_of)(const api::Standings&) = nullptr;
    std::string hint;
    // A click on a name opens his profile, and the user's own row stands out.
    bool for_players = false;
  };

  StandingsView(Club& club, Box box, Options options);

  // The row of the choices, which has room for buttons.
  Box top() const { return top_; }
  // The standings as they are now.
  void update(api::Standings standings);
  // What is in view, as a paper.
  Report report(const api::Championship& championship) const;

 private:
  struct View {
    ReportKind kind = ReportKind::Standings;
    std::string category;
    bool operator==(const View&) const = default;
  };

  bool shows_the_present_standings() const { return view_ == View() && after_round_ == 0; }
  void offer_choices();
  void follow_choices();
  void show(ChampionshipData data);
  ReportTable shown_table() const;
  void open_cell(std::size_t row, std::size_t column) const;
  void open_row(std::size_t row) const;

  Club& club_;
  Options options_;
  Box top_;
  Choice view_choice_;
  Choice after_choice_;
  Banner errors_;
  Banner missing_;
  Table table_;
  Label legend_;
  Feed feed_;
  api::Standings present_;
  std::vector<View> views_;
  View view_;
  int after_round_ = 0;
  // What the table has, which lags behind the choices while it is read.
  ReportKind shown_kind_ = ReportKind::Standings;
  ChampionshipData shown_;
};

}  // namespace sakkok::gui
