#include <gmock/gmock.h>

#include "base/error.h"
#include "client/core/views/agenda.h"
#include "client/core/views/dispute_view.h"
#include "client/core/views/entrance.h"
#include "client/core/views/game_captions.h"
#include "client/core/views/participation.h"
#include "client/core/views/table_view.h"
#include "engine/rules/notation.h"
#include "proto/mapping/games.h"

namespace sakkok::client {
namespace {

using std::chrono::hours;
using testing::ElementsAre;
using testing::IsEmpty;
using Call = Agenda::Call;

const std::string kPin(64, 'a');
const SavedLogin kSaved{{{"club.example:7255"}, kPin}, "anna", "secret"};

TEST(Entrance, ANewAddressKeepsThePinAndTheLogin) {
  const Approach approach = plan_approach({{"192.0.2.7:7255"}}, kSaved);
  EXPECT_EQ(approach.server.fingerprint, kPin);
  EXPECT_EQ(approach.token, "secret");
  EXPECT_TRUE(approach.may_be_another_club);
  EXPECT_FALSE(plan_approach({kSaved.server.addresses}, kSaved).may_be_another_club);
}

TEST(Entrance, AnInvitationWithAnotherCertificateNeverGetsTheToken) {
  const Approach approach = plan_approach({kSaved.server.addresses, std::string(64, 'b')}, kSaved);
  EXPECT_EQ(approach.token, "");
  EXPECT_TRUE(approach.replaces_pin);
}

TEST(Entrance, ASetUpFileReadsTheSameHoweverItWasSaved) {
  const std::string plain = format_invitation(kSaved.server) + "\r\nABCD-1234 \r\n\r\n";
  std::string wide = "\xFF\xFE";
  for (const char letter : plain) wide += {letter, '\0'};
  for (const std::string& bytes : {plain, "\xEF\xBB\xBF" + plain, wide}) {
    EXPECT_EQ(parse_setup_file(bytes).server, kSaved.server);
    EXPECT_EQ(parse_setup_file(bytes).code, "ABCD-1234");
  }
  EXPECT_THROW(parse_setup_file(format_invitation(kSaved.server)), Error);
}

api::ListedGame listed(int id, api::ClockKind clock, bool my_move = false) {
  const hours base(clock == api::ClockKind::None             ? 0
                   : clock == api::ClockKind::Correspondence ? 72
                                                             : 1);
  return {.summary = {.game_id = GameId{id},
                      .settings = {.time_control = {clock, base}},
                      .state = api::GameState::Running},
          .my_move = my_move,
          .deadline_time = WallTime(hours(72))};
}

// He has agreed to games 1 and 2.
std::vector<Call> calls(Agenda& agenda, const std::vector<api::ListedGame>& games, int hour = 0) {
  std::vector<Call> calls;
  for (const auto& reminder : agenda.update(games, {GameId{1}, GameId{2}}, WallTime(hours(hour))))
    calls.push_back(reminder.call);
  return calls;
}

TEST(Agenda, CallsOnceForAMoveAndOnceMoreBeforeItsDeadline) {
  Agenda agenda;
  const api::ListedGame mine = listed(1, api::ClockKind::Correspondence, true);
  EXPECT_THAT(calls(agenda, {mine}), ElementsAre(Call::YourMove));
  EXPECT_THAT(calls(agenda, {mine}, 59), IsEmpty());
  EXPECT_THAT(calls(agenda, {mine}, 60), ElementsAre(Call::DeadlineNear));
  EXPECT_THAT(calls(agenda, {mine}, 61), IsEmpty());
  EXPECT_THAT(calls(agenda, {listed(1, api::ClockKind::Correspondence)}), IsEmpty());
  EXPECT_THAT(calls(agenda, {mine}), ElementsAre(Call::YourMove));
  EXPECT_FALSE(agenda.plays_live());
}

TEST(Agenda, AFriendlyGameDoesNotTakeAPlayerFromHisBoardButAResumedGameCallsHimBack) {
  Agenda agenda;
  api::ListedGame first = listed(1, api::ClockKind::Increment);
  EXPECT_THAT(calls(agenda, {first}), ElementsAre(Call::TakeYourSeat));
  EXPECT_THAT(calls(agenda, {first, listed(2, api::ClockKind::Delay)}), ElementsAre(Call::Invited));
  EXPECT_TRUE(agenda.plays_live());
  first.summary.state = api::GameState::Adjourned;
  EXPECT_THAT(calls(agenda, {first}), IsEmpty());
  EXPECT_FALSE(agenda.plays_live());
  EXPECT_THAT(calls(agenda, {listed(1, api::ClockKind::Increment)}),
              ElementsAre(Call::TakeYourSeat));
}

TEST(Agenda, NeitherAnUnaskedGameNorOneThatHeIsOutOfKeepsHimFromAnAgreedOne) {
  Agenda agenda;
  const api::ListedGame first = listed(1, api::ClockKind::Increment);
  const api::ListedGame unasked = listed(3, api::ClockKind::Increment);
  EXPECT_THAT(calls(agenda, {unasked}), ElementsAre(Call::Invited));
  EXPECT_THAT(calls(agenda, {unasked, first}), ElementsAre(Call::TakeYourSeat));
  agenda.set_out_of(GameId{1}, true);
  EXPECT_THAT(calls(agenda, {unasked, first, listed(2, api::ClockKind::Delay),
                             listed(4, api::ClockKind::None)}),
              ElementsAre(Call::TakeYourSeat, Call::Invited));
}

TEST(Agenda, OnlyANewGameWithoutAClockOpensByItself) {
  Agenda agenda;
  const api::ListedGame old = listed(1, api::ClockKind::None);
  EXPECT_THAT(calls(agenda, {old}), IsEmpty());
  EXPECT_THAT(calls(agenda, {old, listed(2, api::ClockKind::None)}),
              ElementsAre(Call::TakeYourSeat));
}

TEST(Participation, TellsAPublishedSeatWithItsTimeAndKeepsADraftSecret) {
  const api::Person me{AccountId{7}};
  api::Championship championship{
      .settings = {.rounds = 3},
      .entries = {{.person = me}},
      .rounds = {{.number = 2,
                  .state = api::RoundState::Draft,
                  .tables = {{.number = 5, .seats = {{Army::Green, me}}}},
                  .start_time = WallTime(hours(17))}},
      .next_round = 2};
  const auto part = [&] { return participation(championship, me.account_id, "Europe/Budapest"); };
  EXPECT_EQ(part().outlook, "Round 2 comes next. Your board will open by itself.");
  championship.rounds[0].state = api::RoundState::Published;
  EXPECT_EQ(part().outlook, "Round 2: you play Green at table 5. Start: 1970-01-01 18:00.");
  EXPECT_THAT(part().coming_rounds, ElementsAre(2, 3));
}

TEST(Participation, AByeCanBeAskedInTheRoundThatMakesUpForAnAnnulledOne) {
  const api::Person me{AccountId{7}};
  const api::Championship championship{.settings = {.rounds = 2},
                                       .entries = {{.person = me}},
                                       .rounds = {{1, api::RoundState::Annulled}},
                                       .next_round = 2};
  EXPECT_THAT(participation(championship, me.account_id, "UTC").coming_rounds, ElementsAre(2, 3));
}

TEST(Participation, OneWhoHasWithdrawnComesBackByHimselfOnlyWhereSignUpIsOpen) {
  const api::Person me{AccountId{7}};
  api::Championship championship{.entries = {{.person = me, .withdrawn = true}}};
  EXPECT_FALSE(participation(championship, me.account_id, "UTC").may_return);
  championship.settings.open_sign_up = true;
  EXPECT_TRUE(participation(championship, me.account_id, "UTC").may_return);
}

TEST(GameCaptions, OnePersonWithBothArmiesOfAPairIsNamedOnce) {
  const api::Person anna{AccountId{1}, "Anna"};
  const api::GameSummary game{.settings = {Variant::Pair},
                              .state = api::GameState::Finished,
                              .seats = {{Army::Red, anna, {{1}}},
                                        {Army::White, {AccountId{2}, "Béla"}, {{3}}},
                                        {Army::Green, anna, {{1}}},
                                        {Army::Dark, {.computer_level = 2}, {{3}}}}};
  EXPECT_EQ(players_caption(game), "Anna – Béla + Computer (level 2)");
  EXPECT_EQ(outcome_caption(game), "1. Anna");
  EXPECT_EQ(outcome_caption(game, AccountId{2}), "Lost");
}

Game star_game_after(std::initializer_list<const char*> moves) {
  Game game({.start = Position::start(Variant::Star)});
  game.append(Event::start(), {});
  for (const char* move : moves) game.append(Event::of(parse_move(Variant::Star, move)), {});
  return game;
}

TEST(TableLog, PutsChatAndEventsInTheOrderOfPlayAndTellsEachOnce) {
  constexpr WallTime kNow{hours(500'000)};
  Game game = star_game_after({"e2e4", "e6e8"});
  game.append(Event::by(Army::Red, EventKind::OfferDraw), Instant(hours(2)));
  const std::vector<api::ChatLine> chat{
      {.number = 1, .text = "early", .move_count = 1},
      {.number = 2, .text = "just before", .sent_time = kNow + hours(1), .move_count = 2},
      {.number = 4, .text = "late", .sent_time = kNow + hours(3), .move_count = 2}};
  const auto texts = [&](int after_event, int after_chat) {
    std::vector<std::string> texts;
    for (const LogLine& line : table_log(game, chat, kNow, after_event, after_chat))
      texts.push_back(line.text);
    return texts;
  };
  EXPECT_THAT(texts(0, 0), ElementsAre("The game begins.", "early", "just before",
                                       "Red offers a draw.", "late"));
  EXPECT_THAT(texts(game.last_event(), 2), ElementsAre("late"));
}

// As the player of Red sees it.
TableState table_of(std::span<const Event> events, const api::GameSettings& settings) {
  GameSetup setup{.start = Position::start(Variant::Star)};
  for (const Army army : kArmies) setup.seats[army].account = AccountId{index_of(army) + 1};
  api::GameUpdate update{.opening = to_api(setup),
                         .summary = api::GameSummary{.settings = settings},
                         .rights = api::TableRights{.armies = {Army::Red}}};
  for (const Event& event : events) update.events.push_back(to_api(Variant::Star, event));
  return {update, {}};
}

TEST(Claims, ACallSaysWhetherItStopsTheClocksAndAProtestIsOfferedOnlyInItsTime) {
  using testing::HasSubstr;
  Game game = star_game_after({"e2e4"});
  const auto claim = [&](const api::GameSettings& settings, Millis now = {}) {
    return possible_claim(table_of(game.events(), settings), Instant(now)).value_or(Claim{});
  };
  EXPECT_THAT(claim({.call_timeout_ms = Millis(90'000)}).consequence, HasSubstr("within 1:30"));
  EXPECT_EQ(claim({.arbiter_calls = 0}).key, "");

  game.append(Event::by(Army::Red, EventKind::Resign), {});
  EXPECT_THAT(claim({}).consequence, HasSubstr("The game goes on"));
  for (const Army army : {Army::White, Army::Green}) {
    game.append(Event::by(army, EventKind::Resign), {});
  }
  EXPECT_EQ(claim({}, std::chrono::minutes(30)).key, "protest");
  EXPECT_EQ(claim({}, std::chrono::minutes(31)).key, "");
}

TEST(DisputeView, TheReplayShowsTheMovesThatStandAfterATakeback) {
  Game game = star_game_after({"e2e4", "e6e8"});
  game.append(Event::of(Ruling{.kind = RulingKind::TakeBack, .moves_kept = 1}), {});
  game.append(Event::of(parse_move(Variant::Star, "d6d8")), {});
  for (int moves = 0; moves <= 2; ++moves) {
    EXPECT_EQ(game_after(game, moves).position(), game.positions().at(moves));
  }
  EXPECT_THAT(move_captions(game), ElementsAre("1. Red e2-e4", "1. White d6-d8"));
}

TEST(DisputeView, AMoveIsNamedByItsRowAndColumnInTheMoveList) {
  const Position start = Position::start(Variant::Quad);
  const Game usual({.start = start});
  EXPECT_EQ(move_label(usual, 0), "The start");
  EXPECT_EQ(move_label(usual, 4), "1. Dark");
  EXPECT_EQ(move_label(usual, 11), "3. Green");
  const Game edited({.start = start.with_to_move(Army::Green)});
  EXPECT_EQ(move_label(edited, 1), "1. Green");
  EXPECT_EQ(move_label(edited, 3), "2. Red");
}

}  // namespace
}  // namespace sakkok::client
