#pragma once

#include "api/results.h"
#include "client/gui/club/feed.h"

namespace sakkok::gui {

// A choice of the club's seasons, and the table of the chosen one.
class SeasonView {
 public:
  // `changed` is told whenever standings() is new.
  SeasonView(Club& club, Box box, std::string empty_text, Action changed = {});

  // The row of the choice, which has room for buttons.
  Box top() const { return top_; }
  Banner errors() const { return errors_; }
  // Nothing while there is no season, or its table has not come yet.
  const std::optional<api::SeasonStandings>& standings() const { return standings_; }
  // To the newest if that one is not listed.
  void turn_to(SeasonId wanted);

 private:
  struct Reading {
    std::vector<api::Season> seasons;
    std::optional<api::SeasonStandings> standings;
  };

  void show(Reading reading);

  Club& club_;
  std::string empty_text_;
  Action changed_;
  Banner errors_;
  Box top_;
  Choice choice_;
  Table table_;
  Label legend_;
  std::vector<api::Season> seasons_;
  std::optional<api::SeasonStandings> standings_;
  Feed feed_;
};

}  // namespace sakkok::gui
