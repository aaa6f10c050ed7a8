#include "client/core/net/link.h"

#include <algorithm>
#include <utility>

#include "base/system/network.h"
#include "client/core/net/search.h"
#include "proto/wire.h"

namespace sakkok::client {
namespace {

// Stands for the search among the addresses that are awaited.
constexpr const char* kTheSearch = "";

bool may_have_moved(const Invitation& server) {
  return !server.fingerprint.empty() && !std::ranges::all_of(server.addresses, is_loopback);
}

// Across the internet a server stays where it is, and a slow line needs patience.
Keepalive keepalive_for(const std::string& address, const Invitation& server) {
  return server.addresses.size() > 1 || is_on_local_network(address) ? Keepalive::Quick
                                                                     : Keepalive::Usual;
}

}  // namespace

Invitation Link::invitation() const {
  const std::lock_guard lock(mutex_);
  return invitation_;
}

void Link::add_address(const std::string& address) {
  const std::lock_guard lock(mutex_);
  std::vector<std::string>& addresses = invitation_.addresses;
  std::erase(addresses, address);
  if (addresses.size() >= kMostAddresses) {
    // A laptop's numbers come and go, and names last.
    const auto number = std::find_if(addresses.rbegin(), addresses.rend(), [](const auto& known) {
      return Ipv4::parse(host_of(known)) && is_on_local_network(known);
    });
    addresses.erase(number == addresses.rend() ? addresses.end() - 1 : number.base() - 1);
  }
  addresses.insert(addresses.begin(), address);
}

std::string Link::token() const {
  const std::lock_guard lock(mutex_);
  return token_;
}

void Link::set_token(std::string token) {
  const std::lock_guard lock(mutex_);
  token_ = std::move(token);
}

LinkStatus Link::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

void Link::acquire(OnChannel on_channel) {
  if (channel_ && channel_->is_ready()) return on_channel(channel_.get());
  waiting_.push_back(std::move(on_channel));
  if (awaited_.empty()) dial();
}

// Always new channels: an old one would follow gRPC's own back-off, which grows to minutes.
// All addresses at once: a dead machine is silent, and must not hold up the standby.
void Link::dial() {
  channel_.reset();
  {
    const std::lock_guard lock(mutex_);
    stranger_.clear();
  }
  ++round_;
  const Invitation server = invitation();
  const std::string passed_over = std::exchange(passed_over_, "");
  awaited_ = {server.addresses.begin(), server.addresses.end()};
  guessed_.clear();
  if (awaited_.size() > 1) awaited_.erase(passed_over);
  for (const std::string& address : server.addresses) {
    awaited_.contains(address) ? dial_now(address, Lead::Known) : dial_soon(address, Lead::Known);
  }
  if (!may_have_moved(server)) return;
  awaited_.insert(kTheSearch);
  search_soon();
}

void Link::dial_again() {
  if (!awaited_.empty()) dial();
}

void Link::dial_now(const std::string& address, Lead lead) {
  Channel::open(
      address, keepalive_for(address, invitation()),
      [weak = weak_from_this(), lead](const std::string& fingerprint) {
        const auto link = weak.lock();
        return link && link->trusts(fingerprint, lead);
      },
      [link = shared_from_this(), round = round_, address,
       lead](const std::shared_ptr<Channel>& channel) {
        if (link->is_open(round)) link->on_dialled(address, lead, channel);
      });
}

void Link::dial_soon(const std::string& address, Lead lead) {
  // Each try of a name asks the network's name server.
  const bool is_name = !Ipv4::parse(host_of(address)) && is_on_local_network(address);
  post_after(Millis(is_name ? 1000 : 200),
             [link = shared_from_this(), round = round_, address, lead] {
               if (link->is_open(round)) link->dial_now(address, lead);
             });
}

// Once in a round, and only so many, as anyone can send answers.
void Link::dial_guess(const std::string& address) {
  if (guessed_.size() >= 4 * kMostAddresses || !guessed_.insert(address).second) return;
  awaited_.insert(address);
  dial_now(address, Lead::Guess);
}

// A server that is where it was has answered by then.
void Link::search_soon() {
  post_after(Millis(250), [link = shared_from_this(), round = round_] {
    if (!link->is_open(round)) return;
    const Invitation server = link->invitation();
    // The server's own computer reaches it with no network at all.
    link->dial_guess(fmt::format("127.0.0.1:{}", api::kDefaultPort));
    for (const std::string& address : server.addresses)
      link->dial_guess("127.0.0.1" + address.substr(host_of(address).size()));
    start_search({.fingerprint = server.fingerprint,
                  .is_wanted = [link, round] { return link->is_open(round); },
                  .on_found = [link](const std::string& address) { link->dial_guess(address); },
                  .on_end =
                      [link] {
                        link->awaited_.erase(kTheSearch);
                        link->awaited_.empty() ? link->end_round(nullptr) : link->search_soon();
                      }});
  });
}

void Link::on_dialled(const std::string& address, Lead lead,
                      const std::shared_ptr<Channel>& channel) {
  awaited_.erase(address);
  // A standby's port may open while the first server is still silent.
  if (!channel && !awaited_.empty()) return dial_soon(address, lead);
  if (channel && lead == Lead::Guess && !is_loopback(address)) add_address(address);
  address_ = address;
  end_round(channel);
}

void Link::end_round(const std::shared_ptr<Channel>& channel) {
  awaited_.clear();
  channel_ = channel;
  for (const OnChannel& on_channel : std::exchange(waiting_, {})) on_channel(channel.get());
}

bool Link::trusts(const std::string& fingerprint, Lead lead) {
  const std::lock_guard lock(mutex_);
  if (invitation_.fingerprint.empty()) invitation_.fingerprint = fingerprint;
  if (fingerprint == invitation_.fingerprint) return true;
  if (lead == Lead::Known) stranger_ = fingerprint;
  return false;
}

Error Link::trouble() const {
  constexpr std::size_t kShownDigits = 16;
  const std::lock_guard lock(mutex_);
  const std::string where = format_invitation({.addresses = invitation_.addresses});
  if (stranger_.empty()) {
    return {Cause::Unavailable,
            tr("The server at {} cannot be reached. Check that it is running, and that this "
               "computer is on the network.",
               where)};
  }
  return {Cause::Untrusted,
          tr("The server at {0} is not the one that you were invited to: its certificate is "
             "{1}…, not {2}…. Either the club's server was set up anew, or another computer "
             "answers in its place. Nothing was sent to it. Ask the club's administrator for a "
             "new invitation.",
             where, stranger_.substr(0, kShownDigits),
             invitation_.fingerprint.substr(0, kShownDigits))};
}

void Link::look_elsewhere() {
  if (!channel_ || invitation().addresses.size() == 1) return;
  channel_.reset();
  passed_over_ = address_;
}

void Link::report_online() { set_status({.state = LinkState::Online}); }

void Link::report(const Error& trouble) {
  switch (trouble.cause()) {
    case Cause::Unavailable: return set_status({LinkState::Reconnecting, trouble.what()});
    case Cause::Untrusted: return set_status({LinkState::Untrusted, trouble.what()});
    case Cause::Outdated: return set_status({LinkState::Outdated, trouble.what()});
    default: return report_online();  // a refusal is an answer
  }
}

void Link::set_status(const LinkStatus& status) {
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(status_, status) == status) return;
  }
  for (const auto& observer : observers_) (*observer)(status);
}

void Link::add_observer(const std::shared_ptr<Observer>& observer) {
  observers_.push_back(observer);
  (*observer)(status());
}

void Link::remove_observer(const std::shared_ptr<Observer>& observer) {
  observers_.remove(observer);
}

}  // namespace sakkok::client
