#pragma once

#include "client/gui/club/club.h"

// The screens and dialogs that any other screen may lead to.
namespace sakkok::gui {

// To play, to watch or to review, as the game and the member's rights allow.
void open_table(Club& club, GameId game);
// The shell's keys for a table, and for the sections that other screens lead to.
std::string table_key(GameId game);
inline constexpr const char* kHomeKey = "club/home";
inline constexpr const char* kLobbyKey = "club/lobby";
inline constexpr const char* kDisputesKey = "club/disputes";
inline constexpr const char* kDirectingKey = "club/directing";
inline constexpr const char* kMembersKey = "club/members";
void open_championship(Club& club, ChampionshipId championship);
void open_profile(Club& club, AccountId account);
void open_case(Club& club, DisputeId dispute);

// The ruling dialog, with its reason and preview. Returns whether a ruling was made.
bool rule_on_game(Club& club, GameId game);

}  // namespace sakkok::gui
