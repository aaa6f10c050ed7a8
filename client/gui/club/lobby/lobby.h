#pragma once

#include "api/games.h"
#include "client/gui/club/club.h"

// The screens that every member has in his sidebar.
namespace sakkok::gui {

ScreenFactory home_screen(Club& club);
ScreenFactory lobby_screen(Club& club);
ScreenFactory championships_screen(Club& club);
ScreenFactory watch_screen(Club& club);
ScreenFactory archive_screen(Club& club);
ScreenFactory ratings_screen(Club& club);
ScreenFactory own_profile_screen(Club& club);

// Asks for the game, the clock and the seats of a new table, beginning with the last ones, or with
// that member invited.
void start_friendly_game(Club& club, Tasks& tasks, AccountId invited = {});

// These two fetch a game that is over.
void review_game(Club& club, Tasks& tasks, GameId game);
void save_game(Club& club, Tasks& tasks, GameId game);

// "QUAD", "DUAL", "STAR", "PAIR"
std::vector<std::string> variant_options();

}  // namespace sakkok::gui
