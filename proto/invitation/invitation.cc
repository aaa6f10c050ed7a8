#include "proto/invitation/invitation.h"

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "proto/wire.h"

namespace sakkok {
namespace {

constexpr std::string_view kScheme = "sakk://";
constexpr std::size_t kFingerprintLength = 64;
constexpr std::size_t kMaxHostLength = 253;
constexpr std::string_view kHexDigits = "0123456789abcdef";
constexpr std::string_view kHostLetters = "abcdefghijklmnopqrstuvwxyz0123456789.-_";
constexpr std::string_view kIpv6Letters = "0123456789abcdef:.";
constexpr std::string_view kSpaces = " \t\r\n";
// What a mail program leaves where it breaks a line: a soft break's '=', and a reply's '>'.
constexpr std::string_view kLineBreakLitter = " \t\r\n=>";
// Soft hyphen, zero-width space, direction marks, word joiner, byte order mark, no-break space.
constexpr std::array<std::string_view, 7> kInvisibles = {"\u00AD", "\u200B", "\u200E", "\u200F",
                                                         "\u2060", "\uFEFF", "\u00A0"};

bool is_one_of(char letter, std::string_view letters) {
  return letters.find(letter) != std::string_view::npos;
}

bool consists_of(std::string_view text, std::string_view letters) {
  return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

std::string_view trimmed(std::string_view text, std::string_view litter) {
  text.remove_prefix(std::min(text.find_first_not_of(litter), text.size()));
  return text.substr(0, text.find_last_not_of(litter) + 1);
}

// In lower case, percent-decoded, and without what cannot be seen.
std::string plain_link(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    auto byte = static_cast<unsigned char>(text[at]);
    const bool is_escape = byte == '%' && at + 2 < text.size();
    if (const auto decoded =
            is_escape ? to_number<unsigned char>(text.substr(at + 1, 2), 16) : std::nullopt) {
      byte = *decoded;
      at += 2;
    }
    plain += static_cast<char>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    for (const std::string_view invisible : kInvisibles) {
      if (plain.ends_with(invisible)) plain.resize(plain.size() - invisible.size());
    }
  }
  return plain;
}

std::string read_address(std::string_view text) {
  const bool bracketed = text.starts_with('[');
  const std::size_t colon = text.find(':', bracketed ? text.find(']') : 0);
  const std::string_view host = text.substr(0, colon);
  const bool good_host =
      bracketed ? host.ends_with(']') && consists_of(host.substr(1, host.size() - 2), kIpv6Letters)
                : consists_of(host, kHostLetters);
  if (!good_host || host.size() > kMaxHostLength) {
    throw Error(Cause::BadInput,
                tr("This is neither an invitation nor a server's address. An invitation starts "
                   "with sakk://, and an address looks like 192.168.1.10:7255."));
  }
  const int port = colon == std::string_view::npos
                       ? api::kDefaultPort
                       : to_number<std::uint16_t>(text.substr(colon + 1)).value_or(0);
  if (port == 0) {
    throw Error(Cause::BadInput, tr("The port after {} must be a number from 1 to 65535.", host));
  }
  return fmt::format("{}:{}", host, port);
}

std::vector<std::string> read_addresses(std::string_view text) {
  std::vector<std::string> addresses;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(',', start), text.size());
    addresses.push_back(read_address(trimmed(text.substr(start, end - start), " /")));
    start = end + 1;
  }
  if (addresses.size() > kMostAddresses) {
    throw Error(Cause::TooMuch, tr("An invitation can hold at most {} addresses.", kMostAddresses));
  }
  return addresses;
}

// Empty unless the text starts with exactly one fingerprint. OpenSSL prints them with colons.
std::string read_fingerprint(std::string_view text) {
  std::string digits;
  for (const char letter : text) {
    if (is_one_of(letter, kHexDigits)) {
      digits += letter;
    } else if (digits.size() >= kFingerprintLength ||
               (letter != ':' && !is_one_of(letter, kLineBreakLitter))) {
      break;
    }
  }
  return digits.size() == kFingerprintLength ? digits : "";
}

}  // namespace

Invitation parse_invitation(std::string_view text) {
  const std::string plain = plain_link(text);
  std::string_view link = trimmed(plain, kSpaces);
  // The last one, because a link's caption comes before its target, and may be shortened.
  const std::size_t scheme = link.rfind(kScheme);
  if (scheme != std::string_view::npos) link.remove_prefix(scheme + kScheme.size());
  for (const std::string_view mistaken : {"http://", "https://"}) {
    if (link.starts_with(mistaken)) link.remove_prefix(mistaken.size());
  }

  const std::size_t hash = link.find('#');
  if (scheme == std::string_view::npos && hash == std::string_view::npos) {
    return {.addresses = read_addresses(link)};
  }
  std::string fingerprint =
      hash == std::string_view::npos ? "" : read_fingerprint(link.substr(hash + 1));
  if (fingerprint.empty()) {
    throw Error(Cause::BadInput,
                tr("The invitation is incomplete or damaged: it must end in # and 64 letters and "
                   "digits. Copy the whole of it again."));
  }
  std::string addresses(link.substr(0, hash));
  std::erase_if(addresses, [](char letter) { return is_one_of(letter, kLineBreakLitter); });
  return {.addresses = read_addresses(addresses), .fingerprint = std::move(fingerprint)};
}

std::string format_invitation(const Invitation& invitation) {
  std::string addresses;
  for (const std::string& address : invitation.addresses) {
    addresses += (addresses.empty() ? "" : ",") + address;
  }
  if (invitation.fingerprint.empty()) return addresses;
  return fmt::format("{}{}/#{}", kScheme, addresses, invitation.fingerprint);
}

}  // namespace sakkok
