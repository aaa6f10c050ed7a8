#include "client/core/session/session.h"

#include "base/version.h"
#include "proto/wire.h"

namespace sakkok::client {

Session::Session(Invitation server, ConnectionOptions options)
    : connection_(std::move(server), options) {}

api::ClubInfo Session::greet(const CallOptions& options) {
  api::ClubInfo info = connection_.call<api::rpc::GetClub>({}, options);
  if (api::kProtocol < info.oldest_protocol) {
    throw Error(Cause::Outdated,
                tr("This program (release {0}) is too old for the club's server (release {1}). "
                   "Install the newer release.",
                   version(), info.server_version));
  }
  if (info.protocol < api::kOldestProtocol) {
    throw Error(Cause::Outdated,
                tr("The club's server (release {1}) is too old for this program (release {0}). "
                   "Ask the club's administrator to update it.",
                   version(), info.server_version));
  }
  const std::lock_guard lock(mutex_);
  club_ = info;
  return info;
}

void Session::set_up(api::SetUpRequest request, const CallOptions& options) {
  greet(options);
  enter(connection_.call<api::rpc::SetUp>(std::move(request), options));
  greet(options);  // for the club's new name
}

void Session::log_in(const std::string& login, const std::string& password,
                     const CallOptions& options) {
  greet(options);
  enter(connection_.call<api::rpc::LogIn>({.login = login, .password = password}, options));
}

void Session::redeem_code(const std::string& login, const std::string& code,
                          const std::string& password, const CallOptions& options) {
  greet(options);
  enter(connection_.call<api::rpc::RedeemCode>({.login = login, .code = code, .password = password},
                                               options));
}

void Session::resume(const std::string& token, const CallOptions& options) {
  greet(options);
  connection_.set_token(token);
  enter({.token = token, .account = connection_.call<api::rpc::GetAccount>({}, options)});
}

void Session::log_out(const CallOptions& options) {
  try {
    connection_.call<api::rpc::LogOut>({}, options);
  } catch (const Error& error) {
    connection_.set_token("");
    if (error.cause() != Cause::NotLoggedIn) throw;
  }
  connection_.set_token("");
}

void Session::move_to(const std::string& address, const CallOptions& options) {
  Invitation place = parse_invitation(address);
  const std::string pin = connection_.invitation().fingerprint;
  if (!place.fingerprint.empty() && place.fingerprint != pin) {
    throw Error(Cause::Untrusted,
                tr("This invitation is another club's. To go there, log out first."));
  }
  Connection trial({place.addresses, pin});
  trial.call<api::rpc::GetClub>({}, options);
  place = trial.invitation();
  for (auto known = place.addresses.rbegin(); known != place.addresses.rend(); ++known)
    connection_.add_address(*known);
}

api::ClubInfo Session::club() const {
  const std::lock_guard lock(mutex_);
  return club_;
}

api::Account Session::account() const {
  const std::lock_guard lock(mutex_);
  return account_;
}

SavedLogin Session::saved() const {
  return {connection_.invitation(), account().login, connection_.token()};
}

void Session::enter(const api::Session& session) {
  connection_.set_token(session.token);
  const std::lock_guard lock(mutex_);
  account_ = session.account;
}

}  // namespace sakkok::client
