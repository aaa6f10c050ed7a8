#include "client/core/roster/zip_archive.h"

#include <minizip/unzip.h>

#include <algorithm>
#include <array>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok::client {
namespace {

std::string member_key(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return fold_case(name.erase(0, name.find_first_not_of('/')));
}

}  // namespace

void refuse_damaged_workbook() {
  throw Error(Cause::BadInput,
              tr("The workbook is damaged. Open it in a spreadsheet program and save it again."));
}

ZipArchive::ZipArchive(std::string_view bytes, std::size_t budget)
    : bytes_(bytes), budget_(budget), archive_(nullptr, unzClose) {
  zlib_filefunc_def memory{};
  memory.opaque = this;
  memory.zopen_file = [](void* self, const char*, int) { return self; };
  memory.zclose_file = memory.zerror_file = [](void*, void*) { return 0; };
  memory.zread_file = [](void* self, void*, void* buffer, uLong size) -> uLong {
    auto& zip = *static_cast<ZipArchive*>(self);
    const std::size_t count = zip.bytes_.copy(static_cast<char*>(buffer), size, zip.position_);
    zip.position_ += count;
    return count;
  };
  memory.ztell_file = [](void* self, void*) {
    return static_cast<long>(static_cast<ZipArchive*>(self)->position_);
  };
  memory.zseek_file = [](void* self, void*, uLong offset, int origin) -> long {
    auto& zip = *static_cast<ZipArchive*>(self);
    const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                             : origin == ZLIB_FILEFUNC_SEEK_CUR ? zip.position_
                                                                : zip.bytes_.size();
    if (offset > zip.bytes_.size() - from) return -1;
    zip.position_ = from + offset;
    return 0;
  };
  archive_.reset(unzOpen2("", &memory));
  if (!archive_) refuse_damaged_workbook();
  void* const zip = archive_.get();
  for (int step = unzGoToFirstFile(zip); step != UNZ_END_OF_LIST_OF_FILE;
       step = unzGoToNextFile(zip)) {
    std::array<char, 512> name{};
    unz_file_pos place{};
    unz_file_info unused{};  // Debian's minizip crashes without it
    if (step != UNZ_OK || unzGetFilePos(zip, &place) != UNZ_OK ||
        unzGetCurrentFileInfo(zip, &unused, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
            UNZ_OK) {
      refuse_damaged_workbook();
    }
    members_[member_key(name.data())] = {place.pos_in_zip_directory, place.num_of_file};
  }
}

bool ZipArchive::has(const std::string& name) const { return members_.contains(member_key(name)); }

std::optional<std::string> ZipArchive::read(const std::string& name) {
  const auto member = members_.find(member_key(name));
  if (member == members_.end()) return std::nullopt;
  unz_file_pos place{member->second.first, member->second.second};
  if (unzGoToFilePos(archive_.get(), &place) != UNZ_OK ||
      unzOpenCurrentFile(archive_.get()) != UNZ_OK) {
    refuse_damaged_workbook();
  }
  std::string content;
  std::array<char, 16384> block{};
  while (const int count = unzReadCurrentFile(archive_.get(), block.data(), block.size())) {
    if (count < 0) refuse_damaged_workbook();
    unpacked_ += count;
    if (unpacked_ > budget_) {
      throw Error(Cause::TooMuch, tr("Unpacked, the workbook is larger than the limit of {} MB. "
                                     "Copy the roster into a new one.",
                                     budget_ >> 20U));
    }
    content.append(block.data(), count);
  }
  if (unzCloseCurrentFile(archive_.get()) != UNZ_OK) refuse_damaged_workbook();
  return content;
}

}  // namespace sakkok::client
