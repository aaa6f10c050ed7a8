#include "client/gui/board/piece_set.h"

#include <wx/bitmap.h>
#include <wx/bmpbndl.h>
#include <wx/image.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "client/core/board/colours.h"
#include "documents/pieces/piece_svg.h"

namespace sakkok::gui {
namespace {

std::uint32_t hex_of(client::Rgba colour) {
  return colour.red * 0x10000U + colour.green * 0x100U + colour.blue;
}

std::string drawing_of(Piece piece) {
  const client::ArmyColours& colours = client::kArmyColours[piece.army];
  return coloured_piece_svg(piece.kind, {.lit = hex_of(colours.lit),
                                         .shaded = hex_of(colours.shaded),
                                         .outline = hex_of(colours.outline),
                                         .detail = hex_of(colours.detail)});
}

wxBitmap faded(const wxBitmap& bitmap) {
  wxImage image = bitmap.ConvertToImage();
  if (!image.HasAlpha()) image.InitAlpha();
  for (auto& alpha : std::span(image.GetAlpha(), image.GetWidth() * image.GetHeight())) {
    alpha = alpha * 2 / 5;
  }
  return {image};
}

}  // namespace

void PieceSet::resize(int size, double scale) {
  size = std::max(size, 1);
  if (size != size_ || scale != scale_) sprites_.clear();
  size_ = size;
  scale_ = scale;
}

void PieceSet::draw(wxDC& dc, Piece piece, const wxPoint& top_left, bool is_faded) {
  const std::tuple key(piece.army, piece.kind, is_faded);
  if (!sprites_.contains(key)) {
    // A bundle keeps every size that it was ever asked for, so none is kept.
    const int side = static_cast<int>(std::lround(size_ * scale_));
    const std::string svg = drawing_of(piece);
    wxBitmap bitmap = wxBitmapBundle::FromSVG(svg.c_str(), {side, side}).GetBitmap({side, side});
    if (is_faded) bitmap = faded(bitmap);
    bitmap.SetScaleFactor(scale_);
    sprites_.emplace(key, bitmap);
  }
  sprites_.at(key).draw(dc, top_left);
}

}  // namespace sakkok::gui
