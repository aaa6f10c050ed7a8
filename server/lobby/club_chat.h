#pragma once

#include "server/lobby/attendance.h"

namespace sakkok::server {

void serve_club_chat(Router& router, LobbyAttendance& attendance);

}  // namespace sakkok::server
