#include <gmock/gmock.h>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/encoding.h"
#include "base/unicode/time_zone.h"
#include "client/core/roster/roster.h"
#include "client/core/roster/sheet.h"
#include "client/core/roster/zip_archive.h"
#include "documents/formats.h"
#include "documents/reports.h"
#include "documents/season_table.h"
#include "tests/documents/invented_cup.h"

namespace sakkok::client {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::ThrowsMessage;

// Five invented players. In both rounds the first four finish in order, and the fifth has a bye.
ChampionshipData sample_record() {
  const std::vector<std::string> names{"Szűcs Győző", "=1+1", "<b>Éva</b> & \"Pál\"", "-Őri; Ida",
                                       "@Tűz"};
  const WallTime noon = parse_local_time("2027-05-01 12:00", kDefaultTimeZone).time;
  ChampionshipData record;
  record.standings = {
      .settings = {.name = "Kupa <i>", .rounds = 2, .tie_breaks = {api::TieBreak::Wins}},
      .rounds = {1, 2},
      .chain_head = "c0ffee",
      .club_name = "Tisza SC",
      .time_zone = std::string(kDefaultTimeZone),
      .made_time = noon};
  api::Round round{.number = 1, .state = api::RoundState::Finished, .tables = {{.number = 1}}};
  for (int index = 0; index < 5; ++index) {
    const api::Person person{AccountId{10 + index}, names[index], index == 0 ? "Hajdú SK" : ""};
    api::RoundScore score{.attendance = api::Attendance::ForcedBye,
                          .points = std::array{4.0, 2.0, 1.0, 0.0, 1.75}[index],
                          .rank_after = index + 1};
    if (index < 4) {
      score.attendance = api::Attendance::Played;
      score.army = kArmies[index];
      score.place = index + 1;
      for (int other = 3; other >= 0; --other) {
        if (other != index) score.opponent_account_ids.push_back(AccountId{10 + other});
      }
      round.tables[0].seats.push_back({kArmies[index], person, api::SeatResult{index + 1}});
    } else {
      round.byes.push_back({person});
    }
    record.standings.rows.push_back({.rank = index + 1,
                                     .person = person,
                                     .games = index < 4 ? 2 : 0,
                                     .points = {2 * score.points},
                                     .tie_breaks = {{index == 0 ? 2.0 : 0.0}},
                                     .rounds = {score, score}});
  }
  record.championship.rounds = {round, round, {.number = 3, .state = api::RoundState::Draft}};
  record.championship.rounds[1].number = 2;
  record.rulings.push_back({});
  record.rulings[0].made_time = noon;
  record.rulings[0].reason = "+two\nlines";
  return record;
}

std::string exported(ReportKind kind, ExportFormat format, int round = 0) {
  return render_report(make_report(sample_record(), kind, round), format);
}

}  // namespace

TEST(Exports, PlainStandingsAreOneHeaderRowAndOneRowAPlayerWithNoFormula) {
  EXPECT_EQ(exported(ReportKind::Everything, ExportFormat::Csv),
            "Rank,Name,Club,Games,Points,Wins\r\n"
            "1,Szűcs Győző,Hajdú SK,2,8,2\r\n"
            "2,'=1+1,,2,4,0\r\n"
            "3,\"<b>Éva</b> & \"\"Pál\"\"\",,2,2,0\r\n"
            "4,\"'-Őri; Ida\",,2,0,0\r\n"
            "5,'@Tűz,,0,3.5,0\r\n");
}

TEST(Exports, HungarianExcelGetsAMarkSemicolonsAndDecimalCommas) {
  const LanguageScope scope(Language::Hungarian);
  EXPECT_THAT(exported(ReportKind::Standings, ExportFormat::ExcelCsv),
              AllOf(StartsWith("\xEF\xBB\xBFHelyezés;Név;Klub;"), HasSubstr(";0;3,5;0\r\n")));
}

TEST(Exports, NamesWithDoubleAcutesSurviveExportAndImportInEveryEncoding) {
  const ChampionshipData record = sample_record();
  for (const Language language : {Language::English, Language::Hungarian}) {
    const LanguageScope scope(language);
    for (const auto& [format, spelling] : {std::pair{ExportFormat::Csv, "Győző"},
                                           {ExportFormat::ExcelCsv, "Győző"},
                                           {ExportFormat::Windows1250Csv, "Gy\xF5z\xF5"},
                                           {ExportFormat::Xlsx, "PK"}}) {
      const std::string bytes = exported(ReportKind::Standings, format);
      EXPECT_THAT(bytes, HasSubstr(spelling));
      const Roster roster = read_roster(bytes);
      ASSERT_EQ(roster.entries.size(), 5);
      for (std::size_t index = 0; index < 5; ++index) {
        EXPECT_EQ(roster.entries[index].name, record.standings.rows[index].person.name);
        EXPECT_EQ(roster.entries[index].club, record.standings.rows[index].person.club);
      }
    }
  }
}

TEST(Exports, TheCrosstableNamesPlaceArmyAndOpponents) {
  EXPECT_THAT(exported(ReportKind::Crosstable, ExportFormat::Csv),
              AllOf(HasSubstr("2,'=1+1,2,\"2. White: 1, 3, 4\",2,"),
                    HasSubstr("5,'@Tűz,1.75,bye,1.75,bye,3.5\r\n")));
}

TEST(Exports, AFinalExplainsTheRanksAndGivesNoPoints) {
  ChampionshipData record = sample_record();
  record.standings.settings.rounds = 1;
  record.standings.settings.finals = api::Finals::Final;
  record.standings.rows[4].rounds[1] = {.attendance = api::Attendance::Missed};
  const auto csv = [&](ReportKind kind) {
    return render_report(make_report(record, kind), ExportFormat::Csv);
  };
  EXPECT_THAT(csv(ReportKind::Standings),
              AllOf(HasSubstr("2,'=1+1,,Final: place 2,2,"), HasSubstr("5,'@Tűz,,,0,")));
  EXPECT_THAT(csv(ReportKind::Crosstable),
              AllOf(HasSubstr(",Final,Final: game,Points"), HasSubstr("1.75,bye,,,3.5\r\n")));
}

TEST(Exports, ASeatingHasItsTablesResultsAndByes) {
  EXPECT_THAT(exported(ReportKind::Seating, ExportFormat::Csv, 2),
              AllOf(HasSubstr("1,Szűcs Győző,place 1,'=1+1,place 2,"), HasSubstr("\n,'@Tűz,bye,")));
  EXPECT_THAT([] { exported(ReportKind::Seating, ExportFormat::Csv, 9); },
              ThrowsMessage<Error>(HasSubstr("Round 9")));
}

TEST(Exports, TheRulingLogIsInTheClubsTime) {
  EXPECT_THAT(exported(ReportKind::Rulings, ExportFormat::Csv),
              AllOf(HasSubstr("\n2027-05-01 12:00,"), HasSubstr(",\"'+two\nlines\"\r\n")));
}

TEST(Exports, AWorkbookHasRealNumbersAndNoFormula) {
  const std::string bytes = exported(ReportKind::Everything, ExportFormat::Xlsx);
  std::vector<std::string> tabs;
  for (const Sheet& sheet : read_xlsx(bytes)) tabs.push_back(sheet.name);
  EXPECT_THAT(
      tabs, ElementsAre("Standings", "Crosstable", "Round 1", "Round 2", "Ruling log", "Details"));
  EXPECT_THAT(
      ZipArchive(bytes, kMaxUnpackedWorkbookSize).read("xl/worksheets/sheet1.xml").value_or(""),
      AllOf(HasSubstr("<v>3.5</v>"), Not(HasSubstr("<f>"))));
}

TEST(Exports, JsonHasTheSameKeysInEveryLanguage) {
  const LanguageScope scope(Language::Hungarian);
  EXPECT_THAT(exported(ReportKind::Everything, ExportFormat::Json),
              AllOf(HasSubstr(R"("points": 3.5,)"), HasSubstr(R"("name": "=1+1")"),
                    HasSubstr(R"("rank": 1,)"), HasSubstr(R"("chain_head": "c0ffee")")));
}

TEST(Exports, ThePageStandsAloneAndKeepsHtmlInANameAsText) {
  const std::string page = exported(ReportKind::Everything, ExportFormat::Html);
  EXPECT_THAT(page, AllOf(HasSubstr("&lt;b&gt;Éva&lt;/b&gt; &amp;"), HasSubstr("<polyline"),
                          HasSubstr("c0ffee")));
  for (const char* unwanted : {"<b>Éva", "<i>", "http", "<script", "src=", "Draft"}) {
    EXPECT_THAT(page, Not(HasSubstr(unwanted)));
  }
}

TEST(Exports, OnAWebPageALongCrosstableIsCutIntoPartsThatLoseNoRound) {
  EXPECT_THAT(
      render_report(make_report(test::invented_cup(4, 12), ReportKind::Crosstable),
                    ExportFormat::Html),
      testing::ContainsRegex(
          "1/2.*Name</th>.*>Rd 1<.*Rd 6</th></tr>.*2/2.*Points</th><th[^>]*>Rd 7<.*Rd 12<"));
}

TEST(Exports, AFailedExportLeavesTheOldFileAsItWas) {
  const TemporaryFolder folder;
  const auto path = folder.path() / "tabella.csv";
  write_file(path, "old");
  ChampionshipData record = sample_record();
  record.standings.rows.back().person.name = "Иван";
  EXPECT_THROW(
      export_report(make_report(record, ReportKind::Standings), ExportFormat::Windows1250Csv, path),
      Error);
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Exports, EverythingGoesIntoANewFolder) {
  const TemporaryFolder folder;
  const auto target = folder.path() / path_from_utf8("ősz");
  EXPECT_EQ(export_everything(sample_record(), target).size(), 14);
  EXPECT_EQ(read_file(target / "standings.csv"),
            exported(ReportKind::Standings, ExportFormat::Csv));
  EXPECT_THAT(read_file(target / "round-2-excel.csv"), StartsWith(std::string(kByteOrderMark)));
}

TEST(Exports, ASeasonLeavesAMissedChampionshipEmpty) {
  const api::SeasonStandings season{
      .championship_names = {"Spring", "Autumn"},
      .rows = {{1, {.name = "Ida"}, {6.5, {{.label = "Autumn", .value = 6.5}}}}}};
  EXPECT_EQ(render_report(season_report(season), ExportFormat::Csv),
            "Rank,Name,Club,Spring,Autumn,Points\r\n1,Ida,,,6.5,6.5\r\n");
}

TEST(Exports, ASeasonTellsChampionshipsOfOneNameApartAndKeepsADroppedResultANumber) {
  const api::SeasonStandings season{
      .season = {.rules = {.best_events = 1}},
      .championship_names = {"Cup", "Cup", "Cup"},
      .rows = {{1,
                {.name = "Ida"},
                {6, {{0, "Cup", 2, true}, {0, "Cup", 6}}},
                {ChampionshipId{2}, ChampionshipId{3}}}},
      .championship_ids = {ChampionshipId{1}, ChampionshipId{2}, ChampionshipId{3}}};
  EXPECT_THAT(render_report(season_report(season), ExportFormat::Csv),
              HasSubstr("1,Ida,,,,2,not counted,6,,6\r\n"));
  EXPECT_THAT(season_table(season, DroppedResults::InBrackets).shown_rows().at(0),
              testing::ElementsAre("1", "Ida", "", "", "(2)", "6", "6"));
}

TEST(Exports, AReplacementPlayedLaterStandsInItsRoundsPlace) {
  ChampionshipData record = sample_record();
  record.standings.rounds = {2, 3};
  record.standings.shown_numbers = {1, 2, 1};
  record.standings.rows[0].rounds[1].points = 3;
  EXPECT_THAT(render_report(make_report(record, ReportKind::Crosstable), ExportFormat::Csv),
              AllOf(HasSubstr("Name,Round 1,Round 1: game,Round 2,"), HasSubstr("Szűcs Győző,3,")));
}

TEST(Exports, AResultThatAPlayingArbiterCorrectedIsMarked) {
  ChampionshipData record = sample_record();
  const auto printed = [&](ReportKind kind) {
    return test::printed(make_report(record, kind, 1)).text;
  };
  EXPECT_THAT(printed(ReportKind::Everything), Not(HasSubstr("Corrected by")));
  record.championship.rounds[0].tables[0].corrected_by_player = true;
  record.standings.rows[0].rounds[0].corrected_by_player = true;
  EXPECT_THAT(printed(ReportKind::Seating),
              AllOf(HasSubstr("Szűcs Győző *"), HasSubstr("* Corrected by")));
  EXPECT_THAT(printed(ReportKind::Crosstable),
              AllOf(HasSubstr("2, 3, 4 *"), HasSubstr("* Corrected by")));
}

TEST(Exports, EveryDocumentHasTheVenueAndTheDays) {
  ChampionshipData record = sample_record();
  record.standings.settings.venue = "Szeged";
  record.standings.settings.first_day = "2027-05-01";
  record.standings.settings.last_day = "2027-05-02";
  for (const ReportKind kind : kReportKinds)
    EXPECT_THAT(make_report(record, kind, 1).facts,
                testing::Contains("Venue: Szeged · 2027-05-01 – 2027-05-02"));
}

TEST(Exports, AFormatIsKnownByItsFilesEnding) {
  EXPECT_EQ(format_from_path("Tabella.XLSX"), ExportFormat::Xlsx);
  EXPECT_THAT([] { format_from_path("a.doc"); }, ThrowsMessage<Error>(HasSubstr("excel-csv")));
  EXPECT_EQ(safe_file_name("2027/28: ősz?"), "2027 28 ősz");
}

}  // namespace sakkok::client
