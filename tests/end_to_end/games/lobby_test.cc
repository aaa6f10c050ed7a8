#include "api/lobby.h"

#include <atomic>
#include <set>

#include "api/players.h"
#include "tests/end_to_end/games/served_game.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;
using testing::ElementsAre;
using testing::IsEmpty;

class Lobby : public ServedGame {
 protected:
  api::Person person(Army army) { return {player(army).id()}; }

  // Red is the host.
  std::int64_t open(const std::vector<api::Person>& seats,
                    const api::GameSettings& settings = one_minute()) {
    return player(Red).call<rpc::OpenTable>({.settings = settings, .players = seats}).table_id;
  }

  std::vector<api::FriendlyTable> tables() { return club.admin().call<rpc::GetLobby>().tables; }

  client::Subscription come_online(Army army) {
    const auto is_told = std::make_shared<std::atomic<bool>>();
    auto stream = player(army).watch<rpc::WatchLobby>([] { return api::WatchLobbyRequest{}; },
                                                      [is_told](const auto&) { *is_told = true; },
                                                      [](const auto&) {});
    EXPECT_TRUE(eventually([&] { return is_told->load(); }));
    return stream;
  }

  void let_red_win() {
    for (const Army army : {Dark, Green, White}) act(army, api::TableAction::Resign);
  }

  const api::Person computer{.computer_level = 1};
  const api::GameSettings by_post{.time_control = {api::ClockKind::Correspondence, 72h}};
};

TEST_F(Lobby, ATableStartsOnlyWhenEveryoneHasAcceptedAndOutlivesARestart) {
  const std::int64_t table = open({person(Red), person(White), {}, {}});
  player(Green).call<rpc::TakeSeat>({.table_id = table, .army = Dark});
  player(Green).call<rpc::TakeSeat>({.table_id = table, .army = Green});
  EXPECT_THAT([&] { player(Dark).call<rpc::TakeSeat>({.table_id = table, .army = White}); },
              is_refused(Cause::Stale, "Player 2"));
  EXPECT_THAT([&] { player(Dark).call<rpc::TakeSeat>({.table_id = table}); },
              is_refused(Cause::WrongState, "no invitation"));
  player(Red).call<rpc::FillSeats>({.table_id = table, .computer_level = 3});
  club.restart_server();
  EXPECT_THAT(player(Red).call<rpc::ListGames>().games, IsEmpty());

  id = player(White).call<rpc::TakeSeat>({.table_id = table}).game_id;
  EXPECT_EQ(game().occupant(Green).account, player(Green).id());
  EXPECT_EQ(game().occupant(Dark).computer_level, 3);
  EXPECT_THAT(tables(), IsEmpty());
  EXPECT_THAT([&] { player(White).call<rpc::LeaveTable>({.table_id = table}); },
              is_refused(Cause::WrongState, "started"));

  const GameId agreed = id;
  begin(one_minute());
  EXPECT_THAT(player(White).call<rpc::GetLobby>({.only_mine = true}).agreed_game_ids,
              ElementsAre(agreed));
}

TEST_F(Lobby, RefusesATableThatCannotBePlayedAndTooManyOfThem) {
  EXPECT_THAT(
      [&] {
        open({person(White), {}, {}, {}});
      },
      is_refused(Cause::BadInput, "have a seat"));
  EXPECT_THAT(
      [&] {
        open({person(Red), {}, person(Red), {}});
      },
      is_refused(Cause::BadInput, "both Red and Green"));
  EXPECT_THAT(
      [&] {
        open({person(Red), {AccountId{99}}, {}, {}});
      },
      is_refused(Cause::NotFound, "99"));
  EXPECT_THAT(
      [&] {
        open({person(Red), {}, {}, {}}, {.time_control = {api::ClockKind::Delay}});
      },
      is_refused(Cause::BadInput, "starting time"));
  EXPECT_THAT(tables(), IsEmpty());
  for (int count = 0; count < 5; ++count) open({person(Red), {}, {}, {}});
  EXPECT_THAT([&] { open({person(Red), {}, {}, {}}); }, is_refused(Cause::TooMuch, "5 tables"));
}

TEST_F(Lobby, ARefusalFreesTheSeatAndTheHostsLeavingClosesTheTable) {
  const std::int64_t table = open({person(Red), person(White), {}, {}});
  player(White).call<rpc::LeaveTable>({.table_id = table});
  EXPECT_EQ(tables().at(0).seats.at(1).declined_by.value_or(api::Person{}).name, "Player 2");
  player(Red).call<rpc::SetSeat>({.table_id = table, .army = White, .player = person(Dark)});
  EXPECT_EQ(tables().at(0).seats.at(1),
            (api::FriendlySeat{White, {player(Dark).id(), "Player 4"}}));
  player(Red).call<rpc::LeaveTable>({.table_id = table});
  EXPECT_THAT([&] { player(Dark).call<rpc::TakeSeat>({.table_id = table}); },
              is_refused(Cause::NotFound, "closed"));
}

TEST_F(Lobby, OneWhoGoesHomeOrStartsAnotherGameLosesHisSeatExceptForCorrespondence) {
  const client::Subscription host = come_online(Red);
  client::Subscription guest = come_online(White);
  for (const std::int64_t table : {open({person(Red), person(White), {}, {}}),
                                   open({person(Red), person(White), {}, {}}, by_post)})
    player(White).call<rpc::TakeSeat>({.table_id = table});
  club.advance(10min);
  EXPECT_TRUE(tables().at(0).seats.at(1).accepted);

  guest.cancel();
  EXPECT_TRUE(eventually([&] { return club.admin().call<rpc::GetLobby>().online.size() == 1; }));
  club.advance(1min);
  EXPECT_TRUE(tables().at(0).seats.at(1).accepted);
  club.advance(2min);
  EXPECT_EQ(tables().at(0).seats.at(1).person, api::Person{});
  EXPECT_TRUE(tables().at(1).seats.at(1).accepted);

  open({person(Red), computer, computer, computer});
  ASSERT_EQ(tables().size(), 1);
  EXPECT_EQ(tables()[0].settings.time_control, by_post.time_control);
  EXPECT_TRUE(club.admin().call<rpc::GetLobby>().online.at(0).playing);
}

TEST_F(Lobby, RandomSeatsVaryAndKeepPartnersTogether) {
  std::set<Army> seats;
  for (int round = 0; round < 16; ++round) {
    const std::int64_t table =
        player(Red)
            .call<rpc::OpenTable>({.settings = {.variant = Variant::Dual, .waiting_ms = 5min},
                                   .players = {person(Red), computer, person(White), computer},
                                   .random_seats = true})
            .table_id;
    id = player(White).call<rpc::TakeSeat>({.table_id = table}).game_id;
    const Army seat = game().seat_of(player(Red).id()).value_or(Red);
    EXPECT_EQ(game().occupant(partner_of(seat)).account, player(White).id());
    seats.insert(seat);
  }
  EXPECT_GT(seats.size(), 1);
}

TEST_F(Lobby, ARematchIsOneTableWhoeverOffersItAndOneWhoDeclinedMayThinkAgain) {
  begin(one_minute());
  const auto offer = [&](Army army) {
    return player(army).call<rpc::OfferRematch>({.game_id = id});
  };
  EXPECT_THAT([&] { offer(Red); }, is_refused(Cause::WrongState, "is over"));
  let_red_win();
  const std::int64_t table = offer(Dark).table_id;
  player(Red).call<rpc::LeaveTable>({.table_id = table});
  for (const Army army : {White, Green}) EXPECT_EQ(offer(army).game_id, GameId{});
  const api::FriendlyTable started = offer(Red);
  EXPECT_EQ(offer(White), started);
  id = started.game_id;
  for (const Army army : kArmies)
    EXPECT_EQ(game().occupant(next_army(army)).account, player(army).id());
}

TEST_F(Lobby, TheChatKeepsItsLatestLinesAndSlowsDownAFlood) {
  const auto say = [&](const std::string& text) {
    return player(Red).call<rpc::SendClubChat>({.text = text});
  };
  EXPECT_THAT([&] { say(" "); }, is_refused(Cause::BadInput, "Message"));
  for (int line = 1; line <= 220; ++line) {
    if (line % 20 == 1) club.advance(1min);
    say(std::to_string(line));
  }
  EXPECT_THAT([&] { say("more"); }, is_refused(Cause::TooMuch, "20 lines"));
  const auto chat = [&] { return player(White).call<rpc::GetLobby>().chat; };
  EXPECT_EQ(chat().front().text, "21");
  club.admin().call<rpc::RemoveClubChat>({.number = chat().back().number});
  EXPECT_EQ(chat().back().text, "219");
}

TEST_F(Lobby, ARecordCountsPlacesColoursKingsAndOpponentsButNoCalledOffGame) {
  begin(rook_among_kings());
  play("f6a6");
  for (const Army army : {Dark, Green}) act(army, api::TableAction::Resign);
  begin(one_minute());
  for (const Army army : kArmies) act(army, api::TableAction::OfferDraw);
  begin(one_minute());
  rule({.kind = api::RulingKind::Annul, .reason = "Wrong clock"});
  begin(one_minute());
  act(Dark, api::TableAction::CallOff);
  EXPECT_EQ(player(Red).call<rpc::ListGames>().games.size(), 4);
  EXPECT_EQ(player(Red).call<rpc::ListGames>({.without_called_off = true}).games.size(), 3);

  const api::VariantRecord quad =
      player(White).call<rpc::GetPlayerRecord>({player(Red).id()}).variants.at(0);
  EXPECT_THAT(quad.places, ElementsAre(2, 0, 0, 0));
  EXPECT_THAT(quad.games_as, ElementsAre(2, 0, 0, 0));
  EXPECT_THAT(quad.wins_as, ElementsAre(1, 0, 0, 0));
  EXPECT_EQ(quad.kings_captured, 1);
  EXPECT_EQ(quad.opponents.at(0), (api::HeadToHead{{player(White).id(), "Player 2"}, 1, 1, 0}));

  begin(one_minute(Variant::Pair), {person(Red), person(White), person(Red), person(White)});
  act(Red, api::TableAction::Resign);
  const api::VariantRecord pair = player(Red).call<rpc::GetPlayerRecord>().variants.at(3);
  EXPECT_THAT(pair.places, ElementsAre(0, 0, 1));
  EXPECT_THAT(pair.opponents,
              ElementsAre(api::HeadToHead{{player(White).id(), "Player 2"}, 0, 0, 1}));
}

TEST_F(Lobby, UnreadChatCountsOnlyWhatHeMayRead) {
  api::GameSettings settings = by_post;
  settings.variant = Variant::Dual;
  begin(settings);
  const auto unread = [&](Army army) {
    return player(army).call<rpc::ListGames>({.mine = true}).games.at(0).unread_chat;
  };
  for (const auto channel : {api::ChatChannel::Table, api::ChatChannel::Partners})
    player(Red).call<rpc::SendChat>({.game_id = id, .channel = channel, .text = "Psst"});
  EXPECT_THAT((std::array{unread(Red), unread(White), unread(Green)}), ElementsAre(0, 1, 2));
  player(Green).call<rpc::MarkChatRead>({.game_id = id, .last_line = 99});
  EXPECT_EQ(unread(Green), 0);
  player(Red).call<rpc::SendChat>(
      {.game_id = id, .channel = api::ChatChannel::Table, .text = "Well?"});
  EXPECT_EQ(unread(Green), 1);
}

TEST_F(Lobby, WithoutARunningClockBothPlayersHearAtOnceThatTheTurnHasPassed) {
  const auto notices_of = [&](Army army) {
    return club.sql()->value<int>("SELECT count(*) FROM notices WHERE $1 = ANY(recipients)",
                                  player(army).id());
  };
  for (const api::GameSettings& settings : {by_post, api::GameSettings{}}) {
    begin(settings);
    const std::array expected{notices_of(Red) + 1, notices_of(White) + 1, notices_of(Green)};
    play("e3e4");
    EXPECT_EQ((std::array{notices_of(Red), notices_of(White), notices_of(Green)}), expected);
  }
}

}  // namespace
}  // namespace sakkok::end_to_end
