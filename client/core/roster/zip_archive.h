#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace sakkok::client {

// Reads a ZIP file that is in memory, and unpacks no more than `budget` bytes of it in all.
class ZipArchive {
 public:
  ZipArchive(std::string_view bytes, std::size_t budget);
  ZipArchive(const ZipArchive&) = delete;
  ZipArchive& operator=(const ZipArchive&) = delete;

  // Nothing if there is no such member. Letter case and the kind of slash do not matter.
  std::optional<std::string> read(const std::string& name);
  bool has(const std::string& name) const;

 private:
  std::string_view bytes_;
  std::size_t position_ = 0;
  std::size_t budget_;
  std::size_t unpacked_ = 0;
  std::unique_ptr<void, int (*)(void*)> archive_;
  // Each member's offset in the directory, and its number.
  std::map<std::string, std::pair<unsigned long, unsigned long>> members_;
};

[[noreturn]] void refuse_damaged_workbook();

}  // namespace sakkok::client
