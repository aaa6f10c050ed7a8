#include "client/core/views/entrance.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "base/unicode/text.h"

namespace sakkok::client {

SetupFile parse_setup_file(std::string_view bytes) {
  std::istringstream text(decode_text(bytes));
  std::vector<std::string> lines;
  for (std::string line; std::getline(text, line);) {
    if (line = tidy_text(line); !line.empty()) lines.push_back(line);
  }
  if (lines.size() != 2) {
    throw Error(Cause::BadInput, tr("The set-up file must have two lines: the invitation, and "
                                    "then the one-time code."));
  }
  return {parse_invitation(lines[0]), lines[1]};
}

Approach plan_approach(const Invitation& given, const std::optional<SavedLogin>& saved) {
  Approach approach{.server = given};
  if (!saved) return approach;
  const bool is_saved_address =
      std::ranges::find_first_of(given.addresses, saved->server.addresses) != given.addresses.end();
  if (given.fingerprint.empty()) {
    approach.server.fingerprint = saved->server.fingerprint;
    approach.may_be_another_club = !is_saved_address;
  }
  if (approach.server.fingerprint == saved->server.fingerprint) {
    approach.login = saved->login;
    approach.token = saved->token;
  } else {
    approach.replaces_pin = is_saved_address;
  }
  return approach;
}

void check_repeated_password(std::string_view password, std::string_view repeated) {
  if (password == repeated) return;
  throw Error(Cause::BadInput, tr("The two passwords differ. Type the same one twice."));
}

}  // namespace sakkok::client
