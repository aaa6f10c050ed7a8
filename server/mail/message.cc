#include "server/mail/message.h"

#include <fmt/chrono.h>

#include "base/crypto/base64.h"

namespace sakkok::server {
namespace {

// RFC 2047: short words, each of whole letters.
std::string encoded_words(std::string_view text) {
  constexpr std::size_t kBytesInAWord = 39;
  std::string words;
  while (!text.empty()) {
    std::size_t size = std::min(text.size(), kBytesInAWord);
    while (size > 1 && size < text.size() &&
           (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U)
      --size;
    words += fmt::format("{}=?UTF-8?B?{}?=", words.empty() ? "" : "\r\n ",
                         to_base64(text.substr(0, size)));
    text.remove_prefix(size);
  }
  return words;
}

std::string encoded_body(std::string_view text) {
  constexpr std::size_t kBytesInALine = 57;
  std::string bytes;
  for (const char mark : text) bytes += mark == '\n' ? std::string("\r\n") : std::string(1, mark);
  std::string lines;
  for (std::size_t at = 0; at < bytes.size(); at += kBytesInALine)
    lines += to_base64(std::string_view(bytes).substr(at, kBytesInALine)) + "\r\n";
  return lines;
}

}  // namespace

std::string mail_message(const Letter& letter, const std::string& sender) {
  return fmt::format(
      "Date: {:%a, %d %b %Y %H:%M:%S} +0000\r\n"
      "From: {} <{}>\r\n"
      "To: {} <{}>\r\n"
      "Subject: {}\r\n"
      "Message-ID: <{}{}>\r\n"
      "Auto-Submitted: auto-generated\r\n"
      "MIME-Version: 1.0\r\n"
      "Content-Type: text/plain; charset=utf-8\r\n"
      "Content-Transfer-Encoding: base64\r\n"
      "\r\n{}",
      fmt::gmtime(std::chrono::system_clock::to_time_t(letter.time)),
      encoded_words(letter.sender_name), sender, encoded_words(letter.recipient_name),
      letter.recipient, encoded_words(letter.subject), letter.id, sender.substr(sender.find('@')),
      encoded_body(letter.body));
}

}  // namespace sakkok::server
