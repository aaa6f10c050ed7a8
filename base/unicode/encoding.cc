#include "base/unicode/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include <span>

#include "base/translate.h"
#include "base/unicode/icu_support.h"

namespace sakkok {
namespace {

constexpr const char* kWindows1250 = "Windows-1250";
// Of 100. ICU gives less to plain ASCII, and to what one stray byte suggests.
constexpr int kLeastConfidence = 25;

icu::LocalUConverterPointer strict_converter(const char* encoding) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUConverterPointer converter(ucnv_open(encoding, &status));
  check_icu(status);
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                      &status);
  ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
  check_icu(status);
  return converter;
}

// The form of Unicode that ICU finds. It cannot tell code pages apart by a list of names, so any
// other text is in Hungary's.
const char* encoding_of(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const auto size = static_cast<int>(bytes.size());
  if (const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status)) {
    return marked;
  }
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), size, &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const char* name = ucsdet_getName(match, &status);
    const bool is_unicode = std::string_view(name).starts_with("UTF-");
    if (is_unicode && ucsdet_getConfidence(match, &status) >= kLeastConfidence) return name;
  }
  return kWindows1250;
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  if (bytes.empty()) return {};
  const char* encoding = encoding_of(bytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString decoded(bytes.data(), static_cast<int>(bytes.size()),
                                   strict_converter(encoding).getAlias(), status);
  if (U_FAILURE(status)) {
    throw Error(Cause::BadInput, tr("The file is damaged: it is not valid {} text.", encoding));
  }
  if (decoded.indexOf(u'\0') >= 0) throw Error(Cause::BadInput, tr("This is not a text file."));

  const std::string text = from_icu(decoded);
  std::string result;
  std::size_t at = 0;
  while (std::string_view(text).substr(at).starts_with(kByteOrderMark)) at += kByteOrderMark.size();
  for (; at < text.size(); ++at) {
    if (text[at] != '\r') {
      result += text[at];
    } else if (at + 1 == text.size() || text[at + 1] != '\n') {
      result += '\n';
    }
  }
  return result;
}

std::string valid_utf8(std::string_view text) { return from_icu(to_icu(text)); }

std::string encode_windows_1250(std::string_view text) {
  const icu::UnicodeString source = to_icu(text);
  const auto converter = strict_converter(kWindows1250);
  std::string bytes(source.length(), '\0');
  char* end = bytes.data();
  const char16_t* next = source.getBuffer();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_fromUnicode(converter.getAlias(), &end, end + bytes.size(), &next, next + source.length(),
                   nullptr, true, &status);
  if (U_FAILURE(status)) {
    const icu::UnicodeString letter(source.char32At(static_cast<int>(end - bytes.data())));
    throw Error(Cause::BadInput,
                tr("Windows-1250 has no letter \"{}\". Choose another format.", from_icu(letter)));
  }
  bytes.resize(end - bytes.data());
  return bytes;
}

}  // namespace sakkok
