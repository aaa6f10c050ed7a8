#include "client/gui/program/club_screens.h"

#include "client/gui/analysis/analysis.h"
#include "client/gui/arbiter/arbiter.h"
#include "client/gui/club/connect/account_dialogs.h"
#include "client/gui/club/connect/mail_choices.h"
#include "client/gui/club/disputes/disputes.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {
namespace {

constexpr const char* kConnectKey = "connect";

}  // namespace

ClubScreens::ClubScreens(MainWindow& window)
    : window_(window),
      login_flow_([this](std::shared_ptr<client::Session> session, bool has_set_up) {
        enter(std::move(session), has_set_up);
      }) {
  withhold_advice_while([this] { return alerts_ && alerts_->agenda().plays_live(); });
  tasks_.every(Millis(300), [this] {
    show_status();
    remember_addresses();
  });
}

ClubScreens::~ClubScreens() {
  withhold_advice_while([] { return false; });
  if (club_ != nullptr) club_->leave();
}

void ClubScreens::start(const Launch& launch) {
  show_status();
  if (!launch.setup_file.empty()) return login_flow_.set_up_from(launch.setup_file);
  launch.invitation.empty() ? login_flow_.resume_saved_login()
                            : login_flow_.connect(launch.invitation);
}

std::vector<Section> ClubScreens::sections() {
  if (club_ == nullptr) return {{kConnectKey, tr("Connect"), connect_screen(window_, login_flow_)}};
  Club& club = *club_;
  std::vector<Section> sections{
      {kHomeKey, tr("Home"), home_screen(club), [this] { return alerts_->agenda().moves_due(); }},
      {kLobbyKey, tr("Lobby"), lobby_screen(club), [this] { return alerts_->invitations(); }},
      {"club/championships", tr("Championships"), championships_screen(club)},
      {"club/watch", tr("Watch"), watch_screen(club)},
      {"club/archive", tr("Archive"), archive_screen(club)},
      {"club/ratings", tr("Ratings"), ratings_screen(club)},
      {"club/profile", tr("Profile"), own_profile_screen(club)},
      {kDisputesKey, tr("Disputes"), disputes_screen(club),
       [this] { return alerts_->cases_waiting(); }},
  };
  for (Section& section : arbiter_sections(club)) sections.push_back(std::move(section));
  return sections;
}

std::vector<Menu> ClubScreens::menus() {
  if (club_ == nullptr) return {};
  Club& club = *club_;
  return {{tr("&Club"),
           {{tr("New &friendly game…"), [this, &club] { start_friendly_game(club, tasks_); }},
            {tr("The club's &invitation…"), [this, &club] { show_invitation(club, tasks_); }},
            {},
            {tr("&Mail to me…"), [&club] { choose_mails(club, api::Account(club.me())); }},
            {tr("Change &password…"), [&club] { change_password(club); }},
            {tr("The server's &address…"), [&club] { change_server_address(club); }},
            {tr("&Log out"), [this] { log_out(); }}}}};
}

void ClubScreens::enter(std::shared_ptr<client::Session> session, bool has_set_up) {
  const auto on_expired = [this](const Error& error) {
    leave();
    login_flow_.resume_saved_login(error.what());
  };
  club_ =
      clubs_.emplace_back(std::make_unique<Club>(window_, std::move(session), on_expired)).get();
  club_->direct_championship = [club = club_](ChampionshipId id) {
    direct_championship(*club, id);
  };
  club_->enter_restored_club = [this](const Invitation& server) {
    // It has been left already if the restore ended the login.
    if (club_ != nullptr) leave();
    login_flow_.enter_restored_club(server);
  };
  saved_server_ = club_->server().connection().invitation();
  shown_account_ = club_->me();
  alerts_ = std::make_unique<MemberAlerts>(*club_);
  const bool was_waiting_for_it = window_.is_showing(kConnectKey);
  window_.close_all(kConnectKey);
  if (was_waiting_for_it) window_.show(kHomeKey);
  if (has_set_up) show_invitation(*club_, tasks_);
}

void ClubScreens::log_out() {
  if (!window_.may_close_all("club/") || club_ == nullptr) return;
  const Server server = club_->server();
  client::SavedLogin saved = server.session().saved();
  saved.token.clear();
  client::save_login(saved);
  leave();
  tasks_.run([server] { server.session().log_out({.patience = std::chrono::seconds(3)}); }, [] {},
             [](const Error&) { /* The token is gone from this PC, and will expire. */ });
  login_flow_.resume_saved_login();
}

void ClubScreens::leave() {
  std::exchange(club_, nullptr)->leave();
  alerts_.reset();
  window_.announce({}, Tone::Info);
  window_.close_all("club/");
  window_.show(kConnectKey);
}

void ClubScreens::remember_addresses() {
  if (club_ == nullptr) return;
  const Invitation server = club_->server().connection().invitation();
  if (std::exchange(saved_server_, server) == server) return;
  guarded([&] { client::save_addresses(server); },
          [](const Error&) { /* The next start searches again. */ });
}

void ClubScreens::show_status() {
  using client::LinkState;
  if (club_ == nullptr) {
    window_.set_alert({}, Tone::Info);
    return window_.set_status({}, tr("Not logged in"), Tone::Info);
  }
  if (std::exchange(shown_account_, club_->me()).role != club_->me().role)
    window_.refresh_sections();
  const auto [state, reason] = club_->server().connection().status();
  const std::string& name = club_->me().name;
  if (state == LinkState::Online || state == LinkState::Connecting) {
    window_.set_status(name, tr("Connected"), Tone::Good);
    window_.set_alert({}, Tone::Info);
  } else if (state == LinkState::Reconnecting) {
    window_.set_status(name, tr("Reconnecting…"), Tone::Warning);
    window_.set_alert(tr("The connection is lost. Sakkok reconnects by itself.") + " " + reason,
                      Tone::Warning);
  } else {
    window_.set_status(name, tr("Cannot connect"), Tone::Danger);
    window_.set_alert(reason, Tone::Danger);
  }
}

}  // namespace sakkok::gui
