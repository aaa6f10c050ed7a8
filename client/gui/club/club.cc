#include "client/gui/club/club.h"

#include "api/lobby.h"
#include "base/unicode/time_zone.h"
#include "client/core/session/notices.h"

namespace sakkok::gui {
namespace {

WallTime time_of_this_pc() {
  return std::chrono::time_point_cast<Millis>(std::chrono::system_clock::now());
}

}  // namespace

Club::Club(Shell& shell, std::shared_ptr<client::Session> session, ErrorHandler on_expired)
    : shell_(shell),
      server_(std::move(session), stop_.get_token()),
      me_(server_.session().account()),
      info_(server_.session().club()),
      clock_error_(time_of_this_pc() - info_.server_time),
      notices_(client::watch_notices(
          server_.connection(), tasks_.relay([this](const api::Notice& notice) { tell(notice); }),
          tasks_.relay([on_expired = std::move(on_expired)](const std::optional<Error>& error) {
            if (error) on_expired(*error);
          }))),
      lobby_(server_.connection().watch<api::rpc::WatchLobby>(
          [] { return api::WatchLobbyRequest{}; },
          tasks_.relay([this](api::LobbyNotice notice) { tell_of_lobby(notice.about_you); }),
          [](const std::optional<Error>&) { /* The notices end too, and say why. */ })) {
  // An arbiter prints the invitation on slips, and the server's addresses change without a notice.
  tasks_.every(std::chrono::seconds(5), [this] {
    if (is_arbiter() && !stop_.stop_requested() &&
        server_.connection().status().state == client::LinkState::Online) {
      read_info();
    }
  });
}

void Club::leave() {
  notices_.cancel();
  lobby_.cancel();
  stop_.request_stop();
  tasks_.forget();
}

WallTime Club::now() const { return time_of_this_pc() - clock_error_; }

std::string Club::local_time(WallTime time) const {
  return format_local_time(time, info_.time_zone);
}

void Club::listen(const Tasks& tasks, std::function<void(const api::Notice&)> on_notice) {
  listeners_.push_back({tasks.lifetime(), std::move(on_notice)});
}

void Club::listen_to_lobby(const Tasks& tasks, std::function<void(bool)> on_change) {
  lobby_listeners_.push_back({tasks.lifetime(), std::move(on_change)});
}

void Club::tell_of_lobby(bool is_about_me) {
  std::erase_if(lobby_listeners_, [](const LobbyListener& one) { return one.owner.expired(); });
  for (const LobbyListener& listener : lobby_listeners_) listener.on_change(is_about_me);
}

void Club::read_info() {
  call<api::rpc::GetClub>(
      tasks_, {},
      [this](api::ClubInfo info) {
        info_ = std::move(info);
        clock_error_ = time_of_this_pc() - info_.server_time;
      },
      [](const Error&) { /* The next time will do. */ });
}

void Club::tell(const api::Notice& notice) {
  if (notice.kind == api::NoticeKind::CaughtUp || notice.kind == api::NoticeKind::AccountsChanged) {
    const auto next_notice_will_do = [](const Error&) {};
    call<api::rpc::GetAccount>(
        tasks_, {}, [this](api::Account me) { me_ = std::move(me); }, next_notice_will_do);
    read_info();
  }
  std::erase_if(listeners_, [](const Listener& listener) { return listener.owner.expired(); });
  // A copy, because a listener may open a screen that listens too.
  for (const Listener& listener : std::vector(listeners_)) {
    if (!listener.owner.expired()) listener.on_notice(notice);
  }
}

}  // namespace sakkok::gui
