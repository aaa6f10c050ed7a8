#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/mail.h"
#include "base/system/files.h"
#include "tests/end_to_end/harness/child_process.h"

namespace sakkok::end_to_end {

constexpr const char* kMailPassword = "levél titka";

// Makes cert.pem and key.pem for 127.0.0.1.
void make_loopback_certificate(const std::filesystem::path& folder);

// smtp_server.py, and what has come to it.
class Mailbox {
 public:
  explicit Mailbox(const std::string& security = "starttls");

  void start(const std::string& security = "starttls");
  void stop() { server_.reset(); }

  // For this server, switched on and in English.
  api::MailSettings settings() const;
  std::filesystem::path certificate_file() const { return folder_.path() / "cert.pem"; }

  std::vector<std::string> mails() const;
  // The first to this address that has the text. Throws if none comes.
  std::string await(const std::string& address, const std::string& text) const;

 private:
  TemporaryFolder folder_;
  int port_;
  std::optional<ChildProcess> server_;
};

}  // namespace sakkok::end_to_end
