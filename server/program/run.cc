#include "server/program/run.h"

#include <atomic>

#include "base/club_files.h"
#include "base/numbers.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/version.h"
#include "db/postgres/migrations.h"
#include "proto/invitation/invitation.h"
#include "server/data_folder/club_database.h"
#include "server/data_folder/folder_lock.h"
#include "server/data_folder/replacement.h"
#include "server/program/services.h"
#include "server/rpc/listener.h"
#include "server/rpc/sessions.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

constexpr int kReaderThreads = 4;
constexpr int kSlowWorkThreads = 2;
constexpr std::size_t kLongestQueue = 10'000;

std::string listening_host(const std::string& address) {
  const std::size_t colon = address.rfind(':');
  if (colon == 0 || colon == std::string::npos ||
      !to_number<std::uint16_t>(address.substr(colon + 1))) {
    throw Error(Cause::BadInput,
                tr("\"{}\" is not an address to listen on. Its form is HOST:PORT.", address));
  }
  return address.substr(0, colon);
}

// The connection that may write, on a database that is up to date. Null if stopped before that.
std::unique_ptr<db::Connection> become_writer(const ServerOptions& options, Database& database,
                                              StopSignal& stop) {
  auto connection = database.connect_for_writing();
  if (!db::try_take_write_lock(*connection)) {
    log_warning("standing by", {{"cause", "another server writes to this database"}});
    for (bool locked = false; !locked;) {
      if (stop.wait_for(Millis(250))) return nullptr;
      try {
        if (!connection) connection = database.connect_for_writing();
        locked = db::try_take_write_lock(*connection);
      } catch (const db::Outage&) {
        connection.reset();
      }
    }
  }
  const int schema = db::schema_version(*connection);
  if (schema != 0 && schema < db::newest_schema_version())
    back_up_before_migrating(options.data_folder, database, schema);
  db::migrate(*connection);
  return connection;
}

// The parts of a running server. Its threads stop first, so no job outlives what it refers to.
class RunningServer {
 public:
  RunningServer(const ServerOptions& options, const Certificate& certificate, Database& database,
                std::unique_ptr<db::Connection> connection, StopSignal& stop)
      : time_(options.time != nullptr ? *options.time : machine_time_),
        sessions_(time_),
        writer_(database, std::move(connection), time_, alarms(stop)),
        router_({sessions_, database, writer_, readers_, slow_work_}) {
    try {
      start(options, certificate, database);
    } catch (...) {
      halt();
      throw;
    }
  }
  ~RunningServer() { halt(); }

  ReadyServer describe() {
    return {services_->club.invitation(), services_->logins.setup_code(),
            [this] { wait_until_idle(); }, [this] { return writer_.count_waiting_jobs(); },
            services_->web.address()};
  }

  const ClubService& club() const { return services_->club; }
  api::WebStatus refresh_web() { return services_->web.refresh(); }
  int port() const { return listener_->port(); }

  void throw_if_superseded() {
    writer_.stop();
    if (superseded_) throw Error(*superseded_);
  }

 private:
  Writer::Alarms alarms(StopSignal& stop) {
    // With its streams ended, a client shows the outage, and reads the clocks anew afterwards.
    return {.outage =
                [this](const Error& cause) {
                  if (serving_) listener_->set_healthy(false);
                  sessions_.end_all_streams(cause);
                },
            .superseded =
                [this, &stop](const Error& cause) {
                  superseded_ = cause;
                  stop.raise();
                }};
  }

  void start(const ServerOptions& options, const Certificate& certificate, Database& database) {
    listener_.emplace(options.listen, certificate, options.reflection);
    writer_.after_each_interruption(
        [this](Transaction& tx) { tx.after_commit([this] { listener_->set_healthy(true); }); });
    database.read([this](db::Connection& db) { sessions_.load(db); });
    services_.emplace(
        Context{router_, writer_, database, slow_work_, sessions_, notices_}, time_,
        ClubService::Facts{.data_folder = options.data_folder,
                           .listen_host = listening_host(options.listen),
                           .port = listener_->port(),
                           .fingerprint = certificate_fingerprint(certificate.chain_pem),
                           .daily_backups = options.daily_backups},
        options.web);
    if (const api::WebStatus web = services_->web.refresh();
        web.set_by_command_line && !web.failure.empty())
      throw Error(Cause::WrongState, web.failure);
    services_->mail.start();
    listener_->serve(std::bind_front(&Router::dispatch, &router_));
    serving_ = true;
  }

  // A job may hand work to the pool, and that work may post a job.
  void wait_until_idle() {
    writer_.wait_until_idle();
    slow_work_.wait_until_idle();
    writer_.wait_until_idle();
  }

  void halt() {
    serving_ = false;
    if (listener_) listener_->serve({});
    writer_.stop();
    sessions_.end_all_streams(Error(Cause::Unavailable, tr("The server is stopping.")));
    readers_.stop();
    slow_work_.stop();
    listener_.reset();
  }

  TimeSource machine_time_;
  const TimeSource& time_;
  std::atomic<bool> serving_ = false;
  std::optional<Error> superseded_;
  Sessions sessions_;
  Notices notices_;
  WorkPool readers_{kReaderThreads, kLongestQueue};
  WorkPool slow_work_{kSlowWorkThreads, kLongestQueue};
  Writer writer_;
  Router router_;
  std::optional<Services> services_;
  std::optional<Listener> listener_;
};

// Holds the invitation of the moment, while it lives.
class InvitationFile {
 public:
  explicit InvitationFile(const std::filesystem::path& data_folder)
      : path_(data_folder / kInvitationFile) {
    remove();
  }
  ~InvitationFile() { remove(); }
  InvitationFile(const InvitationFile&) = delete;
  InvitationFile& operator=(const InvitationFile&) = delete;

  void remove() const { discard_path(path_); }

  void write(const std::string& invitation) {
    written_ = invitation;
    write_file(path_, invitation + "\n");
  }

  // A full disk must not stop the games.
  void follow(const std::string& invitation) {
    if (invitation == written_) return;
    log_info("address changed", {{"invitation", invitation}});
    try {
      write(invitation);
    } catch (const Error& failure) {
      log_warning("invitation not written", {{"cause", failure.what()}});
    }
  }

 private:
  std::filesystem::path path_;
  std::string written_;
};

// Until it is stopped, or a restore is ordered. Port 0 in the options becomes the one it had.
std::optional<OrderedRestore> serve_club(ServerOptions& options, StopSignal& stop,
                                         const std::function<void(const ReadyServer&)>& on_ready) {
  InvitationFile invitation_file(options.data_folder);
  settle_replacement(options.data_folder, options.database_url);
  const Certificate certificate = load_or_make_certificate(options.data_folder);
  // A taken port is found out before the database is touched.
  require_free_port(options.listen);

  if (options.database_url.empty()) move_to_newer_postgres(options.data_folder);
  const auto database = open_database(options.data_folder, options.database_url);
  auto connection = become_writer(options, *database, stop);
  if (!connection) return std::nullopt;

  RunningServer server(options, certificate, *database, std::move(connection), stop);
  options.listen = fmt::format("{}:{}", listening_host(options.listen), server.port());
  if (!options.web.empty())
    options.web = fmt::format("{}:{}", listening_host(options.web), server.refresh_web().port);
  const ReadyServer ready = server.describe();
  invitation_file.write(ready.invitation);
  log_info("ready", {{"version", version()}, {"invitation", ready.invitation}});
  on_ready(ready);
  std::optional<OrderedRestore> restore;
  while (!restore && !stop.wait_for(std::chrono::seconds(1))) {
    invitation_file.follow(server.club().invitation());
    server.refresh_web();
    restore = server.club().ordered_restore();
  }
  log_info("stopping");
  invitation_file.remove();
  server.throw_if_superseded();
  return restore;
}

}  // namespace

void run_server(const ServerOptions& options, StopSignal& stop,
                const std::function<void(const ReadyServer&)>& on_ready) {
  listening_host(options.listen);
  if (!options.web.empty()) listening_host(options.web);
  const auto lock = claim_data_folder(options.data_folder);
  create_private_folder(options.data_folder / "logs");
  log_to_file(options.data_folder / "logs" / "server.log");

  ServerOptions present = options;
  while (const std::optional<OrderedRestore> restore = serve_club(present, stop, on_ready)) {
    restore->carry_out(options.data_folder, options.database_url);
    if (stop.wait_for({})) return;
  }
}

}  // namespace sakkok::server
