#pragma once

#include <vector>

#include "client/gui/club/club.h"

// The screens of arbiters and administrators.
//   championship/  one championship: its players, rounds, standings, arbiters and log
//   dialogs/       the forms that its tabs open
//   live/          the small boards and the projector
//   papers/        printing and exporting
//   pc/            "Check this PC"
//   web/           the web pages, the phones and the mail
//   club/          the list of championships, seasons, members, and the club's own settings
namespace sakkok::gui {

// The sidebar's entries for the member's role: none for a player.
std::vector<Section> arbiter_sections(Club& club);

void direct_championship(Club& club, ChampionshipId championship);

}  // namespace sakkok::gui
