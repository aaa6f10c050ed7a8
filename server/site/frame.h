// What stands around every page.
#pragma once

#include <string>

#include "documents/html.h"
#include "server/site/web_file.h"

namespace sakkok::server {

struct Frame {
  std::string title;
  std::string club;
  // From the page to the site's root, such as "../../". Every link is relative, so the site works
  // in any folder and behind any proxy.
  std::string root;
  // Where the club's name leads, if anywhere, and the same page in the other language.
  std::string home;
  std::string translation;
  Delivery delivery = Delivery::Saved;
  bool has_boards = false;
};

// The script replaces each of `main`'s elements alone when it changes, and leaves the others be.
std::string framed(const Frame& frame, const Html& main);

// A page that only says why there is no other.
std::string message_page(const std::string& root, const std::string& message,
                         const std::string& way_back = {});

}  // namespace sakkok::server
