#pragma once

#include <functional>
#include <unordered_map>

#include "server/rpc/call.h"
#include "server/rpc/caller.h"
#include "server/runtime/job.h"

namespace sakkok::server {

class Database;
class Sessions;
class WorkPool;
class Writer;

// What a handler would do with a request that it has carried out before. If it is sure to refuse,
// as with a move, the first answer is looked up only then, which saves a round trip.
enum class Repeat { MaySucceed, IsRefused };

// A response that its handler has encoded, piece by piece, because it is too large to hold twice.
template <typename Response>
struct Encoded {
  std::string bytes;
};

// Takes each call from gRPC to its handler, on the right thread and in the caller's language. A
// handler is a plain function that returns the response or throws an Error.
class Router {
 public:
  struct Parts {
    Sessions& sessions;
    Database& database;
    Writer& writer;
    WorkPool& readers;
    WorkPool& slow_work;
  };
  explicit Router(Parts parts) : parts_(parts) {}

  // Response(const Caller&, Snapshot&, const Request&), on a reader's thread.
  template <typename Rpc, typename Handler>
  void read(Access access, Handler handler) {
    add_read(Rpc::kPath, access, reading<Rpc>(handler));
  }

  // Response(const Caller&, const Request&), on a thread for slow work. The handler takes a
  // snapshot for only as long as it needs one.
  template <typename Rpc, typename Handler>
  void work_out(Access access, Handler handler) {
    add_slow_read(Rpc::kPath, access, [handler](const Caller& caller, std::string_view bytes) {
      return encoded<Rpc>(handler(caller, api::decode<typename Rpc::Request>(bytes)));
    });
  }

  // Response(const Caller&, Transaction&, const Request&), on the writer's thread. A repeated
  // request_id gets the first answer. A request without that field may look at live state this way.
  template <typename Rpc, typename Handler>
  void write(Access access, Handler handler, Lane lane = Lane::Desk,
             Repeat repeat = Repeat::MaySucceed) {
    add_write(Rpc::kPath, access, [=](const Caller& caller, std::string_view bytes) {
      auto request = api::decode<typename Rpc::Request>(bytes);
      auto id = request_id_of(request);
      return Change{std::move(id),
                    [handler, caller, request = std::move(request)](Transaction& tx) {
                      return encoded<Rpc>(handler(caller, tx, request));
                    },
                    lane, repeat};
    });
  }

  // For a change whose answer is large. `change` is as for write(), but returns nothing. After the
  // commit `show`, which is as for read(), gives the answer. A repeat changes nothing, and is shown
  // the present state.
  template <typename Rpc, typename Handler, typename Show>
  void write_then_read(Access access, Handler change, Show show) {
    write<Rpc>(access, [change](const Caller& caller, Transaction& tx, const auto& request) {
      change(caller, tx, request);
      return Encoded<typename Rpc::Response>{};
    });
    routes_.at(Rpc::kPath).show = reading<Rpc>(show);
  }

  // For a change that needs slow work first, such as hashing a password or drawing a round.
  // prepare(const Caller&, const Request&) runs on a thread for slow work, and returns the step
  // for the writer's thread, Response(Transaction&), which checks that its premises still hold.
  template <typename Rpc, typename Prepare>
  void prepare_and_write(Access access, Prepare prepare) {
    add_slow_write(
        Rpc::kPath, access,
        [prepare](const Caller& caller, std::string_view bytes, std::optional<std::string>& id) {
          const auto request = api::decode<typename Rpc::Request>(bytes);
          id = request_id_of(request);
          return Step([step = prepare(caller, request)](Transaction& tx) {
            return encoded<Rpc>(step(tx));
          });
        });
  }

  // The two above in one: the step is a Job.
  template <typename Rpc, typename Prepare, typename Show>
  void prepare_write_then_read(Access access, Prepare prepare, Show show) {
    prepare_and_write<Rpc>(access, [prepare](const Caller& caller, const auto& request) {
      return [job = prepare(caller, request)](Transaction& tx) {
        job(tx);
        return Encoded<typename Rpc::Response>{};
      };
    });
    routes_.at(Rpc::kPath).show = reading<Rpc>(show);
  }

  // void(const Caller&, Transaction&, const Request&, Stream<Response>), on the writer's thread, so
  // that no event falls between what it sends and its subscribing. It does both after the commit.
  template <typename Rpc, typename Handler>
  void stream(Access access, Handler handler, Lane lane = Lane::Desk) {
    add_stream(Rpc::kPath, access, lane,
               [handler](const Caller& caller, Transaction& tx, std::string_view bytes,
                         const std::shared_ptr<Call>& call) {
                 handler(caller, tx, api::decode<typename Rpc::Request>(bytes),
                         Stream<typename Rpc::Response>(call));
               });
  }

  void dispatch(Incoming incoming, const std::shared_ptr<Call>& call) const;

  // What a read() call answers to a member who has no rights, for the server's own pages and mails.
  template <typename Rpc>
  typename Rpc::Response look_up(Snapshot& snapshot, const typename Rpc::Request& request) const {
    return api::decode<typename Rpc::Response>(
        routes_.at(Rpc::kPath).show(Caller(), snapshot, api::encode(request)));
  }

 private:
  using Step = std::function<std::string(Transaction&)>;
  using Reading = std::function<std::string(const Caller&, Snapshot&, std::string_view)>;
  struct Change {
    std::optional<std::string> request_id;
    Step step;
    Lane lane = Lane::Desk;
    Repeat repeat = Repeat::MaySucceed;
  };
  struct Admitted {
    Caller caller;
    std::string method;
    std::string request;
    std::shared_ptr<Call> call;
  };
  using Shared = std::shared_ptr<const Admitted>;
  struct Route {
    Access access;
    std::function<void(const Shared&)> start;
    Reading show;
  };

  template <typename Rpc>
  static std::string encoded(const typename Rpc::Response& response) {
    return api::encode(response);
  }
  template <typename Rpc>
  static std::string encoded(Encoded<typename Rpc::Response> response) {
    return std::move(response.bytes);
  }

  template <typename Rpc, typename Handler>
  static Reading reading(Handler handler) {
    return [handler](const Caller& caller, Snapshot& snapshot, std::string_view bytes) {
      return encoded<Rpc>(handler(caller, snapshot, api::decode<typename Rpc::Request>(bytes)));
    };
  }

  template <typename Request>
  static std::optional<std::string> request_id_of(const Request& request) {
    if constexpr (requires { request.request_id; }) return request.request_id;
    return std::nullopt;
  }

  void add_read(const char* path, Access access, Reading handler);
  void add_slow_read(const char* path, Access access,
                     std::function<std::string(const Caller&, std::string_view)> handler);
  void add_write(const char* path, Access access,
                 std::function<Change(const Caller&, std::string_view)> decode);
  void add_slow_write(
      const char* path, Access access,
      std::function<Step(const Caller&, std::string_view, std::optional<std::string>&)> prepare);
  void add_stream(const char* path, Access access, Lane lane,
                  std::function<void(const Caller&, Transaction&, std::string_view,
                                     const std::shared_ptr<Call>&)>
                      handler);
  void answer_by_reading(const Shared& admitted) const;
  void do_slowly(const Shared& admitted, std::function<void()> work) const;
  void commit(const Shared& admitted, Change change) const;

  Parts parts_;
  std::unordered_map<std::string, Route> routes_;
};

}  // namespace sakkok::server
