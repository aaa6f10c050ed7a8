#include "server/mail/mailer.h"

#include <condition_variable>

#include "base/system/thread_priority.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

constexpr int kMailsAtOnce = 50;
constexpr auto kLongestPause = std::chrono::minutes(60);
// At one an hour, about a week of the server's own running.
constexpr int kMostTries = 170;

// It would be the same for every other mail.
bool is_of_the_server(const db::MailFailure& failure) {
  using enum db::MailTrouble;
  return failure.trouble != Rejected && failure.trouble != Deferred && failure.trouble != CodeLost;
}

}  // namespace

Mailer::Mailer(const Context& context, LetterWriter letters)
    : context_(context),
      letters_(std::move(letters)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void Mailer::work(const std::stop_token& stop) {
  lower_thread_priority();
  std::mutex mutex;
  std::unique_lock lock(mutex);
  while (!stop.stop_requested()) {
    Millis pause = std::chrono::seconds(1);
    try {
      if (is_on_ && send_some(stop)) continue;
    } catch (const std::exception& failure) {
      const auto* known = dynamic_cast<const Error*>(&failure);
      if (known == nullptr || known->cause() != Cause::Unavailable) {
        log_error("mail queue failed", {{"cause", failure.what()}});
        pause = std::chrono::minutes(1);
      }
    }
    std::condition_variable_any().wait_for(lock, stop, pause, [] { return false; });
  }
}

bool Mailer::send_some(const std::stop_token& stop) {
  const auto mark_sent = [this] {
    if (unmarked_ != 0)
      context_.writer.run([this](Transaction& tx) { db::mark_mail_sent(tx.db, unmarked_); });
    unmarked_ = 0;
  };
  mark_sent();
  const auto due = context_.read([](Snapshot& snapshot) {
    return db::due_mails(snapshot.db, snapshot.wall_now, kMailsAtOnce);
  });
  if (due.empty()) return false;
  const auto settings =
      context_.read([](Snapshot& snapshot) { return db::mail_settings(snapshot.db); });
  SmtpClient smtp(settings, letters_.secrets.password_for(settings).value_or(""), stop);
  std::optional<db::MailFailure> outage;
  for (const db::QueuedMail& mail : due) {
    if (!is_on_ || stop.stop_requested()) return false;
    const Draft draft = context_.read([&](Snapshot& snapshot) -> Draft {
      try {
        return letters_.write(snapshot, mail);
      } catch (const Error& damage) {
        if (damage.cause() == Cause::Unavailable) throw;
        // One damaged game must not hold up the queue.
        log_error("mail not written", {{"mail", mail.id}, {"cause", damage.what()}});
        return Obsolete();
      }
    });
    if (const auto* letter = std::get_if<Letter>(&draft)) {
      const std::optional<db::MailFailure> failure = outage ? outage : smtp.send(*letter);
      if (failure && is_of_the_server(*failure)) outage = failure;
      if (!failure) unmarked_ = mail.id;
      failure ? note_failure(mail, *failure) : mark_sent();
    } else if (const auto* failure = std::get_if<db::MailFailure>(&draft)) {
      note_failure(mail, *failure);
    } else {
      context_.writer.run([&](Transaction& tx) {
        const auto* later = std::get_if<NotYet>(&draft);
        later != nullptr ? db::postpone_mail(tx.db, mail.id, later->until)
                         : db::remove_mail(tx.db, mail.id);
      });
    }
  }
  return true;
}

void Mailer::note_failure(const db::QueuedMail& mail, const db::MailFailure& failure) const {
  const bool is_final = failure.trouble == db::MailTrouble::Rejected ||
                        failure.trouble == db::MailTrouble::CodeLost ||
                        mail.tries + 1 >= kMostTries;
  const auto pause = std::min(std::chrono::minutes(1 << std::min(mail.tries, 10)), kLongestPause);
  context_.writer.run([&](Transaction& tx) {
    db::mark_mail_failed(tx.db, mail.id, failure,
                         is_final ? std::nullopt : std::optional(tx.wall_now + pause));
  });
}

}  // namespace sakkok::server
