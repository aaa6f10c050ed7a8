#pragma once

#include <memory>

#include "base/unicode/time_zone.h"
#include "client/cli/arguments.h"
#include "client/cli/command.h"
#include "client/cli/terminal.h"
#include "client/core/session/paging.h"
#include "client/core/session/session.h"

namespace sakkok::cli {

namespace rpc = api::rpc;

// For a backup or an audit of a large club.
inline const client::CallOptions kLongWork{.timeout = std::chrono::hours(1)};

// What a command works with: its arguments, the saved server, and the way to show an answer.
class Context : public Arguments {
 public:
  explicit Context(Arguments arguments) : Arguments(std::move(arguments)) {}
  // Remembers where a server that had moved was found.
  ~Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;

  client::ConnectionOptions connection_options() const;
  // Throws when no server is saved.
  static client::SavedLogin saved_login();
  // To the saved server, with the saved token. Throws when nobody is logged in.
  client::Connection& connection();

  template <typename Rpc>
  typename Rpc::Response call(typename Rpc::Request request = {}) {
    return connection().call<Rpc>(std::move(request));
  }

  // The start of a long list, as far as --limit says.
  template <typename Rpc, typename Item>
  typename Rpc::Response read_first(typename Rpc::Request request,
                                    std::vector<Item> Rpc::Response::*items) {
    typename Rpc::Response list;
    do {
      const int wanted = limit() - static_cast<int>((list.*items).size());
      request.page = {std::min(wanted, client::kLargestPage), list.next_page_token};
      const typename Rpc::Response page = call<Rpc>(request);
      (list.*items).insert((list.*items).end(), (page.*items).begin(), (page.*items).end());
      list.next_page_token = page.next_page_token;
    } while (!list.next_page_token.empty() && std::ssize(list.*items) < limit());
    if (!list.next_page_token.empty()) remark(tr("Raise --limit to see more than these."));
    return list;
  }

  bool wants_json() const { return has("--json"); }

  // Prints the message as JSON if that was asked for, and returns whether it did.
  template <typename Message>
  bool show_json(const Message& message) const {
    if (wants_json()) print(api::to_json(message));
    return wants_json();
  }

  // Prints the message as JSON, or else the sentence.
  template <typename Message>
  void report(const Message& message, std::string_view sentence) const {
    if (!show_json(message)) print(sentence);
  }

  // What the parameters of command.h name.
  ChampionshipId championship(bool removed = false);
  // An annulled round's number means its replacement, which people know by that number.
  int round();
  SeasonId season(std::string_view parameter);
  GameId game() const { return GameId{get<std::int64_t>("GAME")}; }
  std::string reason() const { return text("--reason"); }
  // Nobody when the parameter was left out.
  AccountId player(std::string_view parameter = "PLAYER");
  // Also takes "computer:LEVEL".
  api::Person occupant(const std::string& word);
  api::Account find_account(const std::string& word);

  // Times are read and shown in the club's time zone.
  const api::ClubInfo& club();
  std::optional<WallTime> time(std::string_view parameter);
  std::string time_text(std::optional<WallTime> time);

 private:
  int limit() const;

  std::unique_ptr<client::Connection> connection_;
  Invitation saved_server_;
  std::optional<api::ClubInfo> club_;
};

}  // namespace sakkok::cli
