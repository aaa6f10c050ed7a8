#include "server/club/restore_service.h"

#include <fstream>
#include <utility>

#include "base/club_files.h"
#include "base/crypto/crypto.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/unicode/text.h"
#include "db/stores/account_store.h"
#include "proto/invitation/invitation.h"
#include "server/accounts/credentials.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/copy_file.h"
#include "server/data_folder/restore.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

namespace fs = std::filesystem;

constexpr auto kTicketLife = std::chrono::hours(1);

fs::path incoming_folder(const fs::path& data_folder) { return data_folder / "incoming"; }
fs::path incoming_copy(const fs::path& data_folder) {
  return incoming_folder(data_folder) / "copy";
}
fs::path incoming_backup(const fs::path& data_folder) {
  return incoming_folder(data_folder) / "backup";
}

// The ticket's hash, and after it the reason if the restore failed.
fs::path outcome_file(const fs::path& data_folder) { return data_folder / "last-restore.txt"; }

// Throws the failure, if it was one.
bool has_restored(const fs::path& data_folder, const std::string& ticket) {
  if (!fs::exists(outcome_file(data_folder))) return false;
  const std::string outcome = read_file(outcome_file(data_folder));
  const std::string heading = sha256_hex(ticket) + '\n';
  if (!outcome.starts_with(heading)) return false;
  if (outcome != heading) throw Error(Cause::WrongState, outcome.substr(heading.size()));
  return true;
}

void require_new_club(Snapshot& snapshot) {
  if (db::count_accounts(snapshot.db) > 0)
    throw Error(Cause::WrongState, tr("The club already has its administrator."));
}

}  // namespace

void OrderedRestore::carry_out(const fs::path& data_folder, const std::string& database_url) const {
  const LanguageScope scope(language);
  std::string outcome = sha256_hex(ticket) + '\n';
  try {
    restore_backup(data_folder, database_url, {incoming_backup(data_folder), true});
    log_info("restored from a copy");
  } catch (const std::exception& failure) {
    log_error("restore failed", {{"cause", failure.what()}});
    outcome += tr("The copy cannot be restored. {}", failure.what());
  }
  discard_path(incoming_folder(data_folder));
  write_file(outcome_file(data_folder), outcome, Readers::OwnerOnly);
}

RestoreService::RestoreService(const Context& context, fs::path data_folder)
    : context_(context), data_folder_(std::move(data_folder)) {
  discard_path(incoming_folder(data_folder_));

  namespace rpc = api::rpc;
  Router& router = context_.router;
  router.read<rpc::BeginRestore>(Access::Administrator,
                                 [this](const Caller& caller, Snapshot&, const auto& request) {
                                   return begin(caller.id, request.bytes);
                                 });
  router.read<rpc::BeginFirstRestore>(
      Access::Anyone, [this](const Caller& caller, Snapshot& snapshot, const auto& request) {
        check_setup_code(caller, snapshot, request.code);
        return begin({}, request.bytes);
      });
  router.read<rpc::SendCopy>(Access::Anyone, [this](const Caller&, Snapshot&, const auto& request) {
    store_part(request);
    return api::SendCopyResponse{};
  });
  router.prepare_and_write<rpc::InspectCopy>(
      Access::Anyone, [this](const Caller&, const auto& request) {
        return [summary = inspect(request.ticket)](Transaction&) { return summary; };
      });
  router.read<rpc::RestoreCopy>(
      Access::Anyone, [this](const Caller& caller, Snapshot& snapshot, const auto& request) {
        return restore(caller, snapshot, request.ticket);
      });
}

std::optional<OrderedRestore> RestoreService::ordered() const {
  const std::scoped_lock lock(order_mutex_);
  return order_;
}

void RestoreService::check_setup_code(const Caller& caller, Snapshot& snapshot,
                                      const std::string& code) {
  require_new_club(snapshot);
  const LoginThrottle::Attempt attempt{"", caller.address};
  throttle_.admit(attempt, snapshot.now);
  const std::string own = tidy_text(read_file(data_folder_ / kSetupCodeFile));
  if (!own.empty() && code_hash(code) == code_hash(own)) return throttle_.succeeded(attempt);
  throttle_.failed(attempt, snapshot.now);
  throw Error(Cause::NotLoggedIn,
              tr("This is not the code that the server showed at its first start."));
}

api::RestoreTicket RestoreService::begin(AccountId administrator, std::int64_t bytes) {
  if (bytes <= 0) throw Error(Cause::BadInput, tr("The file is empty."));
  // The file, what it unpacks to, and the database that is built from that.
  constexpr std::uintmax_t kRoomNeeded = 10;
  if (std::cmp_greater(bytes, fs::space(data_folder_).available / kRoomNeeded)) {
    throw Error(Cause::TooMuch, tr("The server's disk has too little room for a copy of {} MB.",
                                   bytes / 1'000'000));
  }
  const std::scoped_lock lock(upload_mutex_);
  if (ordered()) throw Error(Cause::WrongState, tr("A restore is under way."));
  discard_path(incoming_folder(data_folder_));
  create_private_folder(incoming_folder(data_folder_));
  write_file(incoming_copy(data_folder_), "");
  upload_ = {random_hex(32), administrator, bytes, context_.writer.wall_now() + kTicketLife};
  return {upload_->ticket};
}

RestoreService::Upload& RestoreService::upload_of(const std::string& ticket) {
  const WallTime now = context_.writer.wall_now();
  if (!upload_ || sha256_hex(ticket) != sha256_hex(upload_->ticket) || now > upload_->expiry) {
    throw Error(Cause::Forbidden,
                tr("The server no longer expects this copy. Begin the restore again."));
  }
  upload_->expiry = now + kTicketLife;
  return *upload_;
}

void RestoreService::store_part(const api::SendCopyRequest& request) {
  const std::scoped_lock lock(upload_mutex_);
  const Upload& upload = upload_of(request.ticket);
  if (upload.is_checked || request.offset < 0 ||
      request.offset > upload.bytes - std::ssize(request.data)) {
    throw Error(Cause::BadInput, tr("The copy has no byte {}.", request.offset));
  }
  std::fstream file(incoming_copy(data_folder_), std::ios::binary | std::ios::in | std::ios::out);
  if (!file.seekp(request.offset).write(request.data.data(), std::ssize(request.data)).flush()) {
    throw Error(Cause::WrongState,
                tr("{0} cannot be written: {1}.", path_to_utf8(incoming_copy(data_folder_)),
                   std::generic_category().message(errno)));
  }
}

api::CopySummary RestoreService::inspect(const std::string& ticket) {
  const std::scoped_lock lock(upload_mutex_);
  Upload& upload = upload_of(ticket);
  try {
    if (!upload.is_checked) unpack_copy(incoming_copy(data_folder_), incoming_backup(data_folder_));
    const CheckedBackup backup = check_backup(incoming_backup(data_folder_));
    upload.is_checked = true;
    return {.club_name = backup.club_name,
            .made_time = backup.made_time,
            .accounts = backup.accounts,
            .fingerprint = certificate_fingerprint(backup.certificate.chain_pem)};
  } catch (const Error& fault) {
    // Whatever the cause, it is the file's: the client must neither retry nor blame the link.
    throw Error(Cause::BadInput, tr("The copy cannot be restored. {}", fault.what()));
  }
}

api::RestoreProgress RestoreService::restore(const Caller& caller, Snapshot& snapshot,
                                             const std::string& ticket) {
  if (has_restored(data_folder_, ticket)) return {.finished = true};
  const std::scoped_lock lock(upload_mutex_, order_mutex_);
  const Upload& upload = upload_of(ticket);
  if (!upload.is_checked)
    throw Error(Cause::WrongState, tr("The copy must be sent and inspected first."));
  if (upload.administrator == AccountId{}) {
    require_new_club(snapshot);
  } else if (const api::Account account = db::account(snapshot.db, upload.administrator);
             account.disabled || account.role != api::Role::Administrator) {
    throw only_for_administrators();
  }
  log_info("restore ordered",
           {{"account", raw(upload.administrator)}, {"address", caller.address}});
  order_ = {ticket, caller.language};
  return {.finished = false};
}

}  // namespace sakkok::server
