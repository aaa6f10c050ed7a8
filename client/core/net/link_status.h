#pragma once

#include <string>

namespace sakkok::client {

enum class LinkState {
  Connecting,    // nothing has been heard yet
  Online,        // the server has answered, if only with a refusal
  Reconnecting,  // the server or its database is away; streams and retries go on by themselves
  Untrusted,     // the certificate is not the pinned one
  Outdated,      // the releases of client and server do not fit
};

struct LinkStatus {
  LinkState state = LinkState::Connecting;
  std::string reason;  // a translated sentence, in the last three states

  bool operator==(const LinkStatus&) const = default;
};

}  // namespace sakkok::client
