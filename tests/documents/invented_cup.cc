#include "tests/documents/invented_cup.h"

#include <algorithm>
#include <numeric>

#include "base/system/files.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "documents/drawing/text.h"
#include "documents/formats.h"
#include "tests/paths/paths.h"

namespace sakkok::test {
namespace {

api::Person invented_person(int index) {
  constexpr std::array kFamilies{"Szűcs",   "Őri",          "Kovács", "Tóth",  "Horváth", "Nagy",
                                 "Fűzfai",  "Balogh",       "Molnár", "Ürmös", "Lakatos", "Pásztor",
                                 "Csontos", "Szentgyörgyi", "Varga",  "Erdős", "Zsigmond"};
  constexpr std::array kGiven{"Győző",  "Ida",     "Zsuzsanna", "Benedek",  "Éva",
                              "Lőrinc", "Anna",    "Márton",    "Boglárka", "Pál",
                              "Gergő",  "Katalin", "Ödön"};
  constexpr std::array kClubs{"Kitalált SK", "Mesebeli Sakk Egyesület", "Minta SC", "",
                              "Próba DSE"};
  return {AccountId{index + 1},
          fmt::format("{} {}", kFamilies[index % kFamilies.size()], kGiven[index % kGiven.size()]),
          kClubs[index % kClubs.size()]};
}

api::Round play_round(int number, std::vector<api::StandingsRow>& rows, Variant game) {
  std::vector<api::StandingsRow*> order;
  order.reserve(rows.size());
  for (api::StandingsRow& row : rows) order.push_back(&row);
  std::ranges::stable_sort(order, {}, [&](const api::StandingsRow* row) {
    return raw(row->person.account_id) * (37 + 60 * number) % 1009;
  });
  api::Round round{.number = number, .state = api::RoundState::Finished};
  for (std::size_t at = 0; at < order.size(); ++at) {
    api::RoundScore score{
        .round = number, .attendance = api::Attendance::ForcedBye, .points = 1.75};
    if (at / 4 == order.size() / 4) {
      round.byes.push_back({order[at]->person});
    } else {
      if (at % 4 == 0) {
        round.tables.push_back({.number = static_cast<int>(at / 4) + 1,
                                .state = api::GameState::Finished,
                                .over_the_board = true});
      }
      const int lot = static_cast<int>(at + at / 4) + number;
      score.attendance = api::Attendance::Played;
      score.army = kArmies[at % 4];
      score.place = 1 + lot % (has_partners(game) ? 2 : 4);
      score.points = std::array{4, 2, 1, 0}[score.place - 1];
      for (std::size_t other = at / 4 * 4; other < at / 4 * 4 + 4; ++other) {
        const AccountId id = order[other]->person.account_id;
        if (has_partners(game) && other == (at ^ 2U)) {
          score.partner_account_id = id;
        } else if (other != at) {
          score.opponent_account_ids.push_back(id);
        }
      }
      const int place = has_partners(game) ? 2 * score.place - 1 : score.place;
      round.tables.back().seats.push_back(
          {kArmies[at % 4], order[at]->person, api::SeatResult{place}});
      ++order[at]->games;
    }
    order[at]->points.value += score.points;
    order[at]->rounds.push_back(score);
  }
  return round;
}

void award_prizes(ChampionshipData& cup) {
  cup.standings.settings.prizes = {.categories = {{.name = "U14", .most_age = 14}},
                                   .prizes = {{.place = 1}},
                                   .team_size = 3,
                                   .currency = "Ft"};
  cup.rankings = {.standings = cup.standings,
                  .age_year = 2027,
                  .categories = {{cup.standings.settings.prizes->categories[0]}},
                  .team_size = 3};
  std::vector<api::RankedPlayer>& young = cup.rankings.categories[0].rows;
  for (const api::StandingsRow& row : cup.standings.rows) {
    const api::RankedPlayer player{static_cast<int>(young.size()) + 1, row.person, row.rank,
                                   row.points.value};
    if (row.rank % 4 == 0) young.push_back(player);
    if (row.rank <= 3) {
      cup.rankings.awards.push_back(
          {"", false, row.rank, row.rank, {"serleg"}, 30000.0 / row.rank, row.person});
    }
    std::vector<api::TeamRow>& teams = cup.rankings.teams;
    if (row.person.club.empty()) continue;
    if (std::ranges::count(teams, row.person.club, &api::TeamRow::club) == 0)
      teams.push_back({static_cast<int>(teams.size()) + 1, row.person.club});
    api::TeamRow& team = *std::ranges::find(teams, row.person.club, &api::TeamRow::club);
    if (team.players.size() == 3) continue;
    team.players.push_back(player);
    team.points += player.points;
  }
  cup.rankings.awards.push_back({"U14", false, 1, 1, {"könyv"}, 0, young.at(0).person});
}

}  // namespace

ChampionshipData invented_cup(int players, int rounds, Variant game) {
  using enum api::TieBreak;
  const WallTime noon = parse_local_time("2027-05-01 12:00", kDefaultTimeZone).time;
  ChampionshipData cup;
  cup.standings = {.settings = {.name = "Tavaszi kupa 2027",
                                .game = {.variant = game},
                                .format = api::Format::Swiss,
                                .rounds = rounds,
                                .tie_breaks = {Wins, HeadToHead, BuchholzCut, Buchholz, Kings},
                                .venue = "Művelődési ház",
                                .first_day = "2027-05-01",
                                .last_day = "2027-05-02"},
                   .state = api::ChampionshipState::Finished,
                   .chain_head = std::string(32, 'c') + std::string(32, '0'),
                   .club_name = "Kitalált Sakkör",
                   .time_zone = std::string(kDefaultTimeZone),
                   .made_time = noon};
  std::vector<api::StandingsRow>& rows = cup.standings.rows;
  for (int index = 0; index < players; ++index) {
    rows.push_back({.person = invented_person(index)});
    cup.championship.entries.push_back({rows.back().person, 1400.0 + index * 37 % 900});
  }
  std::ranges::sort(cup.championship.entries, NameOrder(),
                    [](const api::Entry& entry) { return entry.person.name; });
  for (int number = 1; number <= rounds; ++number) {
    cup.standings.rounds.push_back(number);
    cup.championship.rounds.push_back(play_round(number, rows, game));
    cup.championship.rounds.back().start_time = noon;
  }
  std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.points.value; });
  for (int rank = 0; api::StandingsRow & row : rows) {
    row.rank = ++rank;
    const double points = row.points.value;
    row.tie_breaks = {
        {rank % 3 * 1.0}, {0}, {100 + points * 1.5}, {110 + points}, {rank % 5 * 1.0}};
  }
  award_prizes(cup);
  cup.championship.settings = cup.standings.settings;
  cup.championship.arbiters = {{{.name = "Bíró Béla"}, true}};
  cup.rulings.emplace_back();
  cup.rulings[0].made_time = noon;
  cup.rulings[0].round = cup.rulings[0].table = 1;
  cup.rulings[0].arbiter.name = "Bíró Béla";
  cup.rulings[0].description = "Figyelmeztetés: Őri Ida.";
  cup.rulings[0].reason = "Játszma közben kétszer is tanácsot adott a szomszéd asztalnál ülőknek.";
  cup.stationery.logo = invented_logo(300, 300);
  return cup;
}

void rename_player(ChampionshipData& cup, int index, const std::string& name,
                   const std::string& club) {
  const auto rename = [&](api::Person& person) {
    if (person.account_id == AccountId{index + 1}) person = {person.account_id, name, club};
  };
  for (api::StandingsRow& row : cup.standings.rows) rename(row.person);
  for (api::Entry& entry : cup.championship.entries) rename(entry.person);
  for (api::Round& round : cup.championship.rounds) {
    for (api::Bye& bye : round.byes) rename(bye.person);
    for (api::Table& table : round.tables) {
      for (api::Seat& seat : table.seats) rename(seat.person);
    }
  }
}

std::string invented_logo(int width, int height) {
  using namespace drawing;
  Page page{static_cast<double>(width), static_cast<double>(height)};
  page.add(Shape{Outline::oval(page.area()), 0x1f5fa8});
  write(page, "KS", page.area(), {height / 2.0, Face::SerifBold, kWhiteInk, Align::Centre});
  return write_png(page, 1);
}

Pdf printed(const Report& report, const std::string& name) {
  const TemporaryFolder scratch;
  const std::filesystem::path folder =
      name.empty() ? scratch.path() : built_file("screenshots/papers");
  std::filesystem::create_directories(folder);
  export_report(report, ExportFormat::Pdf, folder / (name + ".pdf"));
  return read_pdf(folder / (name + ".pdf"));
}

}  // namespace sakkok::test
