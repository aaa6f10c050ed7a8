#include "client/core/session/saved_login.h"

#include <sstream>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "client/core/session/token_store.h"

namespace sakkok::client {
namespace {

// Two lines: the invitation and the login.
std::filesystem::path login_file() { return settings_folder() / "server.txt"; }

void write_login_file(const Invitation& server, const std::string& login) {
  write_file(login_file(), format_invitation(server) + "\n" + login + "\n", Readers::OwnerOnly);
}

}  // namespace

std::optional<SavedLogin> load_login() {
  std::error_code ignored;
  if (!std::filesystem::exists(login_file(), ignored)) return std::nullopt;
  std::istringstream lines(read_file(login_file()));
  std::string invitation;
  SavedLogin saved{.token = load_token()};
  std::getline(lines, invitation);
  std::getline(lines, saved.login);
  if (saved.login.ends_with('\r')) saved.login.pop_back();
  try {
    saved.server = parse_invitation(invitation);
  } catch (const Error&) {
    saved.server = {};
  }
  if (saved.server.fingerprint.empty()) {
    throw Error(Cause::BadInput, tr("{} is damaged. Connect again with the club's invitation.",
                                    path_to_utf8(login_file())));
  }
  return saved;
}

void save_login(const SavedLogin& saved) {
  create_private_folder(settings_folder());
  // In this order, so that a crash in between cannot leave one club's token with another's address.
  save_token("");
  write_login_file(saved.server, saved.login);
  save_token(saved.token);
}

void save_addresses(const Invitation& server) {
  const std::optional<SavedLogin> saved = load_login();
  if (saved && saved->server.fingerprint == server.fingerprint && saved->server != server)
    write_login_file(server, saved->login);
}

void forget_login() {
  save_token("");
  std::error_code ignored;
  std::filesystem::remove(login_file(), ignored);
}

}  // namespace sakkok::client
