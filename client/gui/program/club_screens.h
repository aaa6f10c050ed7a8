#pragma once

#include <memory>
#include <vector>

#include "client/gui/club/connect/login_flow.h"
#include "client/gui/club/member_alerts.h"
#include "client/gui/program/launch.h"
#include "client/gui/shell/main_window.h"

namespace sakkok::gui {

// The window's way in and out of a club, and the sections and menus that follow from it.
class ClubScreens {
 public:
  explicit ClubScreens(MainWindow& window);
  ~ClubScreens();
  ClubScreens(const ClubScreens&) = delete;
  ClubScreens& operator=(const ClubScreens&) = delete;

  void start(const Launch& launch);
  std::vector<Section> sections();
  std::vector<Menu> menus();

 private:
  void enter(std::shared_ptr<client::Session> session, bool has_set_up);
  void log_out();
  void leave();
  void show_status();
  void remember_addresses();

  MainWindow& window_;
  LoginFlow login_flow_;
  // Those that were left stay too, because their screens are destroyed later.
  std::vector<std::unique_ptr<Club>> clubs_;
  Club* club_ = nullptr;
  api::Account shown_account_;
  Invitation saved_server_;
  std::unique_ptr<MemberAlerts> alerts_;
  Tasks tasks_;
};

}  // namespace sakkok::gui
