#include "client/core/diagrams/diagram.h"

#include <algorithm>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/board/geometry.h"
#include "client/core/board/scene.h"
#include "client/core/diagrams/piece_shapes.h"
#include "documents/drawing/output.h"
#include "documents/drawing/text.h"
#include "documents/paper/marks.h"

namespace sakkok::client {
namespace {

constexpr int kDiagramSide = 480;

drawing::Point on_paper(Pixel pixel) { return {pixel.x, pixel.y}; }

void draw_cells(drawing::Page& page, const BoardGeometry& geometry, std::optional<Move> last_move) {
  for (const Cell cell : geometry.board().cells()) {
    std::array<drawing::Point, 4> corners;
    std::ranges::transform(geometry.outline(cell), corners.begin(), on_paper);
    const bool was_moved =
        last_move && !last_move->is_pass() && (cell == last_move->from || cell == last_move->to);
    const drawing::Ink plain = geometry.board().is_light(cell) ? 0xfcf7ea : 0xdcc7a4;
    page.add(drawing::Shape{drawing::Outline().polygon(corners), was_moved ? 0xf7e05e : plain,
                            0x8a7355, 0.6});
  }
  const drawing::Style style{11, drawing::Face::Plain, drawing::kGreyInk, drawing::Align::Centre};
  for (const auto& [text, centre] : geometry.coordinates())
    drawing::write(page, text, {centre.x - 10, centre.y - 7, 20, 14}, style);
}

void draw_turn(drawing::Page& page, const BoardGeometry& geometry, Army army) {
  constexpr double kWidth = 3.5;
  drawing::Outline bar;
  for (const Pixel point : geometry.home_edge(army, kWidth))
    bar.steps().empty() ? bar.move_to(on_paper(point)) : bar.line_to(on_paper(point));
  page.add(drawing::Shape{bar, {}, drawing::kBlackInk, kWidth + 1.2});
  page.add(drawing::Shape{bar, {}, paper::kArmyLooks[army].fill, kWidth});
}

void draw_figure(drawing::Page& page, const BoardGeometry& geometry, const Scene::Figure& figure) {
  const Pixel centre = geometry.place(figure.at);
  const double size = geometry.piece_size();
  if (figure.owner) {
    const double cell = geometry.cell_width();
    const drawing::Area foot{centre.x - 0.47 * cell, centre.y + 0.3 * size - 0.19 * cell,
                             0.94 * cell, 0.38 * cell};
    page.add(drawing::Shape{drawing::Outline::oval(foot), paper::kArmyLooks[*figure.owner].fill,
                            drawing::kBlackInk});
  }
  const auto shapes = std::make_shared<drawing::Page>(piece_shapes(figure.piece, figure.is_faded));
  page.add(
      drawing::Inset{shapes, {centre.x - size / 2, centre.y - size / 2}, size / shapes->width});
}

}  // namespace

drawing::Page diagram_of(const Position& position, std::optional<Move> last_move) {
  const BoardGeometry geometry(position.variant(), Army::Red, kDiagramSide, kDiagramSide);
  drawing::Page page{kDiagramSide, kDiagramSide};
  draw_cells(page, geometry, last_move);
  if (!position.is_over()) draw_turn(page, geometry, position.to_move());
  for (const Scene::Figure& figure : scene_of(position.setup()).figures)
    draw_figure(page, geometry, figure);
  return page;
}

void save_diagram(const drawing::Page& diagram, const std::filesystem::path& file) {
  constexpr double kPngPixels = 1200;
  const std::string ending = fold_case(path_to_utf8(file.extension()));
  if (ending != ".svg" && ending != ".png") {
    throw Error(Cause::BadInput,
                tr("A picture's name must end in .svg or .png: {}", path_to_utf8(file.filename())));
  }
  write_file(file, ending == ".svg" ? drawing::write_svg(diagram)
                                    : drawing::write_png(diagram, kPngPixels / diagram.width));
}

}  // namespace sakkok::client
