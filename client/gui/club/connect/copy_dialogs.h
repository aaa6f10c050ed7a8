#pragma once

#include "client/gui/club/club.h"

namespace sakkok::gui {

// Returns whether a copy was saved.
bool save_club_copy(Club& club);

// Asks for the file, shows what it holds, and restores it. With the set-up code of a new server, or
// without one as an administrator. Returns the invitation that leads to the restored club.
std::optional<Invitation> restore_club_copy(const Server& server,
                                            const std::optional<std::string>& setup_code);

// How old the last copy is, and whether to save another.
std::string copy_reminder(const Club& club, const api::ServerStatus& status);

}  // namespace sakkok::gui
