#pragma once

#include <optional>
#include <string>

#include "proto/invitation/invitation.h"

namespace sakkok::client {

// What this user's window and sakkctl both remember between runs. It is kept in settings_folder(),
// for the owner alone; on Windows the token is in the credential store.
struct SavedLogin {
  Invitation server;  // with the pin
  std::string login;
  std::string token;  // empty when logged out

  bool operator==(const SavedLogin&) const = default;
};

// Nothing when no server is saved. Throws an Error when the file is damaged, as going on without
// it would drop the pin.
std::optional<SavedLogin> load_login();
void save_login(const SavedLogin& saved);
void forget_login();
// For a server that has moved. It does nothing if another club is saved, or none.
void save_addresses(const Invitation& server);

}  // namespace sakkok::client
