#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "server/runtime/time_source.h"

namespace sakkok::server {

// docs/web.md lists them. A whole hall may stand behind one address.
namespace web_limits {
constexpr unsigned kConnections = 4000;
constexpr std::size_t kHeaderBytes = 16 << 10;
constexpr std::size_t kBodyBytes = 8 << 10;
constexpr int kRequestsPerSecond = 5000;  // of one address
// To send a request, and again to take its answer.
constexpr auto kClientTime = std::chrono::seconds(20);
}  // namespace web_limits

struct HttpFields : std::map<std::string, std::string, std::less<>> {
  // Empty if there is none.
  std::string text(std::string_view name) const {
    const auto found = find(name);
    return found == end() ? "" : found->second;
  }
};

struct HttpRequest {
  std::string method;
  std::string path;
  HttpFields headers;  // with their names in small letters
  HttpFields query;
  HttpFields form;
};

struct HttpResponse {
  int status = 200;
  HttpFields headers;
  std::string body;
};

// For any thread, at any later time. Only the first answer counts.
using Respond = std::function<void(const HttpResponse&)>;

// The one wrapper around libmicrohttpd. All connections share one thread.
class HttpServer {
 public:
  // It must neither block nor throw.
  using Handler = std::function<void(HttpRequest, Respond)>;

  // Listens on HOST:PORT, or throws an Error that says why it cannot.
  HttpServer(const std::string& address, const TimeSource& time, Handler handler);
  ~HttpServer();
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;

  int port() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

std::string gzip(std::string_view bytes);

}  // namespace sakkok::server
