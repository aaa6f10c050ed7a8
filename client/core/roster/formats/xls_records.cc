#include "client/core/roster/formats/xls_records.h"

#include "base/unicode/encoding.h"
#include "client/core/roster/formats/compound_file.h"
#include "client/core/roster/zip_archive.h"

namespace sakkok::client {

XlsRecord::XlsRecord(std::string_view& stream) {
  const auto next_kind = [&] { return static_cast<XlsKind>(little_endian(stream, 0, 2)); };
  kind_ = next_kind();
  do {
    const std::size_t size = little_endian(stream, 2, 2);
    if (size > stream.size() - 4) refuse_damaged_workbook();
    pieces_.push_back(stream.substr(4, size));
    left_ += size;
    stream.remove_prefix(4 + size);
  } while (stream.size() >= 4 && next_kind() == XlsKind::Continuation);
}

std::string_view& XlsRecord::piece() {
  if (left_ == 0) refuse_damaged_workbook();
  while (pieces_[current_].empty()) ++current_;
  return pieces_[current_];
}

char XlsRecord::byte() {
  std::string_view& rest = piece();
  const char first = rest.front();
  rest.remove_prefix(1);
  --left_;
  return first;
}

void XlsRecord::skip(std::size_t size) {
  for (; size > 0; --size) byte();
}

std::uint64_t XlsRecord::number(std::size_t size) {
  std::string bytes;
  while (bytes.size() < size) bytes += byte();
  return little_endian(bytes, 0, size);
}

std::string XlsRecord::text(std::size_t length_size, bool has_unicode) {
  constexpr unsigned kWide = 1;
  constexpr unsigned kHasPhonetics = 4;
  constexpr unsigned kHasFonts = 8;
  const std::size_t length = number(length_size);
  if (length == 0 && !has_more()) return {};
  const std::uint64_t flags = has_unicode ? number(1) : 0;
  std::size_t trailer = (flags & kHasFonts) != 0 ? number(2) * 4 : 0;
  trailer += (flags & kHasPhonetics) != 0 ? number(4) : 0;
  bool is_wide = (flags & kWide) != 0;
  std::string bytes = has_unicode ? "\xFF\xFE" : "";
  for (std::size_t count = 0; count < length; ++count) {
    // Each continuation says anew whether a character takes one byte or two.
    if (has_unicode && pieces_[current_].empty()) is_wide = (number(1) & kWide) != 0;
    const char low = byte();
    const char high = is_wide ? byte() : '\0';
    if (low == 0 && high == 0) continue;
    bytes += low;
    if (has_unicode) bytes += high;
  }
  skip(trailer);
  return decode_text(bytes);
}

}  // namespace sakkok::client
