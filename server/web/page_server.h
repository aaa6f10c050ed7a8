#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <unordered_map>
#include <vector>

#include "server/rpc/context.h"
#include "server/site/site.h"
#include "server/web/answers.h"
#include "server/web/personal_acts.h"

namespace sakkok::server {

// Answers the phones, on one thread of low priority. A page is made once for all who read it.
//
// A phone follows a page by asking with `If-None-Match` and `Prefer: wait`. Such requests wait
// here, and twice a second one look at the database tells whose pages have changed. So no move and
// no commit does anything for the web.
class PageServer {
 public:
  PageServer(const Context& context, const TimeSource& time, Site& site, PersonalActs acts);

  // An HttpServer's handler.
  void take(HttpRequest request, Respond respond);

 private:
  using GameMarks = std::unordered_map<GameId, std::int64_t>;
  struct Visit {
    HttpRequest request;
    Respond respond;  // empty once it is answered
    std::string key;
    std::optional<Millis> waits_until;
  };
  struct MadePage {
    PackedFile file;
    GameMarks marks;
    // It must be made again before it is sent. It is kept in case it comes out the same.
    bool is_outdated = false;
  };

  void work(const std::stop_token& stop);
  void serve(std::vector<Visit>& visits);
  void mark_outdated_pages(Snapshot& snapshot, const std::vector<Visit>& visits);
  void serve_page(Snapshot& snapshot, Visit& visit);
  const MadePage* find_or_make(Snapshot& snapshot, const Visit& visit);
  void serve_form(Snapshot& snapshot, Visit& visit);

  Context context_;
  const TimeSource& time_;
  Site& site_;
  PersonalActs acts_;
  std::unordered_map<std::string, PackedFile> assets_;

  std::mutex mutex_;
  std::condition_variable_any has_visits_;
  std::vector<Visit> arrived_;
  std::vector<Visit> waiting_;

  // The rest is the thread's own.
  std::int64_t club_version_ = 0;
  std::unordered_map<std::string, MadePage> made_;
  std::size_t made_bytes_ = 0;
  std::chrono::minutes counted_minute_{};
  std::unordered_map<AccountId, int> forms_sent_;
  std::jthread thread_;
};

}  // namespace sakkok::server
