#include <unistd.h>

#include <cstdio>

#include "client/cli/console.h"

namespace sakkok::cli {

std::vector<std::string> command_line_words(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

void write_text(Stream stream, std::string_view text) {
  std::FILE* file = stream == Stream::Output ? stdout : stderr;
  std::fwrite(text.data(), 1, text.size(), file);
  std::fflush(file);
}

bool input_is_terminal() { return ::isatty(STDIN_FILENO) == 1; }

std::string read_hidden_line() {
  const char* line = ::getpass("");
  return line != nullptr ? line : "";
}

}  // namespace sakkok::cli
