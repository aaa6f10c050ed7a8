#include "server/http/http_server.h"

#include <microhttpd.h>
#ifndef _WIN32
#include <netdb.h>
#endif

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <cctype>
#include <mutex>
#include <optional>
#include <thread>
#include <unordered_map>

#include "base/error.h"
#include "base/system/ports.h"
#include "base/translate.h"
#include "server/rpc/rate_limit.h"
#include "server/runtime/stop_signal.h"

namespace sakkok::server {
namespace {

// One request, from its first byte to its answer.
struct Exchange {
  MHD_Connection* connection = nullptr;
  HttpRequest request;
  std::size_t body_bytes = 0;
  MHD_PostProcessor* form_reader = nullptr;
  bool is_waiting = false;  // the handler has it, and its connection is suspended
  std::optional<HttpResponse> response;
};

struct Client {
  MHD_socket socket{};
  std::string address;
  // None while it waits for us.
  std::optional<Millis> deadline;
  std::shared_ptr<Exchange> exchange;
};

HttpFields fields_of(MHD_Connection* connection, MHD_ValueKind kind) {
  HttpFields fields;
  MHD_get_connection_values(
      connection, kind,
      [](void* into, MHD_ValueKind /*kind*/, const char* key, const char* value) {
        std::string name = key;
        std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::tolower(c); });
        (*static_cast<HttpFields*>(into))[name] = value != nullptr ? value : "";
        return MHD_YES;
      },
      &fields);
  return fields;
}

MHD_Result take_form_field(void* form, MHD_ValueKind /*kind*/, const char* key,
                           const char* /*file*/, const char* /*type*/, const char* /*encoding*/,
                           const char* data, std::uint64_t /*offset*/, std::size_t size) {
  if (key != nullptr && data != nullptr) (*static_cast<HttpFields*>(form))[key].append(data, size);
  return MHD_YES;
}

// This also hands over the form's last field.
void end_form(Exchange& exchange) {
  if (auto* reader = std::exchange(exchange.form_reader, nullptr))
    MHD_destroy_post_processor(reader);
}

MHD_Result send_response(MHD_Connection* connection, HttpResponse response) {
  MHD_Response* const made = MHD_create_response_from_buffer(
      response.body.size(), response.body.data(), MHD_RESPMEM_MUST_COPY);
  if (made == nullptr) return MHD_NO;
  for (const auto& [name, value] : response.headers)
    MHD_add_response_header(made, name.c_str(), value.c_str());
  const MHD_Result result = MHD_queue_response(connection, response.status, made);
  MHD_destroy_response(made);
  return result;
}

std::string address_of(MHD_Connection* connection) {
  const sockaddr* const address =
      MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
  std::string text(INET6_ADDRSTRLEN, '\0');
  getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6),
              text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
  return text;
}

}  // namespace

struct HttpServer::State : std::enable_shared_from_this<State> {
  State(const TimeSource& source, Handler handle) : time(source), handler(std::move(handle)) {}

  void on_connection(MHD_Connection* connection, MHD_ConnectionNotificationCode code) {
    const std::scoped_lock lock(mutex);
    if (code != MHD_CONNECTION_NOTIFY_STARTED) return void(clients.erase(connection));
    clients[connection] = {
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd,
        address_of(connection), time.monotonic() + web_limits::kClientTime};
  }

  // The library calls it for the headers, for each part of the body, at the request's end, and
  // again once the handler has answered.
  MHD_Result on_request(MHD_Connection* connection, const char* path, const char* method,
                        std::string_view body) {
    std::unique_lock lock(mutex);
    Client& client = clients[connection];
    if (!client.exchange) {
      client.exchange = std::make_shared<Exchange>(Exchange{connection, {method, path}});
      if (client.exchange->request.method == "POST") {
        client.exchange->form_reader = MHD_create_post_processor(connection, 1024, take_form_field,
                                                                 &client.exchange->request.form);
      }
      return MHD_YES;
    }
    const std::shared_ptr<Exchange> exchange = client.exchange;
    exchange->body_bytes += body.size();
    const bool is_too_large = exchange->body_bytes > web_limits::kBodyBytes;
    if (!body.empty()) {
      if (exchange->form_reader != nullptr && !is_too_large)
        MHD_post_process(exchange->form_reader, body.data(), body.size());
      return MHD_YES;
    }
    if (!exchange->response) exchange->response = refusal(client, is_too_large);
    if (exchange->response) {
      client.deadline = time.monotonic() + web_limits::kClientTime;
      lock.unlock();
      return send_response(connection, std::move(*exchange->response));
    }
    end_form(*exchange);
    exchange->request.headers = fields_of(connection, MHD_HEADER_KIND);
    exchange->request.query = fields_of(connection, MHD_GET_ARGUMENT_KIND);
    exchange->is_waiting = true;
    client.deadline.reset();
    MHD_suspend_connection(connection);
    lock.unlock();
    handler(std::move(exchange->request),
            [self = shared_from_this(), exchange](const HttpResponse& response) {
              const std::scoped_lock later(self->mutex);
              answer(*exchange, response);
            });
    return MHD_YES;
  }

  std::optional<HttpResponse> refusal(const Client& client, bool is_too_large) {
    if (is_stopping) return HttpResponse{MHD_HTTP_SERVICE_UNAVAILABLE};
    if (is_too_large) return HttpResponse{MHD_HTTP_CONTENT_TOO_LARGE};
    RateLimit& rate =
        rates.try_emplace(client.address, web_limits::kRequestsPerSecond).first->second;
    if (rate.allows(time.monotonic())) return std::nullopt;
    return HttpResponse{MHD_HTTP_TOO_MANY_REQUESTS};
  }

  static void answer(Exchange& exchange, const HttpResponse& response) {
    if (!std::exchange(exchange.is_waiting, false)) return;
    exchange.response = response;
    MHD_resume_connection(exchange.connection);
  }

  void on_request_end(MHD_Connection* connection) {
    const std::scoped_lock lock(mutex);
    const auto found = clients.find(connection);
    if (found == clients.end()) return;
    if (const auto exchange = std::exchange(found->second.exchange, nullptr)) end_form(*exchange);
    found->second.deadline = time.monotonic() + web_limits::kClientTime;
  }

  // The library's own timeout starts anew with each byte, so it would let a trickle go on for ever.
  void drop_slow_clients() {
    constexpr int kBothWays = 2;
    const std::scoped_lock lock(mutex);
    const Millis now = time.monotonic();
    for (const auto& [connection, client] : clients) {
      if (client.deadline && *client.deadline <= now) shutdown(client.socket, kBothWays);
    }
    if (rates.size() > web_limits::kConnections) rates.clear();
  }

  const TimeSource& time;
  Handler handler;
  MHD_Daemon* daemon = nullptr;
  std::mutex mutex;
  std::unordered_map<MHD_Connection*, Client> clients;
  std::unordered_map<std::string, RateLimit> rates;
  bool is_stopping = false;
  StopSignal stop;
  std::thread sweeper;
};

HttpServer::HttpServer(const std::string& address, const TimeSource& time, Handler handler)
    : state_(std::make_shared<State>(time, std::move(handler))) {
  const auto cannot_listen = [&](const std::string& cause) {
    return Error(Cause::WrongState,
                 tr("The web pages cannot be served at {0}: {1}", address, cause));
  };
  if (const PortTrial trial = try_port(address); trial.port == 0)
    throw cannot_listen(trial.is_taken ? tr("Another program has that port.") : trial.failure);

  const std::size_t colon = address.rfind(':');
  std::string host = address.substr(0, colon);
  std::erase_if(host, [](char mark) { return mark == '[' || mark == ']'; });
  const addrinfo wanted{.ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), address.c_str() + colon + 1, &wanted, &found) != 0)
    throw cannot_listen(tr("The system has refused."));

  const MHD_AccessHandlerCallback on_request =
      [](void* state, MHD_Connection* connection, const char* path, const char* method,
         const char* /*version*/, const char* body, std::size_t* size, void** own) {
        *own = state;
        return static_cast<State*>(state)->on_request(connection, path, method,
                                                      {body, std::exchange(*size, 0)});
      };
  const MHD_RequestCompletedCallback on_request_end =
      [](void* state, MHD_Connection* connection, void** /*own*/, MHD_RequestTerminationCode) {
        static_cast<State*>(state)->on_request_end(connection);
      };
  const MHD_NotifyConnectionCallback on_connection = [](void* state, MHD_Connection* connection,
                                                        void** /*own*/,
                                                        MHD_ConnectionNotificationCode code) {
    static_cast<State*>(state)->on_connection(connection, code);
  };
  // Without MHD_USE_ERROR_LOG it logs nothing, and so no personal link either.
  const unsigned flags = MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME |
                         (found->ai_family == AF_INET6 ? MHD_USE_DUAL_STACK : MHD_NO_FLAG);
  state_->daemon = MHD_start_daemon(flags, 0, nullptr, nullptr, on_request, state_.get(),       //
                                    MHD_OPTION_SOCK_ADDR, found->ai_addr,                       //
                                    MHD_OPTION_NOTIFY_COMPLETED, on_request_end, state_.get(),  //
                                    MHD_OPTION_NOTIFY_CONNECTION, on_connection, state_.get(),  //
                                    MHD_OPTION_CONNECTION_LIMIT, web_limits::kConnections,      //
                                    MHD_OPTION_CONNECTION_MEMORY_LIMIT, web_limits::kHeaderBytes,
                                    MHD_OPTION_END);
  freeaddrinfo(found);
  if (state_->daemon == nullptr) throw cannot_listen(tr("The system has refused."));
  state_->sweeper = std::thread([state = state_.get()] {
    while (!state->stop.wait_for(std::chrono::seconds(1))) state->drop_slow_clients();
  });
}

HttpServer::~HttpServer() {
  state_->stop.raise();
  state_->sweeper.join();
  {
    // The library cannot stop while a connection is suspended.
    const std::scoped_lock lock(state_->mutex);
    state_->is_stopping = true;
    for (const auto& [connection, client] : state_->clients) {
      if (client.exchange) State::answer(*client.exchange, {MHD_HTTP_SERVICE_UNAVAILABLE});
    }
  }
  MHD_stop_daemon(state_->daemon);
}

int HttpServer::port() const {
  return MHD_get_daemon_info(state_->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
}

std::string gzip(std::string_view bytes) {
  constexpr int kWithGzipHeader = 16 + MAX_WBITS;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, kWithGzipHeader, 8, Z_DEFAULT_STRATEGY) !=
      Z_OK)
    throw std::bad_alloc();
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

}  // namespace sakkok::server
