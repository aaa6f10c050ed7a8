#pragma once

#include <string>
#include <string_view>
#include <vector>

// The terminal, in UTF-8 on every system.
namespace sakkok::cli {

// Without the program's name.
std::vector<std::string> command_line_words(int argc, char** argv);

enum class Stream { Output, Errors };
// At once, so that a program that reads a pipe sees each line as it comes.
void write_text(Stream stream, std::string_view text);

bool input_is_terminal();
// One line from the terminal, which does not show it.
std::string read_hidden_line();

}  // namespace sakkok::cli
