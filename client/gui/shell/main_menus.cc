// What the main window's menus hold. menu_bar.cc turns them into the system's.
#include <wx/frame.h>

#include "base/translate.h"
#include "base/version.h"
#include "client/gui/common/dialog.h"
#include "client/gui/shell/language.h"
#include "client/gui/shell/main_window.h"
#include "client/gui/shell/menu_bar.h"

namespace sakkok::gui {
namespace {

void show_about() {
  Dialog dialog(tr("About Sakkok"));
  dialog.body().title(fmt::format("Sakkok {}", version()));
  dialog.body().paragraph(
      tr("QUAD, DUAL, STAR and PAIR chess were invented by Nagy Sándor (Debrecen, 2010). This is "
         "an independent program, and free software under the MIT licence."));
  dialog.run();
}

}  // namespace

std::vector<Menu> MainWindow::own_menus() {
  const auto speak = [this](std::string name, std::optional<Language> language) {
    return Command{.text = std::move(name),
                   .action =
                       [this, language] {
                         choose_language(language);
                         switch_language();
                       },
                   .checked = [language] { return chosen_language() == language; }};
  };
  const auto shown = [this] { return history_.back(); };
  return {
      {tr("&File"),
       {{tr("&Close this screen") + "\tCtrl+W", [this] { leave_screen(); },
         [=, this] {
           return history_.size() > 1 || (!history_.empty() && find_section(shown()) == nullptr);
         }},
        {tr("E&xit"), [this] { close_frame(true); }}}},
      {tr("&View"),
       {{tr("&Back") + "\tAlt+Left", [this] { go_back(); }, [this] { return history_.size() > 1; }},
        {tr("&Full screen") + "\tF11", [this] { set_full_screen(!frame_->IsFullScreen()); }},
        {.text = tr("Si&debar") + "\tF9",
         .action = [this] { toggle_sidebar(); },
         .checked = [this] { return sidebar_form_ == Sidebar::Form::Whole; }},
        {tr("&Recent messages…"), [this] { messages_->show_recent(); }},
        {},
        speak(tr("The &system's language"), std::nullopt),
        speak("&Magyar", Language::Hungarian),
        speak("&English", Language::English)}},
      {tr("&Help"),
       {{tr("&Help for this screen") + "\tF1",
         [=, this] { show_help(find_page(shown())->screen->help_topic()); }},
        {tr("&About Sakkok"), show_about}}},
  };
}

void MainWindow::refresh_menus() {
  std::vector<Menu> menus = own_menus();
  if (Tray::is_offered()) {
    merge_menus(menus, {{tr("&File"),
                         {{.text = tr("Stay in the &tray when closed"),
                           .action = [this] { tray_->set_wanted(!tray_->is_wanted()); },
                           .checked = [this] { return tray_->is_wanted(); }}}}});
  }
  merge_menus(menus, contents_.menus());
  if (!history_.empty()) merge_menus(menus, find_page(history_.back())->screen->menus());
  set_menus(frame_, menus);
}

}  // namespace sakkok::gui
