#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/mail/mailer.h"

namespace sakkok::server {

// The calls of mail.proto.
class MailService {
 public:
  // The two functions give the club's addresses of the moment.
  MailService(const Context& context, const std::filesystem::path& data_folder,
              std::function<std::string()> invitation, std::function<std::string()> web_address);

  // Once every service has its calls, as the letters are made from their answers.
  void start();

 private:
  api::MailStatus status(Snapshot& snapshot) const;
  Job prepare_update(const Caller& caller, const api::UpdateMailRequest& request);
  void send_test(const api::SendTestMailRequest& request) const;
  std::function<api::MailSlipsResponse(Transaction&)> prepare_slips(
      const api::MailSlipsRequest& request) const;

  Context context_;
  MailSecrets secrets_;
  Mailer mailer_;
};

}  // namespace sakkok::server
