#include "server/rpc/notices.h"

#include <algorithm>

#include "db/stores/club_store.h"

namespace sakkok::server {

void Notices::post(Transaction& tx, api::Notice notice, std::vector<AccountId> recipients) {
  notice.sent_time = tx.wall_now;
  notice.number = db::add_notice(tx.db, notice, recipients);
  tx.after_commit([this, bytes = api::encode(notice), recipients = std::move(recipients)] {
    for (const Watcher& watcher : watchers_) {
      if (recipients.empty() || std::ranges::count(recipients, watcher.member) > 0)
        watcher.stream.send_encoded(bytes);
    }
  });
}

void Notices::watch(Transaction& tx, AccountId member, std::optional<std::int64_t> after,
                    const Stream<api::Notice>& stream) {
  std::vector<api::Notice> missed;
  if (after) missed = db::notices_after(tx.db, *after, member);
  missed.push_back({.number = db::last_notice_number(tx.db),
                    .kind = api::NoticeKind::CaughtUp,
                    .sent_time = tx.wall_now});
  tx.after_commit([this, member, stream, missed = std::move(missed)] {
    for (const api::Notice& notice : missed) stream.send(notice);
    std::erase_if(watchers_, [](const Watcher& watcher) { return watcher.stream.ended(); });
    watchers_.push_back({member, stream});
  });
}

}  // namespace sakkok::server
