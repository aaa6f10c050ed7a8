#pragma once

#include <algorithm>
#include <functional>

#include "api/common.h"

// Checks on the fields of requests. `what` is the field's translated name, for the refusal.
namespace sakkok::server {

// Tidied, and refused when too long.
std::string optional_line(std::string_view text, std::string_view what, std::size_t longest);
// Also refused when empty.
std::string required_line(std::string_view text, std::string_view what, std::size_t longest);
// As required_line, but it may have several lines.
std::string required_text(std::string_view text, std::string_view what);

// Both ends are allowed.
void check_range(double number, std::string_view what, int least, int most);
void check_port(int port);

void check_request_id(std::string_view id);

int page_size(const api::Page& page);
// A token is a number, whose meaning is the list's own. The first page has 0.
std::int64_t page_token(const api::Page& page);

// For a list that was read with one item more than the page holds, if there was one. Returns the
// next page's token, which is the key of the last item that stays.
template <typename Item, typename Key>
std::string drop_extra_item(std::vector<Item>& items, const api::Page& page, Key key) {
  if (std::ssize(items) <= page_size(page)) return {};
  items.pop_back();
  return std::to_string(static_cast<std::int64_t>(std::invoke(key, items.back())));
}

// Cuts a whole list down to the page, and returns the next page's token.
template <typename Item>
std::string keep_page(std::vector<Item>& items, const api::Page& page) {
  const std::int64_t start = std::min<std::int64_t>(page_token(page), std::ssize(items));
  const std::int64_t end = std::min<std::int64_t>(start + page_size(page), std::ssize(items));
  std::string next = end < std::ssize(items) ? std::to_string(end) : "";
  items.erase(items.begin() + end, items.end());
  items.erase(items.begin(), items.begin() + start);
  return next;
}

}  // namespace sakkok::server
