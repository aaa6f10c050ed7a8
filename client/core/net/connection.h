#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/net/link_status.h"
#include "client/core/net/subscription.h"
#include "proto/invitation/invitation.h"
#include "proto/plain.h"

namespace sakkok::client {

class Link;

struct ConnectionOptions {
  // How long a request is tried again while the server is away.
  Millis patience = std::chrono::seconds(15);
  // Of refusals. By default, the language of the calling thread.
  std::optional<Language> language;
};

struct CallOptions {
  // Makes call() throw at once. The server may have acted all the same.
  std::stop_token stop;
  // Instead of the connection's.
  std::optional<Millis> patience;
  // How long a server that is alive may work on one try.
  Millis timeout = std::chrono::minutes(2);
};

using OnError = std::function<void(const Error&)>;
// Without an error when the server ended the stream because there is no more to tell.
using OnStreamEnd = std::function<void(const std::optional<Error>&)>;

// 128 random bits, in hexadecimal.
std::string new_request_id();

// One account's line to a club. Thread-safe. It connects when first used, and again whenever
// needed. Callbacks run on the network thread: see network_thread.h.
class Connection {
 public:
  explicit Connection(Invitation invitation, ConnectionOptions options = {});

  // With the fingerprint, once a certificate has been seen, and with where a search has found it.
  Invitation invitation() const;
  // Another place where the same server may be. The pin and the token stay.
  void add_address(const std::string& address);

  std::string token() const;
  void set_token(std::string token);

  LinkStatus status() const;
  // Tells the present status, and then each change.
  Subscription observe(std::function<void(const LinkStatus&)> on_status);

  // Waits for the answer, or throws Error. A request that changes something gets an id if it has
  // none, and keeps it in each retry, so it takes effect once. Not for the network thread.
  template <typename Rpc>
  typename Rpc::Response call(typename Rpc::Request request = {}, const CallOptions& options = {}) {
    static_assert(!Rpc::kStreams);
    return api::decode<typename Rpc::Response>(call_bytes(Rpc::kPath, seal(request), options));
  }

  // As call(), without waiting.
  template <typename Rpc>
  Subscription send(typename Rpc::Request request,
                    std::function<void(typename Rpc::Response)> on_answer, const OnError& on_error,
                    const CallOptions& options = {}) {
    static_assert(!Rpc::kStreams);
    return send_bytes(Rpc::kPath, seal(request), decoding(std::move(on_answer)), on_error, options);
  }

  // Opens a stream, and opens it again after every outage, however long. make_request is asked
  // each time, so that it can say where to resume. An Error that on_message throws ends the stream.
  template <typename Rpc>
  Subscription watch(std::function<typename Rpc::Request()> make_request,
                     std::function<void(typename Rpc::Response)> on_message,
                     const OnStreamEnd& on_end) {
    static_assert(Rpc::kStreams);
    return watch_bytes(
        Rpc::kPath, [make = std::move(make_request)] { return api::encode(make()); },
        decoding(std::move(on_message)), on_end);
  }

  // The same three without types. `path` must outlive the request.
  using OnBytes = std::function<void(std::string_view)>;
  std::string call_bytes(std::string_view path, std::string request, const CallOptions& options);
  Subscription send_bytes(std::string_view path, std::string request, OnBytes on_answer,
                          OnError on_error, const CallOptions& options);
  Subscription watch_bytes(std::string_view path, std::function<std::string()> make_request,
                           OnBytes on_message, OnStreamEnd on_end);

 private:
  template <typename Request>
  static std::string seal(Request& request) {
    if constexpr (requires { request.request_id; }) {
      if (request.request_id.empty()) request.request_id = new_request_id();
    }
    return api::encode(request);
  }

  template <typename Message>
  static OnBytes decoding(std::function<void(Message)> handler) {
    return [handler = std::move(handler)](std::string_view bytes) {
      handler(api::decode<Message>(bytes));
    };
  }

  std::shared_ptr<Link> link_;
  ConnectionOptions options_;
};

}  // namespace sakkok::client
