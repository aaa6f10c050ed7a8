#pragma once

#include <mutex>
#include <string>

#include "api/accounts.h"
#include "api/club.h"
#include "client/core/net/connection.h"
#include "client/core/session/saved_login.h"

namespace sakkok::client {

// A connection, and who is logged in on it. Thread-safe. What takes CallOptions waits for the
// server and throws Error.
class Session {
 public:
  explicit Session(Invitation server, ConnectionOptions options = {});

  Connection& connection() { return connection_; }

  // Needs no login. Pins the certificate on first use, and refuses a server whose release does not
  // fit. See needs_setup in the answer.
  api::ClubInfo greet(const CallOptions& options = {});

  // Four ways in. Each greets first.
  void set_up(api::SetUpRequest request, const CallOptions& options = {});
  void log_in(const std::string& login, const std::string& password,
              const CallOptions& options = {});
  void redeem_code(const std::string& login, const std::string& code, const std::string& password,
                   const CallOptions& options = {});
  // With a saved token. Throws Cause::NotLoggedIn when it has expired.
  void resume(const std::string& token, const CallOptions& options = {});

  // The token is dropped here even when the server cannot be told.
  void log_out(const CallOptions& options = {});

  // Takes a new address or invitation of the same club, once the pinned certificate has answered
  // there. The login stays.
  void move_to(const std::string& address, const CallOptions& options = {});

  // As they were at the login.
  api::ClubInfo club() const;
  api::Account account() const;

  // For save_login(). Nothing is saved unless the caller does it.
  SavedLogin saved() const;

 private:
  void enter(const api::Session& session);

  Connection connection_;
  mutable std::mutex mutex_;
  api::ClubInfo club_;
  api::Account account_;
};

}  // namespace sakkok::client
