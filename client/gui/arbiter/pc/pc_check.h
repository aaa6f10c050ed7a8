#pragma once

#include <vector>

#include "api/pc.h"
#include "client/gui/club/club.h"

// "Check this PC", where the PC is the one that runs the server.
namespace sakkok::gui {

// The dialog with every point.
void check_pc(Club& club);

// A button that names the PC's faults and opens that dialog. It is hidden while there are none.
class PcFaults {
 public:
  PcFaults(Club& club, Box row);

  // While on, it asks the server once a minute.
  void watch(bool on);
  const std::vector<api::PcPoint>& faults() const { return faults_; }

 private:
  void ask();
  void show(std::vector<api::PcPoint> points);

  Club& club_;
  Button button_;
  bool is_watching_ = false;
  std::vector<api::PcPoint> faults_;
  Tasks tasks_;
};

}  // namespace sakkok::gui
