#include <gmock/gmock.h>
#include <minizip/zip.h>

#include <random>

#include "tests/client/core/roster/understood.h"

namespace sakkok::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string zipped(const std::map<std::string, std::string>& parts) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "parts.zip";
  zipFile zip = zipOpen(path_to_utf8(path).c_str(), APPEND_STATUS_CREATE);
  for (const auto& [name, content] : parts) {
    zipOpenNewFileInZip(zip, name.c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, 0, 0);
    zipWriteInFileInZip(zip, content.data(), content.size());
    zipCloseFileInZip(zip);
  }
  zipClose(zip, nullptr);
  return read_file(path);
}

}  // namespace

TEST(Workbooks, XlsxXlsAndOdsGiveTheSameRoster) {
  for (const char* name : {"worked.xlsx", "worked.xls", "worked.ods"}) {
    SCOPED_TRACE(name);
    const std::string bytes = sample_roster(name);
    EXPECT_EQ(understood(bytes),
              "Bodzás Ernő\tTölgy SE\t1850.5\tFutók\nKővári Ödön\tNyárfa SK\t1720\tFutók\n"
              "Vadkerti Lili\t\t\tBástyák\nSármási Ede\t\t1400.25\tBástyák\n");
    const std::vector<Sheet> sheets = roster_sheets(bytes);
    ASSERT_EQ(sheets.size(), 2);
    EXPECT_EQ(sheets[0].name, "Kiírás");
    EXPECT_EQ(sheets[1].rows.at(2).cell(4), "1961-03-28");
    const Roster roster = preview_roster(sheets);
    EXPECT_EQ(roster.entries.at(1).birth_year, 2009);
    EXPECT_EQ(roster.entries.at(2).birth_year, 1990);
    EXPECT_THAT(roster.left_out, ElementsAre(testing::Key(1), testing::Key(6), testing::Key(9)));
    EXPECT_THAT(roster.warnings, ElementsAre(HasSubstr("Row 8: It is hidden")));
  }
}

TEST(Workbooks, AnXlsTextMayBeEmptyOrRunOverIntoTheNextRecord) {
  const Roster roster = read_roster(sample_roster("many-texts.xls"));
  ASSERT_EQ(roster.entries.size(), 600);
  for (int number = 1; const RosterEntry& entry : roster.entries) {
    EXPECT_EQ(entry.name,
              fmt::format("{} {}", number % 2 == 1 ? "Kővári Ödön" : "Nagy Pál", number));
    EXPECT_EQ(entry.rating, 1000 + number++);
  }
}

TEST(Workbooks, PartsAreFoundByTheirRelationships) {
  const auto link = [](const char* id, const char* type, const char* target) {
    return fmt::format(R"(<Relationship Id="{}" Type="http://example.org/{}" Target="{}"/>)", id,
                       type, target);
  };
  const auto links = [](const std::string& all) {
    return "<Relationships>" + all + "</Relationships>";
  };
  EXPECT_EQ(
      understood(zipped(
          {{"_rels/.rels", links(link("a", "officeDocument", "/book/Main.xml"))},
           {"book/main.xml",
            R"(<x:workbook><x:sheets><x:sheet name="A" r:id="b"/></x:sheets></x:workbook>)"},
           {"book/_rels/main.xml.rels", links(link("b", "worksheet", "../tabs/one.xml") +
                                              link("c", "sharedStrings", "./words.xml"))},
           {"book/words.xml", "<sst><si><r><t>Őri </t></r><r><t>Éva</t></r></si></sst>"},
           {"tabs/one.xml",
            R"(<worksheet><sheetData><row><c t="s"><v>0</v></c></row></sheetData></worksheet>)"}})),
      "Őri Éva\t\t\t\n");
}

TEST(Workbooks, APasswordAndAnotherKindOfDocumentAreNamed) {
  std::string locked = sample_roster("plain.xls");
  // The record of the code page becomes that of a password.
  locked.at(locked.find(std::string_view("\x42\0\2\0", 4))) = '\x2F';
  EXPECT_THAT(understood(locked), HasSubstr("password"));
  EXPECT_THAT(
      understood(zipped({{"content.xml", "?"}, {"META-INF/manifest.xml", "<encryption-data/>"}})),
      HasSubstr("password"));
  EXPECT_THAT(understood(zipped({{"content.xml", "<document><body><text/></body></document>"}})),
              HasSubstr("not a spreadsheet"));
}

// It has no checksum, so a changed letter cannot be noticed. Any exception but an Error fails this.
TEST(Workbooks, ADamagedXlsIsReadOrRefusedWithACause) {
  const std::string whole = sample_roster("worked.xls");
  std::mt19937 random(4);
  int refused = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::string bytes = whole;
    for (int count = 0; count < 4; ++count)
      bytes[random() % bytes.size()] = static_cast<char>(random());
    refused += understood(bytes).find("damaged") != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(refused, 0);
  EXPECT_THAT(understood(whole.substr(0, whole.size() / 2)), HasSubstr("damaged"));
}

}  // namespace sakkok::client
