#include "server/web/answers.h"

#include <algorithm>

#include "base/crypto/crypto.h"
#include "server/site/frame.h"

namespace sakkok::server {
namespace {

HttpResponse guarded_response(int status, std::string_view caching) {
  HttpResponse response{status};
  response.headers.insert(
      {{"Content-Security-Policy",
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"},
       {"Referrer-Policy", "no-referrer"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", std::string(caching)}});
  return response;
}

bool header_has(const HttpRequest& request, std::string_view name, std::string_view part) {
  return request.headers.text(name).find(part) != std::string::npos;
}

}  // namespace

PackedFile::PackedFile(const WebFile& file)
    : type(file.type),
      plain(file.content),
      packed(gzip(plain)),
      version('"' + sha256_hex(packed).substr(0, 20) + '"') {}

bool PackedFile::is_known_to(const HttpRequest& request) const {
  return header_has(request, "if-none-match", version);
}

HttpResponse PackedFile::answer(const HttpRequest& request, std::string_view caching) const {
  HttpResponse response = guarded_response(is_known_to(request) ? 304 : 200, caching);
  response.headers.insert({{"ETag", "W/" + version}, {"Vary", "Accept-Encoding"}});
  if (response.status == 304) return response;
  const bool packs = header_has(request, "accept-encoding", "gzip");
  response.headers["Content-Type"] = type;
  if (packs) response.headers["Content-Encoding"] = "gzip";
  response.body = packs ? packed : plain;
  return response;
}

Language language_of(const HttpRequest& request) {
  if (request.path.starts_with("/hu/")) return Language::Hungarian;
  if (request.path.starts_with("/en/")) return Language::English;
  const std::string wanted = request.query.contains("lang")
                                 ? request.query.text("lang")
                                 : request.headers.text("accept-language");
  return wanted.find("hu") < wanted.find("en") ? Language::Hungarian : Language::English;
}

HttpResponse redirection(const std::string& location) {
  HttpResponse response = guarded_response(303, "no-store");
  response.headers["Location"] = location;
  return response;
}

HttpResponse refusal_page(const HttpRequest& request, int status, const std::string& message,
                          const std::string& way_back) {
  std::string root;
  for (auto folders = std::ranges::count(request.path, '/'); folders > 1; --folders) root += "../";
  HttpResponse response = guarded_response(status, "no-store");
  response.headers["Content-Type"] = kHtmlType;
  response.body = message_page(root, message, way_back);
  return response;
}

}  // namespace sakkok::server
