#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The records of an XLS workbook's stream: BIFF8 of Excel 97 to 2003, or BIFF5 of Excel 95.
namespace sakkok::client {

enum class XlsKind : std::uint16_t {
  Formula = 0x0006,
  End = 0x000A,
  DateSystem = 0x0022,
  Password = 0x002F,
  Continuation = 0x003C,
  Window = 0x003D,
  Tab = 0x0085,
  ShortNumbers = 0x00BD,
  RichText = 0x00D6,
  Style = 0x00E0,
  Merged = 0x00E5,
  SharedTexts = 0x00FC,
  SharedText = 0x00FD,
  Number = 0x0203,
  Text = 0x0204,
  TruthOrError = 0x0205,
  FormulaText = 0x0207,
  Row = 0x0208,
  ShortNumber = 0x027E,
  NumberFormat = 0x041E,
  Start = 0x0809,
};

// One record with its continuations, read from front to back. Reading past its end refuses the
// workbook as damaged.
class XlsRecord {
 public:
  // Takes it off the front of the stream.
  explicit XlsRecord(std::string_view& stream);

  XlsKind kind() const { return kind_; }
  bool has_more(std::size_t size = 1) const { return left_ >= size; }
  void skip(std::size_t size);
  std::uint64_t number(std::size_t size);
  int word() { return static_cast<int>(number(2)); }
  // It begins with its length, which takes `length_size` bytes.
  std::string text(std::size_t length_size, bool has_unicode);

 private:
  std::string_view& piece();
  char byte();

  XlsKind kind_{};
  std::vector<std::string_view> pieces_;
  std::size_t current_ = 0;
  std::size_t left_ = 0;
};

}  // namespace sakkok::client
