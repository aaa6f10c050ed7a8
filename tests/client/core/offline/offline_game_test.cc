#include "client/core/offline/offline_game.h"

#include <gmock/gmock.h>

#include "base/error.h"
#include "base/system/files.h"
#include "client/core/analysis/advice.h"
#include "client/core/offline/game_files.h"
#include "engine/rules/notation.h"

namespace sakkok::client {
namespace {

using std::chrono::seconds;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

class Offline : public ::testing::Test {
 protected:
  static OfflineSetup against_computers(const Position& start) {
    return {start, {{{{"Győző"}, {"", 1}, {"", 1}, {"", 1}}}}, {ClockKind::Increment, seconds(60)}};
  }

  static void play(OfflineGame& game, std::string_view move) {
    game.play(parse_move(game.game().variant(), move));
  }

  static void let_computers_move(OfflineGame& game) {
    while (const auto level = game.computer_to_move()) {
      Question question = question_about(game.game(), game.game().move_count());
      question.level = *level;
      game.play(think(question, false).move);
    }
  }

  Instant time{seconds(123456)};
  OfflineGame::Clock clock = [this] { return time; };
  TemporaryFolder folder;
  Autosave autosave{folder.path() / "settings"};
};

TEST_F(Offline, UndoGoesBackPastTheComputersToThePersonsLastMove) {
  OfflineGame game(against_computers(Position::start(Variant::Quad)), clock);
  EXPECT_FALSE(game.can_undo());
  play(game, "e3e4");
  let_computers_move(game);
  const Position second_turn = game.game().position();
  play(game, "h3h4");
  let_computers_move(game);
  game.undo();
  EXPECT_EQ(game.game().position(), second_turn);
  game.undo();
  EXPECT_EQ(game.game().move_count(), 0);
  EXPECT_THROW(game.undo(), Error);
}

TEST_F(Offline, AMoveAfterTheFlagIsNotPlayed) {
  OfflineGame game(against_computers(Position::start(Variant::Dual)), clock);
  for (int second = 0; second < 59; ++second) {
    time += seconds(1);
    ASSERT_FALSE(game.watch_clock());
  }
  time += seconds(2);
  play(game, "e3e4");
  EXPECT_EQ(game.game().move_count(), 0);
  EXPECT_EQ(game.game().exit_of(Army::Red), Exit::Flagged);
}

TEST_F(Offline, TwoPeopleWithTwoArmiesEachComeBackFromAFilePausedWithTheirTime) {
  OfflineGame game({Position::start(Variant::Pair),
                    {{{{"Győző"}, {"Űrsi \"Ó\""}, {.is_partners = true}, {.is_partners = true}}}},
                    {ClockKind::Increment, seconds(60)}},
                   clock);
  play(game, "e2e4");
  time += seconds(7);
  save_game(folder.path() / "játszma.sakk", game.record());
  EXPECT_FALSE(game.is_paused());

  time += seconds(9999);
  const GameRecord record = load_games(folder.path() / "játszma.sakk").at(0);
  ASSERT_TRUE(is_offline_record(record));
  OfflineGame reopened(record, clock);
  time += seconds(500);
  ASSERT_TRUE(reopened.is_paused());
  reopened.resume();
  time += seconds(3);
  EXPECT_EQ(reopened.game().time_left(Army::White, reopened.now()), seconds(110));
  EXPECT_EQ(reopened.game().player_of(Army::Dark), Army::White);
  EXPECT_EQ(reopened.seating().seats[Army::White].name, "Űrsi \"Ó\"");
}

TEST_F(Offline, AComputerPartnerResignsWithThePerson) {
  OfflineGame game(against_computers(Position::start(Variant::Dual)), clock);
  game.resign(Army::Red);
  EXPECT_TRUE(game.game().is_over());
}

TEST_F(Offline, ComputersTakeADrawOnlyWhenTheyStandNoBetter) {
  OfflineGame losing(against_computers(Position::parse("dual Kg1/Ka6,Qb6/Kf12/Kl7,Qk7 r rwgd - 0")),
                     clock);
  EXPECT_FALSE(losing.propose_draw());
  EXPECT_FALSE(losing.game().is_over());
  OfflineGame level(against_computers(Position::start(Variant::Quad)), clock);
  EXPECT_TRUE(level.propose_draw());
  EXPECT_TRUE(level.game().is_over());
}

TEST_F(Offline, TheAutosaveKeepsTheLatestGame) {
  EXPECT_FALSE(autosave.recover());
  OfflineGame game(against_computers(Position::start(Variant::Pair)), clock);
  play(game, "e2e4");
  autosave.keep(game.record());
  const auto recovered = autosave.recover();
  EXPECT_TRUE(recovered && recovered->game.position() == game.game().position());
}

TEST_F(Offline, NobodyIsChargedForTheTimeThatThePcSlept) {
  OfflineGame game(against_computers(Position::start(Variant::Quad)), clock);
  time += seconds(2);
  game.watch_clock();
  time += std::chrono::hours(8);
  EXPECT_TRUE(game.watch_clock());
  EXPECT_TRUE(game.is_paused());
  EXPECT_EQ(game.game().time_left(Army::Red, game.now()), seconds(58));
}

TEST_F(Offline, ADamagedAutosaveIsReportedOnceAndSetAside) {
  create_private_folder(folder.path() / "settings");
  write_file(folder.path() / "settings/latest.sakk", "[Game \"quad\"]\ne3e9");
  EXPECT_THAT([&] { autosave.recover(); }, ThrowsMessage<Error>(HasSubstr("damaged.sakk")));
  EXPECT_THAT(read_file(folder.path() / "settings/damaged.sakk"), HasSubstr("e3e9"));
  EXPECT_FALSE(autosave.recover());
}

TEST_F(Offline, TheComputersPlayOutAPausedGameOnceThePersonIsOut) {
  OfflineGame game(against_computers(Position::parse("quad Kg1/Ka6,Qb7/Kf12/Kl7 r rwgd - 0")),
                   clock);
  EXPECT_FALSE(game.is_left_to_computers());
  game.resign(Army::Red);
  game.pause();
  ASSERT_TRUE(game.is_left_to_computers());
  game.play_out(false);
  EXPECT_EQ(game.game().result().value_or(GameResult{}).seats[Army::Red].place, 4);
}

TEST_F(Offline, FinishedGamesOfOneMinuteAreAllKeptAndADamagedOneSaysSo) {
  const FinishedGames shelf(folder.path() / "settings");
  EXPECT_THAT(shelf.latest(9), ::testing::IsEmpty());
  const GameRecord record =
      OfflineGame(against_computers(Position::start(Variant::Star)), clock).record();
  EXPECT_EQ(shelf.add(record, "2027-01-15 19.00"), "2027-01-15 19.00");
  EXPECT_EQ(shelf.add(record, "2027-01-15 19.00"), "2027-01-15 19.00 (2)");
  write_file(shelf.folder() / "2027-01-16.sakk", "nonsense");
  const auto latest = shelf.latest(2);
  ASSERT_EQ(latest.size(), 2);
  EXPECT_THAT(latest[0].fault, HasSubstr("2027-01-16.sakk"));
  EXPECT_EQ(latest[1].name, "2027-01-15 19.00 (2)");
  EXPECT_TRUE(latest[1].record.has_value());
}

}  // namespace
}  // namespace sakkok::client
