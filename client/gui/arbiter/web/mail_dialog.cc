#include "base/system/files.h"
#include "base/unicode/text.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "client/gui/arbiter/web/web.h"
#include "documents/mail_captions.h"

namespace sakkok::gui {
namespace {

class MailDialog {
 public:
  MailDialog(Club& club, const api::MailStatus& status)
      : club_(club), dialog_(tr("Mail"), 700), certificate_(status.settings.certificate) {
    const Tabs tabs = dialog_.body().tabs("mail.tabs", {.height = 440});
    build_settings(tabs.add(tr("Mail server")), status);
    build_failures(tabs.add(tr("Failed mails")));
    show_failures(status);
    if (status.failed > 0) tabs.select(1);
    dialog_.accept(tr("Save"), [this] {
      club_.submit<api::rpc::UpdateMail>(dialog_,
                                         {.settings = settings(), .password = typed_password()});
    });
  }

  void run() { dialog_.run(); }

 private:
  void build_settings(Box page, const api::MailStatus& status) {
    const api::MailSettings& now = status.settings;
    is_on_ = page.check_box("mail.on", tr("Send mail to the members who have an address"),
                            now.switched_on);
    host_ = text_line(page, "mail.host", tr("Mail server"), now.host);
    host_.set_hint("smtp.example.org");
    const Box security = page.field(tr("Security"));
    security_ = security.choice("mail.security", {"STARTTLS", "SSL/TLS"});
    security_.select(raw(now.security));
    security.label(tr("Port"));
    port_ = security.number_field("mail.port", 1, 65535,
                                  now.port != 0 ? now.port : usual_port(raw(now.security)));
    security_.on_change([this] {
      if (port_.value() == usual_port(1 - security_.index()))
        port_.set(usual_port(security_.index()));
    });
    user_ = text_line(page, "mail.user", tr("User name"), now.user);
    password_ = page.field(tr("Password")).text_field("mail.password", TextKind::Password);
    if (status.has_password) password_.set_hint(tr("Leave it empty to keep the present password."));
    sender_ = text_line(page, "mail.sender", tr("Sender"), now.sender);
    language_ = page.field(tr("Usual language")).choice("mail.language", {"Magyar", "English"});
    language_.select((now.language.empty() ? current_language()
                                           : language_from_tag(now.language)) == Language::English
                         ? 1
                         : 0);
    trust_ = page.field("").link("mail.certificate", {}, [this] { choose_certificate(); });
    show_trust();

    const Box test = page.field(tr("A test to"));
    recipient_ = test.text_field("mail.recipient");
    recipient_.set(club_.me().details.mail);
    test_ = test.button("mail.test", tr("Send a test"), [this] { send_test(); });
    tested_ = page.banner("mail.tested");
  }

  void build_failures(Box page) {
    const Box top = page.row();
    counts_ = top.paragraph("");
    retry_ = top.button("mail.retry", tr("Try again now"), [this] {
      club_.call<api::rpc::RetryMail>(
          dialog_.tasks(), {}, [this](const api::MailStatus& status) { show_failures(status); },
          dialog_.error().error_handler());
    });
    failures_ =
        page.table("mail.failures", {{tr("Recipient")}, {tr("Subject")}, {tr("Next try"), 150}});
    failures_.set_empty_text(tr("No mail has failed."));
    cause_ = page.column({.height = 70}).paragraph("");
    cause_.name("mail.cause");
    failures_.on_select([this] { show_cause(); });
    dialog_.tasks().every(std::chrono::seconds(3), [this] {
      club_.call<api::rpc::GetMail>(
          dialog_.tasks(), {}, [this](const api::MailStatus& status) { show_failures(status); },
          [](const Error&) { /* The sidebar tells of a lost connection. */ });
    });
  }

  static int usual_port(int security) {
    return security == raw(api::MailSecurity::Tls) ? 465 : 587;
  }

  void show_failures(const api::MailStatus& status) {
    counts_.set(tr("Sent in the last 30 days: {0}. Failed: {1}.", status.sent, status.failed));
    retry_.enable(status.failed > 0);
    failed_ = status.failures;
    std::vector<Row> rows;
    rows.reserve(failed_.size());
    for (const api::FailedMail& mail : failed_) {
      rows.push_back({{mail.recipient.name, mail_kind_caption(mail.kind),
                       mail.next_try_time ? club_.local_time(*mail.next_try_time) : tr("never")}});
    }
    failures_.set_rows(std::move(rows));
    show_cause();
  }

  void show_cause() const {
    const std::size_t row = failures_.selected().value_or(0);
    cause_.set(row < failed_.size() ? failed_[row].cause : "");
  }

  void choose_certificate() {
    if (!certificate_.empty()) {
      certificate_.clear();
    } else if (const auto file =
                   choose_file_to_open(tr("The mail server's certificate"),
                                       "PEM|*.pem;*.crt;*.cer|" + tr("All files") + "|*")) {
      certificate_ = read_file(*file);
      if (!is_valid_utf8(certificate_)) {
        certificate_.clear();
        throw Error(Cause::BadInput,
                    tr("The mail server's certificate must be a PEM file, without a private key."));
      }
    }
    show_trust();
  }

  void show_trust() const {
    trust_.set_text(certificate_.empty() ? tr("The mail server has a certificate of its own…")
                                         : tr("Forget the mail server's own certificate"));
  }

  void send_test() {
    test_.enable(false);
    tested_.set(tr("Sending…"));
    club_.call<api::rpc::SendTestMail>(
        dialog_.tasks(), {settings(), typed_password(), recipient_.trimmed()},
        [this](const api::Done&) {
          test_.enable();
          tested_.set(tr("The mail server has taken the test. Look into that mailbox."),
                      Tone::Good);
        },
        [this](const Error& error) {
          test_.enable();
          tested_.error_handler()(error);
        });
  }

  api::MailSettings settings() const {
    return {.switched_on = is_on_.value(),
            .host = host_.trimmed(),
            .port = port_.value(),
            .security = static_cast<api::MailSecurity>(security_.index()),
            .user = user_.trimmed(),
            .sender = sender_.trimmed(),
            .certificate = certificate_,
            .language = language_.index() == 0 ? "hu" : "en"};
  }

  std::optional<std::string> typed_password() const {
    return password_.value().empty() ? std::nullopt : std::optional(password_.value());
  }

  Club& club_;
  Dialog dialog_;
  std::string certificate_;
  std::vector<api::FailedMail> failed_;
  CheckBox is_on_;
  TextField host_, user_, password_, sender_, recipient_;
  NumberField port_;
  Choice security_, language_;
  Button trust_, test_, retry_;
  Banner tested_;
  Label counts_, cause_;
  Table failures_;
};

}  // namespace

void edit_mail(Club& club, Tasks& tasks, const Action& afterwards) {
  club.call<api::rpc::GetMail>(tasks, {}, [&club, afterwards](const api::MailStatus& status) {
    if (!Dialog::any_open()) MailDialog(club, status).run();
    afterwards();
  });
}

}  // namespace sakkok::gui
