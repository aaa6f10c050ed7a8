#include "proto/settings/stationery.h"

#include <gmock/gmock.h>

#include <cstdlib>

#include "base/error.h"
#include "base/system/files.h"
#include "documents/drawing/logo.h"
#include "tests/documents/invented_cup.h"

namespace sakkok::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string logo_from(std::string_view bytes) {
  const TemporaryFolder folder;
  write_file(folder.path() / "logo.png", bytes);
  return drawing::read_logo(folder.path() / "logo.png", kLogoPixels);
}

std::string images_on_paper(const std::string& logo) {
  return printed({.title = "Kupa", .stationery = {logo}}).images;
}

}  // namespace

TEST(Logo, ALargePictureIsMadeSmallEnoughForTheServer) {
  const std::string large = invented_logo(2048, 1024);
  EXPECT_THAT([&] { check_logo(large); }, ThrowsMessage<Error>(HasSubstr("512 × 512")));
  const std::string logo = logo_from(large);
  EXPECT_NO_THROW(check_logo(logo));
  EXPECT_THAT(images_on_paper(logo), testing::ContainsRegex("image +512 +256"));
}

TEST(Logo, AJpegIsTakenToo) {
  const TemporaryFolder folder;
  const std::filesystem::path file = folder.path() / "logo.jpg";
  ASSERT_EQ(std::system(("convert -size 90x60 gradient:red-blue " + path_to_utf8(file)).c_str()),
            0);
  EXPECT_THAT(images_on_paper(drawing::read_logo(file, kLogoPixels)),
              testing::ContainsRegex("image +90 +60"));
}

TEST(Logo, WhatIsHugeOrNoPictureIsRefusedWithItsCause) {
  const auto refusal = [](const std::string& bytes, const char* cause) {
    EXPECT_THAT([&] { logo_from(bytes); }, ThrowsMessage<Error>(HasSubstr(cause)));
  };
  refusal("", "not a PNG or JPEG");
  refusal("<svg/>", "not a PNG or JPEG");
  refusal(invented_logo(300, 300).substr(0, 400), "damaged");
  refusal(invented_logo(7000, 10), "7000 × 10 pixels");
  refusal(invented_logo(10, 10) + std::string(11 << 20, ' '), "larger than");
  EXPECT_THROW(check_logo("GIF89a"), Error);
}

TEST(Logo, AStoredOneThatCannotBeReadDoesNotStopThePrinting) {
  EXPECT_THAT(images_on_paper(invented_logo(300, 300).substr(0, 400)),
              testing::Not(HasSubstr("300")));
}

TEST(DiplomaText, IsTidiedAndItsFaultsAreNamed) {
  EXPECT_EQ(checked_diploma_text("Oklevél \r\n{NEV}\r\n"), "Oklevél\n{NEV}");
  EXPECT_EQ(checked_diploma_text(" \n"), "");
  const auto refusal = [](const std::string& text, const char* cause) {
    EXPECT_THAT([&] { checked_diploma_text(text); }, ThrowsMessage<Error>(HasSubstr(cause)));
  };
  refusal("{name} {plac}", "{plac}. Its blanks are: {name}");
  refusal("{name} {", "cannot have {.");
  refusal("Well done", "needs the blank {name}");
  refusal("{name}" + std::string(600, 'x'), "600 characters");
  for (const Language language : {Language::English, Language::Hungarian}) {
    const LanguageScope scope(language);
    EXPECT_EQ(checked_diploma_text(usual_diploma_text()), usual_diploma_text());
  }
}

}  // namespace sakkok::test
