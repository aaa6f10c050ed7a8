#include "client/core/diagrams/piece_shapes.h"

#include <pugixml.hpp>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "documents/paper/marks.h"
#include "documents/pieces/piece_svg.h"

namespace sakkok::client {
namespace {

// Not by the C library, which would want the user's decimal comma.
std::istringstream svg_words(const char* text) {
  std::string spaced;
  for (const char mark : std::string_view(text)) {
    const bool is_step = mark >= 'A';
    spaced += is_step ? std::string{' ', mark, ' '} : std::string{mark};
  }
  std::istringstream words(spaced);
  words.imbue(std::locale::classic());
  return words;
}

double next_number(std::istream& words) {
  double number = 0;
  words >> number;
  return number;
}

double svg_number(const pugi::xml_node& node, const char* attribute) {
  std::istringstream words = svg_words(node.attribute(attribute).value());
  return next_number(words);
}

drawing::Outline path_outline(const char* steps) {
  using drawing::Point;
  std::istringstream words = svg_words(steps);
  const auto next_point = [&] { return Point{next_number(words), next_number(words)}; };
  const auto two_thirds = [](Point from, Point to) {
    return Point{(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3};
  };
  drawing::Outline outline;
  Point at;
  for (char step = 0; words >> step;) {
    if (step == 'M' || step == 'L') {
      at = next_point();
      step == 'M' ? outline.move_to(at) : outline.line_to(at);
    } else if (step == 'H' || step == 'V') {
      (step == 'H' ? at.x : at.y) = next_number(words);
      outline.line_to(at);
    } else if (step == 'C' || step == 'Q') {
      const Point first = next_point();
      const Point second = step == 'C' ? next_point() : first;
      const Point from = std::exchange(at, next_point());
      step == 'C' ? outline.curve_to(first, second, at)
                  : outline.curve_to(two_thirds(from, first), two_thirds(at, first), at);
    } else if (step == 'Z') {
      outline.close();
    } else {
      throw std::logic_error("a piece's drawing has an unknown step");
    }
  }
  return outline;
}

// Three fifths of the way to white.
drawing::Ink paled(drawing::Ink ink) {
  drawing::Ink pale = 0;
  for (const unsigned shift : {0U, 8U, 16U})
    pale |= (153 + (ink >> shift & 0xffU) * 2 / 5) << shift;
  return pale;
}

}  // namespace

drawing::Page piece_shapes(Piece piece, bool is_faded) {
  const auto shade = [&](drawing::Ink ink) { return is_faded ? paled(ink) : ink; };
  const drawing::Ink body = shade(paper::kArmyLooks[piece.army].fill);
  const drawing::Ink edge = shade(drawing::kBlackInk);
  const drawing::Ink detail = piece.army == Army::Dark ? drawing::kWhiteInk : edge;

  pugi::xml_document file;
  const std::string_view svg = piece_svg(piece.kind);
  file.load_buffer(svg.data(), svg.size());
  const pugi::xml_node group = file.child("svg").child("g");
  drawing::Page page{100, 100};
  for (const pugi::xml_node& node : group) {
    // What a shape says for itself is either none or a detail.
    const auto ink = [&](const char* name, drawing::Ink usual) -> std::optional<drawing::Ink> {
      const std::string_view own = node.attribute(name).value();
      if (own == "none") return std::nullopt;
      return own.empty() ? usual : detail;
    };
    page.add(drawing::Shape{
        node.attribute("d").empty()
            ? drawing::Outline::disc({svg_number(node, "cx"), svg_number(node, "cy")},
                                     svg_number(node, "r"))
            : path_outline(node.attribute("d").value()),
        ink("fill", body), ink("stroke", edge),
        svg_number(node.attribute("stroke-width").empty() ? group : node, "stroke-width")});
  }
  return page;
}

}  // namespace sakkok::client
