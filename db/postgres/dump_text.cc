#include "db/postgres/dump_text.h"

#include <zlib.h>

#include <array>
#include <fstream>
#include <map>
#include <optional>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"

namespace sakkok::db {
namespace {

constexpr std::size_t kLongestLine = std::size_t{16} << 20U;
constexpr std::size_t kBlockBytes = std::size_t{1} << 16U;

[[noreturn]] void refuse_swelling_dump() {
  throw Error(Cause::TooMuch, tr("Its database unpacks to far more than a club's would."));
}

class LineSplitter {
 public:
  // A club's rows are full of hashes, and pack to about a quarter.
  LineSplitter(std::uintmax_t packed_bytes, const std::function<void(std::string_view)>& on_line)
      : budget_(2 * kLongestLine + 50 * packed_bytes), on_line_(on_line) {}

  void add(std::string_view bytes) {
    if (bytes.size() > budget_ || line_.size() > kLongestLine) refuse_swelling_dump();
    budget_ -= bytes.size();
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;) {
      on_line_(line_.append(bytes.substr(0, end)));
      line_.clear();
      bytes.remove_prefix(end + 1);
    }
    line_.append(bytes);
  }

  void finish() const {
    if (!line_.empty()) refuse_damaged_dump();
  }

 private:
  std::uintmax_t budget_;
  const std::function<void(std::string_view)>& on_line_;
  std::string line_;
};

// One stream of gzip or zlib, whose checksum it verifies.
class Inflater {
 public:
  explicit Inflater(LineSplitter& lines) : lines_(lines) {
    constexpr int kEitherHeader = 32;
    if (inflateInit2(&stream_, MAX_WBITS + kEitherHeader) != Z_OK) throw std::bad_alloc();
  }
  ~Inflater() { inflateEnd(&stream_); }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;

  void add(std::string_view packed) {
    stream_.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
    stream_.avail_in = static_cast<uInt>(packed.size());
    do {
      stream_.next_out = reinterpret_cast<Bytef*>(block_.data());
      stream_.avail_out = static_cast<uInt>(block_.size());
      state_ = inflate(&stream_, Z_NO_FLUSH);
      if (state_ != Z_OK && state_ != Z_STREAM_END && state_ != Z_BUF_ERROR) refuse_damaged_dump();
      lines_.add({block_.data(), block_.size() - stream_.avail_out});
    } while (stream_.avail_out == 0);
    if (stream_.avail_in != 0) refuse_damaged_dump();
  }

  void finish() const {
    if (state_ != Z_STREAM_END) refuse_damaged_dump();
  }

 private:
  LineSplitter& lines_;
  z_stream stream_{};
  int state_ = Z_OK;
  std::string block_ = std::string(kBlockBytes, '\0');
};

// Versions 1.14 to 1.16 of the format, which are those of PostgreSQL 12 to 18: a header, a table of
// contents, and a block for each table's rows.
class PgDumpArchive {
 public:
  static constexpr std::string_view kMagic = "PGDMP";

  PgDumpArchive(std::istream& file, LineSplitter& lines) : file_(file), lines_(lines) {}

  void read() {
    read_header();
    for (int entries = number(); entries > 0; --entries) read_entry();
    while (!tables_.empty()) read_rows();
  }

 private:
  void read_header() {
    constexpr int kCustomFormat = 1;
    constexpr int kDateParts = 7;
    bytes(kMagic.size());
    const int major = byte();
    minor_ = byte();
    byte();
    const int number_size = byte();
    offset_size_ = byte();
    if (major != 1 || minor_ < 14 || minor_ > 16 || number_size != 4 || byte() != kCustomFormat)
      refuse_damaged_dump();
    is_packed_ = (minor_ >= 15 ? byte() : number()) != 0;
    for (int part = 0; part < kDateParts; ++part) number();
    skip_texts(3);  // the database's name, and two versions
  }

  void read_entry() {
    const int id = number();
    number();       // whether it has rows
    skip_texts(3);  // two object ids, and its name
    const std::string kind = text().value_or("");
    number();  // its section
    const std::string definition = text().value_or("");
    skip_texts(1);  // how to drop it
    std::string copy_statement = text().value_or("");
    skip_texts(3);               // its schema, tablespace and access method
    if (minor_ >= 16) number();  // its kind of relation
    skip_texts(2);               // its owner, and an obsolete flag
    while (text()) continue;     // what it depends on
    bytes(1 + offset_size_);     // where its block is
    if (kind == "SEQUENCE SET") lines_.add(definition);
    if (kind == "TABLE DATA") tables_[id] = std::move(copy_statement);
  }

  void read_rows() {
    constexpr int kRowsBlock = 1;
    if (byte() != kRowsBlock) refuse_damaged_dump();
    const auto table = tables_.extract(number());
    if (!table) refuse_damaged_dump();
    lines_.add(table.mapped());
    Inflater inflater(lines_);
    for (std::string chunk; !(chunk = text().value_or("")).empty();)
      is_packed_ ? inflater.add(chunk) : lines_.add(chunk);
    if (is_packed_) inflater.finish();
  }

  std::string bytes(std::size_t count) {
    if (count > kLongestLine) refuse_damaged_dump();
    std::string result(count, '\0');
    if (!file_.read(result.data(), std::ssize(result))) refuse_damaged_dump();
    return result;
  }

  int byte() { return static_cast<unsigned char>(bytes(1).front()); }

  // A sign, and four bytes from the lowest up.
  int number() {
    const bool is_negative = byte() != 0;
    std::int64_t size = 0;
    for (int shift = 0; shift < 32; shift += 8) size |= std::int64_t{byte()} << shift;
    return static_cast<int>(is_negative ? -size : size);
  }

  std::optional<std::string> text() {
    const int size = number();
    return size < 0 ? std::nullopt : std::optional(bytes(size));
  }

  void skip_texts(int count) {
    while (count-- > 0) text();
  }

  std::istream& file_;
  LineSplitter& lines_;
  int minor_ = 0;
  int offset_size_ = 0;
  bool is_packed_ = false;
  // The COPY statement of each table whose rows are still to come.
  std::map<int, std::string> tables_;
};

}  // namespace

void refuse_damaged_dump() { throw Error(Cause::BadInput, tr("Its database is damaged.")); }

void read_dump_lines(const std::filesystem::path& file,
                     const std::function<void(std::string_view)>& on_line) {
  std::ifstream packed(file, std::ios::binary);
  if (!packed) {
    throw Error(Cause::Unavailable,
                tr("{} cannot be read. Another program may be using it, or you may lack the right.",
                   path_to_utf8(file)));
  }
  LineSplitter lines(std::filesystem::file_size(file), on_line);
  if (packed.peek() == PgDumpArchive::kMagic.front()) {
    PgDumpArchive(packed, lines).read();
  } else {
    Inflater inflater(lines);
    std::string block(kBlockBytes, '\0');
    while (const auto size = packed.read(block.data(), std::ssize(block)).gcount())
      inflater.add({block.data(), static_cast<std::size_t>(size)});
    inflater.finish();
  }
  lines.finish();
}

}  // namespace sakkok::db
