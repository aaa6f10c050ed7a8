#include "client/core/roster/formats/compound_file.h"

#include "base/unicode/text.h"
#include "client/core/roster/zip_archive.h"

namespace sakkok::client {
namespace {

constexpr std::size_t kNoSector = 0xFFFFFFFA;

// Where the header keeps what.
constexpr std::size_t kSectorShiftAt = 30;
constexpr std::size_t kTableSectorCountAt = 44;
constexpr std::size_t kDirectoryAt = 48;
constexpr std::size_t kSmallStreamLimitAt = 56;
constexpr std::size_t kSmallTableAt = 60;
constexpr std::size_t kMoreTableSectorsAt = 68;
constexpr std::size_t kTableSectorsAt = 76;
// And an entry of the directory.
constexpr std::size_t kFirstSectorAt = 116;
constexpr std::size_t kStreamSizeAt = 120;

std::string_view slice(std::string_view bytes, std::size_t from, std::size_t size) {
  if (from > bytes.size() || size > bytes.size() - from) refuse_damaged_workbook();
  return bytes.substr(from, size);
}

std::string follow_sectors(std::string_view sectors, std::size_t size, std::string_view table,
                           std::size_t first) {
  std::string content;
  for (std::size_t at = first; at < kNoSector; at = little_endian(table, at * 4, 4)) {
    if (at * size >= sectors.size() || content.size() > sectors.size()) refuse_damaged_workbook();
    content += sectors.substr(at * size, size);
  }
  return content;
}

}  // namespace

std::uint64_t little_endian(std::string_view bytes, std::size_t from, std::size_t size) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; const char byte : slice(bytes, from, size)) {
    value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
    shift += 8;
  }
  return value;
}

CompoundFile::CompoundFile(std::string_view bytes) {
  const std::size_t shift = little_endian(bytes, kSectorShiftAt, 2);
  if (shift != 9 && shift != 12) refuse_damaged_workbook();
  sector_size_ = std::size_t{1} << shift;
  header_ = slice(bytes, 0, sector_size_);
  sectors_ = bytes.substr(sector_size_);
  std::string table_sectors(header_.substr(kTableSectorsAt, 512 - kTableSectorsAt));
  // One more sector of these is enough for the largest roster.
  if (const std::size_t more = little_endian(header_, kMoreTableSectorsAt, 4); more < kNoSector) {
    table_sectors += slice(sectors_, more * sector_size_, sector_size_ - 4);
  }
  for (std::size_t index = 0; index < little_endian(header_, kTableSectorCountAt, 4); ++index) {
    const std::size_t sector = little_endian(table_sectors, index * 4, 4);
    table_ += slice(sectors_, sector * sector_size_, sector_size_);
  }
  directory_ = chain(little_endian(header_, kDirectoryAt, 4));
}

std::optional<std::string> CompoundFile::stream(std::string_view name) const {
  constexpr std::size_t kEntrySize = 128;
  constexpr std::size_t kSmallSectorSize = 64;
  for (std::size_t at = 0; at + kEntrySize <= directory_.size(); at += kEntrySize) {
    std::string entry_name = directory_.substr(at, (name.size() + 1) * 2);
    std::erase(entry_name, '\0');
    if (fold_case(entry_name) != name) continue;
    const std::size_t first = little_endian(directory_, at + kFirstSectorAt, 4);
    const std::size_t size = little_endian(directory_, at + kStreamSizeAt, 4);
    // Small streams share the root's stream, and have a table of their own.
    const std::string content =
        size >= little_endian(header_, kSmallStreamLimitAt, 4)
            ? chain(first)
            : follow_sectors(chain(little_endian(directory_, kFirstSectorAt, 4)), kSmallSectorSize,
                             chain(little_endian(header_, kSmallTableAt, 4)), first);
    return std::string(slice(content, 0, size));
  }
  return std::nullopt;
}

std::string CompoundFile::chain(std::size_t first) const {
  return follow_sectors(sectors_, sector_size_, table_, first);
}

}  // namespace sakkok::client
