#include "client/gui/shell/language.h"

#include <wx/utils.h>

#include "base/system/language.h"
#include "client/gui/common/settings.h"
#include "client/gui/common/text.h"

namespace sakkok::gui {

std::optional<Language> chosen_language() {
  const std::string tag = settings::text("language");
  if (tag.empty()) return std::nullopt;
  return language_from_tag(tag);
}

void choose_language(std::optional<Language> language) {
  settings::set_text("language", language ? language_tag(*language) : "");
  apply_language();
}

void apply_language() {
  // Linux desktops name the language of messages in LANGUAGE.
  wxString desktop;
  const bool is_named = wxGetEnv("LANGUAGE", &desktop) && !desktop.empty();
  set_language(chosen_language().value_or(is_named ? language_from_tag(from_wx(desktop))
                                                   : system_language()));
}

}  // namespace sakkok::gui
