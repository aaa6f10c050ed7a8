#include "tests/gui/harness/driven_window.h"

#include <fmt/core.h>

#include <fstream>
#include <sstream>
#include <thread>
#include <utility>

#include "base/ids.h"
#include "tests/gui/harness/child.h"
#include "tests/paths/paths.h"

namespace sakkok {
namespace {

// Generous, for a loaded machine. While writing a test, SAKKOK_PATIENCE=10 makes it fail sooner.
const char* const kPatienceSetting = std::getenv("SAKKOK_PATIENCE");
const std::chrono::seconds kWindowPatience{kPatienceSetting != nullptr ? std::stoi(kPatienceSetting)
                                                                       : 90};
constexpr std::chrono::milliseconds kMapPoll{25};

std::string content_or_nothing(const std::filesystem::path& file) {
  std::ostringstream content;
  content << std::ifstream(file).rdbuf();
  return content.str();
}

std::string button_number(DrivenWindow::Mouse button) { return std::to_string(raw(button)); }

}  // namespace

Language language_to_test(Language wanted) {
  if (std::getenv("SAKKOK_OTHER_LANGUAGE") == nullptr) return wanted;
  return wanted == Language::English ? Language::Hungarian : Language::English;
}

DrivenWindow::DrivenWindow(WindowOptions options) : options_(std::move(options)) {
  const std::filesystem::path& folder = folder_.path();
  if (options_.home.empty()) options_.home = folder / "Árvíztűrő";
  environment_ = {"HOME=" + folder.string(),
                  "XDG_CONFIG_HOME=" + folder.string(),
                  "SAKKOK_HOME=" + options_.home.string(),
                  "LC_ALL=C.UTF-8",
                  "LANGUAGE=" + std::string(language_tag(options_.language)),
                  "TZ=Europe/Budapest",
                  "GDK_BACKEND=x11",
                  "NO_AT_BRIDGE=1",
                  "GSETTINGS_BACKEND=memory",
                  "DBUS_SESSION_BUS_ADDRESS=disabled:"};
  constexpr int kTaskBar = 48;
  scale_ = options_.percent / 100;
  const std::string screen = options_.percent == 100
                                 ? "1366x768"
                                 : fmt::format("{}x{}", 1920 * 100 / options_.percent * scale_,
                                               (1080 * 100 / options_.percent - kTaskBar) * scale_);
  environment_.push_back(fmt::format("GDK_SCALE={}", scale_));
  if (options_.dark) environment_.emplace_back("GTK_THEME=Adwaita:dark");
  std::filesystem::create_directory(folder / "gtk-3.0");
  write_file(folder / "gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations=0\n");
  write_file(folder / ".asoundrc",
             fmt::format("pcm.!default {{ type file slave.pcm null file \"{}\" }}\n",
                         (folder / "heard").string()));

  x_server_ = std::make_unique<Child>(
      std::vector<std::string>{"sh", "-c",
                               "exec Xvfb -displayfd 3 -screen 0 " + screen +
                                   "x24 -dpi 96 -noreset -nolisten tcp 3>\"$HOME/display\""},
      environment_, folder / "x.log");
  std::string display;
  wait_until("the X server",
             [&] { return (display = content_or_nothing(folder / "display")).ends_with('\n'); });
  environment_.push_back("DISPLAY=:" + display.substr(0, display.size() - 1));

  window_manager_ =
      std::make_unique<Child>(std::vector<std::string>{"openbox", "--sm-disable", "--startup",
                                                       "touch " + (folder / "managed").string()},
                              environment_, folder / "x.log");
  wait_until("the window manager", [&] { return exists(folder / "managed"); });
  if (options_.notifications) start_notification_service();
  start(options_.arguments);
}

void DrivenWindow::start_notification_service() {
  const std::filesystem::path& folder = folder_.path();
  const std::string address = "unix:path=" + (folder / "bus").string();
  environment_.push_back("DBUS_SESSION_BUS_ADDRESS=" + address);
  // A bus of its own kind, which starts none of the machine's services.
  write_file(folder / "bus.conf", fmt::format(R"(<busconfig><listen>{}</listen>
      <policy context="default"><allow own="*"/><allow send_destination="*"/>
      <allow receive_sender="*"/></policy></busconfig>)",
                                              address));
  bus_ = std::make_unique<Child>(
      std::vector<std::string>{"dbus-daemon", "--config-file=" + (folder / "bus.conf").string()},
      environment_, folder / "x.log");
  wait_until("the bus", [&] { return exists(folder / "bus"); });
  notification_service_ = std::make_unique<Child>(std::vector<std::string>{"dunst", "-print"},
                                                  environment_, folder / "notified");
  run_tool({"sh", "-c", "until dunstctl count; do sleep 0.1; done"});
}

void DrivenWindow::wait_for_notification(const std::string& text) {
  wait_until("a notification of " + text, [&] {
    return content_or_nothing(folder_.path() / "notified").find(text) != std::string::npos;
  });
}

void DrivenWindow::wait_for_sound() {
  wait_until("a sound", [&] { return !content_or_nothing(folder_.path() / "heard").empty(); });
  std::filesystem::remove(folder_.path() / "heard");
}

void DrivenWindow::minimise() {
  run_tool({"xdotool", "getactivewindow", "windowminimize", "--sync"});
  await_fresh_map();
}

DrivenWindow::~DrivenWindow() = default;

void DrivenWindow::start(const std::vector<std::string>& arguments) {
  program_.reset();
  std::filesystem::remove(folder_.path() / "map");
  std::vector<std::string> command{built_file("bin/sakk"), "--ui-map", folder_.path() / "map"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  program_ = std::make_unique<Child>(command, environment_, folder_.path() / "sakk.log");
  wait_for("window");
  run_tool({"xdotool", "search", "--sync", "--onlyvisible", "--name", "Sakkok"});
  wait_until("the keyboard's focus", [&] { return shows("window/active") || shows("dialog"); });
  await_fresh_map();
}

int DrivenWindow::quit() {
  run_tool({"xdotool", "key", "alt+F4"});
  const std::unique_ptr<Child> program = std::move(program_);
  wait_until("the program's end", [&] { return program->exit_code().has_value(); });
  return program->wait();
}

void DrivenWindow::crash() { std::exchange(program_, nullptr)->kill(); }

void DrivenWindow::read_map() {
  map_.clear();
  std::istringstream lines(content_or_nothing(folder_.path() / "map"));
  std::string name;
  for (Spot spot; std::getline(lines, name, '\t');) {
    lines >> spot.x >> spot.y >> spot.width >> spot.height >> spot.enabled;
    spot.x *= scale_;
    spot.y *= scale_;
    std::getline(lines.ignore(), spot.text);
    map_[name] = spot;  // Of two with one name, the dialog in front comes last.
  }
}

// Two maps on, the program has handled what was sent to it before.
void DrivenWindow::await_fresh_map() {
  const auto serial = [this] { return std::stol(wait_for("serial").text); };
  const long fresh = serial() + 2;
  wait_until("the program to answer", [&] { return serial() >= fresh; });
}

void DrivenWindow::wait_until(const std::string& what, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kWindowPatience;
  while (!condition()) {
    if (const auto code = program_ ? program_->exit_code() : std::nullopt) {
      give_up(fmt::format("sakk ended with {} during the wait for {}", *code, what));
    }
    if (std::chrono::steady_clock::now() > deadline) give_up("Waited in vain for " + what);
    std::this_thread::sleep_for(kMapPoll);
  }
}

void DrivenWindow::give_up(const std::string& why) {
  if (window_manager_) screenshot("failed-" + folder_.path().filename().string());
  std::string shown;
  for (const auto& [name, spot] : map_) {
    if (name.starts_with("spoken/")) continue;
    if (!spot.text.empty() || name.find('/') == std::string::npos) {
      shown += fmt::format("{}{}: {}\n", name, spot.enabled ? "" : " (disabled)", spot.text);
    }
  }
  throw std::runtime_error(fmt::format("{}.\n{}{}{}", why, shown,
                                       content_or_nothing(folder_.path() / "x.log"),
                                       content_or_nothing(folder_.path() / "sakk.log")));
}

std::optional<DrivenWindow::Spot> DrivenWindow::find(const std::string& name) {
  read_map();
  const auto found = map_.find(name);
  return found == map_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> DrivenWindow::lines_under(const std::string& prefix) {
  read_map();
  std::vector<std::string> lines;
  for (const auto& [name, spot] : map_) {
    if (name.starts_with(prefix)) lines.push_back(name + " " + spot.text);
  }
  return lines;
}

void DrivenWindow::tab_to(const std::string& name) {
  constexpr int kMostStops = 60;
  wait_for(name);
  std::string trail;
  for (int stops = 0; text("focus") != name; ++stops) {
    if (stops == kMostStops) give_up(fmt::format("Tab never reaches {}, only:{}", name, trail));
    trail += " " + text("focus");

    press("Tab");
  }
}

DrivenWindow::Spot DrivenWindow::wait_for(const std::string& name) {
  wait_until(name, [&] { return shows(name); });
  return map_[name];
}

void DrivenWindow::wait_for_text(const std::string& name, const std::string& text) {
  wait_until(fmt::format("\"{}\" in {}", text, name),
             [&] { return shows(name) && map_[name].text.find(text) != std::string::npos; });
}

void DrivenWindow::wait_until_gone(const std::string& name) {
  wait_until(name + " to go", [&] { return !shows(name); });
}

std::string DrivenWindow::row_with(const std::string& table, const std::string& text) {
  std::string row;
  wait_until(fmt::format("\"{}\" in a row of {}", text, table), [&] {
    read_map();
    for (const auto& [name, spot] : map_) {
      row = name;
      if (name.starts_with(table + "/") && spot.text.find(text) != std::string::npos) return true;
    }
    return false;
  });
  return row;
}

void DrivenWindow::run_tool(std::vector<std::string> command) {
  const std::filesystem::path log = folder_.path() / "tool.log";
  std::filesystem::remove(log);
  command.insert(command.begin(), {"timeout", std::to_string(kWindowPatience.count())});
  if (Child(command, environment_, log).wait() != 0) {
    throw std::runtime_error(command[2] + " failed: " + content_or_nothing(log));
  }
}

DrivenWindow::Spot DrivenWindow::point_at(const std::string& name) {
  Spot spot;
  wait_until(name + " to be enabled and at rest", [&] {
    const auto before = find(name);
    if (!before || !before->enabled) return false;
    run_tool({"xdotool", "mousemove", std::to_string(before->x), std::to_string(before->y)});
    await_fresh_map();
    spot = find(name).value_or(Spot{});
    const auto second = find("second-click");
    if (second && std::abs(second->x - spot.x) < second->width &&
        std::abs(second->y - spot.y) < second->height)
      return false;
    return spot.enabled && spot.x == before->x && spot.y == before->y;
  });
  return spot;
}

void DrivenWindow::hover(const std::string& name) { point_at(name); }

void DrivenWindow::click(const std::string& name, Mouse button) {
  point_at(name);
  run_tool({"xdotool", "click", button_number(button)});
  await_fresh_map();
}

void DrivenWindow::double_click(const std::string& name) {
  point_at(name);
  run_tool({"xdotool", "click", "--repeat", "2", "--delay", "10", "1"});
  await_fresh_map();
}

void DrivenWindow::drag(const std::string& from, const std::string& to, Mouse button) {
  point_at(from);
  run_tool({"xdotool", "mousedown", button_number(button), "mousemove_relative", "8", "8"});
  point_at(to);
  run_tool({"xdotool", "mouseup", button_number(button)});
  await_fresh_map();
}

void DrivenWindow::press(const std::string& keys) {
  std::vector<std::string> command{"xdotool", "key"};
  std::istringstream words(keys);
  for (std::string key; words >> key;) command.push_back(key);
  run_tool(command);
  await_fresh_map();
}

void DrivenWindow::type(const std::string& text) {
  // xdotool loses letters that the keyboard lacks, so those go in by GTK's Ctrl+Shift+U.
  std::vector<std::string> command{"xdotool", "key"};
  for (const char32_t letter : std::filesystem::path(text).u32string()) {
    const std::string code = fmt::format("{:04x}", static_cast<unsigned>(letter));
    if (letter <= U'~') {
      command.push_back(letter == U'\n' ? "Return" : "0x" + code);
      continue;
    }
    command.emplace_back("ctrl+shift+u");
    for (const char digit : code) command.emplace_back(1, digit);
    command.emplace_back("space");
  }
  run_tool(command);
  await_fresh_map();
}

void DrivenWindow::fill(const std::string& name, const std::string& text) {
  click(name);
  press("ctrl+a BackSpace");
  if (!text.empty()) type(text);
}

void DrivenWindow::choose(const std::string& name, const std::string& option) {
  const std::string row = row_with(name, option);
  click(name);
  std::string keys = "Home";
  for (int index = std::stoi(row.substr(name.size() + 1)); index > 0; --index) keys += " Down";
  press(keys + " Return");
  wait_for_text(name, option);
}

void DrivenWindow::answer_file_dialog(const std::filesystem::path& file) {
  wait_for("file-dialog");
  run_tool({"sh", "-c",
            "until xdotool getactivewindow getwindowname | grep -qv Sakkok; do sleep 0.1; done"});
  press("ctrl+l ctrl+a");
  // GTK's completion of a real path would break into the typing of an accented letter.
  type("_" + file.string());
  press("Home Delete");
  press("Return");
  wait_until_gone("file-dialog");
}

void DrivenWindow::screenshot(const std::string& name) {
  std::filesystem::create_directories(built_file("screenshots"));
  if (!name.starts_with("failed-")) await_fresh_map();
  run_tool({"import", "-silent", "-quality", "10", "-window", "root",
            built_file("screenshots/" + name + ".png")});
}

}  // namespace sakkok
