#include <algorithm>
#include <map>

#include "base/system/files.h"
#include "client/cli/command.h"
#include "client/cli/context.h"
#include "client/cli/input.h"
#include "documents/mail_captions.h"

namespace sakkok::cli {
namespace {

void print_mail(Context& context, const api::MailStatus& status) {
  if (context.show_json(status)) return;
  const api::MailSettings& settings = status.settings;
  print(settings.switched_on
            ? tr("Mail goes out through {0}, from {1}.", settings.host, settings.sender)
            : tr("The club sends no mail."));
  print(tr("Sent in the last 30 days: {0}. Failed: {1}.", status.sent, status.failed));
  if (status.failures.empty()) return;
  TextTable table({tr("Recipient"), tr("Subject"), tr("Next try"), tr("Cause")});
  for (const api::FailedMail& mail : status.failures) {
    table.add({mail.recipient.name, mail_kind_caption(mail.kind),
               mail.next_try_time ? context.time_text(mail.next_try_time) : tr("never"),
               mail.cause});
  }
  table.print();
}

void read_mail_language(const Context& context, std::string& language) {
  context.update("--in", language);
  if (context.has("--in") && language != "hu" && language != "en")
    refuse_value("--in", language, "hu, en");
}

void update_mail(Context& context) {
  api::UpdateMailRequest request{.settings = context.call<rpc::GetMail>().settings};
  api::MailSettings& settings = request.settings;
  context.update("--on", settings.switched_on);
  context.update("--host", settings.host);
  context.update("--port", settings.port);
  context.update("--user", settings.user);
  context.update("--sender", settings.sender);
  read_mail_language(context, settings.language);
  if (const auto security = context.find<std::string>("--security")) {
    if (security != "starttls" && security != "tls")
      refuse_value("--security", *security, "starttls, tls");
    settings.security = security == "tls" ? api::MailSecurity::Tls : api::MailSecurity::StartTls;
  }
  if (const auto file = context.find<std::string>("--certificate"))
    settings.certificate = file->empty() ? "" : read_file(path_from_utf8(*file));
  if (context.has("--with-password")) request.password = read_secret(tr("Password"));
  print_mail(context, context.call<rpc::UpdateMail>(request));
}

void send_test_mail(Context& context) {
  context.report(context.call<rpc::SendTestMail>({.settings = context.call<rpc::GetMail>().settings,
                                                  .recipient = context.text("ADDRESS")}),
                 tr("The mail server has taken the test. Look into that mailbox."));
}

void choose_mails(Context& context) {
  static const std::map<std::string, api::MailKind> kWords{{"move", api::MailKind::YourMove},
                                                           {"deadline", api::MailKind::Deadline},
                                                           {"round", api::MailKind::Round},
                                                           {"ruling", api::MailKind::Ruling}};
  const AccountId member = context.player();
  api::MailChoices choices = context.call<rpc::GetMailChoices>({member});
  if (context.has("--kinds")) choices.wanted.clear();
  if (context.has("--kinds") && context.text("--kinds") != "none") {
    for (const std::string& word : context.list<std::string>("--kinds")) {
      if (!kWords.contains(word))
        refuse_value("--kinds", word, "move, deadline, round, ruling, none");
      choices.wanted.push_back(kWords.at(word));
    }
  }
  read_mail_language(context, choices.language);
  if (context.has("--kinds") || context.has("--in"))
    choices = context.call<rpc::SetMailChoices>({.account_id = member, .choices = choices});
  if (context.show_json(choices)) return;
  for (const api::MailKind kind : kOptionalMails)
    print((std::ranges::count(choices.wanted, kind) > 0 ? "[x] " : "[ ] ") +
          mail_kind_caption(kind));
}

}  // namespace

Commands mail_commands() {
  return {
      {"mail", "Mail to the members"},
      {"mail show",
       "Show how mail is sent, and what has failed (administrator)",
       {},
       [](Context& context) { print_mail(context, context.call<rpc::GetMail>()); }},
      {"mail set",
       "Name the club's SMTP server, and turn mail on or off (administrator)",
       {{"[--on yes|no]", "Whether mail is sent"},
        {"[--host NAME]", "Such as smtp.example.org"},
        {"[--port N]", "By default 587, or 465 with tls"},
        {"[--security starttls|tls]", "At first starttls"},
        {"[--user NAME]", "For the login there"},
        {"[--with-password]", "Read its password"},
        {"[--sender ADDRESS]", "Whom the mails come from"},
        {"[--certificate FILE]",
         "A PEM file to trust instead of the public authorities; empty takes it away"},
        {"[--in hu|en]", "The language for members who have not chosen"}},
       update_mail},
      {"mail test", "Send a test (administrator)", {{"ADDRESS", "To whom"}}, send_test_mail},
      {"mail retry",
       "Try the failed mails again now (administrator)",
       {},
       [](Context& context) { print_mail(context, context.call<rpc::RetryMail>()); }},
      {"mail choose",
       "Show or change which mails a member gets",
       {kPlayerOrSelf,
        {"[--kinds LIST]", "Of move, deadline, round and ruling; or none"},
        {"[--in hu|en]", "Their language"}},
       choose_mails},
  };
}

}  // namespace sakkok::cli
