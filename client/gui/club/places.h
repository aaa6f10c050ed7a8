#pragma once

#include "client/gui/club/club.h"

// The screens and dialogs that any other screen may lead to.
namespace sakkok::gui {

// To play, to watch or to review, as the game and the member's rights allow.
void open_table(Club& club, GameId game);
// The shell's keys for these screens.
std::string table_key(GameId game);
inline constexpr const char* kLobbyKey = "club/lobby";
void open_championship(Club& club, ChampionshipId championship);
void open_profile(Club& club, AccountId account);
void open_case(Club& club, DisputeId dispute);

// The ruling dialog, with its reason and preview. Returns whether a ruling was made.
bool rule_on_game(Club& club, GameId game);

}  // namespace sakkok::gui
