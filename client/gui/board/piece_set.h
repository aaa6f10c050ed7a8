#pragma once

#include <map>
#include <tuple>

#include "client/gui/board/sprite.h"
#include "engine/rules/types.h"

namespace sakkok::gui {

// The drawings of documents/pieces, in the armies' colours, as pictures of one size at a time.
class PieceSet {
 public:
  // `scale` is the window's GetContentScaleFactor().
  void resize(int size, double scale);
  int size() const { return size_; }
  void draw(wxDC& dc, Piece piece, const wxPoint& top_left, bool is_faded = false);

 private:
  int size_ = 1;
  double scale_ = 1;
  std::map<std::tuple<Army, PieceKind, bool>, Sprite> sprites_;
};

}  // namespace sakkok::gui
