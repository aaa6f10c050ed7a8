#include "server/rpc/fields.h"

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

std::string within_length(std::string text, std::string_view what, std::size_t longest) {
  if (count_characters(text) > longest)
    throw Error(Cause::TooMuch, tr("{0}: at most {1} characters are allowed.", what, longest));
  return text;
}

std::string not_empty(std::string text, std::string_view what) {
  if (text.empty()) throw Error(Cause::BadInput, tr("{}: this must not be empty.", what));
  return text;
}

}  // namespace

std::string optional_line(std::string_view text, std::string_view what, std::size_t longest) {
  return within_length(tidy_text(text), what, longest);
}

std::string required_line(std::string_view text, std::string_view what, std::size_t longest) {
  return not_empty(optional_line(text, what, longest), what);
}

std::string required_text(std::string_view text, std::string_view what) {
  return not_empty(within_length(tidy_lines(text), what, limits::kText), what);
}

void check_range(double number, std::string_view what, int least, int most) {
  if (number >= least && number <= most) return;
  throw Error(Cause::BadInput, tr("{0}: this must be between {1} and {2}.", what, least, most));
}

void check_port(int port) {
  constexpr int kHighestPort = 65535;
  check_range(port, tr("Port"), 1, kHighestPort);
}

void check_request_id(std::string_view id) {
  if (id.empty() || id.size() > limits::kRequestIdBytes) {
    throw Error(Cause::BadInput,
                tr("A request that changes something needs a request_id of 1 to {} bytes.",
                   limits::kRequestIdBytes));
  }
}

int page_size(const api::Page& page) {
  constexpr int kUsualPageSize = 100;
  return page.size <= 0 ? kUsualPageSize : std::min(page.size, limits::kPageSize);
}

std::int64_t page_token(const api::Page& page) {
  const auto number = page.token.empty() ? 0 : to_number<std::int64_t>(page.token).value_or(-1);
  if (number < 0) {
    throw Error(Cause::BadInput, tr("The page token is not one that this list gave."));
  }
  return number;
}

}  // namespace sakkok::server
