#include "client/core/net/connection.h"

#include <fmt/format.h>
#include <openssl/rand.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <utility>

#include "client/core/net/link.h"

namespace sakkok::client {
namespace {

constexpr Millis kFirstPause{50};
constexpr Millis kLongestPause{1000};
// A resumed stream may have nothing to say. One that lasts this long was accepted.
constexpr Millis kStreamSettles{1000};

struct Order {
  std::string_view path;
  std::function<std::string()> make_request;
  Connection::OnBytes on_message;
  OnStreamEnd on_end;
  Language language;
  std::optional<CallOptions> call;  // none for a stream
};

// One request or stream, through all its tries. Lives on the network thread.
class RetriedCall : public std::enable_shared_from_this<RetriedCall> {
 public:
  RetriedCall(std::shared_ptr<Link> link, std::shared_ptr<Gate> gate, Order order)
      : link_(std::move(link)), gate_(std::move(gate)), order_(std::move(order)) {}

  void start() {
    began_ = std::chrono::steady_clock::now();
    try_once();
    if (!cancel_try_) time_patience();
  }

  void abandon() {
    done_ = true;
    if (cancel_try_) cancel_try_();
  }

 private:
  void try_once() {
    if (done_) return;
    link_->acquire([self = shared_from_this()](Channel* channel) {
      if (self->done_) return;
      if (channel == nullptr) return self->on_ending({.lost = true});
      self->gate_->pass([&] { self->send_on(*channel); });
    });
  }

  void send_on(Channel& channel) {
    Envelope envelope{order_.path, order_.make_request(), link_->token(), order_.language};
    const auto self = shared_from_this();
    const auto message = [self](std::string_view bytes) { self->on_message(bytes); };
    const auto ending = [self](const Ending& how) { self->on_ending(how); };
    if (order_.call) {
      envelope.timeout = order_.call->timeout;
      cancel_try_ = channel.call(envelope, message, ending);
      return;
    }
    cancel_try_ = channel.stream(envelope, message, ending);
    post_after(kStreamSettles, [weak = weak_from_this(), failures = failures_] {
      const auto call = weak.lock();
      if (call && !call->done_ && call->failures_ == failures) call->link_->report_online();
    });
  }

  void on_message(std::string_view bytes) {
    if (done_) return;
    pause_ = kFirstPause;
    link_->report_online();
    try {
      gate_->pass([&] { order_.on_message(bytes); });
    } catch (const Error& error) {
      finish(error);
    }
  }

  void on_ending(const Ending& ending) {
    cancel_try_ = nullptr;
    if (done_) return;
    if (!ending.lost && !ending.refusal) return finish(std::nullopt);
    ++failures_;
    const Error trouble = ending.refusal ? *ending.refusal : link_trouble();
    // The server's own reason, such as a full disk, says more than a standby's silence.
    if (ending.refusal) last_refusal_ = trouble;
    link_->report(trouble);
    if (trouble.cause() != Cause::Unavailable || impatient_ || patience_left() <= Millis{})
      return finish(trouble);
    time_patience();
    if (ending.refusal) link_->look_elsewhere();
    post_after(pause_, [self = shared_from_this()] { self->try_once(); });
    pause_ = std::min(2 * pause_, kLongestPause);
  }

  // A stream's never ends.
  Millis patience_left() const {
    if (!order_.call) return Millis::max();
    return order_.call->patience.value_or(Millis{}) -
           std::chrono::floor<Millis>(std::chrono::steady_clock::now() - began_);
  }

  // Only a call that has to wait gets the timer, which would long outlive a quick one.
  void time_patience() {
    if (!order_.call || std::exchange(is_patience_timed_, true)) return;
    post_after(patience_left(), [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->lose_patience();
    });
  }

  // A try that is under way may still finish.
  void lose_patience() {
    impatient_ = true;
    if (done_ || cancel_try_) return;
    const Error trouble = last_refusal_.value_or(link_trouble());
    link_->report(trouble);
    finish(trouble);
  }

  Error link_trouble() const {
    const LanguageScope scope(order_.language);
    return link_->trouble();
  }

  void finish(const std::optional<Error>& error) {
    abandon();
    gate_->pass([&] { order_.on_end(error); });
  }

  std::shared_ptr<Link> link_;
  std::shared_ptr<Gate> gate_;
  Order order_;
  Task cancel_try_;  // set while a try is under way
  std::optional<Error> last_refusal_;
  Millis pause_ = kFirstPause;
  int failures_ = 0;
  std::chrono::steady_clock::time_point began_;
  bool is_patience_timed_ = false;
  bool impatient_ = false;
  bool done_ = false;
};

Subscription start_call(const std::shared_ptr<Link>& link, Order order) {
  auto gate = std::make_shared<Gate>();
  const auto call = std::make_shared<RetriedCall>(link, gate, std::move(order));
  post([call] { call->start(); });
  return {std::move(gate), [weak = std::weak_ptr(call)] {
            if (const auto unfinished = weak.lock()) unfinished->abandon();
          }};
}

}  // namespace

std::string new_request_id() {
  std::array<unsigned char, 16> bits{};
  if (RAND_bytes(bits.data(), static_cast<int>(bits.size())) != 1) {
    throw Error(Cause::Internal, tr("This computer gives no random numbers."));
  }
  return fmt::format("{:02x}", fmt::join(bits, ""));
}

Connection::Connection(Invitation invitation, ConnectionOptions options)
    : link_(std::make_shared<Link>(std::move(invitation))), options_(options) {}

Invitation Connection::invitation() const { return link_->invitation(); }

void Connection::add_address(const std::string& address) {
  link_->add_address(address);
  post([link = link_] { link->dial_again(); });
}

std::string Connection::token() const { return link_->token(); }

void Connection::set_token(std::string token) { link_->set_token(std::move(token)); }

LinkStatus Connection::status() const { return link_->status(); }

Subscription Connection::observe(std::function<void(const LinkStatus&)> on_status) {
  auto gate = std::make_shared<Gate>();
  const auto observer = std::make_shared<Link::Observer>(
      [gate, on_status = std::move(on_status)](const LinkStatus& status) {
        gate->pass([&] { on_status(status); });
      });
  post([link = link_, observer] { link->add_observer(observer); });
  return {std::move(gate), [link = link_, observer] { link->remove_observer(observer); }};
}

std::string Connection::call_bytes(std::string_view path, std::string request,
                                   const CallOptions& options) {
  if (on_network_thread()) throw std::logic_error("call() would block the network thread");
  std::mutex mutex;
  std::condition_variable_any arrived;
  std::optional<std::string> answer;
  std::optional<Error> refusal;
  const auto store_in = [&](auto& slot) {
    return [&](const auto& value) {
      const std::lock_guard lock(mutex);
      slot.emplace(value);
      arrived.notify_one();
    };
  };
  const Subscription sent =
      send_bytes(path, std::move(request), store_in(answer), store_in(refusal), options);

  std::unique_lock lock(mutex);
  arrived.wait(lock, options.stop, [&] { return answer || refusal; });
  if (answer) return std::move(*answer);
  throw refusal.value_or(Error(Cause::Unavailable, tr("The request was cancelled.")));
}

Subscription Connection::send_bytes(std::string_view path, std::string request, OnBytes on_answer,
                                    OnError on_error, const CallOptions& options) {
  CallOptions call = options;
  call.patience = options.patience.value_or(options_.patience);
  return start_call(link_, {.path = path,
                            .make_request = [request = std::move(request)] { return request; },
                            .on_message = std::move(on_answer),
                            .on_end =
                                [on_error = std::move(on_error)](const auto& error) {
                                  if (error) on_error(*error);
                                },
                            .language = options_.language.value_or(current_language()),
                            .call = std::move(call)});
}

Subscription Connection::watch_bytes(std::string_view path,
                                     std::function<std::string()> make_request, OnBytes on_message,
                                     OnStreamEnd on_end) {
  return start_call(link_, {.path = path,
                            .make_request = std::move(make_request),
                            .on_message = std::move(on_message),
                            .on_end = std::move(on_end),
                            .language = options_.language.value_or(current_language())});
}

}  // namespace sakkok::client
