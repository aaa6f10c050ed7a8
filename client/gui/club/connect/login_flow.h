#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "client/core/views/entrance.h"
#include "client/gui/club/server.h"
#include "client/gui/common/screen.h"

namespace sakkok::gui {

// Leads from an invitation, or from the saved login, to a session. Its screen draws state().
class LoginFlow {
 public:
  enum class Step { Address, Waiting, LogIn, Code, SetUp };
  struct State {
    Step step = Step::Address;
    bool is_busy = false;
    std::string message;
    Tone tone = Tone::Info;
    bool offers_another_club = false;
    // What the forms begin with.
    std::string address;
    std::string club_name;
    std::string login;
    std::string code;
  };
  using OnEntered = std::function<void(std::shared_ptr<client::Session>, bool has_set_up)>;

  explicit LoginFlow(OnEntered on_entered) : on_entered_(std::move(on_entered)) {}
  ~LoginFlow() { stop_->request_stop(); }
  LoginFlow(const LoginFlow&) = delete;
  LoginFlow& operator=(const LoginFlow&) = delete;

  const State& state() const { return state_; }
  // `on_change` is called for as long as `tasks` lives.
  void observe(const Tasks& tasks, Action on_change);

  // The ways to begin. None throws: a fault becomes the state's message.
  void resume_saved_login(const std::string& message = {});
  void connect(const std::string& invitation);
  void connect_to_another_club();
  void set_up_from(const std::filesystem::path& file);
  void enter_restored_club(const Invitation& server);

  // Gives up whatever is under way.
  void go_to(Step step);
  void log_in(const std::string& login, const std::string& password, bool remember);
  void redeem_code(const std::string& login, const std::string& code, const std::string& password,
                   bool remember);
  void set_up(const api::SetUpRequest& request);
  // Instead of setting a new server up. It runs the dialogs.
  void restore_from_copy(const std::string& setup_code);
  void complain(const Error& error);

 private:
  std::optional<client::SavedLogin> saved_login();
  void approach(client::Approach plan, Step while_waiting);
  void contact_server();
  void on_greeted(const api::ClubInfo& club);
  void on_contact_failed(const Error& error);
  void enter(const std::function<void(const Server&)>& work, bool remember,
             const ErrorHandler& refused = {});
  void finish(bool remember);
  void remove_setup_file();
  void abandon_work();
  void changed();

  OnEntered on_entered_;
  State state_;
  std::optional<client::SavedLogin> saved_before_;
  client::Approach plan_;
  bool was_out_of_reach_ = false;
  std::filesystem::path setup_file_;
  std::shared_ptr<client::Session> session_;
  std::weak_ptr<void> observer_;
  Action on_change_;
  std::unique_ptr<std::stop_source> stop_ = std::make_unique<std::stop_source>();
  Tasks tasks_;
};

ScreenFactory connect_screen(Shell& shell, LoginFlow& login_flow);

}  // namespace sakkok::gui
