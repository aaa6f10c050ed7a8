#include "client/gui/board/live_board.h"
#include "client/gui/club/connect/login_flow.h"
#include "client/gui/common/settings.h"

namespace sakkok::gui {
namespace {

class ConnectScreen final : public Screen {
 public:
  ConnectScreen(Shell& shell, LoginFlow& login_flow, Box box) : login_flow_(login_flow) {
    const Box columns = box.row({.grow = 1, .gap = 0});
    const Box page = columns.scrolled({.width = 540, .gap = 12, .padding = kWideGap});
    page.stretch();
    card_ = page.card({}, {.gap = 12, .padding = 24});
    const Box alone = page.card({}, {.padding = kWideGap});
    alone.paragraph(tr("You need no club to play at this computer, or to learn the rules."),
                    Font::Body, Colour::Muted);
    const Box links = alone.row({.gap = 24});
    links.link("connect.offline", tr("Play offline"), [&shell] { shell.show("offline"); });
    links.link("connect.rules", tr("Read the rules"), [&shell] { shell.show_help("games"); });
    page.stretch();
    LiveBoard(columns.column({.grow = 1, .padding = 12}), "connect.board")
        .set(Position::start(Variant::Star));
    login_flow.observe(tasks_, [this] { update(); });
    update();
  }

  std::string title() const override { return tr("Connect"); }
  std::string help_topic() const override { return "connect"; }
  void on_shown() override { first_.focus(); }

 private:
  using Step = LoginFlow::Step;
  const LoginFlow::State& state() const { return login_flow_.state(); }

  void update() {
    if (step_ != state().step) build();
    if (state().step == Step::Address && address_shown_ != state().address) {
      address_.set(address_shown_ = state().address);
    }
    message_.set(state().message, state().tone);
    if (state().step != Step::Waiting) main_button_.enable(!state().is_busy);
    if (state().step == Step::Address) another_club_.show(state().offers_another_club);
  }

  void build() {
    step_ = state().step;
    card_.clear();
    switch (state().step) {
      case Step::Address: build_address(); break;
      case Step::Waiting: build_waiting(); break;
      case Step::LogIn: build_log_in(); break;
      case Step::Code: build_code(); break;
      case Step::SetUp: build_set_up(); break;
    }
    if (card_.is_shown()) first_.focus();
  }

  void build_address() {
    card_.title(tr("Connect to your club"));
    card_.paragraph(
        tr("Paste the invitation that you were given, or type the address of the "
           "club's server."));
    // Several lines, because mail programs wrap an invitation.
    first_ = address_ = card_.text_field("connect.address", TextKind::Lines);
    address_.set(address_shown_ = state().address);
    card_.note(
        tr("An invitation begins with sakk:// and makes sure that you reach the right "
           "server. An address looks like 192.168.1.10."));
    const Box row = end_form();
    another_club_ = row.button("connect.another", tr("It is &another club"),
                               [this] { login_flow_.connect_to_another_club(); });
    const auto connect = [this] { login_flow_.connect(address_shown_ = address_.trimmed()); };
    main_button_ = row.primary_button("connect.ok", tr("&Connect"), connect);
    address_.on_enter(connect);
  }

  void build_waiting() {
    card_.title(tr("Connecting…"));
    card_.paragraph(tr("Sakkok keeps trying to reach {}.", state().address));
    first_ = other_server_link(end_form());
  }

  void build_log_in() {
    card_.title(state().club_name).name("login.club");
    const TextField name = field(tr("&Login name"), "login.name", state().login);
    const TextField password = secret(tr("&Password"), "login.password");
    const CheckBox remember = remember_box();
    card_.link("login.first-time", tr("First time here? I have a one-time code"),
               [this] { login_flow_.go_to(Step::Code); });
    other_server_link(card_);
    add_main_button("login.ok", tr("Log &in"), {name, password}, [=, this] {
      login_flow_.log_in(name.trimmed(), password.value(), remember.value());
    });
    first_ = state().login.empty() ? name : password;
  }

  void build_code() {
    card_.title(state().club_name);
    card_.paragraph(
        tr("Copy the login name and the one-time code from your slip, and choose a "
           "password of your own."));
    const TextField name = field(tr("&Login name"), "join.login", state().login);
    const TextField code = field(tr("One-time &code"), "join.code", state().code);
    const TextField password = secret(tr("&New password"), "join.password");
    const TextField repeat = secret(tr("The same &again"), "join.repeat");
    const CheckBox remember = remember_box();
    card_.link("join.back", tr("I have a password already"),
               [this] { login_flow_.go_to(Step::LogIn); });
    add_main_button("join.ok", tr("Log &in"), {name, code, password, repeat}, [=, this] {
      client::check_repeated_password(password.value(), repeat.value());
      login_flow_.redeem_code(name.trimmed(), code.trimmed(), password.value(), remember.value());
    });
    first_ = state().code.empty() ? name : password;
  }

  void build_set_up() {
    card_.title(tr("Set up your club"));
    card_.paragraph(
        tr("This server is new. Create its administrator, who can then add the "
           "members and run championships. A club that moves here from another PC is restored from "
           "its copy instead."));
    const TextField code = field(tr("One-time &code"), "join.code", state().code);
    const Label hint =
        card_.note(tr("The server shows the code when it first starts. On Windows, open Club "
                      "invitation in the Start menu of the server's PC instead."));
    const TextField club = field(tr("Name of the clu&b"), "join.club");
    const TextField name = field(tr("&Your name"), "join.name");
    const TextField login = field(tr("&Login name"), "join.login");
    const TextField password = secret(tr("&New password"), "join.password");
    const TextField repeat = secret(tr("The same &again"), "join.repeat");
    hint.show(state().code.empty());
    const Box links = card_.row({.gap = 24});
    links.link("join.restore", tr("Restore from a copy…"),
               [this, code] { login_flow_.restore_from_copy(code.trimmed()); });
    other_server_link(links);
    add_main_button("join.ok", tr("&Set up"), {code, club, name, login, password, repeat},
                    [=, this] {
                      client::check_repeated_password(password.value(), repeat.value());
                      login_flow_.set_up({.code = code.trimmed(),
                                          .login = login.trimmed(),
                                          .name = name.trimmed(),
                                          .password = password.value(),
                                          .club_name = club.trimmed()});
                    });
    first_ = state().code.empty() ? code : club;
  }

  TextField field(std::string_view label, std::string_view name, std::string_view value = {}) {
    const TextField text = card_.field(label).text_field(name);
    text.set(value);
    return text;
  }

  TextField secret(std::string_view label, std::string_view name) {
    return card_.field(label).text_field(name, TextKind::Password);
  }

  CheckBox remember_box() {
    const CheckBox box = card_.check_box("login.remember", tr("&Stay logged in on this computer"),
                                         settings::flag("remember", true));
    box.on_change([box] { settings::set_flag("remember", box.value()); });
    return box;
  }

  Button other_server_link(const Box& box) {
    return box.link("connect.other", tr("Connect to another server"),
                    [this] { login_flow_.go_to(Step::Address); });
  }

  Box end_form() {
    message_ = card_.banner("connect.message");
    return card_.buttons();
  }

  void add_main_button(std::string_view name, std::string_view text,
                       const std::vector<TextField>& fields, Action action) {
    const Action submit = [this, action = std::move(action)] {
      guarded(action, [this](const Error& error) { login_flow_.complain(error); });
    };
    main_button_ = end_form().primary_button(name, text, submit);
    for (const TextField& text : fields) text.on_enter(submit);
  }

  LoginFlow& login_flow_;
  std::optional<Step> step_;
  std::string address_shown_;
  Box card_;
  Control first_;
  TextField address_;
  Banner message_;
  Button main_button_;
  Button another_club_;
  Tasks tasks_;
};

}  // namespace

ScreenFactory connect_screen(Shell& shell, LoginFlow& login_flow) {
  return [&](Box box) { return std::make_unique<ConnectScreen>(shell, login_flow, box); };
}

}  // namespace sakkok::gui
