#pragma once

#include <filesystem>

#include "server/accounts/login_throttle.h"
#include "server/rpc/context.h"

namespace sakkok::server {

// The calls of the Accounts service by which a member gets in and out.
class LoginService {
 public:
  // While the club has no account, the code for its first administrator is in `setup_code_file`.
  LoginService(const Context& context, std::filesystem::path setup_code_file);

  // Empty if the club was set up when the server started.
  const std::string& setup_code() const { return setup_code_; }

 private:
  using Opening = std::function<api::Session(Transaction&)>;

  Opening set_up(const Caller& caller, const api::SetUpRequest& request);
  Opening log_in(const Caller& caller, std::string_view login, std::string_view password,
                 const Error& refusal);
  Opening redeem_code(const Caller& caller, const api::RedeemCodeRequest& request);
  std::function<api::Done(Transaction&)> change_password(const Caller& caller,
                                                         const api::ChangePasswordRequest& request);

  // Counts the attempt, and throws the refusal unless `is_right` says so.
  void attempt(const Caller& caller, std::string_view login, const Error& refusal,
               const std::function<bool()>& is_right);

  Context context_;
  std::filesystem::path setup_code_file_;
  std::string setup_code_;
  LoginThrottle throttle_;
};

}  // namespace sakkok::server
