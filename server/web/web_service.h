#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>

#include "api/web.h"
#include "server/web/page_server.h"

namespace sakkok::server {

// The calls of web.proto. It starts and stops the HTTP server.
class WebService {
 public:
  struct Facts {
    std::filesystem::path data_folder;
    // Where the club's server listens, and so the pages too.
    std::string listen_host;
    // HOST:PORT from --web, which overrides the club's settings. Empty without it.
    std::string ordered_address;
  };

  // It serves nothing before the first refresh().
  WebService(const Context& context, const TimeSource& time, Facts facts, PersonalActs acts);
  ~WebService();

  // Brings the HTTP server and web.txt in line with the settings and the network, and tells how
  // they stand. Not for the writer's thread.
  api::WebStatus refresh();
  // As of the last refresh(). Empty while the pages are not served. For any thread.
  std::string address();

 private:
  void update(const Caller& caller, Transaction& tx, const api::UpdateWebRequest& request);
  std::function<api::PersonalLinks(Transaction&)> prepare_links(
      const Caller& caller, const api::MakePersonalLinksRequest& request);
  api::SiteFiles read_site(Snapshot& snapshot, const api::ReadSiteRequest& request);
  db::WebSettings settings();
  void keep_files(const std::string& listen, const std::string& address);

  Context context_;
  const TimeSource& time_;
  Facts facts_;
  PersonalActs acts_;
  Site site_;

  // For these two. It is apart from `mutex_`, so that nobody waits for a server that is stopping.
  std::mutex settings_mutex_;
  db::WebSettings settings_;
  std::string address_;

  std::mutex mutex_;
  std::string listening_at_;
  std::optional<std::pair<std::string, std::string>> noted_;
  std::optional<PageServer> pages_;
  std::optional<HttpServer> http_;
};

}  // namespace sakkok::server
