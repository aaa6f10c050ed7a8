#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/gui/common/box.h"

class wxKeyEvent;

namespace sakkok::gui {

// A menu's item, such as {tr("&Save") + "\tCtrl+S", ...}. One without text is a separator.
struct Command {
  std::string text;
  Action action;
  std::function<bool()> enabled;
  std::function<bool()> checked;
};

// A menu with the title of one of the shell's, such as tr("&File"), goes to the top of that one.
struct Menu {
  std::string title;
  std::vector<Command> commands;
};

// What fills the window beside the sidebar. A screen builds its controls in its constructor, keeps
// running while another is shown, and is destroyed just before its controls.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual std::string title() const = 0;
  // What F1 opens.
  virtual std::string help_topic() const = 0;
  virtual std::vector<Menu> menus() { return {}; }
  // The count beside the title in the sidebar. Like the title, it is asked for a few times a
  // second.
  virtual int badge() const { return 0; }
  virtual void on_shown() {}
  // Sees each key before the focused control does. Returns whether it took the key.
  virtual bool on_key(const wxKeyEvent& /*event*/) { return false; }
  // May ask the user, as about an unsaved game.
  virtual bool may_close() { return true; }
  // Esc leads back to the screen before.
  virtual bool is_a_detour() const { return false; }
  // While the sidebar is hidden, a message would push the screen down. One that must not move under
  // the user's hand shows the text itself, and returns true.
  virtual bool take_message(const std::string& /*text*/) { return false; }
};

// Is called again when the language changes. What must survive that lives in what it captures.
using ScreenFactory = std::function<std::unique_ptr<Screen>(Box)>;

// A fixed entry of the sidebar. Its screen is made when it is first shown.
struct Section {
  std::string key;
  std::string title;
  ScreenFactory factory;
  std::function<int()> badge;
  bool starts_group = false;
};

// What a screen may ask of the main window.
class Shell {
 public:
  // Shows the screen of this key, first making it if it is not open. The sidebar lists it, with a
  // cross. Keys that begin with "club/" are closed when the user logs out.
  virtual void open(const std::string& key, ScreenFactory factory) = 0;
  // Shows one of the sidebar's fixed sections, or a screen that is open. False if there is none.
  virtual bool show(const std::string& key) = 0;
  // Closes without asking. The screen is destroyed later, so it may close itself.
  virtual void close(const std::string& key) = 0;
  // Builds the menu bar anew from the screen's menus().
  virtual void refresh_menus() = 0;

  virtual void show_help(const std::string& topic) = 0;
  // A message in the sidebar, which goes away by itself. An empty text clears them all.
  virtual void announce(const std::string& text, Tone tone) = 0;
  // The same about the screen of that key, with a link that runs `open`. It also goes when the user
  // turns to that screen, or when it is withdrawn.
  virtual void announce_about(const std::string& key, const std::string& text, Tone tone,
                              Action open) = 0;
  virtual void withdraw_announcement(const std::string& key) = 0;
  // A desktop notification, if the user is in another program. A click on it runs the action.
  virtual void notify(const std::string& title, const std::string& text, Action action) = 0;
  // Hides the frame, the menus and the sidebar, until Esc or F11.
  virtual void set_full_screen(bool full) = 0;

 protected:
  ~Shell() = default;
};

}  // namespace sakkok::gui
