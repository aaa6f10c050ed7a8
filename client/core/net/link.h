#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

#include "client/core/net/channel.h"
#include "client/core/net/link_status.h"
#include "proto/invitation/invitation.h"

namespace sakkok::client {

// What a Connection shares with its requests: the pin, the token, the status, and a channel to
// whichever of the club's addresses answers. When none does, it looks for the pinned certificate on
// this computer and on the local network, unless all that it knows is on loopback.
class Link : public std::enable_shared_from_this<Link> {
 public:
  using Observer = std::function<void(const LinkStatus&)>;
  using OnChannel = std::function<void(Channel*)>;

  explicit Link(Invitation invitation) : invitation_(std::move(invitation)) {}

  // On any thread.
  Invitation invitation() const;
  // It comes first from now on.
  void add_address(const std::string& address);
  std::string token() const;
  void set_token(std::string token);
  LinkStatus status() const;

  // The rest is for the network thread.

  // Gives a ready channel, or null when no address has one: then trouble() says why.
  void acquire(OnChannel on_channel);
  Error trouble() const;
  // The next acquire() prefers another address, if there is one: this server may be the standby.
  void look_elsewhere();
  // Begins anew, if it is waiting for addresses to answer.
  void dial_again();

  void report_online();
  void report(const Error& trouble);
  void add_observer(const std::shared_ptr<Observer>& observer);
  void remove_observer(const std::shared_ptr<Observer>& observer);

 private:
  // A guess may well lead to a stranger, which is no cause for alarm.
  enum class Lead { Known, Guess };

  void dial();
  void dial_now(const std::string& address, Lead lead);
  void dial_soon(const std::string& address, Lead lead);
  void dial_guess(const std::string& address);
  void search_soon();
  bool is_open(int round) const { return round == round_ && !awaited_.empty(); }
  void on_dialled(const std::string& address, Lead lead, const std::shared_ptr<Channel>& channel);
  void end_round(const std::shared_ptr<Channel>& channel);
  bool trusts(const std::string& fingerprint, Lead lead);
  void set_status(const LinkStatus& status);

  mutable std::mutex mutex_;  // guards the next four
  Invitation invitation_;
  std::string token_;
  LinkStatus status_;
  std::string stranger_;  // a fingerprint that was turned down in this round of dialling

  std::shared_ptr<Channel> channel_;
  std::string address_;
  std::string passed_over_;
  int round_ = 0;
  // The round of dialling lasts until one address has answered, or each of these has failed.
  std::set<std::string> awaited_;
  std::set<std::string> guessed_;
  std::vector<OnChannel> waiting_;
  std::list<std::shared_ptr<Observer>> observers_;
};

}  // namespace sakkok::client
