#pragma once

#include "client/core/views/fair_play_view.h"
#include "client/gui/club/club.h"

namespace sakkok::gui {

// The evidence on teaming and on computer help, for an arbiter.
void open_fair_play(Club& club, client::FairPlayScope scope);

}  // namespace sakkok::gui
