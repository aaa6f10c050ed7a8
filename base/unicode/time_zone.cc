#include "base/unicode/time_zone.h"

#include <unicode/basictz.h>
#include <unicode/regex.h>
#include <unicode/smpdtfmt.h>
#include <unicode/strenum.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "base/translate.h"
#include "base/unicode/icu_support.h"
#include "base/unicode/text.h"

namespace sakkok {
namespace {

// The ways in which people write a date, a time of day and an offset.
constexpr const char16_t* kTypedTime =
    uR"(^(19[7-9]\d|[2-9]\d{3})[-./ ]+(\d\d?)[-./ ]+(\d\d?)[., T]+)"
    uR"((\d\d?)[:.](\d\d?(?::\d\d?)?) ?)"
    uR"((Z|[-+](?:0?\d|1[0-4])(?::\d\d)?)?$)";

UDate to_icu_date(WallTime time) { return static_cast<UDate>(time.time_since_epoch().count()); }

std::unique_ptr<icu::BasicTimeZone> open_zone(std::string_view name) {
  check_time_zone(name);
  return std::unique_ptr<icu::BasicTimeZone>(
      static_cast<icu::BasicTimeZone*>(icu::TimeZone::createTimeZone(to_icu(name))));
}

// In UTC, and the same in every locale. A copy is much quicker than a new one.
icu::SimpleDateFormat date_format(std::string_view pattern) {
  static const icu::SimpleDateFormat model = [] {
    UErrorCode status = U_ZERO_ERROR;
    icu::SimpleDateFormat format(icu::UnicodeString(), icu::Locale::getEnglish(), status);
    check_icu(status);
    format.setTimeZone(*icu::TimeZone::getGMT());
    format.setCalendarLenient(false);
    return format;
  }();
  icu::SimpleDateFormat format(model);
  format.applyPattern(to_icu(pattern));
  return format;
}

std::string format_as(std::string_view pattern, WallTime time, std::string_view zone) {
  icu::SimpleDateFormat format = date_format(pattern);
  format.setCalendarLenient(true);
  format.adoptTimeZone(open_zone(zone).release());
  icu::UnicodeString text;
  return from_icu(format.format(to_icu_date(time), text));
}

std::optional<WallTime> parse_as(std::string_view pattern, const icu::UnicodeString& text) {
  icu::ParsePosition position;
  const UDate date = date_format(pattern).parse(text, position);
  if (position.getIndex() != text.length()) return std::nullopt;
  return WallTime(Millis(static_cast<std::int64_t>(date)));
}

// `reading` is what the zone's clocks show, taken as UTC.
LocalTime resolve(WallTime reading, const icu::BasicTimeZone& zone) {
  const auto offset = [&](UTimeZoneLocalOption side) {
    int standard = 0;
    int daylight = 0;
    UErrorCode status = U_ZERO_ERROR;
    zone.getOffsetFromLocal(to_icu_date(reading), side, side, standard, daylight, status);
    check_icu(status);
    return Millis(standard + daylight);
  };
  const Millis before = offset(UCAL_TZ_LOCAL_FORMER);
  const Millis after = offset(UCAL_TZ_LOCAL_LATTER);
  if (before == after) return {reading - before};
  return {reading - before, before < after ? ClockChange::Skipped : ClockChange::Repeated};
}

bool comes_twice(WallTime time, std::string_view zone_name) {
  const auto zone = open_zone(zone_name);
  int standard = 0;
  int daylight = 0;
  UErrorCode status = U_ZERO_ERROR;
  zone->getOffset(to_icu_date(time), false, standard, daylight, status);
  check_icu(status);
  return resolve(time + Millis(standard + daylight), *zone).change == ClockChange::Repeated;
}

}  // namespace

bool is_time_zone(std::string_view name) {
  icu::UnicodeString canonical;
  UBool in_database = false;
  UErrorCode status = U_ZERO_ERROR;
  icu::TimeZone::getCanonicalID(to_icu(name), canonical, in_database, status);
  return U_SUCCESS(status) && in_database;
}

void check_time_zone(std::string_view name) {
  if (is_time_zone(name)) return;
  throw Error(Cause::BadInput,
              tr("There is no time zone \"{0}\". Hungary's is {1}.", name, kDefaultTimeZone));
}

std::vector<std::string> time_zone_names() {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::StringEnumeration> ids(icu::TimeZone::createTimeZoneIDEnumeration(
      UCAL_ZONE_TYPE_CANONICAL_LOCATION, nullptr, nullptr, status));
  check_icu(status);
  std::vector<std::string> names{"UTC"};
  while (const icu::UnicodeString* id = ids->snext(status)) names.push_back(from_icu(*id));
  std::sort(names.begin(), names.end());
  return names;
}

std::string format_date(WallTime time, std::string_view zone) {
  return format_as(tr("yyyy-MM-dd"), time, zone);
}

std::string format_time_of_day(WallTime time, std::string_view zone) {
  return format_as("HH:mm", time, zone);
}

std::string format_local_time(WallTime time, std::string_view zone) {
  const char* time_of_day = comes_twice(time, zone) ? " HH:mm xxx" : " HH:mm";
  return format_as(tr("yyyy-MM-dd") + time_of_day, time, zone);
}

std::string format_iso_time(WallTime time, std::string_view zone) {
  return format_as("yyyy-MM-dd'T'HH:mm:ssxxx", time, zone);
}

LocalTime parse_local_time(std::string_view text, std::string_view zone) {
  const std::string tidy = tidy_text(text);
  const icu::UnicodeString typed = to_icu(tidy);
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher parts(kTypedTime, typed, 0, status);
  check_icu(status);
  if (parts.matches(status)) {
    const icu::UnicodeString plain = parts.replaceFirst(u"$1-$2-$3 $4:$5$6", status);
    for (const std::string pattern : {"y-M-d H:m", "y-M-d H:m:s"}) {
      if (const auto reading = parse_as(pattern, plain)) return resolve(*reading, *open_zone(zone));
      if (const auto time = parse_as(pattern + "XXX", plain)) return {*time};
    }
  }
  throw Error(Cause::BadInput,
              tr("\"{}\" is not a date and time. Write it like this: 2027-03-28 14:30", tidy));
}

std::string explain_clock_change(const LocalTime& local, std::string_view zone) {
  switch (local.change) {
    case ClockChange::Skipped:
      return tr("The clocks go forward that night and skip this time. It is taken as {}.",
                format_local_time(local.time, zone));
    case ClockChange::Repeated:
      return tr(
          "The clocks go back that night, so this time comes twice. The first is taken. For the "
          "second, write {} after it.",
          format_as("xxx", local.time + std::chrono::days(1), zone));
    default: return {};
  }
}

}  // namespace sakkok
