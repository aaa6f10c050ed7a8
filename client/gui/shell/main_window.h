#pragma once

#include <list>
#include <memory>
#include <string>
#include <vector>

#include "client/gui/common/screen.h"
#include "client/gui/shell/messages.h"
#include "client/gui/shell/sidebar.h"
#include "client/gui/shell/tray.h"

class wxFrame;
class wxNotificationMessage;

namespace sakkok::gui {

// What the program puts into the main window. Each is asked again after a change of language.
struct Contents {
  std::function<std::vector<Section>()> sections;
  std::function<std::vector<Menu>()> menus;
  std::function<void(const std::string& topic)> help;
};

// The frame, with its sidebar and menus, and the screens that are open in it.
class MainWindow final : public Shell {
 public:
  MainWindow();
  ~MainWindow();
  MainWindow(const MainWindow&) = delete;
  MainWindow& operator=(const MainWindow&) = delete;

  // Shows the window, at the first section. `closed` is called when every screen is gone.
  void start(Contents contents, Action closed);
  // Asks for the sections again, as after logging in.
  void refresh_sections();
  bool is_showing(const std::string& key) const {
    return !history_.empty() && history_.back() == key;
  }
  // Asks each screen whose key begins so, and stops at the first that says no.
  bool may_close_all(std::string_view key_prefix);
  void close_all(std::string_view key_prefix);
  // The foot of the sidebar: who is logged in, and how the connection stands.
  void set_status(const std::string& who, const std::string& state, Tone tone);
  // A lasting message, such as that the server is out of reach.
  void set_alert(const std::string& text, Tone tone) { messages_->set_alert(text, tone); }

  void open(const std::string& key, ScreenFactory factory) override;
  bool show(const std::string& key) override;
  void close(const std::string& key) override;
  void refresh_menus() override;
  void show_help(const std::string& topic) override { contents_.help(topic); }
  void announce(const std::string& text, Tone tone) override { announce_about({}, text, tone, {}); }
  void announce_about(const std::string& key, const std::string& text, Tone tone,
                      Action open) override;
  void withdraw_announcement(const std::string& key) override { messages_->withdraw(key); }
  void notify(const std::string& title, const std::string& text, Action action) override;
  void set_full_screen(bool full) override;

 private:
  struct Page {
    std::string key;
    ScreenFactory factory;
    Box box;
    std::unique_ptr<Screen> screen;
  };

  void build_frame();
  void restore_geometry();
  bool close_frame(bool may_refuse);
  void withdraw_notification();
  bool handle_key(const wxKeyEvent& event);
  std::vector<Menu> own_menus();
  void switch_language();

  Page* find_page(const std::string& key);
  const Section* find_section(const std::string& key) const;
  void build_page(Page& page);
  void retire(Page& page);
  void destroy_retired();
  void bring_forward(Page& page);
  void ask_to_close(const std::string& key);
  void show_neighbour(int step);
  void go_back();
  void leave_screen();
  void toggle_sidebar();
  void shape_sidebar(bool is_full_screen);
  void keep_focus();
  void rebuild_sidebar();
  void tick();

  Contents contents_;
  Action closed_;
  wxFrame* frame_;
  std::unique_ptr<Sidebar> sidebar_;
  Sidebar::Form sidebar_form_ = Sidebar::Form::Whole;
  Box stage_, top_messages_;
  std::unique_ptr<Messages> messages_;
  std::unique_ptr<wxNotificationMessage> notification_;
  std::unique_ptr<Tray> tray_;

  std::vector<Section> sections_;

  std::list<Page> pages_;
  std::list<Page> retired_;           // Closed, but perhaps still on the call stack.
  std::vector<std::string> history_;  // Keys, the shown one last.
  std::unique_ptr<Tasks> tasks_ = std::make_unique<Tasks>();
};

}  // namespace sakkok::gui
