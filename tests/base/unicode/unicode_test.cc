#include <gmock/gmock.h>

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"

namespace sakkok {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Text, OnlyWellFormedUtf8IsValid) {
  for (const char* text : {"", "Győző", "♞ 😀"}) EXPECT_TRUE(is_valid_utf8(text)) << text;
  for (const char* text : {"Gy\xF5z\xF5", "\xC5", "\xC0\xAF", "\xED\xA0\x80"})
    EXPECT_FALSE(is_valid_utf8(text));
  EXPECT_EQ(count_characters("Győző😀"), 6);
}

TEST(Text, TidyingComposesAccentsAndDropsWhatCannotBeSeen) {
  EXPECT_EQ(tidy_text(" \tSzu\u030Bcs\u00A0 \u200BGyo\u030Bző\x01\r\n"), "Szűcs Győző");
  EXPECT_EQ(tidy_lines("\n one \r\n\r\ntwo  words\n\n"), "one\n\ntwo words");
}

TEST(Text, FoldingIgnoresCaseAndOptionallyAccents) {
  EXPECT_EQ(fold_case(" ŰRHAJÓ  ŐR"), "űrhajó őr");
  EXPECT_EQ(fold_accents("ÉLŐ Łukasz"), "elo lukasz");
}

TEST(Text, ALoginIsTheNameInPlainLetters) {
  EXPECT_EQ(login_from_name("Dr. Kovács-Tóth Győző"), "dr.kovacs.toth.gyozo");
  EXPECT_EQ(login_from_name("=O'Neill (2)"), "oneill.2");
  EXPECT_EQ(login_from_name("Иван Жуков"), "ivan.zukov");
  EXPECT_EQ(login_from_name("Νίκος"), "nikos");
  EXPECT_EQ(login_from_name("♞"), "player");
  EXPECT_EQ(login_from_name("Szentgyörgyvölgyi Nagyi Erzsébet"), "szentgyorgyvolgyi.nagyi");
}

TEST(Text, NamesSortInHungarianOrder) {
  const std::vector<std::string> sorted{"Ábel", "Adél", "Cukor", "Csaba", "Gép 2", "Gép 10",
                                        "Ottó", "Ödön", "Sütő",  "Szabó", "Zuzmó", "Zsolt"};
  std::vector<std::string> names(sorted.rbegin(), sorted.rend());
  std::sort(names.begin(), names.end(), NameOrder());
  EXPECT_EQ(names, sorted);
}

TEST(Encoding, EveryWayOfSavingGivesTheSameText) {
  using std::string_view_literals::operator""sv;
  for (const auto bytes : {"Győ\nű"sv, "\xEF\xBB\xBFGyő\r\nű"sv, "Gy\xF5\r\xFB"sv,
                           "\xFF\xFEG\0y\0\x51\1\n\0\x71\1"sv, "\xFE\xFF\0G\0y\1\x51\0\n\1\x71"sv,
                           "G\0y\0\x51\1\n\0\x71\1"sv, "\0G\0y\1\x51\0\n\1\x71"sv}) {
    EXPECT_EQ(decode_text(bytes), "Győ\nű");
  }
}

TEST(Encoding, EveryPairOfLettersIsReadRightInUtf8AndInTheCodePage) {
  const std::vector<std::string> letters{"a", "Z", "á", "é", "í", "ó", "ö", "ő", "ú", "ü",
                                         "ű", "Á", "É", "Í", "Ó", "Ö", "Ő", "Ú", "Ü", "Ű"};
  for (const std::string& first : letters) {
    for (const std::string& second : letters) {
      for (const std::string& text : {first + second, fmt::format("Kis {}{}\n", first, second)}) {
        EXPECT_EQ(decode_text(text), text);
        EXPECT_EQ(decode_text(encode_windows_1250(text)), text);
      }
    }
  }
}

TEST(Encoding, AMessageKeepsAllButItsDamagedBytes) {
  EXPECT_EQ(valid_utf8("Győző: T\xFBz"), "Győző: T\uFFFDz");
}

TEST(Encoding, WhatWouldSpoilANameIsRefused) {
  EXPECT_THAT([] { decode_text("\xEF\xBB\xBFSz\xFBzs"); },
              ThrowsMessage<Error>(HasSubstr("not valid UTF-8")));
  EXPECT_THAT([] { decode_text("\xFF\xFEG"); }, ThrowsMessage<Error>(HasSubstr("damaged")));
  EXPECT_THROW(decode_text(std::string("a picture\0", 10)), Error);
  EXPECT_EQ(encode_windows_1250("Győzű"), "Gy\xF5z\xFB");
  EXPECT_THAT([] { encode_windows_1250("ő Иван"); }, ThrowsMessage<Error>(HasSubstr("\"И\"")));
}

TEST(TimeZone, OnlyZonesOfTheDatabaseAreKnown) {
  EXPECT_TRUE(is_time_zone("UTC"));
  for (const char* name : {"", "Budapest", "GMT+25"}) EXPECT_FALSE(is_time_zone(name)) << name;
  EXPECT_THAT(time_zone_names(), testing::Contains("Europe/Budapest"));
}

TEST(TimeZone, ATimeIsReadAsPeopleWriteIt) {
  for (const char* text :
       {"2027-07-04 09:30", " 2027. 07. 04. 9:30", "2027.7.4 9.30", "2027-07-04T09:30:00",
        "2027-07-04T07:30Z", "2027/07/04 03:30 -04:00", "2027.07.04., 8.30 +1"}) {
    EXPECT_EQ(format_iso_time(parse_local_time(text, kDefaultTimeZone).time, "UTC"),
              "2027-07-04T07:30:00+00:00");
  }
  for (const char* text : {"", "2027-07-04", "03/04/2027 10:00", "2027-02-29 10:00",
                           "2027-07-04 9:30 pm", "03/04/27 10:00", "2027-07-04 24:00",
                           "2027-07-04 9:60", "2027-07-04 9:30-15:30", "1969-07-04 9:30"}) {
    EXPECT_THROW(parse_local_time(text, kDefaultTimeZone), Error) << text;
  }
}

TEST(TimeZone, ASkippedTimeMovesOnByTheJump) {
  const LocalTime local = parse_local_time("2027-03-28 02:30", kDefaultTimeZone);
  EXPECT_EQ(local.change, ClockChange::Skipped);
  EXPECT_THAT(explain_clock_change(local, kDefaultTimeZone), HasSubstr("2027-03-28 03:30"));
  for (const char* text : {"2027-03-28 01:59", "2027-03-28 03:00"}) {
    const LocalTime near = parse_local_time(text, kDefaultTimeZone);
    EXPECT_EQ(near.change, ClockChange::None);
    EXPECT_EQ(format_local_time(near.time, kDefaultTimeZone), text);
  }
}

TEST(TimeZone, ARepeatedTimeIsTheFirstUnlessAnOffsetSaysOtherwise) {
  const LanguageScope scope(Language::Hungarian);
  const LocalTime first = parse_local_time("2027-10-31 02:30", kDefaultTimeZone);
  EXPECT_EQ(first.change, ClockChange::Repeated);
  EXPECT_EQ(format_local_time(first.time, kDefaultTimeZone), "2027. 10. 31. 02:30 +02:00");
  const WallTime second = first.time + std::chrono::hours(1);
  EXPECT_EQ(parse_local_time(format_local_time(second, kDefaultTimeZone), kDefaultTimeZone).time,
            second);
}

}  // namespace sakkok
