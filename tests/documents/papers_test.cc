#include <gmock/gmock.h>

#include <ctime>
#include <iostream>

#include "base/error.h"
#include "base/system/files.h"
#include "client/core/roster/sheet.h"
#include "client/core/roster/zip_archive.h"
#include "documents/formats.h"
#include "documents/readable_tables.h"
#include "tests/documents/invented_cup.h"
#include "tests/paths/paths.h"

namespace sakkok::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

auto each_page(const testing::Matcher<std::string>& text) {
  return Each(Field(&PdfPage::text, text));
}

void expect_words_apart_and_on_the_page(const Pdf& pdf) {
  constexpr double kUnprintableEdge = 20;
  for (const PdfPage& page : pdf.pages) {
    for (auto word = page.words.begin(); word != page.words.end(); ++word) {
      ASSERT_GT(
          std::min({word->left, word->top, page.width - word->right, page.height - word->bottom}),
          kUnprintableEdge)
          << word->text;
      for (auto other = page.words.begin(); other != word; ++other) {
        ASSERT_FALSE(other->left + 1 < word->right && word->left + 1 < other->right &&
                     other->top + 1 < word->bottom && word->top + 1 < other->bottom)
            << word->text << " runs into " << other->text;
      }
    }
  }
}

ChampionshipData before_the_last_round(ChampionshipData cup) {
  cup.championship.rounds.back().state = api::RoundState::Published;
  for (api::Table& table : cup.championship.rounds.back().tables) {
    for (api::Seat& seat : table.seats) seat.result.reset();
  }
  return cup;
}

class EveryPaper : public testing::TestWithParam<std::tuple<Language, int>> {};

}  // namespace

TEST_P(EveryPaper, HasTheClubTheVenueAndItsFontsAndNothingOverflows) {
  const auto [language, players] = GetParam();
  const LanguageScope scope(language);
  const ChampionshipData cup = before_the_last_round(invented_cup(players, players == 200 ? 9 : 5));
  for (const ReportKind kind : kReportKinds) {
    const std::string name = safe_file_name(untranslated_caption(kind).value());
    SCOPED_TRACE(name);
    const Pdf pdf = printed(make_report(cup, kind),
                            fmt::format("{}-{}-{}", language_tag(language), players, name));
    EXPECT_THAT(pdf.pages,
                each_page(AllOf(HasSubstr("Kitalált Sakkör"), HasSubstr("Tavaszi kupa 2027"),
                                HasSubstr("Művelődési"), ContainsRegex("2027.{1,2}05"))));
    EXPECT_THAT(pdf.fonts,
                AllOf(HasSubstr("DejaVu"), Not(ContainsRegex(" no +(yes|no) +(yes|no) "))));
    EXPECT_THAT(pdf.images, ContainsRegex("image +300 +300"));
    expect_words_apart_and_on_the_page(pdf);
    for (std::size_t at = 0; at < pdf.pages.size() && kind != ReportKind::Diplomas; ++at) {
      EXPECT_THAT(pdf.pages[at].text,
                  AllOf(HasSubstr(cup.standings.chain_head),
                        HasSubstr(fmt::format(" {} / {} ", at + 1, pdf.pages.size()))));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Papers, EveryPaper,
                         testing::Combine(testing::Values(Language::English, Language::Hungarian),
                                          testing::Values(5, 14, 200)),
                         [](const auto& info) {
                           return fmt::format("{}{}", language_tag(std::get<0>(info.param)),
                                              std::get<1>(info.param));
                         });

TEST(Papers, ThirtyPlayersStandOnOneUprightPageWithTheirClubs) {
  for (const Language language : {Language::English, Language::Hungarian}) {
    const LanguageScope scope(language);
    ChampionshipData cup = invented_cup(30);
    cup.standings.rows[28].withdrawn = cup.standings.rows[29].withdrawn = true;
    const Pdf pdf = printed(make_report(cup, ReportKind::Standings),
                            fmt::format("{}-30-Standings", language_tag(language)));
    ASSERT_THAT(pdf.pages, SizeIs(1));
    EXPECT_LT(pdf.pages[0].width, pdf.pages[0].height);
    for (const api::StandingsRow& row : cup.standings.rows) {
      EXPECT_THAT(pdf.text,
                  AllOf(HasSubstr(row.person.name), HasSubstr(row.person.club),
                        HasSubstr(with_decimal_mark(fmt::format(" {:.2f} ", row.points.value)))));
    }
  }
}

TEST(Papers, ALongTableRepeatsItsHeaderAndLosesNoRow) {
  const ChampionshipData cup = invented_cup(200);
  const Pdf pdf = printed(make_report(cup, ReportKind::Standings));
  EXPECT_THAT(pdf.pages, AllOf(SizeIs(6), each_page(HasSubstr("Rank Name Club Games Points"))));
  EXPECT_THAT(pdf.pages[1].text, HasSubstr("Standings, continued"));
  for (const api::StandingsRow& row : cup.standings.rows)
    EXPECT_THAT(pdf.text, HasSubstr(fmt::format(" {} {} ", row.rank, row.person.name)));
}

TEST(Papers, ACrosstableOfManyRoundsIsCutIntoPartsThatLoseNone) {
  const Pdf pdf =
      printed(make_report(invented_cup(14, 30), ReportKind::Crosstable), "en-30-rounds");
  EXPECT_THAT(pdf.pages, AllOf(SizeIs(2), each_page(HasSubstr("Name Points Rd "))));
  for (int round = 1; round <= 30; ++round)
    EXPECT_THAT(pdf.text, HasSubstr(fmt::format("Rd {} ", round)));
  expect_words_apart_and_on_the_page(pdf);
}

TEST(Papers, TheSeatingIsInLargeTypeWithTheByeUnderTheTable) {
  const ChampionshipData cup = before_the_last_round(invented_cup(13));
  const api::Round& round = cup.championship.rounds.back();
  const Pdf pdf = printed(make_report(cup, ReportKind::Seating));
  ASSERT_THAT(pdf.pages, SizeIs(1));
  EXPECT_THAT(pdf.text, HasSubstr("Bye: " + round.byes.at(0).person.name));
  EXPECT_THAT(readable_seating(round, Variant::Quad).rows, SizeIs(3));
  for (const api::Seat& seat : round.tables[0].seats) {
    const std::string family = seat.person.name.substr(0, seat.person.name.find(' '));
    const auto word = std::ranges::find(pdf.pages[0].words, family, &PdfWord::text);
    ASSERT_NE(word, pdf.pages[0].words.end());
    EXPECT_GT(word->bottom - word->top, 22);
  }
}

TEST(Papers, WhereToSitIsInTheHungarianOrderOfNames) {
  ChampionshipData cup = invented_cup(5, 1);
  for (int index = 0; const char* name : {"Csaba", "Ödön", "Cukor", "Zoltán", "Ormos"})
    rename_player(cup, index++, name, "");
  EXPECT_THAT(printed(make_report(cup, ReportKind::WhereToSit)).text,
              AllOf(ContainsRegex("Cukor .*Csaba .*Ormos .*Ödön .*Zoltán"), HasSubstr(" 1 Green"),
                    HasSubstr(" bye")));
}

TEST(Papers, ARoundGetsFormsForItsWoodenTablesOnly) {
  ChampionshipData cup = before_the_last_round(invented_cup(20));
  const auto pages = [&](ReportKind kind) { return printed(make_report(cup, kind)).pages.size(); };
  EXPECT_EQ(pages(ReportKind::TableCards), 3);
  EXPECT_EQ(pages(ReportKind::ResultSlips), 2);
  EXPECT_EQ(pages(ReportKind::ScoreSheets), 5);
  EXPECT_EQ(pages(ReportKind::RoundPapers), 2 + 3 + 2 + 5);
  for (api::Table& table : cup.championship.rounds.back().tables)
    table.over_the_board = table.number == 4;
  EXPECT_THAT(printed(make_report(cup, ReportKind::RoundPapers)).text,
              AllOf(HasSubstr("table 4 Result slip"), HasSubstr("table 4 Score sheet"),
                    Not(HasSubstr("table 3"))));
  cup.championship.rounds.back().tables[3].over_the_board = false;
  EXPECT_EQ(pages(ReportKind::RoundPapers), 2);
}

TEST(Papers, ACardHasEachNameOnItsArmysSide) {
  ChampionshipData cup = invented_cup(4, 1);
  for (api::Seat& seat : cup.championship.rounds[0].tables[0].seats)
    seat.person.name = std::array{"South", "West", "North", "East"}.at(index_of(seat.army));
  const std::vector<PdfWord> words =
      printed(make_report(cup, ReportKind::TableCards)).pages.at(0).words;
  const auto at = [&](const std::string& text) {
    return words.at(std::ranges::find(words, text, &PdfWord::text) - words.begin());
  };
  for (const char* side : {"West", "East"}) {
    EXPECT_LT(at("North").bottom, at(side).top);
    EXPECT_LT(at(side).bottom, at("South").top);
  }
  EXPECT_LT(at("West").right, at("South").left);
  EXPECT_LT(at("South").right, at("East").left);
}

TEST(Papers, LongCyrillicAndGreekNamesAreWholeOnEveryPaper) {
  ChampionshipData cup = invented_cup(8, 3);
  std::string wordy;
  for (int word = 0; word < 12; ++word) wordy += "Hosszúnév ";
  rename_player(cup, 0, std::string(120, 'W'), std::string(120, 'M'));
  rename_player(cup, 1, wordy + "Z", wordy);
  rename_player(cup, 2, "Щербакова", "Шахматы");
  rename_player(cup, 3, "Ψαρράς", "Σκάκι");
  cup.standings.settings.name = cup.standings.club_name = wordy;
  cup.standings.settings.venue = wordy;
  for (int sentence = 0; sentence < 16; ++sentence) cup.rulings[0].reason += wordy;
  for (const ReportKind kind : kReportKinds) {
    const std::string name = safe_file_name(untranslated_caption(kind).value());
    SCOPED_TRACE(name);
    const Pdf pdf = printed(make_report(cup, kind), "long-" + name);
    expect_words_apart_and_on_the_page(pdf);
    EXPECT_THAT(pdf.text, Not(HasSubstr("\uFFFD")));
    if ((kind >= ReportKind::Categories && kind <= ReportKind::Prizes) ||
        kind == ReportKind::Rulings)
      continue;
    EXPECT_THAT(pdf.text, AllOf(HasSubstr("Щербакова"), HasSubstr("Ψαρράς")));
    EXPECT_GE(std::ranges::count(pdf.text, 'W'), 120);
  }
}

TEST(Papers, ALetterThatNoFontHasSpoilsNothingElse) {
  ChampionshipData cup = invented_cup(4, 1);
  rename_player(cup, 0, "Wang 王", "");
  cup.standings.settings.name = "Kupa \xef\xbf\xbf \xff";
  EXPECT_THAT(printed(make_report(cup, ReportKind::Standings)).text, HasSubstr("Wang \uFFFD"));
}

TEST(Papers, APairIsOneRowUnderItsName) {
  ChampionshipData cup = invented_cup(8, 2, Variant::Dual);
  cup.standings.settings.format = api::Format::PairsSwiss;
  std::vector<api::StandingsRow>& rows = cup.standings.rows;
  rows[0].pair = rows[1].pair = "Futók";
  rows[2].pair = rows[3].pair = "Huszárok";
  rows[4].pair = "Egyedül";
  EXPECT_THAT(readable_standings(cup.standings).rows, SizeIs(6));
  EXPECT_THAT(readable_crosstable(cup.standings).rows, SizeIs(6));
  EXPECT_EQ(line_of_player(cup.standings, rows[3].person.account_id), 1);
  const Report report = make_report(cup, ReportKind::Everything);
  EXPECT_THAT(printed(report, "en-pairs").text,
              HasSubstr(fmt::format("1 Futók {}, {} ", rows[0].person.name, rows[1].person.name)));
  EXPECT_THAT(report.tables.at(0).rows, SizeIs(8)) << "CSV and JSON keep a row for each player";
}

TEST(Papers, ALosingPairIsSecondInTheSeatingAsInTheCrosstable) {
  const ChampionshipData cup = invented_cup(4, 1, Variant::Pair);
  const ReportTable seating = readable_seating(cup.championship.rounds[0], Variant::Pair);
  std::vector<int> places;
  places.reserve(kArmies.size());
  for (const Army army : kArmies)
    places.push_back(std::get<SeatCell>(seating.rows[0][1 + index_of(army)]).place);
  EXPECT_THAT(places, ElementsAre(2, 1, 2, 1));
  const SeatCell last = std::get<SeatCell>(readable_crosstable(cup.standings).rows.back().back());
  EXPECT_EQ(last.place, 2);
  EXPECT_EQ(last.opponents, "+3 · 1, 2");
  EXPECT_THAT(last.story,
              AllOf(HasSubstr("Round 1: place 2, Green."), HasSubstr("Partner: Szűcs Győző.")));
}

TEST(Papers, TheCrosstableTellsALateEntrantFromOneWhoLeftAndOneWhoMissedARound) {
  ChampionshipData cup = invented_cup(4, 3);
  std::vector<api::StandingsRow>& rows = cup.standings.rows;
  rows[0].rounds[0] = rows[1].rounds[1] =
      rows[2].rounds[2] = {.attendance = api::Attendance::Missed};
  rows[2].withdrawn = true;
  const auto shown = readable_crosstable(cup.standings).shown_rows();
  EXPECT_EQ(shown[0][3], "joined later");
  EXPECT_EQ(shown[1][4], "missed");
  EXPECT_EQ(shown[2][5], "withdrawn");
  EXPECT_THAT(printed(make_report(cup, ReportKind::Crosstable), "en-late").text,
              ContainsRegex("joined later.*missed.*withdrawn"));
}

TEST(Papers, DiplomasTakeTheClubsTextAndANameIsNeverABlank) {
  ChampionshipData cup = invented_cup(14);
  cup.standings.rows[0].person.name = "{rank} Ida";
  EXPECT_THAT(printed(make_report(cup, ReportKind::Diplomas)).pages.at(10).text,
              HasSubstr("in 11th place"));
  cup.stationery.diploma_text = "Emléklap\n{név}\n{helyezés} hely, {rank}\nDíja: {díjak}";
  const Pdf pdf = printed(make_report(cup, ReportKind::Diplomas, 0, 2));
  ASSERT_THAT(pdf.pages, SizeIs(4)) << "two by their ranks, and two more by their prizes";
  EXPECT_THAT(pdf.pages[0].text, HasSubstr("Emléklap {rank} Ida 1. hely, 1st Díja: serleg"));
  EXPECT_THAT(pdf.pages[3].text, HasSubstr("U14, place 1 (könyv)"));
  EXPECT_THAT(printed(make_report(cup, ReportKind::Diplomas)).pages.at(5).text,
              Not(HasSubstr("Díja")));
}

TEST(Papers, AThousandDiplomasTakeUnderFiveSecondsAndTellTheirProgress) {
  const ChampionshipData cup = invented_cup(1000, 2);
  std::size_t told = 0;
  // Not the wall's time, which other tests on this machine would use up.
  const std::clock_t start = std::clock();
  const std::string pdf = render_report(make_report(cup, ReportKind::Diplomas), ExportFormat::Pdf,
                                        [&](std::size_t done, std::size_t pages) {
                                          EXPECT_EQ(done, ++told);
                                          EXPECT_EQ(pages, 1000);
                                        });
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  std::cout << "1,000 diplomas: " << seconds << " s, " << pdf.size() << " bytes\n";
  EXPECT_LT(seconds, 5);
  EXPECT_EQ(told, 1000);
}

TEST(Papers, TheMemberListWarnsOfItsPersonalDetailsAndLeavesOutTheAnonymous) {
  std::vector<api::Account> members{{.name = "Őri Ida", .club = "Minta SC"},
                                    {.name = "Gone", .anonymous = true}};
  EXPECT_THAT(printed(members_report(members, "Kitalált Sakkör", "2027-05-01")).text,
              AllOf(HasSubstr("Members: 1 "), HasSubstr("Name Club Őri Ida Minta SC"),
                    Not(HasSubstr("personal"))));
  members[0].details = {1987, api::Sex::Female, "ida@example.org", 1840};
  EXPECT_THAT(printed(members_report(members, "Kitalált Sakkör", "2027-05-01"), "en-members").text,
              AllOf(HasSubstr("1987 female 1840 ida@example.org"), HasSubstr("personal details")));
}

TEST(Papers, EveryKindIsMadeInEveryFormatAlsoWithoutPlayers) {
  const ChampionshipData cup = invented_cup(5);
  const ChampionshipData empty{.standings = {.time_zone = "UTC"}};
  for (const ReportKind kind : kReportKinds) {
    for (const ExportFormat format : kExportFormats) {
      EXPECT_NE(render_report(make_report(cup, kind), format), "");
      if (is_of_a_round(kind) || kind == ReportKind::Diplomas) {
        EXPECT_THROW(make_report(empty, kind), Error);
      } else {
        EXPECT_NE(render_report(make_report(empty, kind), format), "");
      }
    }
  }
}

TEST(Papers, AWorkbookHasThePlacesOnColoursTheOpponentsFoldedAndTheLogo) {
  const Report report = make_report(invented_cup(14), ReportKind::Everything);
  std::filesystem::create_directories(built_file("screenshots/papers"));
  export_report(report, ExportFormat::Xlsx, built_file("screenshots/papers/championship.xlsx"));
  const std::string bytes = read_file(built_file("screenshots/papers/championship.xlsx"));
  client::ZipArchive parts(bytes, client::kMaxUnpackedWorkbookSize);
  EXPECT_THAT(parts.read("xl/styles.xml").value_or(""), HasSubstr("FFD2351C"));
  EXPECT_THAT(parts.read("xl/worksheets/sheet5.xml").value_or(""), HasSubstr(R"(hidden="1")"));
  EXPECT_THAT(parts.read("xl/sharedStrings.xml").value_or(""),
              AllOf(HasSubstr("Against: "), HasSubstr("Bye: ")));
  EXPECT_EQ(parts.read("xl/media/image1.png"), report.stationery.logo);
}

TEST(Papers, AWebPageHasTheLogoOnceAndKeepsMarkupInAFormAsText) {
  ChampionshipData cup = invented_cup(8);
  rename_player(cup, 0, "<b>Éva</b>", "");
  const std::string page =
      render_report(make_report(cup, ReportKind::RoundPapers), ExportFormat::Html);
  EXPECT_THAT(page, AllOf(HasSubstr("&lt;b&gt;Éva&lt;/b&gt;</text>"), Not(HasSubstr("<b>Éva")),
                          HasSubstr("base64,")));
  EXPECT_EQ(page.find("base64,"), page.rfind("base64,"));
}

}  // namespace sakkok::test
