#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sakkok::client {

// Refuses the workbook as damaged if the bytes end too soon.
std::uint64_t little_endian(std::string_view bytes, std::size_t from, std::size_t size);

// The container of an XLS file: streams that are chains of sectors, as on a FAT disk.
class CompoundFile {
 public:
  // The bytes must outlive it.
  explicit CompoundFile(std::string_view bytes);

  // `name` is in small letters.
  std::optional<std::string> stream(std::string_view name) const;

 private:
  std::string chain(std::size_t first) const;

  std::size_t sector_size_ = 0;
  std::string_view header_;
  std::string_view sectors_;
  std::string table_;
  std::string directory_;
};

}  // namespace sakkok::client
