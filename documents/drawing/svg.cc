#include <fmt/format.h>

#include <array>

#include "base/crypto/base64.h"
#include "documents/drawing/output.h"
#include "documents/drawing/text.h"

namespace sakkok::drawing {
namespace {

std::string svg_ink(std::optional<Ink> ink) { return ink ? fmt::format("#{:06x}", *ink) : "none"; }

std::string svg_of(const Page& page);

// The reader may lack the font, so the text is told how long it is to be.
std::string svg_of(const Text& text) {
  constexpr std::array kFamilies{"DejaVu Sans Condensed,Arial,sans-serif",
                                 "DejaVu Sans Condensed,Arial,sans-serif",
                                 "DejaVu Serif,Georgia,serif", "DejaVu Serif,Georgia,serif",
                                 "DejaVu Sans Mono,Consolas,monospace"};
  const bool is_bold = text.face == Face::Bold || text.face == Face::SerifBold;
  return fmt::format(R"(<text x="{:.2f}" y="{:.2f}" font-family="{}" font-size="{:.2f}"{} )"
                     R"(fill="{}" textLength="{:.2f}" lengthAdjust="spacingAndGlyphs">{}</text>)",
                     text.start.x, text.start.y, kFamilies.at(static_cast<std::size_t>(text.face)),
                     text.size, is_bold ? R"( font-weight="bold")" : "", svg_ink(text.ink),
                     text_width(text.text, {text.size, text.face}), escape_markup(text.text));
}

std::string svg_of(const Shape& shape) {
  const auto at = [](Point point) { return fmt::format("{:.2f} {:.2f} ", point.x, point.y); };
  std::string steps;
  for (const auto& [verb, to, first, second] : shape.outline.steps()) {
    switch (verb) {
      case Outline::Verb::Move: steps += "M" + at(to); break;
      case Outline::Verb::Line: steps += "L" + at(to); break;
      case Outline::Verb::Curve: steps += "C" + at(first) + at(second) + at(to); break;
      case Outline::Verb::Close: steps += "Z"; break;
    }
  }
  return fmt::format(R"(<path d="{}" fill="{}" stroke="{}" stroke-width="{:.2f}"{}/>)", steps,
                     svg_ink(shape.fill), svg_ink(shape.stroke), shape.line_width,
                     shape.dashed ? R"( stroke-dasharray="4")" : "");
}

std::string svg_of(const LogoPlace& place) {
  return fmt::format(R"(<use href="#logo" x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"/>)",
                     place.area.x, place.area.y, place.area.width, place.area.height);
}

std::string svg_of(const Inset& inset) {
  return fmt::format(
      R"svg(<g transform="translate({:.2f} {:.2f}) rotate({}) scale({:.4f})">{}</g>)svg",
      inset.origin.x, inset.origin.y, 90 * inset.quarter_turns, inset.scale,
      svg_of(*inset.drawing));
}

std::string svg_of(const Page& page) {
  std::string svg;
  for (const auto& mark : page.marks)
    svg += std::visit([](const auto& each) { return svg_of(each); }, mark) + "\n";
  return svg;
}

std::string svg_element(const Page& page, std::string_view attributes) {
  return fmt::format(R"(<svg {0} viewBox="0 0 {1:.2f} {2:.2f}" width="{1:.2f}pt" )"
                     R"(height="{2:.2f}pt" stroke-linejoin="round" stroke-linecap="round">)"
                     "\n{3}{4}</svg>\n",
                     attributes, page.width, page.height,
                     svg_of(Shape{Outline::box(page.area()), kWhiteInk}), svg_of(page));
}

}  // namespace

std::string write_svg(const Page& page) {
  return svg_element(page, R"(xmlns="http://www.w3.org/2000/svg")");
}

std::string inline_svg(const Page& page) { return svg_element(page, R"(class="drawing")"); }

std::string inline_svg_logo(std::string_view logo) {
  if (logo.empty()) return {};
  return fmt::format(R"(<svg width="0" height="0" style="position:absolute"><symbol id="logo">)"
                     R"(<image width="100%" height="100%" href="data:image/png;base64,{}"/>)"
                     "</symbol></svg>\n",
                     to_base64(logo));
}

std::string escape_markup(std::string_view text) {
  std::string markup;
  for (const char mark : text) {
    switch (mark) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      // XML has no way to write most control characters.
      default: markup += static_cast<unsigned char>(mark) < ' ' && mark != '\n' ? ' ' : mark;
    }
  }
  return markup;
}

}  // namespace sakkok::drawing
