#include "client/core/roster/roster.h"

#include <gmock/gmock.h>
#include <minizip/zip.h>
#include <xlsxwriter.h>

#include <functional>
#include <random>

#include "base/error.h"
#include "base/system/files.h"
#include "base/unicode/encoding.h"
#include "client/core/roster/rating.h"
#include "client/core/roster/sheet.h"
#include "tests/client/core/roster/understood.h"

namespace sakkok::client {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;

// All names here are invented.
constexpr std::string_view kCleanRoster =
    "Szűcs Győző\tDebreceni SE\t1850.5\tA\n"
    "Őri Éva\t\t\tA\n";

std::string workbook_bytes(const std::function<void(lxw_workbook*)>& fill) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "roster.xlsx";
  lxw_workbook* book = workbook_new(path_to_utf8(path).c_str());
  fill(book);
  EXPECT_EQ(workbook_close(book), LXW_NO_ERROR);
  return read_file(path);
}

std::string club_workbook() {
  return workbook_bytes([](lxw_workbook* book) {
    worksheet_write_string(workbook_add_worksheet(book, "Borító"), 0, 0, "Őszi kupa", nullptr);
    lxw_worksheet* tab = workbook_add_worksheet(book, "Nevezők");
    worksheet_merge_range(tab, 0, 1, 0, 4, "Nevezési lista", nullptr);
    lxw_col_t column = 1;
    for (const char* title : {"Pár", "NÉV", "Élő", "Egyesület"}) {
      worksheet_write_string(tab, 2, column++, title, nullptr);
    }
    worksheet_merge_range(tab, 3, 1, 4, 1, "A", nullptr);
    worksheet_write_string(tab, 3, 2, " Szűcs  Győző", nullptr);
    worksheet_write_formula_num(tab, 3, 3, "=1850+0.5", nullptr, 1850.5);
    worksheet_write_string(tab, 3, 4, "Debreceni SE", nullptr);
    worksheet_write_string(tab, 4, 2, "Őri Éva", nullptr);
  });
}

}  // namespace

TEST(Roster, TheLoginColumnHasTwoHungarianHeaders) {
  for (const std::string header : {"Belépési név", "Felhasználónév"}) {
    EXPECT_EQ(read_roster("Név;" + header + "\nŐri Éva;eva\n").entries.at(0).login, "eva");
  }
}

TEST(Roster, EveryWayOfSavingGivesTheSameRoster) {
  for (const std::string_view text : {
           "name,club,rating,pair\nSzűcs Győző,Debreceni SE,1850.5,A\nŐri Éva,,,A\n",
           "Név;Klub;Élő;Pár\r\nSzűcs Győző;Debreceni SE;1850,5;A\r\nŐri Éva;;;a",
           "PÁR\tÉRTÉKSZÁM\tnév\tEgyesület\rA\t1 850,50\tSzűcs Győző\tDebreceni SE\rA\t-\tŐri "
           "Éva\r",
           "sep=,\nNév, Klub, Élő, Pár\n\"Szűcs Győző\", \"Debreceni\nSE\" ,\"1850,5\",A\nŐri "
           "Éva,,,A",
           "Játékosok;;;;\nŐszi bajnokság, 2027;;;;\n;;;;\nSsz.;Név:;Klub;Élő (FIDE);Pár\n\n"
           "1; Szűcs  Győző ;Debreceni SE;1.850,5;A\n;;;;\n2;Őri Éva;;;A\n3;;;;\nÖsszesen: 2;;;;\n",
           "Vezetéknév;Keresztnév;Klub;Élő;Pár\nSzűcs;Győző;Debreceni SE;1850,5;A\nŐri;Éva;;;A\n",
       }) {
    EXPECT_EQ(understood(text), kCleanRoster);
    EXPECT_EQ(understood(std::string(kByteOrderMark) + std::string(text)), kCleanRoster);
    EXPECT_EQ(understood(encode_windows_1250(text)), kCleanRoster);
  }
}

TEST(Roster, ANameInUtf8AmongNamesInWindows1250IsRefused) {
  for (const char* name :
       {"Szűcs Ida", "Tóth Ida", "Kis Ödön", "Kis Éva", "Nagy Pál", "Fülep Ida"}) {
    EXPECT_THAT(understood(encode_windows_1250("Név\nŐri Győző\n") + name),
                AllOf(HasSubstr("Row 3"), HasSubstr("spoilt")));
  }
}

TEST(Roster, DecomposedAccentsAreComposed) {
  EXPECT_EQ(understood("Ne\u0301v\nSzu\u030Bcs\u00A0Gyo\u030Bzo\u030B"), "Szűcs Győző\t\t\t\n");
}

TEST(Roster, AWorkbookIsReadFromItsSheetWithAHeader) {
  const std::string bytes = club_workbook();
  EXPECT_EQ(understood(bytes), kCleanRoster);
  EXPECT_EQ(read_roster(bytes).entries.front().row, 4);
  EXPECT_THAT(read_roster(bytes).notes, Contains(HasSubstr("Nevezők")));
}

TEST(Roster, ABareListOfNamesWorks) {
  for (const char* text :
       {"Őri Éva\nNagy Pál, ifj.\n", "Név\nŐri Éva\n\"Nagy Pál, ifj.\"\n",
        "Őszi bajnokság\n\n1. Őri Éva\n2) Nagy Pál, ifj.", "1\tŐri Éva\t\n2\tNagy Pál, ifj.\t\n"}) {
    EXPECT_EQ(understood(text), "Őri Éva\t\t\t\nNagy Pál, ifj.\t\t\t\n") << text;
  }
}

TEST(Roster, AFamilyNameThatResemblesATitleIsAPlayer) {
  EXPECT_EQ(understood("Őszi kupa\nVersényi Ida\n"), "Versényi Ida\t\t\t\n");
  EXPECT_EQ(understood("Házi verseny\nKupa Pál\n"), "Kupa Pál\t\t\t\n");
}

TEST(Roster, TextThatLooksLikeAFormulaOrHoldsQuotesStaysAsItIs) {
  EXPECT_EQ(understood("Név;Klub\n'=Éva;<b>\n\"Öcsi\" Pál;\"a \"\"b\"\"\"\n"),
            "=Éva\t<b>\t\t\n\"Öcsi\" Pál\ta \"b\"\t\t\n");
}

TEST(Roster, ThePairColumnMayNameThePartner) {
  EXPECT_EQ(understood("Név;Pár\nÉva;Pál\nIda;\nPál;éva\nOttó;Ida\n"),
            "Éva\t\t\tÉva\nIda\t\t\tIda\nPál\t\t\tÉva\nOttó\t\t\tIda\n");
}

TEST(Roster, WhatIsAmbiguousIsRefusedWithItsRowAndCause) {
  const std::vector<std::array<const char*, 3>> cases{
      {"Név\nŐri Éva\n\nŐRI  ÉVA", "Row 4", "also in row 2"},
      {"Név;Login\nÉva;e\nPál;E", "Row 3", "login"},
      {"Név;Élő\nÉva;1.850", "Row 2", "may mean"},
      {"Név;Élő\nÉva;sok", "Row 2", "not a number"},
      {"Név,Élő\nÉva,1850,5", "Row 2", "more cells"},
      {"Név,Élő,Pár\nÉva,1850,5,\nPál,1700,", "Row 2", "more cells"},
      {"Név;Klub\n;DSE", "Row 2", "name is missing"},
      {"Név;Pár\nÉva;A\nPál;A\nIda;A", "Row 4", "already has two"},
      {"Név;Pár\nÉva;Pál\nPál;Ida\nIda;Pál", "Row 2", "another pair"},
      {"Név;Klub\nÉva;A\nÉlő;Név\n1500;Pál", "Row 3", "another table"},
      {"Klub;Élő\nDSE;1500", "Row 1", "no column"},
      {"Őri;Éva\nNagy;Pál", "Row 1", "no header row"},
      {"Név;Klub\n\"Éva;DSE\nPál;DSE", "Row 2", "never closed"},
      {"Név\nPĂ©ter", "Row 2", "spoilt"},
  };
  for (const auto& [text, row, cause] : cases) {
    EXPECT_THAT(understood(text), AllOf(HasSubstr(row), HasSubstr(cause))) << text;
  }
}

TEST(Roster, ThePreviewShowsEveryRowWithItsProblems) {
  const Roster roster = previewed("Név;Élő;Telefon\nÉva;x;1\nPál;1500;2\nÉva;;3\n");
  EXPECT_EQ(roster.entries.size(), 3);
  EXPECT_EQ(roster.problems.size(), 2);
  EXPECT_THAT(roster.notes, Contains(HasSubstr("Telefon")));
}

TEST(Roster, RatingsAreReadWithEitherDecimalMark) {
  for (const char* text : {"1850.25", "1850,25", "1,850.25", "1.850,25", "1 850,250"}) {
    EXPECT_EQ(parse_rating(text), 1850.25) << text;
  }
  for (const char* text : {"-5", "nan", "18500", "1,8,5", "2027.03.28"}) {
    EXPECT_THROW(parse_rating(text), Error) << text;
  }
}

TEST(Roster, OtherKindsOfFileAreNamed) {
  EXPECT_THAT(understood(""), HasSubstr("no players"));
  EXPECT_THAT(understood("\xD0\xCF\x11\xE0 and so on"), HasSubstr("damaged"));
  for (const char* other : {"%PDF-1.4", "<!DOCTYPE html><table>", "<?xml version=\"1.0\"?>"}) {
    EXPECT_THAT(understood(other), HasSubstr("not a spreadsheet"));
  }
  EXPECT_THAT(understood(club_workbook().substr(0, 900)), HasSubstr("damaged"));
}

TEST(Roster, PastALimitComesARefusal) {
  std::string crowd;
  for (std::size_t n = 0; n <= kMaxRosterPlayers; ++n) crowd += "P" + std::to_string(n) + "\n";
  EXPECT_THAT(understood(crowd), HasSubstr("more than 2000 players"));
  EXPECT_THAT(understood(std::string(kMaxRosterFileSize + 1, 'a')), HasSubstr("limit of 8 MB"));
  EXPECT_THAT(understood(std::string(101, 'a')), HasSubstr("longer than 100"));
}

TEST(Roster, ASmallWorkbookThatUnpacksToAHugeOneIsRefused) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "huge.xlsx";
  zipFile zip = zipOpen(path_to_utf8(path).c_str(), APPEND_STATUS_CREATE);
  zipOpenNewFileInZip(zip, "xl/workbook.xml", nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                      Z_BEST_SPEED);
  const std::string spaces(kMaxUnpackedWorkbookSize + 1, ' ');
  zipWriteInFileInZip(zip, spaces.data(), spaces.size());
  zipClose(zip, nullptr);
  EXPECT_THAT(understood(read_file(path)), HasSubstr("limit of 32 MB"));
}

TEST(Roster, ADamagedWorkbookIsRefusedOrReadRight) {
  const std::string whole = club_workbook();
  std::mt19937 random(4);
  for (int trial = 0; trial < 200; ++trial) {
    std::string bytes = whole;
    bytes[random() % bytes.size()] ^= 0x55;
    const std::string result = understood(bytes);
    if (result.find('\t') != std::string::npos) {
      EXPECT_EQ(result, kCleanRoster);
    }
  }
}

}  // namespace sakkok::client
