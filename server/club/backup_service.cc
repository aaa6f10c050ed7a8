#include "server/club/backup_service.h"

#include <fstream>

#include "base/crypto/crypto.h"
#include "base/system/disk.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "server/data_folder/backups.h"
#include "server/data_folder/copy_file.h"
#include "server/data_folder/last_copy.h"
#include "server/rpc/fields.h"
#include "server/runtime/log.h"

namespace sakkok::server {
namespace {

// Small enough that a slow network's keepalive is not held up behind one.
constexpr std::size_t kCopyPartBytes = std::size_t{256} << 10U;

// The router finds a repeat out only after the slow work, so the backup remembers its request.
std::string backup_key(const Caller& caller, const std::string& request_id) {
  check_request_id(request_id);
  return sha256_hex(fmt::format("backup {} {}", raw(caller.id), request_id));
}

void discard_abandoned_copies(const std::filesystem::path& folder) {
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::days(1);
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (std::error_code gone; entry.last_write_time(gone) < long_ago) discard_path(entry);
  }
}

template <typename Answer>
auto answer_with(Answer answer) {
  return [answer = std::move(answer)](Transaction&) { return answer; };
}

}  // namespace

BackupService::BackupService(const Context& context, std::filesystem::path data_folder)
    : context_(context),
      data_folder_(std::move(data_folder)),
      outgoing_(data_folder_ / "outgoing") {
  discard_unfinished_backups(data_folder_);
  discard_path(outgoing_);

  namespace rpc = api::rpc;
  Router& router = context_.router;
  router.prepare_and_write<rpc::MakeBackup>(
      Access::Administrator, [this](const Caller& caller, const auto& request) {
        return answer_with(back_up_once(backup_key(caller, request.request_id)));
      });
  router.read<rpc::ListBackups>(Access::Administrator,
                                [this](const Caller&, Snapshot&, const auto&) {
                                  return api::ListBackupsResponse{list_backups(data_folder_)};
                                });
  router.prepare_and_write<rpc::PrepareCopy>(
      Access::Administrator, [this](const Caller& caller, const auto& request) {
        return answer_with(prepare_copy(caller, request.request_id));
      });
  router.read<rpc::ReadCopy>(
      Access::Administrator,
      [this](const Caller&, Snapshot&, const auto& request) { return read_copy(request); });
  router.prepare_and_write<rpc::ConfirmCopy>(Access::Administrator,
                                             [this](const Caller& caller, const auto& request) {
                                               confirm_copy(caller, request.copy_id);
                                               return answer_with(api::ConfirmCopyResponse{});
                                             });
}

void BackupService::back_up_if_due() const {
  // Less than a day, so that a club that starts a little earlier than yesterday gets one too.
  constexpr auto kFresh = std::chrono::hours(20);
  const WallTime now = context_.writer.wall_now();
  const std::optional<api::Backup> last = last_backup(data_folder_, now);
  if (!last || last->made_time + kFresh <= now)
    make_backup(data_folder_, context_.database.url(), {BackupOccasion::Daily, now});
}

api::Backup BackupService::back_up_once(const std::string& key) const {
  return make_backup(data_folder_, context_.database.url(),
                     {.now = context_.writer.wall_now(), .key = key});
}

api::PreparedCopy BackupService::prepare_copy(const Caller& caller,
                                              const std::string& request_id) const {
  const std::string key = backup_key(caller, request_id);
  const api::Backup backup = back_up_once(key);
  create_private_folder(outgoing_);
  discard_abandoned_copies(outgoing_);
  if (!std::filesystem::exists(outgoing_ / key)) {
    const std::filesystem::path draft = outgoing_ / random_hex(4);
    pack_copy(path_from_utf8(backup.path), draft);
    move_path(draft, outgoing_ / key);
  }
  log_info("copy prepared", {{"account", raw(caller.id)}, {"address", caller.address}});
  return {.copy_id = key,
          .made_time = backup.made_time,
          .bytes = static_cast<std::int64_t>(std::filesystem::file_size(outgoing_ / key))};
}

std::filesystem::path BackupService::file_of_copy(const std::string& copy_id) const {
  if (copy_id.size() != sha256_hex("").size() ||
      copy_id.find_first_not_of("0123456789abcdef") != std::string::npos ||
      !std::filesystem::exists(outgoing_ / copy_id)) {
    throw Error(Cause::NotFound, tr("The server no longer has this copy. Save a new one."));
  }
  return outgoing_ / copy_id;
}

api::CopyPart BackupService::read_copy(const api::ReadCopyRequest& request) const {
  std::ifstream file(file_of_copy(request.copy_id), std::ios::binary);
  std::string part(kCopyPartBytes, '\0');
  part.resize(file.seekg(request.offset).read(part.data(), std::ssize(part)).gcount());
  if (part.empty()) throw Error(Cause::BadInput, tr("The copy has no byte {}.", request.offset));
  return {std::move(part)};
}

void BackupService::confirm_copy(const Caller& caller, const std::string& copy_id) const {
  discard_path(file_of_copy(copy_id));
  note_copy(data_folder_, context_.writer.wall_now());
  log_info("copy saved", {{"account", raw(caller.id)}});
}

}  // namespace sakkok::server
