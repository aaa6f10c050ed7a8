#include "server/web/page_server.h"

#include <algorithm>

#include "base/crypto/crypto.h"
#include "base/numbers.h"
#include "base/system/thread_priority.h"
#include "server/runtime/log.h"
#include "server/site/assets.h"
#include "server/web/personal_page.h"

namespace sakkok::server {
namespace {

constexpr Millis kLookInterval{500};
// Shorter than a reverse proxy's usual patience.
constexpr auto kLongestWait = std::chrono::seconds(25);
constexpr std::size_t kMostBytesKept = 32 << 20;
constexpr int kFormsInAMinute = 20;  // of one player
constexpr std::string_view kPersonalPath = "/p/";

bool is_personal(const HttpRequest& request) { return request.path.starts_with(kPersonalPath); }

std::string token_of(const HttpRequest& request) {
  return request.path.substr(kPersonalPath.size());
}

// Where the short addresses lead: "/" and "/7", as a QR code has them, and a folder.
std::optional<std::string> longer_address(const HttpRequest& request) {
  const std::string_view language = language_tag(language_of(request));
  if (request.path == "/") return fmt::format("{}/index.html", language);
  if (const auto id = to_number<std::uint32_t>(request.path.substr(1)))
    return fmt::format("{}/{}/index.html", language, *id);
  if (request.path.ends_with('/') && !is_personal(request)) return "index.html";
  return std::nullopt;
}

HttpResponse missing_page(const HttpRequest& request) {
  return refusal_page(request, 404,
                      is_personal(request)
                          ? tr("This link is no longer good. Ask the arbiter for a new slip.")
                          : tr("There is no such page, or it is not public."));
}

// It never logs the path, which may be a personal link.
HttpResponse failure_page(const HttpRequest& request, const std::exception& failure,
                          const std::string& way_back = {}) {
  const auto* refusal = dynamic_cast<const Error*>(&failure);
  const Cause cause = refusal != nullptr ? refusal->cause() : Cause::Internal;
  if (cause == Cause::Unavailable)
    return refusal_page(request, 503, tr("The club's server cannot answer now. Try again."),
                        way_back);
  if (cause != Cause::Internal)
    return refusal_page(request,
                        cause == Cause::Forbidden  ? 403
                        : cause == Cause::BadInput ? 400
                                                   : 409,
                        failure.what(), way_back);
  log_error("web request failed", {{"cause", failure.what()}});
  return refusal_page(
      request, 500,
      tr("The server failed at this request, and changed nothing. Its log has the cause."),
      way_back);
}

}  // namespace

PageServer::PageServer(const Context& context, const TimeSource& time, Site& site,
                       PersonalActs acts)
    : context_(context), time_(time), site_(site), acts_(acts) {
  for (const auto& [path, file] : site_assets()) assets_.emplace("/" + path, file);
  thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void PageServer::take(HttpRequest request, Respond respond) {
  const LanguageScope language(language_of(request));
  if (!request.path.starts_with('/')) return respond(missing_page(request));
  if (request.method == "GET" || request.method == "HEAD") {
    if (const auto asset = assets_.find(request.path); asset != assets_.end())
      return respond(asset->second.answer(request, "max-age=3600"));
    if (const auto location = longer_address(request)) return respond(redirection(*location));
  } else if (request.method != "POST" || !is_personal(request)) {
    HttpResponse refusal = refusal_page(request, 405, tr("This page can only be read."));
    refusal.headers["Allow"] = is_personal(request) ? "GET, HEAD, POST" : "GET, HEAD";
    return respond(refusal);
  }
  Visit visit{.respond = std::move(respond),
              .key = fmt::format("{} {} {} {}", language_tag(current_language()),
                                 request.path.size(), request.path, request.query.text("name"))};
  const bool waits = request.method == "GET" && request.headers.text("prefer").starts_with("wait");
  if (waits) visit.waits_until = time_.monotonic() + kLongestWait;
  visit.request = std::move(request);
  const std::scoped_lock lock(mutex_);
  (waits ? waiting_ : arrived_).push_back(std::move(visit));
  if (!waits) has_visits_.notify_one();
}

void PageServer::work(const std::stop_token& stop) {
  lower_thread_priority();
  using Clock = std::chrono::steady_clock;
  std::unique_lock lock(mutex_);
  for (Clock::time_point next_look; !stop.stop_requested();) {
    has_visits_.wait_until(lock, stop, next_look, [this] { return !arrived_.empty(); });
    std::vector<Visit> visits = std::exchange(arrived_, {});
    if (Clock::now() >= next_look) {
      next_look = Clock::now() + kLookInterval;
      std::ranges::move(waiting_, std::back_inserter(visits));
      waiting_.clear();
    }
    if (visits.empty()) continue;
    lock.unlock();
    serve(visits);
    lock.lock();
    for (Visit& visit : visits) {
      if (visit.respond) waiting_.push_back(std::move(visit));
    }
  }
}

void PageServer::serve(std::vector<Visit>& visits) {
  const auto fail = [](Visit& visit, const std::exception& failure) {
    const LanguageScope language(language_of(visit.request));
    if (visit.respond) std::exchange(visit.respond, {})(failure_page(visit.request, failure));
  };
  try {
    context_.read([&](Snapshot& snapshot) {
      mark_outdated_pages(snapshot, visits);
      for (Visit& visit : visits) {
        if (!visit.respond) continue;
        const LanguageScope language(language_of(visit.request));
        try {
          visit.request.method == "POST" ? serve_form(snapshot, visit)
                                         : serve_page(snapshot, visit);
        } catch (const db::Outage&) {
          throw;
        } catch (const std::exception& failure) {
          fail(visit, failure);
        }
      }
      return true;
    });
  } catch (const std::exception& failure) {
    for (Visit& visit : visits) fail(visit, failure);
  }
}

void PageServer::mark_outdated_pages(Snapshot& snapshot, const std::vector<Visit>& visits) {
  const std::int64_t version = db::club_version(snapshot.db);
  if (std::exchange(club_version_, version) != version) {
    for (auto& [key, page] : made_) page.is_outdated = true;
  }
  std::vector<GameId> games;
  for (const Visit& visit : visits) {
    const auto page = made_.find(visit.key);
    if (page == made_.end() || page->second.is_outdated) continue;
    for (const auto& [game, mark] : page->second.marks) games.push_back(game);
  }
  if (games.empty()) return;
  std::ranges::sort(games);
  games.erase(std::unique(games.begin(), games.end()), games.end());
  const GameMarks present = db::spectators_marks(snapshot.db, games, snapshot.now);
  for (auto& [key, page] : made_) {
    for (const auto& [game, mark] : page.marks) {
      if (present.contains(game) && present.at(game) != mark) page.is_outdated = true;
    }
  }
}

void PageServer::serve_page(Snapshot& snapshot, Visit& visit) {
  const MadePage* const page = find_or_make(snapshot, visit);
  if (page == nullptr) return std::exchange(visit.respond, {})(missing_page(visit.request));
  if (visit.waits_until > time_.monotonic() && page->file.is_known_to(visit.request)) return;
  HttpResponse response =
      page->file.answer(visit.request, is_personal(visit.request) ? "no-store" : "no-cache");
  response.headers["Sakkok-Now"] = std::to_string(context_.writer.now().time_since_epoch().count());
  if (is_personal(visit.request)) response.headers["X-Robots-Tag"] = "noindex";
  std::exchange(visit.respond, {})(response);
}

const PageServer::MadePage* PageServer::find_or_make(Snapshot& snapshot, const Visit& visit) {
  const auto kept = made_.find(visit.key);
  if (kept != made_.end() && !kept->second.is_outdated) return &kept->second;
  const HttpRequest& request = visit.request;
  std::optional<WebFile> file;
  if (!is_personal(request)) {
    file =
        site_.file(snapshot, request.path.substr(1), Delivery::Served, request.query.text("name"));
  } else if (const auto holder = db::link_holder(snapshot.db, sha256_hex(token_of(request)))) {
    file = personal_page(snapshot, site_, *holder);
  }
  if (!file) return nullptr;
  GameMarks marks;
  if (!file->games.empty()) marks = db::spectators_marks(snapshot.db, file->games, snapshot.now);

  // Most acts leave most pages as they were, and those are not packed again.
  if (kept != made_.end() && kept->second.file.plain == file->content) {
    kept->second.marks = std::move(marks);
    kept->second.is_outdated = false;
    return &kept->second;
  }

  const auto bytes_of = [&](const MadePage& made) {
    return visit.key.size() + made.file.plain.size() + made.file.packed.size();
  };
  MadePage page{PackedFile(*file), std::move(marks)};
  if (kept != made_.end()) made_bytes_ -= bytes_of(kept->second);
  made_bytes_ += bytes_of(page);
  if (made_bytes_ > kMostBytesKept) {
    made_.clear();
    made_bytes_ = bytes_of(page);
  }
  return &made_.insert_or_assign(visit.key, std::move(page)).first->second;
}

// Only a link that is good, and is not in a hurry, gets as far as the writer.
void PageServer::serve_form(Snapshot& snapshot, Visit& visit) {
  const HttpRequest& request = visit.request;
  const std::string hash = sha256_hex(token_of(request));
  const std::optional<db::LinkHolder> holder = db::link_holder(snapshot.db, hash);
  if (!holder) return std::exchange(visit.respond, {})(missing_page(request));
  const std::string page =
      fmt::format("{}?lang={}", token_of(request), language_tag(current_language()));
  const auto minute = std::chrono::floor<std::chrono::minutes>(time_.monotonic());
  if (std::exchange(counted_minute_, minute) != minute) forms_sent_.clear();
  if (++forms_sent_[holder->player] > kFormsInAMinute) {
    return std::exchange(visit.respond, {})(
        refusal_page(request, 429, tr("That is too much at once. Wait a minute."), page));
  }
  context_.writer.submit(
      [acts = acts_, request, hash](Transaction& tx) {
        const LanguageScope language(language_of(request));
        const std::optional<db::LinkHolder> still = db::link_holder(tx.db, hash);
        if (still) acts.carry_out(tx, *still, request.form);
      },
      [request, page,
       respond = std::exchange(visit.respond, {})](const std::exception_ptr& failure) {
        const LanguageScope language(language_of(request));
        try {
          if (failure) std::rethrow_exception(failure);
          respond(redirection(page));
        } catch (const std::exception& cause) {
          respond(failure_page(request, cause, page));
        }
      });
}

}  // namespace sakkok::server
