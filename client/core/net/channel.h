#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/net/network_thread.h"

// The client's only contact with gRPC: bytes to one address, tried once. For Connection's use, on
// the network thread.
namespace sakkok::client {

struct Envelope {
  std::string_view path;
  std::string body;
  std::string token;
  Language language = Language::English;
  std::optional<Millis> timeout;  // none for a stream
};

// How one try ended. With neither field set, it went well.
struct Ending {
  bool lost = false;  // no word from the server: it may or may not have acted
  std::optional<Error> refusal;
};

// How soon a silent server is given up. When it may be found elsewhere, it is within 4 s.
enum class Keepalive { Usual, Quick };

class Channel {
 public:
  // Is shown the fingerprint of the server's certificate, on any thread.
  using Trust = std::function<bool(const std::string& fingerprint)>;
  using OnMessage = std::function<void(std::string_view)>;
  using OnEnd = std::function<void(const Ending&)>;

  // Reports a channel that is ready, or null.
  static void open(const std::string& address, Keepalive keepalive, Trust trust,
                   const std::function<void(std::shared_ptr<Channel>)>& on_done);

  virtual ~Channel() = default;
  virtual bool is_ready() const = 0;

  // Both return what cancels them. on_end comes exactly once, and last.
  virtual Task call(const Envelope& envelope, OnMessage on_message, OnEnd on_end) = 0;
  virtual Task stream(const Envelope& envelope, OnMessage on_message, OnEnd on_end) = 0;
};

}  // namespace sakkok::client
