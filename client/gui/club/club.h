#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/gui/club/server.h"
#include "client/gui/common/dialog.h"
#include "client/gui/common/screen.h"

namespace sakkok::gui {

// What the screens of a logged-in member share. It outlives them all.
class Club {
 public:
  // `on_expired` is told when the server no longer takes the login.
  Club(Shell& shell, std::shared_ptr<client::Session> session, ErrorHandler on_expired);
  // Ends the notices and every call under way.
  void leave();

  Shell& shell() const { return shell_; }
  const Server& server() const { return server_; }
  const api::Account& me() const { return me_; }
  bool is_arbiter() const { return me_.role >= api::Role::Arbiter; }
  bool is_administrator() const { return me_.role == api::Role::Administrator; }
  // Its name, time zone and invitation.
  const api::ClubInfo& info() const { return info_; }
  // By the server's clock, however wrong this PC's is.
  WallTime now() const;
  // A date and time of day in the club's zone.
  std::string local_time(WallTime time) const;

  // Calls off the UI thread. A refusal goes to `failed`, or to the user.
  template <typename Rpc>
  void call(Tasks& tasks, typename Rpc::Request request,
            std::function<void(typename Rpc::Response)> done = {}, ErrorHandler failed = {}) const {
    if (!done) done = [](const typename Rpc::Response&) {};
    tasks.run([server = server_, request] { return server.call<Rpc>(request); }, std::move(done),
              std::move(failed));
  }

  // For a dialog's main button: the dialog closes on success, and shows a refusal.
  template <typename Rpc>
  void submit(Dialog& dialog, typename Rpc::Request request,
              std::function<void(typename Rpc::Response)> done = {}) const {
    const auto answer = std::make_shared<typename Rpc::Response>();
    dialog.submit([server = server_, request, answer] { *answer = server.call<Rpc>(request); },
                  [done, answer] {
                    if (done) done(std::move(*answer));
                  });
  }

  // Tells each notice, on the UI thread, for as long as `tasks` lives. Most screens want a Feed.
  void listen(const Tasks& tasks, std::function<void(const api::Notice&)> on_notice);
  // The same for the lobby's changes.
  void listen_to_lobby(const Tasks& tasks, std::function<void(bool is_about_me)> on_change);

  // Opens `ScreenType(club, box, arguments...)` under the key "club/KEY".
  template <typename ScreenType, typename... Arguments>
  void open(const std::string& key, Arguments... arguments) {
    shell_.open("club/" + key, factory<ScreenType>(std::move(arguments)...));
  }

  template <typename ScreenType, typename... Arguments>
  ScreenFactory factory(Arguments... arguments) {
    return [this, arguments...](Box box) {
      return std::make_unique<ScreenType>(*this, box, arguments...);
    };
  }

  // Leads to the directing screens, which are built on top of these. Set by the program.
  std::function<void(ChampionshipId)> direct_championship;
  // Leaves for the login form of a club that has just been restored. Set by the program.
  std::function<void(const Invitation&)> enter_restored_club;
  // What the screens know before the server tells it. MemberAlerts sets these two.
  std::function<void(GameId, bool is_out)> note_being_out = [](GameId, bool) {};
  std::function<void(std::int64_t table)> note_leaving_table = [](std::int64_t) {};

 private:
  struct Listener {
    std::weak_ptr<void> owner;
    std::function<void(const api::Notice&)> on_notice;
  };
  struct LobbyListener {
    std::weak_ptr<void> owner;
    std::function<void(bool)> on_change;
  };

  void tell_of_lobby(bool is_about_me);
  void tell(const api::Notice& notice);
  void read_info();

  Shell& shell_;
  std::stop_source stop_;
  Server server_;
  api::Account me_;
  api::ClubInfo info_;
  Millis clock_error_;
  std::vector<Listener> listeners_;
  std::vector<LobbyListener> lobby_listeners_;
  Tasks tasks_;
  client::Subscription notices_;
  client::Subscription lobby_;
};

}  // namespace sakkok::gui
