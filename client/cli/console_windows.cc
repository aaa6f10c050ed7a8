#include <windows.h>
// After windows.h, which it needs.
#include <shellapi.h>

#include <array>

#include "base/system/win32.h"
#include "client/cli/console.h"

namespace sakkok::cli {
namespace {

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

}  // namespace

// argv is in the ANSI code page, which may lack the user's letters.
std::vector<std::string> command_line_words(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> words;
  for (int index = 1; index < count; ++index) words.push_back(win32::to_utf8(wide[index]));
  LocalFree(wide);
  return words;
}

// A console gets UTF-16, whatever its code page. A file or a pipe gets UTF-8.
void write_text(Stream stream, std::string_view text) {
  HANDLE handle = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  DWORD written = 0;
  if (is_console(handle)) {
    const std::wstring wide = win32::to_wide(text);
    WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
  } else {
    WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
  }
}

bool input_is_terminal() { return is_console(GetStdHandle(STD_INPUT_HANDLE)); }

std::string read_hidden_line() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD mode = 0;
  GetConsoleMode(input, &mode);
  SetConsoleMode(input, mode & ~ENABLE_ECHO_INPUT);
  std::array<wchar_t, 1024> buffer{};
  DWORD length = 0;
  ReadConsoleW(input, buffer.data(), static_cast<DWORD>(buffer.size()), &length, nullptr);
  SetConsoleMode(input, mode);
  write_text(Stream::Errors, "\n");
  const std::wstring_view line(buffer.data(), length);
  return win32::to_utf8(line.substr(0, line.find_first_of(L"\r\n")));
}

}  // namespace sakkok::cli
