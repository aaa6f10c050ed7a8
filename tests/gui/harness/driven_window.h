#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/system/files.h"
#include "base/translate.h"

namespace sakkok {

class Child;

// The language that a test asks for, or with SAKKOK_OTHER_LANGUAGE set the other one: so every
// screen can be looked at in both.
Language language_to_test(Language wanted);

struct WindowOptions {
  std::vector<std::string> arguments;
  // SAKKOK_HOME. Empty for a new folder.
  std::filesystem::path home;
  // The system's language.
  Language language = Language::English;
  // The desktop has a notification service.
  bool notifications = false;
  // At 100 the screen is 1366 x 768. At more it is what 1920 x 1080 leaves beside Windows' task bar
  // at that scale. GTK scales by whole numbers only, so 150 is a screen of that many points.
  int percent = 100;
  bool dark = false;
};

// The real `sakk` on its own X server, driven by mouse and keyboard. Controls go by
// their names in the UI map. Each step waits for its control to be shown, enabled and at rest. One
// that waits in vain throws, with the map in its message, and saves build/screenshots/failed-*.png.
class DrivenWindow {
 public:
  explicit DrivenWindow(WindowOptions options = {});
  ~DrivenWindow();

  // A line of the UI map: x and y are the middle, on the screen.
  struct Spot {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
    bool enabled = false;
    std::string text;
  };

  enum class Mouse { Left = 1, Right = 3 };
  void click(const std::string& name, Mouse button = Mouse::Left);
  void double_click(const std::string& name);
  void drag(const std::string& from, const std::string& to, Mouse button = Mouse::Left);
  void hover(const std::string& name);
  // xdotool's names, such as "ctrl+s" or "F1". Blanks separate several.
  void press(const std::string& keys);
  void type(const std::string& text);
  // Replaces a text field's content.
  void fill(const std::string& name, const std::string& text);
  // Picks the option of a choice that contains this text.
  void choose(const std::string& name, const std::string& option);
  void answer_file_dialog(const std::filesystem::path& file);

  Spot wait_for(const std::string& name);
  // Waits until the control's text contains this.
  void wait_for_text(const std::string& name, const std::string& text);
  void wait_until_gone(const std::string& name);
  void wait_until(const std::string& what, const std::function<bool()>& condition);
  // Waits for a row that contains this text, and returns its name, such as "standings/3".
  std::string row_with(const std::string& table, const std::string& text);
  std::string text(const std::string& name) { return wait_for(name).text; }
  // As it is now, without waiting.
  std::optional<Spot> find(const std::string& name);
  bool shows(const std::string& name) { return find(name).has_value(); }
  // The lines whose names begin so, as "NAME TEXT".
  std::vector<std::string> lines_under(const std::string& prefix);
  // Presses Tab until that control has the keyboard.
  void tab_to(const std::string& name);

  // Waits until the desktop has shown a notification with this text.
  void wait_for_notification(const std::string& text);
  // Waits until ALSA has been given a sound since the last such wait.
  void wait_for_sound();
  void minimise();

  // Saves build/screenshots/NAME.png.
  void screenshot(const std::string& name);

  // Closes the window as a user does, and returns the exit code.
  int quit();
  // Kills the program, as a power cut does.
  void crash();
  // Starts it again after either, with the same home.
  void start(const std::vector<std::string>& arguments = {});
  const std::filesystem::path& home() const { return options_.home; }

 private:
  void start_notification_service();
  void read_map();
  void await_fresh_map();
  Spot point_at(const std::string& name);
  void run_tool(std::vector<std::string> command);
  [[noreturn]] void give_up(const std::string& why);

  TemporaryFolder folder_;
  WindowOptions options_;
  int scale_ = 1;
  std::vector<std::string> environment_;
  std::map<std::string, Spot> map_;
  std::unique_ptr<Child> x_server_;
  std::unique_ptr<Child> window_manager_;
  std::unique_ptr<Child> bus_;
  std::unique_ptr<Child> notification_service_;
  std::unique_ptr<Child> program_;
};

}  // namespace sakkok
