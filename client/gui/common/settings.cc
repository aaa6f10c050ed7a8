#include "client/gui/common/settings.h"

#include <wx/fileconf.h>
#include <wx/log.h>

#include "base/numbers.h"
#include "base/system/files.h"
#include "client/gui/common/text.h"

namespace sakkok::gui::settings {
namespace {

// A damaged or read-only file costs the preferences and nothing else, so wx's complaints are muted.
wxFileConfig& preferences() {
  const wxLogNull quiet;
  static wxFileConfig file({}, {}, path_to_wx(settings_folder() / "window.ini"), {},
                           wxCONFIG_USE_LOCAL_FILE, wxConvUTF8);
  file.SetExpandEnvVars(false);
  return file;
}

}  // namespace

std::string text(std::string_view key, std::string_view otherwise) {
  return from_wx(preferences().Read(to_wx(key), to_wx(otherwise)));
}

int number(std::string_view key, int otherwise) {
  return to_number<int>(text(key)).value_or(otherwise);
}

bool flag(std::string_view key, bool otherwise) { return number(key, otherwise ? 1 : 0) != 0; }

void set_text(std::string_view key, std::string_view value) {
  const wxLogNull quiet;
  std::error_code ignored;
  std::filesystem::create_directories(settings_folder(), ignored);
  preferences().Write(to_wx(key), to_wx(value));
  preferences().Flush();
}

void set_number(std::string_view key, int value) { set_text(key, std::to_string(value)); }

void set_flag(std::string_view key, bool value) { set_number(key, value ? 1 : 0); }

}  // namespace sakkok::gui::settings
