#include "server/site/board_picture.h"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "base/translate.h"
#include "documents/paper/marks.h"
#include "documents/pieces/piece_svg.h"
#include "engine/rules/board.h"
#include "engine/rules/notation.h"

namespace sakkok::server {
namespace {

constexpr std::array kOneGameOfEachBoard{Variant::Quad, Variant::Star};

std::string_view board_class(Variant game) { return Board::of(game).is_star() ? "star" : "square"; }

char small_letter(char letter) { return static_cast<char>(std::tolower(letter)); }

std::string piece_class(Piece piece) {
  return {small_letter(army_letter(piece.army)), small_letter(piece_letter(piece.kind))};
}

std::string cells_picture(const Board& board) {
  std::map<bool, std::string> outlines;
  for (const Cell cell : board.cells()) {
    std::string& steps = outlines[board.is_light(cell)];
    for (char step = 'M'; const BoardPoint corner : board.outline(cell))
      steps +=
          fmt::format("{}{:.0f} {:.0f}", std::exchange(step, 'L'), 996 * corner.x, 996 * corner.y);
    steps += 'Z';
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1000 -1000 2000 2000" stroke="#8a7355" )"
      R"(stroke-width="3"><path fill="#f1e4c9" d="{}"/><path fill="#c3a47f" d="{}"/></svg>)",
      outlines[true], outlines[false]);
}

std::string piece_picture(Piece piece) {
  const drawing::Ink body = paper::kArmyLooks[piece.army].fill;
  const drawing::Ink detail = piece.army == Army::Dark ? 0xc9ccdb : 0x222222;
  return coloured_piece_svg(piece.kind, {.lit = body, .shaded = body, .detail = detail});
}

}  // namespace

BoardThings things_on(const Position& position, std::optional<Move> last_move) {
  BoardThings things;
  if (last_move && !last_move->is_pass()) {
    for (const Cell cell : {last_move->from, last_move->to})
      things.insert(fmt::format("last c{}", index_of(cell)));
  }
  for (const Cell cell : position.board().cells()) {
    const std::optional<Piece> piece = position.at(cell);
    if (!piece) continue;
    const Army owner = position.owner(piece->army);
    things.insert(fmt::format("{} c{}{}{}", piece_class(*piece), index_of(cell),
                              owner == piece->army ? "" : fmt::format(" of-{}", army_text(owner)),
                              position.setup().retired[owner] ? " out" : ""));
  }
  return things;
}

Html board_html(Variant game, const BoardThings& things) {
  Html elements;
  for (const std::string& thing : things) elements += html(R"(<i class="{}"></i>)", thing);
  return html(R"(<div class="board {}" role="img" aria-label="{}">{}</div>)", board_class(game),
              tr("The position"), elements);
}

std::string board_styles() {
  std::string css;
  for (const Variant game : kOneGameOfEachBoard) {
    const Board& board = Board::of(game);
    const double side = 50 * board.cell_width() * (board.is_star() ? 1.14 : 1.0);
    css += fmt::format(
        ".{0}{{background-image:url({0}.svg)}}.{0} i{{width:{1:.2f}%;height:{1:.2f}%}}\n",
        board_class(game), side);
    for (const Cell cell : board.cells()) {
      const BoardPoint centre = board.centre(cell);
      css +=
          fmt::format(".{} .c{}{{left:{:.2f}%;top:{:.2f}%}}\n", board_class(game), index_of(cell),
                      50 + 49.8 * centre.x - side / 2, 50 + 49.8 * centre.y - side / 2);
    }
  }
  for (const Army army : kArmies) {
    css +=
        fmt::format(".of-{}{{--owner:#{:06x}}}\n", army_text(army), paper::kArmyLooks[army].fill);
    for (const PieceKind kind : kPieceKinds)
      css +=
          fmt::format(".{0}{{background-image:url(pieces/{0}.svg)}}\n", piece_class({army, kind}));
  }
  return css;
}

std::map<std::string, std::string> board_pictures() {
  std::map<std::string, std::string> pictures;
  for (const Variant game : kOneGameOfEachBoard)
    pictures[fmt::format("{}.svg", board_class(game))] = cells_picture(Board::of(game));
  for (const Army army : kArmies) {
    for (const PieceKind kind : kPieceKinds)
      pictures[fmt::format("pieces/{}.svg", piece_class({army, kind}))] =
          piece_picture({army, kind});
  }
  return pictures;
}

}  // namespace sakkok::server
