#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "documents/reports.h"
#include "server/rpc/router.h"
#include "server/site/web_file.h"

namespace sakkok::server {

// The club's public pages. They are made from the answers that the API gives to a member without
// rights, so they cannot show a draft. Thread-safe.
class Site {
 public:
  explicit Site(const Router& router) : router_(router) {}

  // Nothing if there is no such file, or it is not public. `search` is for the seating.
  std::optional<WebFile> file(Snapshot& snapshot, std::string_view path, Delivery delivery,
                              const std::string& search = {});

  // In the current language. It is kept until the championship changes.
  std::shared_ptr<const ChampionshipData> data_of(Snapshot& snapshot, ChampionshipId id);

 private:
  struct Kept {
    ChampionshipId id{};
    Language language{};
    std::int64_t version = 0;
    std::shared_ptr<const ChampionshipData> data;
  };

  const Router& router_;
  std::mutex mutex_;
  std::deque<Kept> kept_;
};

}  // namespace sakkok::server
