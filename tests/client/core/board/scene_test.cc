#include "client/core/board/scene.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "client/core/board/geometry.h"
#include "tests/client/core/board/hands.h"

namespace sakkok::client {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string name_at(const Scene& scene, BoardPoint point) {
  const Board& board = Board::of(scene.variant);
  const auto cell = board.cell_at(point);
  return cell ? board.name(*cell) : "off";
}

std::vector<std::string> cells_with(const Scene& scene, Scene::Sign::Shape shape) {
  std::vector<std::string> names;
  for (const Scene::Sign& sign : scene.signs) {
    if (sign.shape == shape) names.push_back(name_at(scene, sign.at));
  }
  std::ranges::sort(names);
  return names;
}

TEST(Geometry, EveryCellIsFoundWhereItIsDrawnFromEverySide) {
  for (const Variant game : {Variant::Quad, Variant::Star}) {
    for (const Army bottom : kArmies) {
      const BoardGeometry geometry(game, bottom, 911, 640);
      for (const Cell cell : geometry.board().cells()) {
        for (const Pixel corner : geometry.outline(cell)) {
          ASSERT_EQ(geometry.cell_at(corner * 0.9 + geometry.centre(cell) * 0.1), cell);
          ASSERT_TRUE(corner.x >= 0 && corner.x <= 911 && corner.y >= 0 && corner.y <= 640);
        }
      }
      const Cell king = Position::start(game).king_of(bottom).value_or(Cell{});
      EXPECT_GT(geometry.centre(king).y, 480);
      EXPECT_GT(geometry.centre(king).x, 455) << "Each player has his king on the right";
      EXPECT_FALSE(geometry.cell_at({150, 20}));
    }
  }
}

TEST(Geometry, ThePromotionPickerIsAlwaysInsideTheWindow) {
  for (const Variant game : {Variant::Quad, Variant::Star}) {
    const BoardGeometry geometry(game, Army::Red, 600, 600);
    for (const Cell cell : geometry.board().cells()) {
      for (int choice = 0; choice < std::ssize(geometry.board().promotions()); ++choice) {
        const Pixel centre = geometry.choice_centre(cell, choice);
        ASSERT_EQ(geometry.choice_at(cell, centre), choice);
        ASSERT_LE(std::abs(centre.y - 300) + geometry.choice_size() / 2, 300);
      }
    }
  }
}

TEST(Scene, ArtilleryShowsWhatItWouldHitAndWhichStepIsBarred) {
  Hands hands("quad Kg1,Af4,Rf10/Ka6/Kf12/Nl4,Kl7 r rwgd - 0");
  hands.click("f4");
  const Scene scene = scene_of(hands.control);
  EXPECT_THAT(cells_with(scene, Scene::Sign::Shape::Crosshair), ElementsAre("f10", "l10", "l4"));
  EXPECT_THAT(cells_with(scene, Scene::Sign::Shape::Cross), ElementsAre("f3"));
}

TEST(Scene, ASwapLooksDifferentFromACapture) {
  Hands hands("quad Kg1,Pf6/Ka6/Pf7,Kf12/Kl7,Ng7 r rwgd - 0");
  hands.click("f6");
  EXPECT_THAT(cells_with(scene_of(hands.control), Scene::Sign::Shape::Swap), ElementsAre("f7"));
  EXPECT_THAT(cells_with(scene_of(hands.control), Scene::Sign::Shape::Ring), ElementsAre("g7"));
}

TEST(Scene, AMovingRookFollowsTheBendOfItsFile) {
  Hands hands("star Ra1,Ke1/Ke5/Ke9/Ke13 r rwgd - 0");
  hands.see("a1h5");
  std::vector<std::string> passed;
  for (int percent = 0; percent < 100; ++percent) {
    const Scene scene = scene_of(hands.control, {.progress = percent / 100.0});
    const std::string name = name_at(scene, scene.figures.back().at);
    if (passed.empty() || passed.back() != name) passed.push_back(name);
  }
  EXPECT_THAT(passed, ElementsAre("a1", "a2", "a3", "a4", "h8", "h7", "h6", "h5"));
}

TEST(Scene, AShotFliesAndLeavesItsMark) {
  Hands hands("quad Kg1,Af4/Ka6/Qf10,Kf12/Kl7 r rwgd - 0");
  hands.see("f4f3");
  const Scene flying = scene_of(hands.control, {.progress = 0.35});
  EXPECT_THAT(cells_with(flying, Scene::Sign::Shape::Ball), ElementsAre("f7"));
  EXPECT_EQ(flying.figures.size(), scene_of(hands.control).figures.size() + 1);
  EXPECT_THAT(cells_with(scene_of(hands.control), Scene::Sign::Shape::Burst), ElementsAre("f10"));
}

TEST(Scene, AnnexedPiecesShowTheirOwnerAndThoseOfAPlayerWhoIsOutAreFaded) {
  for (const Scene::Figure& figure :
       scene_of(Hands("quad Kg1/Pc5/Kf12/Kl7 r rrgd - 0 d").control).figures) {
    EXPECT_EQ(figure.owner == Army::Red, figure.piece.army == Army::White);
    EXPECT_EQ(figure.is_faded, figure.piece.army == Army::Dark);
  }
}

TEST(Scene, WarnsOfAShotAtTheUsersKingUnlessHeOrTheChampionshipSaysNo) {
  Hands hands("quad Kg1/Ka6,Ag7,Rf8/Kf12/Kl7 r rwgd - 0");
  EXPECT_THAT(scene_of(hands.control).endangered, ElementsAre(hands.cell("g1")));
  hands.control.set_options({.king_warning = false});
  EXPECT_THAT(scene_of(hands.control).endangered, IsEmpty());
  hands.control.set_options({});
  hands.state.allows_king_warning = false;
  hands.control.show(hands.state);
  EXPECT_THAT(scene_of(hands.control).endangered, IsEmpty());
}

// A colour as somebody sees it who lacks the red or the green cone, after Viénot, Brettel and
// Mollon (1999): red and green become one mixture of the two, and blue stays.
std::array<double, 2> seen_by_dichromat(Rgba colour, double share_of_red) {
  const auto linear = [](int value) { return std::pow(value / 255.0, 2.2); };
  const double yellow = std::lerp(linear(colour.green), linear(colour.red), share_of_red);
  return {255 * std::pow(yellow, 1 / 2.2), static_cast<double>(colour.blue)};
}

TEST(Colours, TheArmiesDifferFromEachOtherAndOutlinesFromTheCellsWithoutRedOrGreenCones) {
  for (const double share_of_red : {0.112, 0.293}) {
    const auto distance = [&](Rgba one, Rgba other) {
      const auto [yellow, blue] = seen_by_dichromat(one, share_of_red);
      const auto [other_yellow, other_blue] = seen_by_dichromat(other, share_of_red);
      return std::hypot(yellow - other_yellow, blue - other_blue);
    };
    for (const Army army : kArmies) {
      for (const Army other : {next_army(army), partner_of(army)}) {
        EXPECT_GT(distance(kArmyColours[army].lit, kArmyColours[other].lit), 55);
        EXPECT_GT(distance(kArmyColours[army].shaded, kArmyColours[other].shaded), 55);
      }
      EXPECT_GT(distance(kArmyColours[army].outline, kDarkCell), 140);
    }
  }
}

TEST(Scenes, MarkTheMovesThatLeaveTheKingToBeTakenWhereTheWarningIsAllowed) {
  Hands hands("quad Kg1,Rg3/Ka6,Rg7,Rh7/Af8,Kf12/Kl7 r rwgd - 0");
  const auto unsafe = [&](std::string_view cell) {
    hands.control.select(hands.cell(cell));
    return cells_with(scene_of(hands.control), Scene::Sign::Shape::Warning);
  };
  EXPECT_THAT(unsafe("g1"), ElementsAre("f2", "h1", "h2"));
  EXPECT_THAT(unsafe("g3"), ::testing::AllOf(::testing::Contains("f3"),
                                             ::testing::Not(::testing::Contains("g4"))));
  hands.state.allows_king_warning = false;
  hands.control.show(hands.state);
  EXPECT_THAT(unsafe("g1"), IsEmpty());
}

TEST(Scenes, ShowTheCellsUnderFireOnRequestWhereTheWarningIsAllowed) {
  Hands hands("quad Kg1/Ka6/Af8,Kf12/Kl7 r rwgd - 0");
  const auto fire = [&] {
    return cells_with(scene_of(hands.control), Scene::Sign::Shape::Crosshair);
  };
  EXPECT_THAT(fire(), IsEmpty());
  hands.control.set_options({.cannon_fire = true});
  EXPECT_THAT(fire(), ElementsAre("f2", "l8"));
  hands.state.allows_king_warning = false;
  hands.control.show(hands.state);
  EXPECT_THAT(fire(), IsEmpty());
}

TEST(Scenes, AimingACannonAtItsTargetExplainsTheRecoilByClickDragAndTyping) {
  Hands hands("quad Kg1,Af4/Ka6/Qf10,Kf12/Kl7 r rwgd - 0");
  const std::string lesson = "Artillery fires by recoiling: to hit f10, step it back to f3.";
  EXPECT_EQ(hands.drag("f4", "f10"), lesson);
  EXPECT_EQ(hands.told(hands.control.type("f4f10")), lesson);
  EXPECT_EQ(hands.click("f10"), lesson);
  EXPECT_EQ(hands.click("f3"), "f4f3");
}

TEST(Colours, EachArmysMarkOrItsRimStandsOutFromBothThemes) {
  const auto luminance = [](Rgba colour) {
    const auto linear = [](int part) { return std::pow((part / 255.0 + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) +
           0.0722 * linear(colour.blue) + 0.05;
  };
  for (const Rgba background : {rgb(0xF0EEEA), rgb(0xFFFFFF), rgb(0x1D1C1A), rgb(0x2B2926)}) {
    const auto contrast = [&](Rgba mark) {
      return std::max(luminance(mark) / luminance(background),
                      luminance(background) / luminance(mark));
    };
    for (const Army army : kArmies)
      EXPECT_GE(std::max(contrast(kArmyColours[army].flat), contrast(rim_on(background, army))), 3);
  }
}

}  // namespace
}  // namespace sakkok::client
