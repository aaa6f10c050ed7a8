#include "documents/pieces/piece_svg.h"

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

}  // namespace sakkok
