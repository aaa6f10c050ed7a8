#include "server/mail/mail_service.h"

#include <algorithm>

#include "base/crypto/crypto.h"
#include "base/mail_address.h"
#include "db/stores/account_store.h"
#include "db/stores/act_store.h"
#include "server/accounts/credentials.h"
#include "server/championships/entry_rules.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

std::string checked_mail_address(std::string_view text, const std::string& what) {
  std::string address = required_line(text, what, limits::kName);
  if (!is_mail_address(address))
    throw Error(Cause::BadInput, tr("{0}: \"{1}\" is not a mail address.", what, address));
  return address;
}

// They may be incomplete while mail is off.
api::MailSettings checked_mail_settings(api::MailSettings settings) {
  constexpr std::size_t kLongestCertificate = 32 << 10;
  settings.host = (settings.switched_on ? required_line : optional_line)(
      settings.host, tr("Mail server"), limits::kName);
  const bool is_name = std::ranges::all_of(settings.host, [](unsigned char mark) {
    return (mark < 0x80 && std::isalnum(mark) != 0) || mark == '.' || mark == '-';
  });
  if (!is_name)
    throw Error(Cause::BadInput,
                tr("The mail server's name looks like smtp.example.org, without a port."));
  if (settings.port != 0) check_port(settings.port);  // 0 is the usual one
  if (settings.security != api::MailSecurity::Tls) settings.security = api::MailSecurity::StartTls;
  settings.user = optional_line(settings.user, tr("User name"), limits::kName);
  if (settings.switched_on || !settings.sender.empty())
    settings.sender = checked_mail_address(settings.sender, tr("Sender"));
  const std::string& pem = settings.certificate;
  if (!pem.empty() &&
      (pem.size() > kLongestCertificate ||
       pem.find("-----BEGIN CERTIFICATE-----") == std::string::npos ||
       pem.find("PRIVATE KEY") != std::string::npos || pem.find('\0') != std::string::npos)) {
    throw Error(Cause::BadInput,
                tr("The mail server's certificate must be a PEM file, without a private key."));
  }
  settings.language = language_tag(
      settings.language.empty() ? current_language() : language_from_tag(settings.language));
  return settings;
}

AccountId member_meant(db::Connection& db, const Caller& caller, AccountId asked) {
  if (asked == AccountId{} || asked == caller.id) return caller.id;
  if (!caller.is_arbiter())
    throw Error(Cause::Forbidden, tr("Only an arbiter may change another member's details."));
  return db::account(db, asked).account_id;
}

api::MailChoices get_choices(const Caller& caller, Snapshot& snapshot,
                             const api::GetMailChoicesRequest& request) {
  return db::mail_choices(snapshot.db, member_meant(snapshot.db, caller, request.account_id));
}

api::MailChoices set_choices(const Caller& caller, Transaction& tx,
                             const api::SetMailChoicesRequest& request) {
  const AccountId member = member_meant(tx.db, caller, request.account_id);
  api::MailChoices choices = request.choices;
  choices.language = language_tag(choices.language.empty() ? caller.language
                                                           : language_from_tag(choices.language));
  db::save_mail_choices(tx.db, member, choices);
  return db::mail_choices(tx.db, member);
}

}  // namespace

MailService::MailService(const Context& context, const std::filesystem::path& data_folder,
                         std::function<std::string()> invitation,
                         std::function<std::string()> web_address)
    : context_(context),
      secrets_(data_folder),
      mailer_(context, {context.router, secrets_, std::move(invitation), std::move(web_address)}) {
  namespace rpc = api::rpc;
  Router& router = context.router;
  const auto show = [this](const Caller&, Snapshot& snapshot, const auto&) {
    return status(snapshot);
  };
  router.read<rpc::GetMail>(Access::Administrator, show);
  router.prepare_write_then_read<rpc::UpdateMail>(
      Access::Administrator, std::bind_front(&MailService::prepare_update, this), show);
  router.prepare_and_write<rpc::SendTestMail>(Access::Administrator,
                                              [this](const Caller&, const auto& request) {
                                                send_test(request);
                                                return [](Transaction&) { return api::Done(); };
                                              });
  router.write_then_read<rpc::RetryMail>(
      Access::Administrator,
      [](const Caller&, Transaction& tx, const auto&) {
        db::retry_failed_mails(tx.db, tx.wall_now);
      },
      show);
  router.read<rpc::GetMailChoices>(Access::Member, get_choices);
  router.write<rpc::SetMailChoices>(Access::Member, set_choices);
  router.prepare_and_write<rpc::MailSlips>(
      Access::Arbiter,
      [this](const Caller&, const auto& request) { return prepare_slips(request); });
}

void MailService::start() {
  mailer_.switch_on(
      context_.read([](Snapshot& snapshot) { return db::mail_settings(snapshot.db).switched_on; }));
}

api::MailStatus MailService::status(Snapshot& snapshot) const {
  constexpr int kMostFailuresShown = 100;
  api::MailStatus status{.settings = db::mail_settings(snapshot.db),
                         .sent = db::count_sent_mails(snapshot.db),
                         .failed = db::count_failed_mails(snapshot.db)};
  status.has_password = secrets_.password_for(status.settings).has_value();
  const std::vector<db::QueuedMail> failed = db::failed_mails(snapshot.db, kMostFailuresShown);
  const db::People people = db::people(snapshot.db, db::column_of(failed, &db::QueuedMail::member));
  for (const db::QueuedMail& mail : failed) {
    status.failures.push_back({.recipient = people.at(mail.member),
                               .kind = mail.kind,
                               .queued_time = mail.queued_time,
                               .cause = failure_caption(mail.failure.value()),
                               .next_try_time = mail.due_time});
  }
  return status;
}

Job MailService::prepare_update(const Caller& caller, const api::UpdateMailRequest& request) {
  const api::MailSettings settings = checked_mail_settings(request.settings);
  if (request.password) secrets_.keep_password(settings, *request.password);
  return [this, settings, actor = caller.id](Transaction& tx) {
    db::save_mail_settings(tx.db, settings);
    // The new settings may be what they were waiting for.
    db::retry_failed_mails(tx.db, tx.wall_now);
    db::record_act(tx.db, tx.wall_now, actor, {.what = act::MailChanged{settings.switched_on}});
    tx.after_commit([this, on = settings.switched_on] { mailer_.switch_on(on); });
  };
}

void MailService::send_test(const api::SendTestMailRequest& request) const {
  api::MailSettings settings = request.settings;
  settings.switched_on = true;
  settings = checked_mail_settings(settings);
  const std::string recipient = checked_mail_address(request.recipient, tr("Recipient"));
  const Letter letter =
      context_.read([&](Snapshot& snapshot) { return test_letter(snapshot, recipient); });
  SmtpClient smtp(settings,
                  request.password.value_or(secrets_.password_for(settings).value_or("")));
  if (const auto failure = smtp.send(letter))
    throw Error(Cause::WrongState, failure_caption(*failure));
}

std::function<api::MailSlipsResponse(Transaction&)> MailService::prepare_slips(
    const api::MailSlipsRequest& request) const {
  require_room(request.slips.size());
  const std::string key = secrets_.key();
  std::vector<AccountId> members;
  std::vector<std::string> codes;
  const api::MailSlipsResponse answer = context_.read([&](Snapshot& snapshot) {
    if (!db::mail_settings(snapshot.db).switched_on)
      throw Error(Cause::WrongState,
                  tr("The club sends no mail. An administrator sets it up under Club and server."));
    api::MailSlipsResponse counted;
    members.clear();
    codes.clear();
    for (const api::SlipToMail& slip : request.slips) {
      const api::Account member = db::account(snapshot.db, slip.account_id);
      if (db::secrets(snapshot.db, member.account_id).code_hash != code_hash(slip.code))
        throw Error(Cause::WrongState, tr("{}: the slip's code is no longer good.", member.name));
      if (member.details.mail.empty()) {
        counted.without_address.push_back(db::person_of(member));
      } else {
        members.push_back(member.account_id);
        codes.push_back(seal(slip.code, key));
        ++counted.queued;
      }
    }
    return counted;
  });
  return [=](Transaction& tx) {
    db::queue_slip_mails(tx.db, tx.wall_now, members, codes);
    return api::MailSlipsResponse(answer);
  };
}

}  // namespace sakkok::server
