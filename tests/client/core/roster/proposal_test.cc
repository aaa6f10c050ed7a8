// All names here are invented.
#include <gmock/gmock.h>

#include "tests/client/core/roster/understood.h"

namespace sakkok::client {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Key;

constexpr std::string_view kTwoNames = "Bodzás Ernő\t\t\t\nKővári Ödön\t\t\t\n";
constexpr std::string_view kTwoOfOneClub = "Bodzás Ernő\tTölgy SE\t\t\nKővári Ödön\tTölgy SE\t\t\n";
constexpr std::string_view kTwoRated =
    "Bodzás Ernő\tTölgy SE\t1850\t\nKővári Ödön\tNyárfa SK\t1720\t\n";

}  // namespace

TEST(RosterProposal, TheShapesOfPublicListsAreReadRight) {
  const std::map<std::string, std::string_view> samples{
      {"backslash-parts.xlsx", "Bodzás Ernő\tTölgy SE\t\t\n"},
      {"club-city-and-rtgi.csv", "Bodzás Ernő\tTölgy SE\t2210\t\nKővári Ödön\tNyárfa SK\t1720\t\n"},
      {"csaladi-nev.csv", kTwoOfOneClub},
      {"full-name-and-given-name.csv", kTwoOfOneClub},
      {"info-sheet-first.xlsx", "Bodzás Ernő\tTölgy SE\t1850\t\n"},
      {"list-headed-nevezok.txt", kTwoNames},
      {"long-and-short-name.csv", kTwoRated},
      {"merged-name-header.xlsx", kTwoOfOneClub},
      {"namesakes-two-clubs.csv",
       "Bodzás Ernő\tTölgy SE\t\t\nBodzás Ernő\tNyárfa SK\t\t\nKővári Ödön\tTölgy SE\t\t\n"},
      {"one-row-per-pair.csv",
       "Bodzás Ernő\t\t\tBodzás Ernő\nKővári Ödön\t\t\tBodzás Ernő\n"
       "Sármási Ede\t\t\tSármási Ede\nVadkerti Lili\t\t\tSármási Ede\n"},
      {"plain.ods", kTwoRated},
      {"plain.xls", kTwoRated},
      {"section-rows.csv",
       "Bodzás Ernő\tTölgy SE\t1850\t\nKővári Ödön\tTölgy SE\t1720\t\nSármási Ede\t\t1400\t\n"},
  };
  for (const auto& [name, players] : samples)
    EXPECT_EQ(understood(sample_roster(name)), players) << name;
}

TEST(RosterProposal, HungarianEnglishFormAndChessProgramHeadersAreKnown) {
  for (const std::string header : {
           "Ssz.;Versenyző neve;Egyesülete;Élő-pontszám;Szül. év;Neme;E-mail cím",
           "No.;Player's name;Club name;FIDE rating;Year of birth;Gender;Email",
           "Időbélyeg;Mi a neved?;Melyik egyesületben játszol?;Élő-pontod (ha van);Mikor "
           "születtél?;Nemed;Felhasználónév",
           "Timestamp;What is your full name?;Your club *;Current rating;Date of birth;Sex;Email "
           "Address",
           "SNo;Name;Club/City;RtgI;B-Year;sex;e-mail",
           "Rk.;Név / Name;Team;NRtg;Born;Nem;Mail",
       }) {
    const Roster roster = read_roster(header + "\n1;Őri Éva;Tölgy SE;1720;1987;nő;eva@example.org");
    const RosterEntry& eva = roster.entries.at(0);
    EXPECT_EQ(roster_line(eva), "Őri Éva\tTölgy SE\t1720\t") << header;
    EXPECT_EQ(std::tie(eva.birth_year, eva.sex, eva.mail, eva.login),
              std::tuple(1987, RosterSex::Female, "eva@example.org", ""))
        << header;
  }
}

TEST(RosterProposal, SomebodyElsesNameIsNotThePlayers) {
  const Roster roster = read_roster("Szülő neve;Gyermek neve;Edző neve\nŐri Pál;Őri Éva;Nagy Ida");
  EXPECT_EQ(roster.entries.at(0).name, "Őri Éva");
  EXPECT_THAT(roster.notes, ElementsAre(HasSubstr("Szülő neve"), HasSubstr("Edző neve")));
}

TEST(RosterProposal, OfTwoColumnsThatMeanTheSameTheFirstFilledIsReadAndTheOtherNamed) {
  const Roster roster = read_roster("Name;Név;Élő;Értékszám\n;Őri Éva;1700;1650");
  EXPECT_EQ(roster_line(roster.entries.at(0)), "Őri Éva\t\t1700\t");
  EXPECT_THAT(roster.notes, ElementsAre(HasSubstr("Értékszám")));
}

TEST(RosterProposal, PartsOfANameAreJoinedOnce) {
  for (const char* text : {
           "First name,Last name\nErnő,Bodzás\nÖdön,Kővári",
           "Név;Keresztnév\nBodzás;Ernő\nKővári;Ödön",
           "Surname;Name\nBodzás;Ernő\nKővári;Ödön",
           "Név;Vezetéknév\nBodzás Ernő;Bodzás\nKővári Ödön;Kővári",
           "Név;;Tel.\nVezetéknév;Keresztnév;\nBodzás;Ernő;1\nKővári;Ödön;2",
           "Név;\nBodzás;Ernő\nKővári;Ödön",
           "Name\nBodzás, Ernő\nKővári,Ödön",
           "1. Bodzás, Ernő\n2. Kővári, Ödön",
           "Surname, Name\nBodzás, Ernő\nKővári, Ödön",
       }) {
    EXPECT_EQ(understood(text), kTwoNames) << text;
  }
  EXPECT_EQ(
      understood("Előtag;Vezetéknév;Keresztnév;Második keresztnév\ndr.;Őri;Éva;Ida\n-;Nagy;Pál;-"),
      "dr. Őri Éva Ida\t\t\t\nNagy Pál\t\t\t\n");
  EXPECT_EQ(
      understood("Név;;Klub\nVezetéknév;Keresztnév;\nBodzás;Ernő;Tölgy SE\nKővári;Ödön;Tölgy SE"),
      kTwoOfOneClub);
}

TEST(RosterProposal, ListMarksAreNoPartOfAName) {
  for (const std::string mark : {"- ", "-", "– ", "• ", "•\t", "* ", "1. ", "1.", "12) ", "1.) ",
                                 "(3) ", "4 ", "5 - ", "#6 ", "b) ", "[x] ", "✓ ", "- 1. "}) {
    EXPECT_EQ(understood(fmt::format("{0}Bodzás Ernő,\n{0}Kővári Ödön\n", mark)), kTwoNames)
        << mark;
  }
}

TEST(RosterProposal, HeadingsAndFootersAreLeftOutAndEachIsNamed) {
  const Roster sections = read_roster(sample_roster("section-rows.csv"));
  EXPECT_THAT(sections.notes, ElementsAre(AllOf(HasSubstr("Row 2"), HasSubstr("Felnőttek")),
                                          AllOf(HasSubstr("Row 4"), HasSubstr("Ifjúságiak")),
                                          AllOf(HasSubstr("Row 6"), HasSubstr("Tartalékok"))));
  for (const std::string line :
       {"B csoport", "U12", "U14 lányok", "Reserves", "Várólista:", "Összesen 2 fő",
        "2027. március 28.", "2027.03.28.", "Page 1 of 2", "Mindenkit várunk!", "-----",
        "https://example.org/lista", "Frissítve: tegnap", "Készítette Nagy Pál", "Debreceni SE",
        "2 fő", "No. Name Rtg Club", "Játékosok"}) {
    for (const std::string header : {"", "Név;Klub\n"}) {
      const std::string text = fmt::format("{0}Bodzás Ernő\n{1}\nKővári Ödön\n{1}\n", header, line);
      EXPECT_EQ(understood(text), kTwoNames) << text;
      EXPECT_THAT(previewed(text).notes, ElementsAre(HasSubstr(line), HasSubstr(line))) << text;
    }
  }
}

TEST(RosterProposal, AChessProgramsTitleAndFooterAreLeftOut) {
  const std::string text =
      "From the tournament database\nTölgyfa-kupa\nStarting rank\nNo.;;Name;Rtg;Club/City\n"
      "1;FM;Bodzás, Ernő;1850;Tölgy SE\nNo.;;Name;Rtg;Club/City\n2;;Kővári, Ödön;1720;Nyárfa "
      "SK\n3;;;;\nMade with a pairing program\n";
  EXPECT_EQ(understood(text), kTwoRated);
  EXPECT_THAT(previewed(text).left_out,
              ElementsAre(Key(1), Key(2), Key(3), Key(6), Key(8), Key(9)));
}

TEST(RosterProposal, AnEntryFormsLabelledLinesAndPhrasesAreLeftOut) {
  EXPECT_EQ(
      understood(
          "Név:;Nagy Pál\n\nSsz.;Név;Telefon\n;Felnőtt mezőny;\n1;Bodzás Ernő;1\n2;Kővári Ödön;2\n"
          "Versenybíró:;Kiss Ida\n;Befizetve:;2000\n"),
      kTwoNames);
}

TEST(RosterProposal, APlayerWhoResemblesAHeadingStays) {
  for (const std::string name :
       {"Kupa Pál", "Kiss Pál junior", "Nagy Ida (1987)", "Nagy Ida (tartalék)", "Player 1",
        "April Young", "E. Bodzás", "Иван Петров", "kiss anna"}) {
    EXPECT_THAT(understood("Név;Klub\nŐri Éva;Tölgy SE\n" + name + ";\n"), HasSubstr(name + "\t"));
  }
  EXPECT_EQ(understood("Klub;Név\nTotal SE;Őri Éva"), "Őri Éva\tTotal SE\t\t\n");
  EXPECT_THAT(read_roster("Őri Éva\nZsiga\nNagy Pál").warnings,
              ElementsAre(AllOf(HasSubstr("Row 2"), HasSubstr("Zsiga"))));
}

TEST(RosterProposal, APairMayStandInOneRow) {
  EXPECT_EQ(understood("Csapatnév;1. játékos;2. játékos\nFutók;Bodzás Ernő;Kővári Ödön"),
            "Bodzás Ernő\t\t\tFutók\nKővári Ödön\t\t\tFutók\n");
  // These name nobody new.
  EXPECT_EQ(understood("Név;Partner\nŐri Éva;Nagy Pál\nNagy Pál;"),
            "Őri Éva\t\t\tŐri Éva\nNagy Pál\t\t\tŐri Éva\n");
  EXPECT_EQ(understood("Név;Partner\nŐri Éva;Két futó\nNagy Pál;Két futó"),
            "Őri Éva\t\t\tKét futó\nNagy Pál\t\t\tKét futó\n");
}

TEST(RosterProposal, NamesakesWhoHeadPairsGetLabelsOfTheirOwn) {
  const Roster roster = read_roster("Név;Klub;Partner\nŐri Éva;A;Nagy Pál\nŐri Éva;B;Kiss Ida");
  ASSERT_EQ(roster.entries.size(), 4);
  EXPECT_EQ(roster.entries[0].pair, roster.entries[1].pair);
  EXPECT_EQ(roster.entries[2].pair, roster.entries[3].pair);
  EXPECT_NE(roster.entries[0].pair, roster.entries[2].pair);
}

TEST(RosterProposal, APairsWordThatOccursOnceGetsAWarning) {
  EXPECT_THAT(lone_pair_warnings(read_roster("Név;Pár\nÉva;Futók\nPál;Futok\nIda;A\nEde;a")),
              ElementsAre(AllOf(HasSubstr("Row 2"), HasSubstr("Futók")), HasSubstr("Futok")));
}

TEST(RosterDetails, NamesakesNeedSomethingThatTellsThemApart) {
  const Roster roster = read_roster("Név;Született\nŐri Éva;1961\nŐri Éva;2009");
  EXPECT_THAT(roster.warnings, ElementsAre(HasSubstr("two people")));
  EXPECT_THAT(understood("Név;Klub\nŐri Éva;Tölgy SE\nŐri Éva;"), HasSubstr("also in row 2"));
}

TEST(RosterDetails, TheYearOfBirthIsTakenFromAnyDate) {
  for (const std::string date : {"1987", "1987.", "1987. 03. 28.", "28/03/1987", "3/28/1987",
                                 "28 Mar 1987", "19870328", "1987/00/00", "31778", "32142"}) {
    EXPECT_EQ(read_roster("Név;Született\nÉva;" + date).entries.at(0).birth_year, 1987) << date;
  }
}

TEST(RosterDetails, OneThatCannotBeReadIsNamedAndKeepsNobodyOut) {
  const Roster roster =
      read_roster("Név;Született;Nem;E-mail\nÉva;87.03.28;x;a@b.hu, c@d.hu\nPál;0;-;nincs");
  EXPECT_THAT(roster.warnings,
              ElementsAre(HasSubstr("87.03.28"), HasSubstr("mail address"), HasSubstr("\"x\"")));
  const RosterEntry& eva = roster.entries.at(0);
  EXPECT_EQ(std::tie(eva.birth_year, eva.sex, eva.mail), std::tuple(0, RosterSex::Unknown, ""));
}

TEST(RosterDetails, TheLetterFIsReadOnlyWhereItsLanguageIsKnown) {
  const auto first_sex = [](std::string_view text) { return read_roster(text).entries.at(0).sex; };
  EXPECT_EQ(first_sex("Név;Nem\nPál;F\nÉva;N"), RosterSex::Male);
  EXPECT_EQ(first_sex("Név;Nem\nÉva;F\nPál;M"), RosterSex::Female);
  EXPECT_EQ(first_sex("Name;Sex\nÉva;f\nPál;"), RosterSex::Female);
  EXPECT_EQ(first_sex("Név;Nem\nPál;F"), RosterSex::Unknown);
  EXPECT_THAT(read_roster("Név;Nem\nPál;F").warnings, Contains(HasSubstr("férfi")));
}

TEST(RosterChoices, AnUnknownHeaderIsNamedUntilItsColumnsAreChosen) {
  const std::string bytes = sample_roster("unknown-name-header.csv");
  EXPECT_THAT(understood(bytes), AllOf(HasSubstr("Row 3"), HasSubstr("Choose the column")));
  EXPECT_EQ(understood(bytes, {.columns = {{1, RosterField::Name}, {4, RosterField::Club}}}),
            "Bodzás Ernő\tTölgy SE\t1850\t\n");
}

TEST(RosterChoices, TheyOverruleTheProposal) {
  using enum RosterField;
  EXPECT_EQ(understood("Ernő;Bodzás\nÖdön;Kővári", {.columns = {{0, GivenName}, {1, FamilyName}}}),
            kTwoNames);
  EXPECT_EQ(understood("Név;Élő;Rapid\nÉva;1;2", {.columns = {{2, Rating}}}), "Éva\t\t2\t\n");
  EXPECT_EQ(understood("Név;Élő\nÉva;sok", {.columns = {{1, Unread}}}), "Éva\t\t\t\n");
  EXPECT_EQ(understood("Wer\nBodzás Ernő\nKővári Ödön", {.header_row = 1}), kTwoNames);
  EXPECT_EQ(understood("Név;Klub\nŐri Éva;A\nNév;Klub\nNagy Pál;B", {.header_row = 3}),
            "Nagy Pál\tB\t\t\n");
  EXPECT_EQ(previewed(sample_roster("info-sheet-first.xlsx"), {.sheet = 0}).entries.at(0).name,
            "Helyszín");

  const Roster roster =
      previewed("Név;Élő\nŐri Éva;1500\nZsiga;\nNagy Pál;sok", {.ticks = {{3, true}, {4, false}}});
  EXPECT_THAT(roster.problems, IsEmpty());
  EXPECT_EQ(roster.entries.at(1).name, "Zsiga");
  EXPECT_THAT(roster.notes, ElementsAre("Row 4 is left out (by your choice): Nagy Pál, sok"));
}

TEST(RosterChoices, OneThatCannotBeMetIsRefused) {
  using enum RosterField;
  const std::string text = "Név;Klub\nŐri Éva;Tölgy SE";
  EXPECT_THAT(understood(text, {.sheet = 1}), HasSubstr("no sheet 2"));
  EXPECT_THAT(understood(text, {.header_row = 9}), HasSubstr("Row 9"));
  EXPECT_THAT(understood(text, {.columns = {{2, Club}}}), HasSubstr("no column C"));
  EXPECT_THAT(understood(text, {.columns = {{0, Club}, {1, Club}}}), HasSubstr("Only one column"));
  EXPECT_THAT(understood(text, {.ticks = {{2, false}}}), HasSubstr("no players"));
}

}  // namespace sakkok::client
