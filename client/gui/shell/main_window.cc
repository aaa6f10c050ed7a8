// The frame and its messages. navigation.cc has the screens, and main_menus.cc the menus.
#include "client/gui/shell/main_window.h"

#include <wx/bmpbndl.h>
#include <wx/display.h>
#include <wx/notifmsg.h>
#include <wx/wx.h>

#include "base/embedded_file.h"
#include "base/translate.h"
#include "client/gui/common/dialog.h"
#include "client/gui/common/focus.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/settings.h"
#include "client/gui/common/text.h"
#include "client/gui/common/ui_map.h"
#include "client/gui/shell/menu_bar.h"

namespace sakkok {
std::span<const EmbeddedFile> program_icon();
}

namespace sakkok::gui {
namespace {

constexpr Millis kShellTick{250};
constexpr const char* kSidebarSetting = "window/sidebar";

// For the title bar, the task bar and notifications.
wxIconBundle window_icons() {
  const std::string svg(program_icon().front().content);
  const wxBitmapBundle drawing = wxBitmapBundle::FromSVG(svg.c_str(), {64, 64});
  wxIconBundle icons;
  for (const int side : {16, 24, 32, 48, 64}) icons.AddIcon(drawing.GetIcon({side, side}));
  return icons;
}

}  // namespace

MainWindow::MainWindow() : frame_(new wxFrame(nullptr, wxID_ANY, "Sakkok")) {
  set_name(frame_, "window", [this] {
    std::vector<Part> parts = menu_ticks(frame_);
    if (frame_->IsActive()) parts.push_back({"active"});
    return parts;
  });
  frame_->SetIcons(window_icons());
  build_frame();
  tray_ = std::make_unique<Tray>(frame_, [this] { close_frame(true); });
  frame_->Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent& event) {
    const bool stays_in_tray = event.CanVeto() && tray_->is_wanted() && !Dialog::any_open();
    if (stays_in_tray) frame_->Hide();
    if (stays_in_tray || !close_frame(event.CanVeto())) event.Veto();
  });
  frame_->Bind(wxEVT_CHAR_HOOK,
               [this](wxKeyEvent& event) { guarded([&] { event.Skip(!handle_key(event)); }); });
  // A new size moves cards, and Windows can leave unpainted strips in them.
  frame_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    defer(frame_, [this] { frame_->Refresh(); });
    event.Skip();
  });
}

MainWindow::~MainWindow() = default;

void MainWindow::build_frame() {
  auto* const panel = new wxPanel(frame_);
  panel->SetBackgroundColour(colour(Colour::Page));
  Box::fill(frame_).add(panel, kGrow);
  const Box whole = Box::fill(panel).row({.grow = 1, .gap = 0});

  sidebar_ = std::make_unique<Sidebar>(
      whole, Sidebar::Hooks{.show = [this](const std::string& key) { show(key); },
                            .close = [this](const std::string& key) { ask_to_close(key); },
                            .toggle = [this] { toggle_sidebar(); }});
  messages_ = std::make_unique<Messages>(sidebar_->message_place());

  const Box right = whole.column({.grow = 1, .gap = 0});
  top_messages_ = right.column();
  stage_ = right.column({.grow = 1, .width = 1, .height = 1});
  shape_sidebar(false);
}

void MainWindow::start(Contents contents, Action closed) {
  contents_ = std::move(contents);
  closed_ = std::move(closed);
  restore_geometry();
  refresh_sections();
  tasks_->every(kShellTick, [this] { tick(); });
  frame_->Show();
}

void MainWindow::restore_geometry() {
  const wxSize desktop = wxDisplay().GetClientArea().GetSize();
  wxSize least = frame_->FromDIP(wxSize(940, 490));
  least.DecTo(desktop);
  frame_->SetMinSize(least);
  const wxSize usual = frame_->FromDIP(wxSize(1360, 800));
  wxSize size(settings::number("window/width", usual.x),
              settings::number("window/height", usual.y));
  size.IncTo(least);
  size.DecTo(desktop);
  frame_->SetSize(size);
  frame_->Centre();
  if (settings::flag("window/maximised", desktop.y <= usual.y)) frame_->Maximize();
}

bool MainWindow::close_frame(bool may_refuse) {
  Dialog::raise_front_one();  // It is why the window stays.
  if (may_refuse && (Dialog::any_open() || !may_close_all({}))) return false;
  settings::set_flag("window/maximised", frame_->IsMaximized());
  if (!frame_->IsMaximized() && !frame_->IsFullScreen() && !frame_->IsIconized()) {
    settings::set_number("window/width", frame_->GetSize().x);
    settings::set_number("window/height", frame_->GetSize().y);
  }
  frame_->Hide();
  tasks_.reset();
  withdraw_notification();
  tray_.reset();
  set_menus(frame_, {});
  history_.clear();
  for (Page& page : pages_) retire(page);
  pages_.clear();
  destroy_retired();
  closed_();
  messages_.reset();
  frame_->Destroy();
  return true;
}

bool MainWindow::handle_key(const wxKeyEvent& event) {
  if (Dialog::any_open() || history_.empty()) return false;
  const int key = event.GetKeyCode();
  if (frame_->IsFullScreen() && (key == WXK_ESCAPE || key == WXK_F11)) {
    set_full_screen(false);
    return true;
  }
  if (key == WXK_TAB && event.ControlDown()) {
    show_neighbour(event.ShiftDown() ? -1 : 1);
    return true;
  }
  if (press_menu_key(frame_, event)) return true;
  Screen& screen = *find_page(history_.back())->screen;
  if (screen.on_key(event)) return true;
  if (key != WXK_ESCAPE || !screen.is_a_detour()) return false;
  tasks_->later([this] { leave_screen(); });
  return true;
}

void MainWindow::set_status(const std::string& who, const std::string& state, Tone tone) {
  sidebar_->set_status(who, state, tone);
}

void MainWindow::announce_about(const std::string& key, const std::string& text, Tone tone,
                                Action open) {
  if (text.empty()) return messages_->clear();
  messages_->announce(text, tone, key, is_showing(key) ? Action() : std::move(open));
  if (sidebar_form_ != Sidebar::Form::Whole && !history_.empty() &&
      find_page(history_.back())->screen->take_message(text)) {
    messages_->dismiss();
  }
}

void MainWindow::notify(const std::string& title, const std::string& text, Action action) {
  if (wxTheApp->IsActive() && frame_->IsShown() && !frame_->IsIconized()) return;
  frame_->RequestUserAttention();
  withdraw_notification();
  const wxLogNull quiet;  // A desktop without notifications is no fault.
  notification_ = std::make_unique<wxNotificationMessage>(to_wx(title), to_wx(text), frame_);
  notification_->Bind(wxEVT_NOTIFICATION_MESSAGE_CLICK,
                      [this, action = std::move(action)](wxCommandEvent&) {
                        tray_->bring_window_back();
                        tasks_->later(action);
                      });
  if (!notification_->Show()) notification_.reset();
}

// On Windows a notification that was never closed keeps the program running.
void MainWindow::withdraw_notification() {
  const wxLogNull quiet;
  if (notification_) notification_->Close();
  notification_.reset();
}

void MainWindow::set_full_screen(bool full) {
  shape_sidebar(full);
  frame_->ShowFullScreen(full);
}

void MainWindow::toggle_sidebar() {
  settings::set_flag(kSidebarSetting, !settings::flag(kSidebarSetting, true));
  shape_sidebar(frame_->IsFullScreen());
}

void MainWindow::shape_sidebar(bool is_full_screen) {
  using enum Sidebar::Form;
  sidebar_form_ = is_full_screen ? Hidden : settings::flag(kSidebarSetting, true) ? Whole : Folded;
  sidebar_->set_form(sidebar_form_);
  messages_->move_to(sidebar_form_ == Whole ? sidebar_->message_place() : top_messages_);
  keep_focus();
}

// A control that is hidden or destroyed takes the focus along, and then no key reaches the frame.
void MainWindow::keep_focus() {
  const wxWindow* const focus = focus_within(frame_);
  const bool is_lost =
      focus == nullptr || focus == frame_ || !focus->IsShownOnScreen() || !focus->IsEnabled();
  if (is_lost && !history_.empty() && frame_->IsActive() && !Dialog::any_open())
    find_page(history_.back())->box.focus();
}

void MainWindow::tick() {
  for (const Section& section : sections_)
    sidebar_->update(section.key, section.title, section.badge ? section.badge() : 0);
  for (const Page& page : pages_) {
    if (find_section(page.key) == nullptr)
      sidebar_->update(page.key, page.screen->title(), page.screen->badge());
  }
  if (!history_.empty()) {
    const wxString title = to_wx(find_page(history_.back())->screen->title() + " – Sakkok");
    if (frame_->GetTitle() != title) frame_->SetTitle(title);
  }
  refresh_menu_states(frame_);
  keep_focus();
  if (!Dialog::any_open()) destroy_retired();
}

// A screen and its controls go together, or a late mouse event would reach a screen that is gone.
void MainWindow::destroy_retired() {
  for (Page& page : std::exchange(retired_, {})) {
    page.screen.reset();
    page.box.window()->Destroy();
  }
}

}  // namespace sakkok::gui
