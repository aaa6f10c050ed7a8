#include "tests/end_to_end/web/harness/mailbox.h"

#include <fmt/format.h>

#include <sstream>

#include "base/system/ports.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {

void make_loopback_certificate(const std::filesystem::path& folder) {
  const Outcome made =
      run_command({"/usr/bin/openssl",
                   {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256",
                    "-nodes", "-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1",
                    "-keyout", folder / "key.pem", "-out", folder / "cert.pem"}});
  if (made.exit_code != 0) throw std::runtime_error(made.errors);
}

Mailbox::Mailbox(const std::string& security) : port_(free_loopback_port()) {
  make_loopback_certificate(folder_.path());
  write_file(folder_.path() / "mails.txt", "");
  start(security);
}

void Mailbox::start(const std::string& security) {
  stop();
  server_.emplace(Command{"/usr/bin/python3",
                          {source_file("tests/end_to_end/web/harness/smtp_server.py"),
                           folder_.path(), std::to_string(port_), security}},
                  folder_.path() / "log");
  if (server_->read_line() != "ready") throw std::runtime_error(read_file(folder_.path() / "log"));
}

api::MailSettings Mailbox::settings() const {
  return {.switched_on = true,
          .host = "127.0.0.1",
          .port = port_,
          .user = "club",
          .sender = "club@example.org",
          .certificate = read_file(certificate_file()),
          .language = "en"};
}

std::vector<std::string> Mailbox::mails() const {
  std::vector<std::string> mails;
  std::istringstream all(read_file(folder_.path() / "mails.txt"));
  for (std::string mail; std::getline(all, mail, '\f') && !all.eof();) {
    std::erase(mail, '\r');
    mails.push_back(mail);
  }
  return mails;
}

std::string Mailbox::await(const std::string& address, const std::string& text) const {
  std::string found;
  const bool has_come = eventually([&] {
    for (const std::string& mail : mails()) {
      if (found.empty() && mail.starts_with("For: " + address + "\n") &&
          mail.find(text) != std::string::npos)
        found = mail;
    }
    return !found.empty();
  });
  if (!has_come)
    throw std::runtime_error(
        fmt::format("No \"{}\" for {} among:\n{}", text, address, fmt::join(mails(), "\n")));
  return found;
}

}  // namespace sakkok::end_to_end
