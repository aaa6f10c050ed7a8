// What each kind of mail says.
#pragma once

#include <functional>
#include <string>
#include <variant>

#include "server/mail/secrets.h"
#include "server/mail/smtp.h"
#include "server/rpc/router.h"

namespace sakkok::server {

// What it was to tell is no longer so, or no longer wanted.
struct Obsolete {};
struct NotYet {
  WallTime until;
};
using Draft = std::variant<Letter, Obsolete, NotYet, db::MailFailure>;

struct LetterWriter {
  const Router& router;
  const MailSecrets& secrets;
  // The club's addresses of the moment.
  std::function<std::string()> invitation;
  std::function<std::string()> web_address;

  // From how things stand now, in the member's language.
  Draft write(Snapshot& snapshot, const db::QueuedMail& mail) const;
};

// In the current language.
Letter test_letter(Snapshot& snapshot, const std::string& recipient);

}  // namespace sakkok::server
