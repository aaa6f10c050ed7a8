#include <wx/wx.h>

#include "client/gui/common/dialog.h"
#include "client/gui/common/ui_map.h"
#include "client/gui/help/help.h"
#include "client/gui/program/club_screens.h"
#include "client/gui/program/local_screens.h"
#include "client/gui/shell/language.h"
#include "client/gui/shell/main_window.h"

namespace sakkok::gui {
namespace {

template <typename Item>
std::vector<Item> joined(std::vector<Item> first, const std::vector<Item>& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

class Application final : public wxApp {
 public:
  explicit Application(Launch launch) : launch_(std::move(launch)) {}

 private:
  bool OnInit() override {
    SetAppName("sakk");
    SetAppDisplayName("Sakkok");
    apply_language();
    window_ = std::make_unique<MainWindow>();
    tasks_ = std::make_unique<Tasks>();
    club_ = std::make_unique<ClubScreens>(*window_);
    window_->start(
        {.sections = [this] { return joined(club_->sections(), local_sections(*window_)); },
         .menus = [this] { return joined(club_->menus(), local_menus(*window_)); },
         .help = [this](const std::string& topic) { open_help(*window_, topic); }},
        [this] {
          tasks_.reset();
          club_.reset();
        });
    club_->start(launch_);
    if (!launch_.ui_map.empty()) keep_ui_map();
    if (!launch_.saved_game.empty()) {
      tasks_->later([this] { open_game_file(*window_, launch_.saved_game); });
    }
    return true;
  }

  // When idle, so that a reader who sees a new map knows that the window has caught up.
  void keep_ui_map() {
    tasks_->every(Millis(50), [this] {
      is_map_due_ = true;
      wxWakeUpIdle();
    });
    Bind(wxEVT_IDLE, [this](wxIdleEvent& event) {
      if (std::exchange(is_map_due_, false) && tasks_) write_ui_map(launch_.ui_map);
      event.Skip();
    });
  }

  int OnExit() override {
    Tasks::finish_all();
    return 0;
  }

  bool OnExceptionInMainLoop() override {
    guarded([] { throw; });
    return true;
  }

  Launch launch_;
  bool is_map_due_ = false;
  std::unique_ptr<MainWindow> window_;
  std::unique_ptr<ClubScreens> club_;
  std::unique_ptr<Tasks> tasks_;
};

}  // namespace

int run_window(const Launch& launch, char* program_name) {
  wxApp::SetInstance(new Application(launch));
  int count = 1;
  std::array<char*, 2> arguments{program_name, nullptr};
  return wxEntry(count, arguments.data()) == 0 ? 0 : 1;
}

}  // namespace sakkok::gui
