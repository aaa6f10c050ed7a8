#include "documents/pieces/piece_svg.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded_file.h"

namespace sakkok {
std::span<const EmbeddedFile> piece_drawings();

std::string_view piece_svg(PieceKind kind) {
  // In the order of PieceKind.
  constexpr std::array<std::string_view, kPieceKinds.size()> kNames{
      "pawn.svg", "knight.svg", "bishop.svg", "artillery.svg", "rook.svg", "queen.svg", "king.svg"};
  return std::ranges::find(piece_drawings(), kNames.at(index_of(kind)), &EmbeddedFile::name)
      ->content;
}

std::string coloured_piece_svg(PieceKind kind, const PieceColours& colours) {
  const PieceColours greys;
  const std::string_view file = piece_svg(kind);
  std::string svg(file);
  for (const auto part :
       {&PieceColours::lit, &PieceColours::shaded, &PieceColours::outline, &PieceColours::detail}) {
    const std::string grey = fmt::format("#{:06x}", greys.*part);
    const std::string colour = fmt::format("#{:06x}", colours.*part);
    // The search is in the file, because one part's colour may be another's grey.
    for (auto at = file.find(grey); at != std::string_view::npos; at = file.find(grey, at + 1))
      svg.replace(at, grey.size(), colour);
  }
  return svg;
}

}  // namespace sakkok
