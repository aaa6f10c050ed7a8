#pragma once

#include "engine/search/review.h"

// Says what a move overlooked, where that can be shown within a turn.
namespace sakkok {

// Whether the move loses its king by force or its queen for little, and another does not. If so,
// the oversight is filled in, and `better` is such a move: the given one, if that will do.
bool explain_grave_loss(const ReviewedMove& played, Mistake& mistake);

// Fills in a piece that hangs, or what the better move would have won, if there is any.
void explain_lesser_loss(const ReviewedMove& played, Mistake& mistake);

}  // namespace sakkok
