#pragma once

#include <string>

#include "server/mail/smtp.h"

namespace sakkok::server {

// As RFC 5322 has it. Every text is in Base64, so none can add a header or end the mail.
std::string mail_message(const Letter& letter, const std::string& sender);

}  // namespace sakkok::server
