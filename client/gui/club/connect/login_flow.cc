#include "client/gui/club/connect/login_flow.h"

#include "base/one_time_code.h"
#include "base/system/files.h"
#include "client/gui/club/connect/copy_dialogs.h"
#include "client/gui/common/dialog.h"

namespace sakkok::gui {

void LoginFlow::observe(const Tasks& tasks, Action on_change) {
  observer_ = tasks.lifetime();
  on_change_ = std::move(on_change);
}

void LoginFlow::changed() {
  if (!observer_.expired()) on_change_();
}

void LoginFlow::complain(const Error& error) {
  state_.is_busy = false;
  state_.message = error.what();
  state_.tone = Tone::Danger;
  changed();
}

void LoginFlow::abandon_work() {
  stop_->request_stop();
  stop_ = std::make_unique<std::stop_source>();
  tasks_.forget();
  state_.is_busy = false;
  state_.offers_another_club = false;
  state_.message.clear();
}

void LoginFlow::go_to(Step step) {
  abandon_work();
  state_.step = step;
  changed();
}

std::optional<client::SavedLogin> LoginFlow::saved_login() {
  saved_before_.reset();
  guarded([&] { saved_before_ = client::load_login(); },
          [this](const Error& error) { complain(error); });
  return saved_before_;
}

void LoginFlow::resume_saved_login(const std::string& message) {
  go_to(Step::Address);
  const std::optional<client::SavedLogin> saved = saved_login();
  if (!saved) return;
  approach(client::plan_approach(saved->server, saved), Step::Waiting);
  state_.message = message;
  state_.tone = Tone::Warning;
  changed();
}

void LoginFlow::connect(const std::string& invitation) {
  state_.address = invitation;
  go_to(Step::Address);
  guarded(
      [&] {
        const Invitation given = parse_invitation(invitation);
        // A whole invitation is the way out when the saved file is damaged. An address is not,
        // because it would drop the pin unnoticed.
        const auto saved = given.fingerprint.empty() ? client::load_login() : saved_login();
        approach(client::plan_approach(given, saved), Step::Address);
      },
      [this](const Error& error) { complain(error); });
}

void LoginFlow::connect_to_another_club() {
  approach({.server = {.addresses = plan_.server.addresses}}, Step::Address);
}

void LoginFlow::set_up_from(const std::filesystem::path& file) {
  guarded(
      [&] {
        const client::SetupFile setup = client::parse_setup_file(read_file(file));
        state_.code = setup.code;
        approach(client::plan_approach(setup.server, saved_login()), Step::Waiting);
        setup_file_ = file;
      },
      [this](const Error& error) { complain(error); });
}

void LoginFlow::restore_from_copy(const std::string& setup_code) {
  if (state_.is_busy) return;
  if (setup_code.empty())
    return complain({Cause::BadInput, tr("Type the one-time code first: a restore needs it too.")});
  state_.message.clear();
  changed();
  const auto restored = restore_club_copy(Server(session_, stop_->get_token()), setup_code);
  if (!restored) return;
  remove_setup_file();
  // The form whose button this runs in is about to be destroyed.
  tasks_.later([this, restored] { enter_restored_club(*restored); });
}

// The token is from another time or another club, so it is not tried.
void LoginFlow::enter_restored_club(const Invitation& server) {
  const client::SavedLogin saved{server, client::plan_approach(server, saved_login()).login};
  guarded([&] { client::save_login(saved); }, [](const Error& error) { show_error(error); });
  saved_before_ = saved;
  approach({.server = server, .login = saved.login}, Step::Waiting);
  state_.tone = Tone::Good;
  state_.message =
      tr("The club is restored. Log in with the password that you had when the copy "
         "was saved.");
  changed();
}

void LoginFlow::approach(client::Approach plan, Step while_waiting) {
  abandon_work();
  plan_ = std::move(plan);
  setup_file_.clear();
  session_ = std::make_shared<client::Session>(plan_.server);
  state_.step = while_waiting;
  state_.is_busy = true;
  state_.login = plan_.login;
  if (while_waiting == Step::Waiting) state_.address = format_invitation({plan_.server.addresses});
  changed();
  contact_server();
}

void LoginFlow::contact_server() {
  // Someone who has just typed an address wants to hear soon that it is wrong.
  constexpr Millis kKnockPatience{4000};
  tasks_.run(
      [session = session_, token = plan_.token,
       options = client::CallOptions{stop_->get_token(), kKnockPatience}] {
        api::ClubInfo club = session->greet(options);
        if (!token.empty()) session->resume(token, options);
        return club;
      },
      [this](const api::ClubInfo& club) { on_greeted(club); },
      [this](const Error& error) { on_contact_failed(error); });
}

void LoginFlow::on_greeted(const api::ClubInfo& club) {
  if (!club.needs_setup) remove_setup_file();
  if (!plan_.token.empty()) return finish(true);
  if (std::exchange(was_out_of_reach_, false)) state_.message.clear();
  state_.step = club.needs_setup ? Step::SetUp : Step::LogIn;
  state_.is_busy = false;
  state_.club_name = club.name;
  if (plan_.replaces_pin && !club.needs_setup) {
    state_.tone = Tone::Warning;
    state_.message =
        tr("This invitation names another certificate than the one that you knew at "
           "this address. Log in only if it came from your club.");
  }
  changed();
}

void LoginFlow::on_contact_failed(const Error& error) {
  if (error.cause() == Cause::NotLoggedIn && !plan_.token.empty()) {
    plan_.token.clear();
    was_out_of_reach_ = false;
    state_.tone = Tone::Warning;
    state_.message = tr("Your login has ended. Log in again.");
    return contact_server();
  }
  if (error.cause() == Cause::Unavailable && state_.step == Step::Waiting) {
    was_out_of_reach_ = true;
    state_.tone = Tone::Warning;
    state_.message = error.what();
    changed();
    return contact_server();
  }
  state_.step = Step::Address;
  state_.offers_another_club = error.cause() == Cause::Untrusted && plan_.may_be_another_club;
  complain(error);
}

void LoginFlow::log_in(const std::string& login, const std::string& password, bool remember) {
  state_.login = login;
  enter([=](const Server& server) { server.session().log_in(login, password, server.options()); },
        remember,
        [this, password](const Error& error) {
          if (error.cause() != Cause::NotLoggedIn || !looks_like_one_time_code(password))
            return complain(error);
          abandon_work();
          state_.step = Step::Code;
          state_.code = password;
          state_.tone = Tone::Info;
          state_.message =
              tr("That was the one-time code from your slip. Now choose a password of your own.");
          changed();
        });
}

void LoginFlow::redeem_code(const std::string& login, const std::string& code,
                            const std::string& password, bool remember) {
  state_.login = login;
  enter(
      [=](const Server& server) {
        server.session().redeem_code(login, code, password, server.options());
      },
      remember);
}

void LoginFlow::set_up(const api::SetUpRequest& request) {
  enter([=](const Server& server) { server.session().set_up(request, server.options()); }, true);
}

void LoginFlow::enter(const std::function<void(const Server&)>& work, bool remember,
                      const ErrorHandler& refused) {
  if (state_.is_busy) return;
  state_.is_busy = true;
  state_.message.clear();
  changed();
  tasks_.run([work, server = Server(session_, stop_->get_token())] { work(server); },
             [this, remember] { finish(remember); },
             [this, refused](const Error& error) { refused ? refused(error) : complain(error); });
}

void LoginFlow::finish(bool remember) {
  const bool has_set_up = state_.step == Step::SetUp;
  if (has_set_up) remove_setup_file();
  client::SavedLogin saved = session_->saved();
  if (!remember) saved.token.clear();
  // The member gets in even if the login cannot be saved, and is told afterwards.
  guarded(
      [&] {
        if (saved != saved_before_) client::save_login(saved);
      },
      [this](const Error& error) { tasks_.later([error] { show_error(error); }); });
  state_ = {};
  on_entered_(std::exchange(session_, nullptr), has_set_up);
}

// Its code is spent by now, so a file that may not be removed does no harm.
void LoginFlow::remove_setup_file() {
  std::error_code ignored;
  if (!setup_file_.empty()) std::filesystem::remove(std::exchange(setup_file_, {}), ignored);
}

}  // namespace sakkok::gui
