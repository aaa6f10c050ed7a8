#include "server/data_folder/copy_file.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <fstream>
#include <memory>
#include <utility>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "server/data_folder/backups.h"

namespace sakkok::server {
namespace {

constexpr std::size_t kCopyBlockBytes = std::size_t{1} << 16U;

void require_written(bool succeeded, const std::filesystem::path& file) {
  if (succeeded) return;
  throw Error(Cause::WrongState, tr("{0} cannot be written: {1}.", path_to_utf8(file),
                                    std::generic_category().message(errno)));
}

void require_whole_copy(bool is_whole) {
  if (!is_whole) throw Error(Cause::BadInput, tr("It is damaged, or is not a copy of a club."));
}

}  // namespace

void pack_copy(const std::filesystem::path& backup, const std::filesystem::path& file) {
  const auto close = [](void* archive) { return zipClose(archive, nullptr); };
  std::unique_ptr<void, decltype(close)> archive(
      zipOpen64(path_to_utf8(file).c_str(), APPEND_STATUS_CREATE));
  require_written(archive != nullptr, file);
  std::string block(kCopyBlockBytes, '\0');
  for (const char* name : kBackupFiles) {
    // Stored as they are: the dump is packed already.
    const bool is_huge = std::filesystem::file_size(backup / name) >= UINT32_MAX;
    require_written(zipOpenNewFileInZip64(archive.get(), name, nullptr, nullptr, 0, nullptr, 0,
                                          nullptr, 0, 0, is_huge ? 1 : 0) == ZIP_OK,
                    file);
    std::ifstream source(backup / name, std::ios::binary);
    while (const auto size = source.read(block.data(), std::ssize(block)).gcount())
      require_written(zipWriteInFileInZip(archive.get(), block.data(), size) == ZIP_OK, file);
    require_written(source.eof() && zipCloseFileInZip(archive.get()) == ZIP_OK, file);
  }
  require_written(close(archive.release()) == ZIP_OK, file);
}

void unpack_copy(const std::filesystem::path& file, const std::filesystem::path& backup) {
  constexpr int kExactCase = 1;
  const std::unique_ptr<void, int (*)(void*)> archive(unzOpen64(path_to_utf8(file).c_str()),
                                                      unzClose);
  require_whole_copy(archive != nullptr);
  create_private_folder(backup);
  // Someone may have packed a backup's folder himself, which makes it a little smaller.
  std::uintmax_t budget = 16 * (std::filesystem::file_size(file) + kCopyBlockBytes);
  std::string block(kCopyBlockBytes, '\0');
  for (const char* name : kBackupFiles) {
    if (unzLocateFile(archive.get(), name, kExactCase) != UNZ_OK) continue;
    require_whole_copy(unzOpenCurrentFile(archive.get()) == UNZ_OK);
    std::ofstream target(backup / name, std::ios::binary);
    while (const int size = unzReadCurrentFile(archive.get(), block.data(), block.size())) {
      require_whole_copy(size > 0 && std::cmp_less_equal(size, budget));
      budget -= size;
      target.write(block.data(), size);
    }
    require_written(target.flush().good(), backup / name);
    // This compares the checksum.
    require_whole_copy(unzCloseCurrentFile(archive.get()) == UNZ_OK);
  }
}

}  // namespace sakkok::server
