#pragma once

#include "api/lobby.h"
#include "client/gui/club/club.h"

namespace sakkok::gui {

// Lets the host invite a member to that seat, give it to the computer, or leave it free.
void change_seat(Club& club, Tasks& tasks, const api::FriendlyTable& table, Army army);

}  // namespace sakkok::gui
