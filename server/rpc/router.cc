#include "server/rpc/router.h"

#include <utility>

#include "api/club.h"
#include "base/crypto/crypto.h"
#include "base/numbers.h"
#include "base/system/thread_priority.h"
#include "base/version.h"
#include "db/stores/answer_store.h"
#include "proto/wire.h"
#include "server/rpc/fields.h"
#include "server/rpc/sessions.h"
#include "server/runtime/log.h"
#include "server/runtime/work_pool.h"
#include "server/runtime/writer.h"

namespace sakkok::server {
namespace {

// Runs a part of a call in the caller's language. If that throws, the call ends with the refusal.
void guarded(Language language, std::string_view method, Call& call,
             const std::function<void()>& part) {
  const LanguageScope scope(language);
  try {
    return part();
  } catch (const db::Outage&) {
    return call.finish(
        Error(Cause::Unavailable,
              tr("The server's database is away. All clocks stand until it is back.")));
  } catch (const std::exception& failure) {
    const auto* refusal = dynamic_cast<const Error*>(&failure);
    if (refusal != nullptr && refusal->cause() != Cause::Internal) return call.finish(*refusal);
    log_error("call failed", {{"method", method}, {"cause", failure.what()}});
  }
  call.finish(
      Error(Cause::Internal,
            tr("The server failed at this request, and changed nothing. Its log has the cause.")));
}

// A program that names no protocol is taken at its word that it knows the messages.
void check_protocol(const Incoming& incoming) {
  const int protocol = to_number<int>(incoming.protocol).value_or(api::kProtocol);
  if (protocol < api::kOldestProtocol && incoming.method != api::rpc::GetClub::kPath) {
    throw Error(Cause::Outdated,
                tr("This program is too old for the club's server. Install Sakkok {} or later.",
                   version()));
  }
}

void check_access(Access access, const Caller& caller) {
  if (access == Access::Administrator && !caller.is_administrator()) {
    throw only_for_administrators();
  }
  if (access == Access::Arbiter && !caller.is_arbiter()) {
    throw Error(Cause::Forbidden, tr("Only an arbiter may do this."));
  }
}

// The calls that need no token make themselves safe to repeat.
std::optional<db::RequestKey> request_key(const Caller& caller, const std::string& method,
                                          const std::optional<std::string>& id) {
  if (!id || caller.id == AccountId{}) return std::nullopt;
  check_request_id(*id);
  return db::RequestKey{caller.id, *id, method};
}

std::string answer_once(Transaction& tx, const db::RequestKey& key,
                        const std::function<std::string(Transaction&)>& step, Repeat repeat) {
  if (repeat == Repeat::MaySucceed) {
    if (auto first = db::first_answer(tx.db, key)) return std::move(*first);
  }
  try {
    std::string answer = step(tx);
    db::store_answer(tx.db, key, answer, tx.wall_now);
    return answer;
  } catch (const Error& refusal) {
    const bool has_failed =
        refusal.cause() == Cause::Unavailable || refusal.cause() == Cause::Internal;
    if (repeat == Repeat::MaySucceed || has_failed) throw;
    auto first = db::first_answer(tx.db, key);
    if (!first) throw;
    tx.discard();
    return std::move(*first);
  }
}

}  // namespace

void Router::dispatch(Incoming incoming, const std::shared_ptr<Call>& call) const {
  Caller caller{.address = std::move(incoming.address),
                .language = language_from_tag(incoming.language)};
  guarded(caller.language, incoming.method, *call, [&] {
    const auto route = routes_.find(incoming.method);
    if (route == routes_.end()) {
      throw Error(Cause::Outdated, tr("The club's server, Sakkok {0}, does not know the call {1}.",
                                      version(), incoming.method));
    }
    check_protocol(incoming);
    if (!incoming.token.empty()) caller.token_hash = sha256_hex(incoming.token);
    if (route->second.access != Access::Anyone) parts_.sessions.admit(caller);
    check_access(route->second.access, caller);
    route->second.start(std::make_shared<Admitted>(
        Admitted{caller, incoming.method, std::move(incoming.request), call}));
  });
}

void Router::add_read(const char* path, Access access, Reading handler) {
  routes_[path] = {access, std::bind_front(&Router::answer_by_reading, this), std::move(handler)};
}

void Router::answer_by_reading(const Shared& admitted) const {
  parts_.readers.submit([this, admitted] {
    if (admitted->call->ended()) return;
    guarded(admitted->caller.language, admitted->method, *admitted->call, [&] {
      std::string answer;
      parts_.database.read([&](db::Connection& db) {
        Snapshot snapshot{db, parts_.writer.now(), parts_.writer.wall_now()};
        answer = routes_.at(admitted->method).show(admitted->caller, snapshot, admitted->request);
      });
      admitted->call->answer(std::move(answer));
    });
  });
}

void Router::add_write(const char* path, Access access,
                       std::function<Change(const Caller&, std::string_view)> decode) {
  routes_[path] = {access, [this, decode = std::move(decode)](const Shared& admitted) {
                     commit(admitted, decode(admitted->caller, admitted->request));
                   }};
}

void Router::add_slow_write(
    const char* path, Access access,
    std::function<Step(const Caller&, std::string_view, std::optional<std::string>&)> prepare) {
  routes_[path] = {access, [this, prepare = std::move(prepare)](const Shared& admitted) {
                     do_slowly(admitted, [this, &prepare, admitted] {
                       Change change;
                       try {
                         change.step =
                             prepare(admitted->caller, admitted->request, change.request_id);
                       } catch (const db::Outage&) {
                         throw;
                       } catch (const Error& refusal) {
                         // A repeat may be refused just because the first one succeeded, so the
                         // writer decides.
                         change.step = [refusal](Transaction&) -> std::string { throw refusal; };
                       }
                       commit(admitted, std::move(change));
                     });
                   }};
}

void Router::add_slow_read(const char* path, Access access,
                           std::function<std::string(const Caller&, std::string_view)> handler) {
  routes_[path] = {access, [this, handler = std::move(handler)](const Shared& admitted) {
                     do_slowly(admitted, [&handler, admitted] {
                       admitted->call->answer(handler(admitted->caller, admitted->request));
                     });
                   }};
}

void Router::do_slowly(const Shared& admitted, std::function<void()> work) const {
  parts_.slow_work.submit([admitted, work = std::move(work)] {
    // A whole club's passwords at once must not hold the moves up.
    lower_thread_priority();
    if (!admitted->call->ended())
      guarded(admitted->caller.language, admitted->method, *admitted->call, work);
  });
}

void Router::add_stream(
    const char* path, Access access, Lane lane,
    std::function<void(const Caller&, Transaction&, std::string_view, const std::shared_ptr<Call>&)>
        handler) {
  routes_[path] = {access, [this, lane, handler = std::move(handler)](const Shared& admitted) {
                     parts_.sessions.track_stream(admitted->caller, admitted->call);
                     parts_.writer.submit(
                         [&handler, admitted](Transaction& tx) {
                           const LanguageScope language(admitted->caller.language);
                           handler(admitted->caller, tx, admitted->request, admitted->call);
                         },
                         [admitted](const std::exception_ptr& failure) {
                           if (!failure) return;
                           guarded(admitted->caller.language, admitted->method, *admitted->call,
                                   [&] { std::rethrow_exception(failure); });
                         },
                         lane);
                   }};
}

void Router::commit(const Shared& admitted, Change change) const {
  const auto answer = std::make_shared<std::string>();
  parts_.writer.submit(
      [admitted, answer, key = request_key(admitted->caller, admitted->method, change.request_id),
       step = std::move(change.step), repeat = change.repeat](Transaction& tx) mutable {
        const LanguageScope language(admitted->caller.language);
        // An id that was used for something else fails the commit. The second try finds out why.
        *answer =
            key ? answer_once(tx, *key, step, std::exchange(repeat, Repeat::MaySucceed)) : step(tx);
      },
      [this, admitted, answer](const std::exception_ptr& failure) {
        guarded(admitted->caller.language, admitted->method, *admitted->call, [&] {
          if (failure) std::rethrow_exception(failure);
          if (routes_.at(admitted->method).show) return answer_by_reading(admitted);
          admitted->call->answer(std::move(*answer));
        });
      },
      change.lane);
}

}  // namespace sakkok::server
