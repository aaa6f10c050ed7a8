#pragma once

#include "client/gui/arbiter/championship/open_championship.h"

namespace sakkok::gui {

// A bar that appears while online tables wait in vain, with the two ways to save them.
class DesertedTables {
 public:
  DesertedTables(OpenChampionship& directed, Box page);
  void update();

 private:
  template <typename Rpc>
  void change_each(typename Rpc::Request request);

  OpenChampionship& directed_;
  Box bar_;
  Label text_;
  int round_ = 0;
  std::vector<int> tables_;
};

}  // namespace sakkok::gui
