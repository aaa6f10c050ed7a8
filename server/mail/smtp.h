#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "db/stores/mail_store.h"

namespace sakkok::server {

struct Letter {
  std::string sender_name;
  std::string recipient_name;
  std::string recipient;
  std::string subject;
  std::string body;
  WallTime time;
  // The same for each try, so that a mailbox can tell a repeat.
  std::string id;
};

// The one wrapper around libcurl. It keeps its connection from one letter to the next.
class SmtpClient {
 public:
  SmtpClient(api::MailSettings settings, const std::string& password, std::stop_token stop = {});
  SmtpClient(const SmtpClient&) = delete;
  SmtpClient& operator=(const SmtpClient&) = delete;

  // Nothing when the server has taken it.
  std::optional<db::MailFailure> send(const Letter& letter);

 private:
  api::MailSettings settings_;
  std::stop_token stop_;
  std::shared_ptr<void> curl_;
};

// What went wrong and what to do, in the current language.
std::string failure_caption(const db::MailFailure& failure);

}  // namespace sakkok::server
