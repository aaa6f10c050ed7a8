#pragma once

#include "documents/drawing/page.h"
#include "engine/rules/types.h"

namespace sakkok::client {

// The board's own drawing of the piece, in flat colours that differ in black and white too.
drawing::Page piece_shapes(Piece piece, bool is_faded);

}  // namespace sakkok::client
