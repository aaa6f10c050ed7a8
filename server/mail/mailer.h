#pragma once

#include <atomic>
#include <thread>

#include "server/mail/letters.h"
#include "server/rpc/context.h"

namespace sakkok::server {

// Sends what is due in the queue, on a thread of its own. A mail is marked once its server has
// taken it, so a crash in between repeats that one mail, and loses none.
class Mailer {
 public:
  Mailer(const Context& context, LetterWriter letters);

  // While it is off, it does not even look. For any thread.
  void switch_on(bool on) { is_on_ = on; }

 private:
  void work(const std::stop_token& stop);
  // Returns whether more may be due.
  bool send_some(const std::stop_token& stop);
  void note_failure(const db::QueuedMail& mail, const db::MailFailure& failure) const;

  Context context_;
  LetterWriter letters_;
  std::atomic<bool> is_on_ = false;
  // Sent, while the database was away.
  std::int64_t unmarked_ = 0;
  std::jthread thread_;
};

}  // namespace sakkok::server
