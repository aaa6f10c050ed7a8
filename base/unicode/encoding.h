#pragma once

#include <string>
#include <string_view>

namespace sakkok {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Reads a text file's bytes: UTF-8 or UTF-16, with or without a byte order mark, and otherwise
// Windows-1250, as Hungarian Windows saves it. Refuses what is not text, or is damaged.
// The result is UTF-8 with no byte order mark, and "\n" for every kind of line end.
std::string decode_text(std::string_view bytes);

// With U+FFFD for each byte that is not UTF-8.
std::string valid_utf8(std::string_view text);

// Refuses a character that the code page lacks, rather than write a question mark for it.
std::string encode_windows_1250(std::string_view text);

}  // namespace sakkok
