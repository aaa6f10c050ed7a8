#include "server/web/web_service.h"

#include <algorithm>

#include "base/club_files.h"
#include "base/crypto/crypto.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "db/stores/account_store.h"
#include "db/stores/act_store.h"
#include "server/championships/entry_rules.h"
#include "server/championships/rights.h"
#include "server/club/whereabouts.h"
#include "server/pc/facts.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// It ends in a slash.
std::string checked_web_address(std::string_view text) {
  std::string address = optional_line(text, tr("Address"), limits::kName);
  if (address.empty()) return address;
  if (!address.ends_with('/')) address += '/';
  const bool is_plain = std::ranges::all_of(address, [](unsigned char mark) {
    return (mark < 0x80 && std::isalnum(mark) != 0) ||
           std::string_view("-._~:/[]").find(mark) != std::string_view::npos;
  });
  const bool has_scheme = address.starts_with("http://") || address.starts_with("https://");
  if (!is_plain || !has_scheme || address.ends_with("//"))
    throw Error(
        Cause::BadInput,
        tr("A web address looks like https://sakk.example.org/, with no accents or spaces."));
  return address;
}

}  // namespace

WebService::WebService(const Context& context, const TimeSource& time, Facts facts,
                       PersonalActs acts)
    : context_(context),
      time_(time),
      facts_(std::move(facts)),
      acts_(acts),
      site_(context.router),
      settings_(context.read([](Snapshot& snapshot) { return db::web_settings(snapshot.db); })) {
  namespace rpc = api::rpc;
  Router& router = context.router;
  const auto show = [this](const Caller&, Snapshot&, const auto&) { return refresh(); };
  router.read<rpc::GetWeb>(Access::Member, show);
  router.write_then_read<rpc::UpdateWeb>(Access::Administrator,
                                         std::bind_front(&WebService::update, this), show);
  router.prepare_and_write<rpc::MakePersonalLinks>(
      Access::Member, std::bind_front(&WebService::prepare_links, this));
  router.read<rpc::ReadSite>(Access::Member,
                             [this](const Caller&, Snapshot& snapshot, const auto& request) {
                               return read_site(snapshot, request);
                             });
}

WebService::~WebService() { discard_path(facts_.data_folder / kWebFile); }

db::WebSettings WebService::settings() {
  const std::scoped_lock lock(settings_mutex_);
  return settings_;
}

std::string WebService::address() {
  const std::scoped_lock lock(settings_mutex_);
  return address_;
}

api::WebStatus WebService::refresh() {
  const std::scoped_lock lock(mutex_);
  const db::WebSettings wanted = settings();
  const bool is_ordered = !facts_.ordered_address.empty();
  api::WebStatus status{.switched_on = is_ordered || wanted.switched_on,
                        .port = wanted.port,
                        .public_address = wanted.public_address,
                        .set_by_command_line = is_ordered};
  std::string listen =
      is_ordered ? facts_.ordered_address : fmt::format("{}:{}", facts_.listen_host, wanted.port);
  if (!status.switched_on) listen.clear();
  if (std::exchange(listening_at_, listen) != listen) {
    http_.reset();
    pages_.reset();
  }
  try {
    if (status.switched_on && !pages_) pages_.emplace(context_, time_, site_, acts_);
    if (status.switched_on && !http_)
      http_.emplace(listen, time_, std::bind_front(&PageServer::take, &*pages_));
  } catch (const Error& failure) {
    status.failure = failure.what();
  }
  if (http_) {
    const std::string host = listen.substr(0, listen.rfind(':'));
    status.port = http_->port();
    listen = fmt::format("{}:{}", host, status.port);
    status.address = wanted.public_address.empty()
                         ? fmt::format("http://{}/", own_addresses({host, status.port}).front())
                         : wanted.public_address;
  }
  keep_files(listen, status.address);
  const std::scoped_lock address_lock(settings_mutex_);
  address_ = status.address;
  return status;
}

// A full disk must not stop the pages.
void WebService::keep_files(const std::string& listen, const std::string& address) {
  if (std::exchange(noted_, std::pair(listen, address)) == std::pair(listen, address)) return;
  if (!listen.empty() && address.empty()) log_warning("web pages not served", {{"listen", listen}});
  try {
    note_web_listen_address(facts_.data_folder, listen);
    address.empty() ? discard_path(facts_.data_folder / kWebFile)
                    : write_file(facts_.data_folder / kWebFile, address + "\n");
  } catch (const Error& failure) {
    log_warning("web address not written", {{"cause", failure.what()}});
  }
}

void WebService::update(const Caller& caller, Transaction& tx,
                        const api::UpdateWebRequest& request) {
  db::WebSettings changed = db::web_settings(tx.db);
  if (!facts_.ordered_address.empty() && (request.switched_on || request.port))
    throw Error(Cause::WrongState, tr("The server was started with --web, which decides whether "
                                      "and where it serves the pages."));
  changed.switched_on = request.switched_on.value_or(changed.switched_on);
  changed.port = request.port.value_or(changed.port);
  check_port(changed.port);
  if (request.public_address) changed.public_address = checked_web_address(*request.public_address);
  db::save_web_settings(tx.db, changed);
  db::record_act(tx.db, tx.wall_now, caller.id, {.what = act::WebChanged{changed.switched_on}});
  tx.after_commit([this, changed] {
    const std::scoped_lock lock(settings_mutex_);
    settings_ = changed;
  });
}

std::function<api::PersonalLinks(Transaction&)> WebService::prepare_links(
    const Caller& caller, const api::MakePersonalLinksRequest& request) {
  constexpr std::size_t kTokenBytes = 16;
  const ChampionshipId id = request.championship_id;
  api::PersonalLinks links;
  std::vector<AccountId> players;
  std::vector<std::string> hashes;
  const std::int64_t version = context_.read([&](Snapshot& snapshot) {
    if (request.account_ids != std::vector{caller.id}) require_director(snapshot.db, caller, id);
    const auto championship = ChampionshipOutline::load(snapshot.db, id);
    require_room(request.account_ids.size());
    for (const AccountId player : request.account_ids) entry_of(snapshot.db, championship, player);
    links.links.clear();
    for (const api::Account& account : db::accounts(
             snapshot.db, request.account_ids.empty() ? db::players_without_link(snapshot.db, id)
                                                      : request.account_ids))
      links.links.push_back({db::person_of(account)});
    return db::championship_version(snapshot.db, id);
  });
  const std::string site_address = address();
  if (site_address.empty())
    throw Error(Cause::WrongState,
                tr("The web pages are off. An administrator turns them on under Club and server."));
  for (api::PersonalLink& link : links.links) {
    const std::string token = random_hex(kTokenBytes);
    link.address = fmt::format("{}p/{}", site_address, token);
    players.push_back(link.person.account_id);
    hashes.push_back(sha256_hex(token));
  }
  return [=](Transaction& tx) {
    require_not_removed(tx.db, id);
    require_unchanged(tx.db, id, version);
    db::save_personal_links(tx.db, id, players, hashes);
    db::record_act(tx.db, tx.wall_now, caller.id,
                   {.what = act::LinksMade{static_cast<int>(players.size())},
                    .championship = id,
                    .subject = players.size() == 1 ? players.front() : AccountId{}});
    return links;
  };
}

api::SiteFiles WebService::read_site(Snapshot& snapshot, const api::ReadSiteRequest& request) {
  constexpr std::size_t kMostFiles = 16;
  if (request.paths.size() > kMostFiles)
    throw Error(Cause::TooMuch, tr("{} files can be read at a time.", kMostFiles));
  api::SiteFiles answer;
  for (const std::string& path : request.paths) {
    if (std::optional<WebFile> file = site_.file(snapshot, path, Delivery::Saved))
      answer.files.push_back({path, std::move(file->content), std::move(file->links)});
  }
  return answer;
}

}  // namespace sakkok::server
