#include "api/rounds.h"
#include "tests/gui/arbiter/arbiter_window.h"

namespace sakkok {
namespace {

// Four invented players of two clubs. Only Dénes's year of birth is not known.
ChampionshipId cup_of_four(end_to_end::TestClub& club, const api::ChampionshipSettings& settings) {
  api::AddPlayersRequest request{
      .championship_id =
          club.admin().call<api::rpc::CreateChampionship>({.settings = settings}).championship_id};
  if (club.admin().call<api::rpc::ListAccounts>().accounts.size() == 1) {
    for (const auto& [name, team, year] : {std::tuple("Alma Anna", "Tisza SC", 2014),
                                           {"Bástya Bence", "Duna SE", 1980},
                                           {"Csikó Csilla", "Tisza SC", 2015},
                                           {"Dáma Dénes", "Duna SE", 0}})
      club.admin().call<api::rpc::CreateAccount>(
          {.name = name, .club = team, .details = {.birth_year = year}});
  }
  for (const api::Account& account : club.admin().call<api::rpc::ListAccounts>().accounts) {
    if (account.role == api::Role::Player) request.account_ids.push_back(account.account_id);
  }
  club.admin().call<api::rpc::AddPlayers>(request);
  return request.championship_id;
}

// The places of Anna, Bence, Csilla and Dénes.
void play_table_of_four(end_to_end::TestClub& club, ChampionshipId id, int number,
                        std::array<int, 4> places) {
  const api::Round round = club.admin().call<api::rpc::StartRound>(
      {.championship_id = id, .round = number, .over_the_board = true});
  api::EnterResultRequest result{.championship_id = id, .round = number, .table = 1};
  for (const api::Seat& seat : round.tables.at(0).seats)
    result.results.push_back({places.at(seat.person.name[0] - 'A')});
  club.admin().call<api::rpc::EnterResult>(result);
}

}  // namespace

TEST(ArbiterWindow, PrizesAreSetAndTheRankingsShown) {
  end_to_end::TestClub club;
  const ChampionshipId id = cup_of_four(
      club, {.name = "Téli kupa", .rounds = 2, .venue = "Szeged", .first_day = "2027-01-15"});
  play_table_of_four(club, id, 1, {2, 1, 3, 4});
  play_table_of_four(club, id, 2, {1, 4, 2, 3});
  ArbiterWindow window(club, Language::Hungarian);
  const auto keep = [&](const std::string& button) {
    window.click(button);
    window.wait_until_gone(button);
  };
  window.click_row("directing", "Téli kupa");
  window.show(ArbiterWindow::Tab::Standings);
  window.click("desk.prizes");
  window.click("prizes.add_category");
  window.fill("category.name", "U14");
  window.click("category.ok");
  window.wait_for_text("dialog.error", "U14");
  window.fill("category.most_age", "14");
  window.look("category");
  keep("category.ok");
  window.click("prizes.add_prize");
  window.fill("prize.title", "Serleg");
  window.fill("prize.amount", "10 000");
  keep("prize.ok");
  window.click("prizes.add_prize");
  window.choose("prize.ranking", "U14");
  window.fill("prize.title", "Könyv");
  window.look("prize");
  keep("prize.ok");
  window.click_row("prizes.categories", "U14");
  window.click("prizes.change_category");
  window.fill("category.name", "Ifjúsági");
  keep("category.ok");
  window.row_with("prizes.list", "Ifjúsági");
  window.click("prizes.one_each");
  window.fill("prizes.currency", "Ft");
  window.look("prizes");
  window.accept();
  EXPECT_EQ(window.championship().settings.prizes,
            (api::PrizeSettings{{{.name = "Ifjúsági", .most_age = 14}},
                                {{"", 1, "Serleg", 10'000}, {"Ifjúsági", 1, "Könyv"}},
                                true,
                                0,
                                "Ft"}));

  window.choose("desk.standings.view", tr("Prize list"));
  window.wait_for_text("desk.standings/0", "Alma Anna | Tisza SC | Serleg | 10000");
  window.wait_for_text("desk.standings/1", "Csikó Csilla | Tisza SC | Könyv");
  window.wait_for_text("desk.standings.missing", "Dáma Dénes");
  window.look("prize-list");
  window.click("desk.standings.export");
  window.choose("export.format", tr("Plain CSV"));
  window.click("dialog.ok");
  window.answer_file_dialog(window.home() / "prizes.csv");
  window.wait_until_gone("dialog");
  EXPECT_THAT(read_file(window.home() / "prizes.csv"), testing::HasSubstr("Serleg,10000"));

  window.choose("desk.standings.view", "Ifjúsági");
  window.wait_for_text("desk.standings/1", "2 | Csikó Csilla");
  window.choose("desk.standings.view", tr("Clubs"));
  window.wait_for_text("desk.standings/0", "1 | Tisza SC | 9");
  window.look("clubs");
  window.choose("desk.standings.after", tr("After round {}", 1));
  window.wait_for_text("desk.standings/0", "1 | Duna SE | 4");
  window.choose("desk.standings.view", tr("All players"));
  window.wait_for_text("desk.standings/0", "1 | Bástya Bence");

  window.click("nav.club/championships");
  window.click_row("championships", "Téli kupa");
  window.choose("standings.view", tr("Prize list"));
  window.row_with("standings", "Serleg");
  window.look("members-prize-list");
}

TEST(ArbiterWindow, ASeasonIsSetRenamedRemovedAndBroughtBack) {
  end_to_end::TestClub club;
  const SeasonId season = club.admin().call<api::rpc::CreateSeason>({.name = "2027"}).season_id;
  play_table_of_four(club, cup_of_four(club, {.name = "Tél", .rounds = 1, .season_id = season}), 1,
                     {1, 2, 3, 4});
  play_table_of_four(club, cup_of_four(club, {.name = "Nyár", .rounds = 1, .season_id = season}), 1,
                     {3, 2, 4, 1});
  ArbiterWindow window(club, Language::Hungarian);
  window.click("directing.tabs/1");
  window.wait_for_text("seasons.table/0", "Alma Anna | Tisza SC | 4 | 1 | 5");
  window.click("seasons.edit");
  window.fill("season.name", "Nagydíj");
  window.fill("season.best", "1");
  window.fill("season.least", "2");
  window.fill("season.rank_points", "10 7 x");
  window.click("dialog.ok");
  window.wait_for_text("dialog.error", "x");
  window.fill("season.rank_points", "10 7 5");
  window.look("season-rules");
  window.accept();
  window.wait_for_text("seasons.table/0", "Alma Anna | Tisza SC | 10 | (5) | 2 | 10");
  window.wait_for_text("seasons.choice", "Nagydíj");

  window.click("seasons.remove");
  window.accept();
  window.wait_until_gone("seasons.edit");
  window.click("seasons.bring_back");
  window.accept();
  window.row_with("seasons.table", "Alma Anna");
  window.look("season-best");

  window.click("nav.club/championships");
  window.click("championships.tabs/1");
  window.wait_for_text("seasons.table/1", "1 | Dáma Dénes");
  window.look("members-season");
}

}  // namespace sakkok
