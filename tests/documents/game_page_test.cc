#include <gmock/gmock.h>

#include <cstdlib>

#include "base/error.h"
#include "base/system/files.h"
#include "client/core/diagrams/diagram.h"
#include "client/core/diagrams/game_report.h"
#include "documents/drawing/output.h"
#include "engine/rules/board.h"
#include "engine/rules/explain.h"
#include "engine/rules/notation.h"
#include "tests/documents/invented_cup.h"

namespace sakkok::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

GameRecord invented_game(Variant variant, int moves) {
  GameRecord record{
      Game({.start = Position::start(variant)}),
      {{"Szűcs Győző", "Őri Ida", "Щербакова", "<b>Éva</b>"}},
      {{"Event", "Tavaszi kupa"}, {"Round", "2"}, {"Table", "3"}, {"Date", "2027-05-01"}}};
  Game& game = record.game;
  game.append(Event::start(), {});
  while (!game.is_over() && game.move_count() < moves) {
    const std::vector<Move> legal = game.position().legal_moves();
    game.append(Event::of(legal[(game.move_count() * 7919 + 13) % legal.size()]), {});
  }
  return record;
}

}  // namespace

TEST(GamePage, HasThePlayersTheDiagramsAndEveryMove) {
  for (const Variant variant : {Variant::Quad, Variant::Star}) {
    const GameRecord record = invented_game(variant, 160);
    const Report report = client::game_report(record);
    const Pdf pdf = printed(report, fmt::format("en-game-{}", variant_text(variant)));
    EXPECT_THAT(pdf.text, AllOf(HasSubstr("Round 2, table 3"), HasSubstr("Green Щербакова"),
                                HasSubstr("After move ")));
    EXPECT_EQ(std::get<Illustrations>(report.parts.at(1)).items.size(), 6);
    const std::vector<Position> positions = record.game.positions();
    std::size_t at = pdf.text.find("The moves");
    for (int move = 0; move < record.game.move_count(); ++move) {
      at = pdf.text.find(move_caption(positions[move], record.game.moves()[move].move), at);
      ASSERT_NE(at, std::string::npos) << move;
    }
  }
}

TEST(GamePage, OfAGameWithoutMovesShowsTheStart) {
  EXPECT_THAT(printed(client::game_report(invented_game(Variant::Pair, 0))).text,
              HasSubstr("Start position"));
}

TEST(Diagram, HasEachPieceInItsArmysColourOnItsCell) {
  const Position start = Position::start(Variant::Quad);
  const drawing::Page diagram = client::diagram_of(start);
  EXPECT_EQ(std::ranges::count_if(
                diagram.marks,
                [](const auto& mark) { return std::holds_alternative<drawing::Inset>(mark); }),
            72);
  const drawing::Pixels pixels = drawing::render_pixels(diagram, 1);
  const auto colour_at = [&](int x, int y) {
    return pixels.values.at(y * pixels.width + x) & 0xffffffU;
  };
  // The feet of a piece on Red's and on Green's back rank.
  EXPECT_EQ(colour_at(258, 450), 0xd2351c);
  EXPECT_EQ(colour_at(258, 54), 0x6fd6b0);
}

TEST(Diagram, IsSavedAsSvgOrPngAndAsNothingElse) {
  const TemporaryFolder folder;
  const Game game = invented_game(Variant::Star, 9).game;
  for (const char* name : {"a.svg", "a.PNG"})
    client::save_diagram(client::diagram_after(game, 5), folder.path() / name);
  EXPECT_THAT(read_file(folder.path() / "a.svg"),
              AllOf(testing::StartsWith("<svg xmlns"), HasSubstr("<path")));
  const std::string size =
      "test $(identify -format %wx%h " + path_to_utf8(folder.path() / "a.PNG") + ") = 1200x1200";
  EXPECT_EQ(std::system(size.c_str()), 0);
  EXPECT_THAT([&] { client::save_diagram({}, folder.path() / "a.gif"); },
              testing::ThrowsMessage<Error>(HasSubstr(".svg or .png")));
  EXPECT_THAT([&] { client::diagram_after(game, 10); },
              testing::ThrowsMessage<Error>(HasSubstr("0 to 9")));
}

}  // namespace sakkok::test
