#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sakkok {

// The first release refuses an invitation with more.
constexpr std::size_t kMostAddresses = 8;

// Where a club's server is, and how to recognise it: sakk://HOST:PORT,HOST:PORT/#FINGERPRINT
struct Invitation {
  // Each is HOST:PORT, with an IPv6 host in brackets. They are one server's, or its standbys'.
  std::vector<std::string> addresses;
  // Empty when only an address was typed: then the first certificate that is seen gets pinned.
  std::string fingerprint;

  bool operator==(const Invitation&) const = default;
};

// Reads an invitation as e-mail and chat deliver it (inside a message, wrapped, quoted or
// percent-encoded), or a bare HOST[:PORT]. An invitation whose fingerprint was cut off is refused,
// so that it never turns into trust on first use.
Invitation parse_invitation(std::string_view text);

// Without a fingerprint, the addresses alone.
std::string format_invitation(const Invitation& invitation);

// The SHA-256 of the first certificate's DER form, in lower-case hexadecimal.
std::string certificate_fingerprint(std::string_view pem);

}  // namespace sakkok
