#include "client/core/session/copies.h"

#include <fstream>
#include <thread>

#include "base/system/disk.h"
#include "base/system/files.h"

namespace sakkok::client {
namespace {

// Small enough that a slow network's keepalive is not held up behind one.
constexpr std::size_t kSentPartBytes = std::size_t{256} << 10U;
constexpr auto kLongestWork = std::chrono::hours(1);

void tell_progress(const OnProgress& on_progress, std::int64_t done, std::int64_t all) {
  if (on_progress) on_progress(static_cast<int>(100 * done / all));
}

api::PreparedCopy fetch_into(Connection& connection, const std::filesystem::path& draft,
                             const std::string& shown_name, const CallOptions& options,
                             const OnProgress& on_progress) {
  std::ofstream out(draft, std::ios::binary);
  const auto require_written = [&] {
    if (out.flush()) return;
    throw Error(Cause::BadInput, tr("{0} cannot be written: {1}.", shown_name,
                                    std::generic_category().message(errno)));
  };
  require_written();
  // Not Readers::OwnerOnly: a Windows account of this PC would mean nothing on the next one.
  std::error_code ignored;  // a USB stick's file system has no permissions
  using std::filesystem::perms;
  std::filesystem::permissions(draft, perms::owner_read | perms::owner_write, ignored);

  api::PreparedCopy copy = connection.call<api::rpc::PrepareCopy>({}, options);
  for (std::int64_t offset = 0; offset < copy.bytes;) {
    const std::string part =
        connection.call<api::rpc::ReadCopy>({copy.copy_id, offset}, options).data;
    out << part;
    require_written();
    tell_progress(on_progress, offset += std::ssize(part), copy.bytes);
  }
  return copy;
}

}  // namespace

api::PreparedCopy save_copy(Connection& connection, const std::filesystem::path& file,
                            const std::stop_token& stop, const OnProgress& on_progress) {
  const std::string name = path_to_utf8(file);
  if (std::filesystem::exists(file) && !std::filesystem::is_regular_file(file))
    throw Error(Cause::BadInput, tr("{} is not a file. Give the copy a name of its own.", name));
  const CallOptions options{.stop = stop, .timeout = kLongestWork};
  const std::filesystem::path draft = path_from_utf8(name + ".part");
  api::PreparedCopy copy;
  try {
    copy = fetch_into(connection, draft, name, options, on_progress);
    flush_file(draft);
    move_path(draft, file);
  } catch (const Error&) {
    std::error_code never_made;
    std::filesystem::remove(draft, never_made);
    throw;
  }
  connection.call<api::rpc::ConfirmCopy>({.copy_id = copy.copy_id}, options);
  return copy;
}

SentCopy send_copy(Connection& connection, const std::filesystem::path& file,
                   const std::optional<std::string>& setup_code, const std::stop_token& stop,
                   const OnProgress& on_progress) {
  const Error unreadable(
      Cause::BadInput,
      tr("{} cannot be read. Another program may be using it, or you may lack the right.",
         path_to_utf8(file)));
  std::error_code no_file;
  const auto bytes = static_cast<std::int64_t>(std::filesystem::file_size(file, no_file));
  std::ifstream in(file, std::ios::binary);
  if (no_file || !in) throw Error(unreadable);

  const CallOptions options{.stop = stop, .timeout = kLongestWork};
  const std::string ticket =
      (setup_code ? connection.call<api::rpc::BeginFirstRestore>({bytes, *setup_code}, options)
                  : connection.call<api::rpc::BeginRestore>({bytes}, options))
          .ticket;
  for (std::int64_t offset = 0; offset < bytes;) {
    std::string part(kSentPartBytes, '\0');
    part.resize(in.read(part.data(), std::ssize(part)).gcount());
    if (part.empty()) throw Error(unreadable);
    connection.call<api::rpc::SendCopy>({ticket, offset, part}, options);
    tell_progress(on_progress, offset += std::ssize(part), bytes);
  }
  return {ticket, connection.call<api::rpc::InspectCopy>({ticket}, options)};
}

// The server comes back with the copy's certificate, or with its own after a failure. It named the
// copy's over the pinned connection, so both are trusted in turn.
Invitation restore_copy(const Invitation& server, const SentCopy& copy,
                        const std::stop_token& stop) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWork;
  for (bool as_before = true;; as_before = !as_before) {
    Connection connection(
        {server.addresses, as_before ? server.fingerprint : copy.summary.fingerprint},
        {.patience = std::chrono::seconds(3)});
    try {
      if (connection.call<api::rpc::RestoreCopy>({copy.ticket}, {.stop = stop}).finished)
        return connection.invitation();
    } catch (const Error& error) {
      const bool is_away = error.cause() == Cause::Unavailable || error.cause() == Cause::Untrusted;
      if (!is_away || stop.stop_requested() || std::chrono::steady_clock::now() > deadline) throw;
    }
    std::this_thread::sleep_for(Millis(500));
  }
}

}  // namespace sakkok::client
