// sakk-setup.exe does the steps of the installer that need Windows' own API, and stands behind the
// Start menu's "Club invitation".
//
//   sakk-setup [--report FILE] STEP [ARGUMENT]
//
// A step that fails exits with 1, and says why in FILE (UTF-16, for NSIS) or in a message box.

#include <algorithm>
#include <functional>
#include <map>

#include "base/error.h"
#include "base/system/files.h"
#include "base/system/language.h"
#include "base/system/ports.h"
#include "base/system/win32.h"
#include "installer/windows/setup/club_service.h"
#include "installer/windows/setup/desktop.h"
#include "installer/windows/setup/folders.h"

namespace sakkok::setup {
namespace {

void require_our_program(const std::string& file) {
  const std::wstring name = win32::to_wide(file);
  std::vector<BYTE> resource(GetFileVersionInfoSizeW(name.c_str(), nullptr));
  void* value = nullptr;
  UINT length = 0;
  const bool is_ours =
      !resource.empty() &&
      GetFileVersionInfoW(name.c_str(), 0, static_cast<DWORD>(resource.size()), resource.data()) &&
      VerQueryValueW(resource.data(), L"\\StringFileInfo\\040904b0\\InternalName", &value,
                     &length) &&
      length > 0 &&
      static_cast<wchar_t*>(value) == std::wstring_view(L"sakkok-championship-system");
  if (!is_ours) throw Error(Cause::BadInput, file);
}

// PostgreSQL's initdb puts its own folder into SQL, in the wrong encoding.
void require_plain_letters(const std::string& folder) {
  if (std::ranges::any_of(folder, [](unsigned char byte) { return byte > '~'; })) {
    throw Error(Cause::BadInput, folder);
  }
}

void require_free_port(const std::string& listen) {
  const PortTrial trial = try_port(listen);
  if (trial.port == 0) throw Error(Cause::Unavailable, trial.failure);
}

// Every user can change a new folder under C:\, and so could replace the service's program.
void protect_programs(const std::string& folder) {
  claim_folder(path_from_utf8(folder),
               L"O:BAD:P(A;OICI;FA;;;SY)(A;OICI;FA;;;BA)(A;OICI;FRFX;;;BU)(A;OICI;FRFX;;;SU)");
}

void run_step(const std::vector<std::string>& words) {
  const std::map<std::string, void (*)()> plain_steps = {{"start-service", start_service},
                                                         {"stop-service", stop_service},
                                                         {"remove-service", remove_service},
                                                         {"open-club", open_club},
                                                         {"open-player", open_player}};
  const std::map<std::string, void (*)(const std::string&)> steps_with_argument = {
      {"is-ours", require_our_program},
      {"is-plain", require_plain_letters},
      {"is-trusted", [](const std::string& folder) { require_trusted(path_from_utf8(folder)); }},
      {"is-free", require_free_port},
      {"protect-programs", protect_programs},
      {"install-service", install_service}};
  if (words.size() == 1 && plain_steps.contains(words[0])) {
    plain_steps.at(words[0])();
  } else if (words.size() == 2 && steps_with_argument.contains(words[0])) {
    steps_with_argument.at(words[0])(words[1]);
  } else {
    throw Error(Cause::BadInput, win32::error_text(ERROR_BAD_ARGUMENTS));
  }
}

void report_failure(const std::string& file, const std::wstring& text) {
  if (file.empty()) {
    MessageBoxW(nullptr, text.c_str(), L"Sakkok", MB_ICONERROR);
  } else {
    write_file(path_from_utf8(file),
               {reinterpret_cast<const char*>(text.data()), text.size() * sizeof(wchar_t)});
  }
}

}  // namespace
}  // namespace sakkok::setup

// The manifest makes the arguments UTF-8.
int main(int argc, char** argv) {
  using namespace sakkok;
  set_language(system_language());
  std::vector<std::string> words(argv + 1, argv + argc);
  std::string report;
  if (words.size() >= 2 && words[0] == "--report") {
    report = words[1];
    words.erase(words.begin(), words.begin() + 2);
  }
  try {
    setup::run_step(words);
    return 0;
  } catch (const std::exception& error) {
    setup::report_failure(report, win32::to_wide(error.what()));
    return 1;
  }
}
