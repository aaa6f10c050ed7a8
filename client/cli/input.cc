#include "client/cli/input.h"

#include <iostream>
#include <optional>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "client/cli/console.h"

namespace sakkok::cli {
namespace {

// The next line of standard input, as any editor or shell writes it.
std::optional<std::string> read_line() {
  std::string line;
  if (!std::getline(std::cin, line)) return std::nullopt;
  if (line.ends_with('\r')) line.pop_back();
  return line.empty() ? line : decode_text(line);
}

}  // namespace

std::string read_input(std::size_t most_bytes) {
  std::string bytes(most_bytes, '\0');
  std::cin.read(bytes.data(), std::ssize(bytes));
  bytes.resize(static_cast<std::size_t>(std::cin.gcount()));
  return bytes;
}

std::string read_secret(const std::string& what) {
  if (input_is_terminal()) {
    write_text(Stream::Errors, what + ": ");
    return read_hidden_line();
  }
  if (std::optional<std::string> line = read_line()) return std::move(*line);
  throw Error(Cause::BadInput, tr("Standard input lacks a line for this: {}.", what));
}

std::string read_new_password() {
  std::string password = read_secret(tr("New password"));
  if (input_is_terminal() && read_secret(tr("New password again")) != password) {
    throw Error(Cause::BadInput, tr("The two passwords differ."));
  }
  return password;
}

}  // namespace sakkok::cli
