// The HTTP side of every answer: its headers, its version and its packing.
#pragma once

#include <string>

#include "base/translate.h"
#include "server/http/http_server.h"
#include "server/site/web_file.h"

namespace sakkok::server {

// A file as it is sent, to many.
struct PackedFile {
  explicit PackedFile(const WebFile& file);

  bool is_known_to(const HttpRequest& request) const;
  // 304 for one who has it already.
  HttpResponse answer(const HttpRequest& request, std::string_view caching) const;

  std::string_view type;
  std::string plain;
  std::string packed;
  std::string version;
};

// The page's own, or else the first that the browser asks for.
Language language_of(const HttpRequest& request);

HttpResponse redirection(const std::string& location);
HttpResponse refusal_page(const HttpRequest& request, int status, const std::string& message,
                          const std::string& way_back = {});

}  // namespace sakkok::server
