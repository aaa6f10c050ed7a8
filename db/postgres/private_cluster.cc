#include "db/postgres/private_cluster.h"

#include <fstream>
#include <thread>

#include "base/crypto/crypto.h"
#include "base/numbers.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/system/ports.h"
#include "base/translate.h"
#include "db/postgres/connection.h"
#include "db/postgres/tools.h"

namespace sakkok::db {
namespace {

constexpr std::string_view kClusterSettings = R"(
# Sakkok
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 40
shared_buffers = 64MB
max_wal_size = 256MB
lc_messages = 'C'
log_checkpoints = off
log_error_verbosity = terse
)";

constexpr std::chrono::seconds kLongestStart{600};

// Counted from 1. Empty past the end, and without the file.
std::string line_of(const std::filesystem::path& file, int number) {
  std::ifstream lines(file);
  std::string line;
  for (int index = 0; index < number; ++index) {
    if (!std::getline(lines, line)) return {};
  }
  return line.substr(0, line.find('\r'));
}

std::string log_tail(const std::filesystem::path& log) {
  constexpr std::size_t kShown = 600;
  if (!std::filesystem::exists(log)) return {};
  const std::string text = read_file(log);
  return text.size() <= kShown ? text : text.substr(text.find('\n', text.size() - kShown) + 1);
}

}  // namespace

PrivateCluster::PrivateCluster(const std::filesystem::path& folder)
    : folder_(std::filesystem::absolute(folder)) {}

bool PrivateCluster::exists() const { return std::filesystem::exists(folder_ / "data"); }

bool PrivateCluster::running() const {
  return std::filesystem::exists(folder_ / "data" / "postmaster.pid") &&
         control({"status"}).exit_code == 0;
}

int PrivateCluster::major_version() const {
  return to_number<int>(line_of(folder_ / "data" / "PG_VERSION", 1)).value_or(0);
}

// A killed server may have left it starting or stopping. Returns whether it runs in the end.
bool PrivateCluster::await_readiness() const {
  constexpr int kStateLine = 8;
  const auto deadline = std::chrono::steady_clock::now() + kLongestStart;
  while (running()) {
    const std::string state = line_of(folder_ / "data" / "postmaster.pid", kStateLine);
    if (state.starts_with("ready") || state.starts_with("standby")) return true;
    if (std::chrono::steady_clock::now() > deadline) break;
    std::this_thread::sleep_for(Millis(100));
  }
  return false;
}

void PrivateCluster::start(int port) {
  if (!exists()) create();
  if (await_readiness()) return;
  const std::filesystem::path log = folder_ / "postgres.log";
  std::error_code ignored;
  std::filesystem::rename(log, folder_ / "postgres.previous.log", ignored);
  // Another program may take the port before PostgreSQL does.
  constexpr int kAttempts = 3;
  Outcome outcome;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    outcome = control({"start", "--wait", fmt::format("--timeout={}", kLongestStart.count()),
                       "--log", seen("postgres.log"), "--options",
                       fmt::format("-p {}", port != 0 ? port : free_loopback_port())});
    if (outcome.exit_code == 0 || await_readiness()) return;
  }
  throw Outage(tr("The club's database did not start: {}", outcome.errors + log_tail(log)));
}

void PrivateCluster::stop(Stop how) {
  if (!running()) return;
  const Outcome outcome =
      control({"stop", "--wait", "--mode", how == Stop::Clean ? "fast" : "immediate"});
  if (outcome.exit_code != 0 && running())
    throw Outage(tr("The club's database did not stop: {}", outcome.errors));
}

std::string PrivateCluster::url() const {
  constexpr int kPortLine = 4;
  return fmt::format(
      "postgresql://sakkok:{}@127.0.0.1:{}/postgres?sslmode=disable&gssencmode=disable",
      line_of(folder_ / "password", 1), line_of(folder_ / "data" / "postmaster.pid", kPortLine));
}

// It is made under another name, so that an interrupted creation leaves no half cluster. The name
// is new each time, as the programs of that creation may still be at work.
void PrivateCluster::create() {
  create_private_folder(folder_);
  discard_drafts(folder_, "data.new");
  const std::string draft = "data.new-" + random_hex(4);
  write_file(folder_ / "password", random_hex(24) + "\n", Readers::OwnerOnly);
  const Outcome outcome = run_command(
      {.program = postgres_program("initdb"),
       .arguments = {"--pgdata", seen(draft), "--username=sakkok", "--pwfile", seen("password"),
                     "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--data-checksums"},
       .environment = {{"TZ", "UTC"}},
       .unprivileged_folder = folder_});
  if (outcome.exit_code != 0) {
    throw Outage(tr("The club's database could not be created: {}", outcome.errors));
  }
  const std::filesystem::path settings = folder_ / draft / "postgresql.conf";
  write_file(settings, read_file(settings).append(kClusterSettings));
  move_path(folder_ / draft, folder_ / "data");
}

Outcome PrivateCluster::control(std::vector<std::string> arguments) const {
  arguments.insert(arguments.end(), {"--pgdata", seen("data")});
  return run_command({.program = postgres_program("pg_ctl", major_version()),
                      .arguments = std::move(arguments),
                      .unprivileged_folder = folder_});
}

std::string PrivateCluster::seen(std::string_view name) const {
  return path_to_utf8(unprivileged_view(folder_) / name);
}

}  // namespace sakkok::db
