#include "tests/end_to_end/championships/contest.h"

namespace sakkok::end_to_end {

api::ChampionshipSettings usual_settings(int rounds, Variant variant) {
  return {.name = "Winter Cup",
          .game = {.variant = variant,
                   .time_control = {api::ClockKind::Increment, std::chrono::minutes(5)}},
          .rounds = rounds,
          .seed = 7};
}

Contest::Contest(TestClub& host, const api::ChampionshipSettings& settings, int player_count)
    : club(host),
      id(club.admin().call<rpc::CreateChampionship>({.settings = settings}).championship_id) {
  for (int number = 1; number <= player_count; ++number) enter(fmt::format("Entrant {}", number));
}

AccountId Contest::enter(const std::string& name) {
  players.push_back(club.admin().call<rpc::CreateAccount>({.name = name}).account.account_id);
  club.admin().call<rpc::AddPlayers>({.championship_id = id, .account_ids = {players.back()}});
  return players.back();
}

api::Championship Contest::get() const { return club.admin().call<rpc::GetChampionship>({id}); }

api::Standings Contest::standings() const { return club.admin().call<rpc::GetStandings>({id}); }

api::StandingsRow Contest::row_of(AccountId player) const {
  for (const api::StandingsRow& row : standings().rows) {
    if (row.person.account_id == player) return row;
  }
  throw std::runtime_error("He is not in the standings.");
}

api::Round Contest::draw() const {
  return club.admin().call<rpc::DrawRound>({.championship_id = id, .round = get().next_round});
}

api::Round Contest::start(bool over_the_board) const {
  return club.admin().call<rpc::StartRound>(
      {.championship_id = id, .round = get().next_round, .over_the_board = over_the_board});
}

api::Round Contest::enter_result(int round, int table, std::vector<int> places,
                                 const std::string& reason) const {
  if (places.empty())
    places = has_partners(get().settings.game.variant) ? std::vector{1, 3, 1, 3}
                                                       : std::vector{1, 2, 3, 4};
  api::EnterResultRequest request{
      .championship_id = id, .round = round, .table = table, .reason = reason};
  for (const int place : places) request.results.push_back({place});
  return club.admin().call<rpc::EnterResult>(request);
}

api::Round Contest::play_round() const {
  api::Round round = start(true);
  for (int table = 1; table <= std::ssize(round.tables); ++table)
    round = enter_result(round.number, table);
  return round;
}

api::Table Contest::table(int round, int number) const {
  return get().rounds.at(round - 1).tables.at(number - 1);
}

std::vector<AccountId> seated(const api::Round& round) {
  std::vector<AccountId> players;
  for (const api::Table& table : round.tables) {
    for (const api::Seat& seat : table.seats) players.push_back(seat.person.account_id);
  }
  return players;
}

std::vector<AccountId> with_a_bye(const api::Round& round) {
  std::vector<AccountId> players(round.byes.size());
  std::ranges::transform(round.byes, players.begin(),
                         [](const api::Bye& bye) { return bye.person.account_id; });
  return players;
}

}  // namespace sakkok::end_to_end
