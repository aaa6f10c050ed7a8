#include "client/core/board/table_model.h"

#include <gmock/gmock.h>

#include "client/core/board/table_layout.h"
#include "engine/rules/notation.h"

namespace sakkok::client {
namespace {

using std::chrono::seconds;

// Red's view of a game with a minute on each clock.
class TableOfRed : public ::testing::Test {
 protected:
  TableOfRed() {
    seating.seats[Army::Red] = {.name = "Anna", .is_users = true};
    seating.seats[Army::White].name = "Béla";
    game.append(Event::start(), now);
    model.show(game, seating);
  }

  std::optional<Sound> happen(Event event) {
    game.append(std::move(event), now);
    return model.show(game, seating);
  }
  static Move move(std::string_view text) { return parse_move(Variant::Quad, text); }
  std::optional<Sound> play(std::string_view text) { return happen(Event::of(move(text))); }
  std::string status() const { return model.status(now, true).text; }

  Game game{{.start = Position::parse("quad Kg1,Rd6/Ka6,Pc8/Kf12/Kl7,Rk9 r rwgd - 0"),
             .time_control = {ClockKind::Increment, seconds(60)}}};
  Instant now;
  Seating seating;
  TableModel model;
};

TEST_F(TableOfRed, SaysWhoseTurnItIsAndChimesForTheUsersAlone) {
  EXPECT_EQ(status(), "Your move: Red.");
  EXPECT_EQ(play("d6d5"), Sound::Move);
  EXPECT_EQ(status(), "To move: White (Béla).");
  play("c8d8");
  play("f12f11");
  EXPECT_EQ(play("k9g9"), Sound::YourTurn);
  EXPECT_EQ(status(), "Your move: Red. Your king can be taken!");
  EXPECT_EQ(happen(Event::by(Army::White, EventKind::OfferDraw)), std::nullopt);
  EXPECT_EQ(model.panel(Army::White, now).note, "Offers a draw");
}

TEST_F(TableOfRed, AfterAnAnnexationShowsTheCaptureAndTheSecondArmy) {
  EXPECT_EQ(play("d6a6"), Sound::Capture);
  EXPECT_EQ(status(), "Your move, with your other army: White.");
  const TableModel::Panel red = model.panel(Army::Red, now);
  EXPECT_EQ(red.captures, (std::vector<TableModel::Captures>{{PieceKind::King, 1}}));
  EXPECT_EQ(red.further_armies, std::vector{Army::White});
  EXPECT_EQ(red.clock, "2:00");
  EXPECT_THAT(model.panel(Army::White, now).note, ::testing::StartsWith("Place 4"));
}

TEST_F(TableOfRed, ShowsTheUsersMoveAtOnceButTakesNoSecondUntilItIsAnswered) {
  model.anticipate(move("d6a6"));
  happen(Event::by(Army::Green, EventKind::OfferDraw));
  EXPECT_EQ(model.board().position.to_move(), Army::White);
  EXPECT_FALSE(model.board().is_users_turn());
  model.withdraw();
  EXPECT_EQ(model.board().position, game.position());
  model.anticipate(move("d6a6"));
  play("d6a6");
  EXPECT_TRUE(model.board().is_users_turn());
}

TEST_F(TableOfRed, StaysOnAnEarlierPositionWhileTheGameGoesOn) {
  play("d6d5");
  model.step_to(0);
  play("c8d8");
  EXPECT_EQ(model.board().position, game.setup().start);
  EXPECT_FALSE(model.board().is_users_turn());
  model.step_to(99);
  play("f12f11");
  EXPECT_EQ(model.moves_shown(), 3);
  EXPECT_EQ(model.board().last_moves.size(), 3U);
}

TEST_F(TableOfRed, ListsTheMovesThatStandAfterATakeback) {
  play("d6d5");
  play("c8d8");
  game.append(Event::of(Ruling{.kind = RulingKind::TakeBack, .moves_kept = 0}), now);
  play("d6d7");
  ASSERT_EQ(model.moves().size(), 1U);
  EXPECT_EQ(model.moves().front().caption, "Rd6-d7");
}

TEST_F(TableOfRed, AfterTheGameThePanelsFollowThePositionThatIsShown) {
  now += seconds(5);
  for (const char* text : {"d6d5", "c8d8", "f12f11", "k9a9", "d5d6", "d8e8", "f11f10", "a9a6"})
    play(text);
  happen(Event::by(Army::Red, EventKind::Resign));
  happen(Event::by(Army::Green, EventKind::Resign));
  ASSERT_TRUE(game.is_over());
  model.step_to(1);
  EXPECT_EQ(model.panel(Army::Red, now), (TableModel::Panel{.name = "Anna", .clock = "0:55"}));
  EXPECT_EQ(model.panel(Army::Dark, now), TableModel::Panel{.name = "Dark"});
  EXPECT_TRUE(model.panel(Army::White, now).is_to_move);
}

TEST_F(TableOfRed, SaysWhoTookWhoseKingAndGivesTheUserHisPlaceUntilTheEnd) {
  for (const char* text : {"d6d5", "c8d8", "f12f11", "k9g9", "d5d6", "d8e8", "f11f10"}) play(text);
  EXPECT_EQ(model.verdict(), std::nullopt);
  play("g9g1");
  EXPECT_EQ(model.moves().back().note, "Dark took the king of Anna (Red).");
  EXPECT_EQ(model.board().notice, model.moves().back().note);
  EXPECT_EQ(model.verdict(),
            (Verdict{.headline = "You are out, in place 4.", .detail = "Dark took your king."}));

  for (const Army army : {Army::Dark, Army::Green}) happen(Event::by(army, EventKind::Resign));
  const Verdict end = model.verdict().value_or(Verdict{});
  EXPECT_EQ(end.headline, "Béla (White) has won.");
  EXPECT_THAT(end.lines,
              ::testing::ElementsAre(Verdict::Line{Army::White, "Place 1", "Béla"},
                                     Verdict::Line{Army::Green, "Place 2", "Green"},
                                     Verdict::Line{Army::Dark, "Place 3", "Dark"},
                                     Verdict::Line{Army::Red, "Place 4", "Anna", "", "", true}));
}

TEST(Panels, CountCapturesByKindAndMakeTheRunningCorrespondenceClockTheLargeOne) {
  Game game({.start = Position::parse("quad Kg1,Rd6/Ka6,Pd7,Pd8,Nd9/Kf12/Kl7 r rwgd - 0"),
             .time_control = {ClockKind::Correspondence, std::chrono::days(3)}});
  game.append(Event::start(), {});
  for (const char* text :
       {"d6d7", "a6a5", "f12f11", "l7l8", "d7d8", "a5a4", "f11f10", "l8l9", "d8d9"})
    game.append(Event::of(parse_move(Variant::Quad, text)), {});
  TableModel model;
  model.show(game, {});
  const TableModel::Panel red = model.panel(Army::Red, {});
  EXPECT_EQ(red.captures,
            (std::vector<TableModel::Captures>{{PieceKind::Knight, 1}, {PieceKind::Pawn, 2}}));
  EXPECT_EQ(red.material_taken, 5);
  EXPECT_TRUE(red.has_small_clock);
  EXPECT_FALSE(model.panel(Army::White, {}).has_small_clock);
}

TEST(TableLayouts, SeatThePlayersByTheBoardOnlyWhereThatCostsItLittle) {
  EXPECT_EQ(lay_out_table(1712, 960), (TableLayout{440, false, true}));
  EXPECT_EQ(lay_out_table(1158, 700), (TableLayout{440, false, false}));
  EXPECT_EQ(lay_out_table(752, 436), (TableLayout{350, true, false}));
}

TEST_F(TableOfRed, WarnsOnceOfLowTime) {
  EXPECT_EQ(model.tick(now + seconds(49)), std::nullopt);
  EXPECT_EQ(model.tick(now + seconds(51)), Sound::LowTime);
  EXPECT_EQ(model.tick(now + seconds(52)), std::nullopt);
  EXPECT_TRUE(model.panel(Army::Red, now + seconds(52)).is_low_on_time);
}

TEST_F(TableOfRed, TakesNoMoveDuringAPause) {
  happen(Event::of(Ruling{.kind = RulingKind::Pause}));
  EXPECT_FALSE(model.board().is_users(Army::Red));
  EXPECT_THAT(status(), ::testing::HasSubstr("paused"));
}

TEST(Sounds, AreWaveFilesWhoseHeaderGivesTheirLength) {
  const std::string wave = wave_file(Sound::LowTime);
  const auto byte = [&](std::size_t at) {
    return std::size_t{static_cast<unsigned char>(wave[at])};
  };
  EXPECT_EQ(wave.substr(0, 4) + wave.substr(8, 8), "RIFFWAVEfmt ");
  EXPECT_EQ(byte(40) + 256 * byte(41) + 65536 * byte(42), wave.size() - 44);
  EXPECT_NE(wave.find_first_not_of('\0', 44), std::string::npos);
}

}  // namespace
}  // namespace sakkok::client
