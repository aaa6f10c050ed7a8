#include "client/gui/analysis/palette.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/board/sketch.h"
#include "client/gui/common/screen_reader.h"
#include "client/gui/common/ui_map.h"
#include "engine/rules/notation.h"

namespace sakkok::gui {
namespace {

constexpr int kPaletteCell = 42;

}  // namespace

Palette::Palette(const Box& parent)
    : window_(make_canvas(parent.window(), [this](wxDC& dc) { paint(dc); })) {
  parent.add(window_, {.height = kPaletteCell * static_cast<int>(kArmies.size())});
  describe(window_, Role::Picture, tr("The pieces to pick from"));
  on_press(window_, [this](const wxMouseEvent& event) {
    for (const Piece piece : offered()) {
      if (place_of(piece).Contains(event.GetPosition())) chosen_ = piece;
    }
    window_->Refresh();
  });
  set_name(window_, "editor.palette", [this] {
    std::vector<Part> parts;
    for (const Piece piece : offered()) {
      const wxRect place = place_of(piece);
      parts.push_back({std::string(army_text(piece.army)) + '-' + piece_letter(piece.kind), place.x,
                       place.y, place.width, place.height});
    }
    return parts;
  });
}

void Palette::offer_artillery(bool offered) {
  offers_artillery_ = offered;
  if (!offered && chosen_.kind == PieceKind::Artillery) chosen_.kind = PieceKind::Pawn;
  window_->Refresh();
}

std::vector<Piece> Palette::offered() const {
  std::vector<Piece> pieces;
  for (const Army army : kArmies) {
    for (const PieceKind kind : kPieceKinds) {
      if (offers_artillery_ || kind != PieceKind::Artillery) pieces.push_back({army, kind});
    }
  }
  return pieces;
}

wxRect Palette::place_of(Piece piece) const {
  const int gap = offers_artillery_ ? 0 : 1;
  const int width = window_->GetClientSize().x / (static_cast<int>(kPieceKinds.size()) - gap);
  const int height = dip(window_, kPaletteCell);
  const int column = index_of(piece.kind) - (piece.kind > PieceKind::Artillery ? gap : 0);
  return {column * width, index_of(piece.army) * height, width, height};
}

void Palette::paint(wxDC& dc) {
  pieces_.resize(dip(window_, kPaletteCell - 4), window_->GetContentScaleFactor());
  {
    Sketch sketch(dc);
    const int radius = dip(window_, 6);
    sketch.box(window_->GetClientRect(), radius, client::kLightCell);
    sketch.box(place_of(chosen_), radius, client::kBoardRim);
    sketch.box(place_of(chosen_).Deflate(2), radius - 1, client::kLastMoveColour);
  }
  for (const Piece piece : offered()) {
    const wxRect square = wxRect(0, 0, pieces_.size(), pieces_.size()).CentreIn(place_of(piece));
    pieces_.draw(dc, piece, square.GetTopLeft());
  }
}

}  // namespace sakkok::gui
