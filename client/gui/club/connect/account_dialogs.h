#pragma once

#include "client/gui/club/club.h"

namespace sakkok::gui {

void change_password(Club& club);
// Those of the member who is logged in.
void edit_own_details(Club& club, const api::Account& me);
// Asks the server first, whose addresses may have changed.
void show_invitation(Club& club, Tasks& tasks);
// For a server that has moved out of reach of the search. The login stays.
void change_server_address(Club& club);

}  // namespace sakkok::gui
