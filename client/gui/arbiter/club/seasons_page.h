#pragma once

#include "client/gui/club/lobby/season_view.h"

namespace sakkok::gui {

// The seasons' tables as every member sees them, with what an arbiter can do about them.
class SeasonsPage {
 public:
  SeasonsPage(Club& club, Box box);

 private:
  void show_buttons() const;
  // A new one if it has no id. It takes a copy, as the view may read again meanwhile.
  void edit(api::Season season);
  void remove();
  void bring_back();

  Club& club_;
  SeasonView view_;
  Feed removed_feed_;
  std::vector<api::Season> removed_;
  Button edit_, remove_, bring_back_, print_, export_;
  Tasks tasks_;
};

}  // namespace sakkok::gui
