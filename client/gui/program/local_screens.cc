#include "client/gui/program/local_screens.h"

#include "base/translate.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/help/help.h"

namespace sakkok::gui {

std::vector<Section> local_sections(Shell& shell) {
  return {{.key = kOfflineKey,
           .title = tr("Play offline"),
           .factory = offline_screen(shell),
           .starts_group = true},
          {"analysis", tr("Analysis board"), analysis_screen(shell)},
          {kHelpKey, tr("Rules and help"), help_screen()}};
}

std::vector<Menu> local_menus(Shell& shell) {
  const auto topic = [&shell](const char* name) {
    return [&shell, name] { open_help(shell, name); };
  };
  return {{tr("&Help"),
           {{tr("The &rules"), topic("games")}, {tr("&Try the new moves"), topic("lesson-shot")}}}};
}

}  // namespace sakkok::gui
