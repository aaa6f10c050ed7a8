#pragma once

#include <string>

#include "api/games.h"
#include "api/results.h"
#include "documents/captions.h"
#include "documents/states.h"

// Words for games in lists and titles, in the current language.
namespace sakkok::client {

// Short enough for the sidebar: "Round 2, table 3", or "Friendly STAR"
std::string short_occasion_caption(const api::GameSummary& game);
// What an open game is called: the people in it other than the reader, and then the occasion.
std::string open_game_caption(const api::GameSummary& game, AccountId reader);
// "QUAD · 5 min + 3 s"
std::string terms_caption(const api::GameSettings& settings);
// "Anna, Béla, Cili, Dani", or with partners "Anna + Cili – Béla + Dani"
std::string players_caption(const api::GameSummary& game);
// The other three, for a list of a member's own games.
std::string company_caption(const api::GameSummary& game, AccountId player);
// The state, or for a finished game the place of this player, or else who won.
std::string outcome_caption(const api::GameSummary& game, AccountId player = {});

// "2 days 3 hours", "5 hours", "12 min"
std::string time_to_go_caption(Millis span);

bool is_correspondence(const api::GameSummary& game);

}  // namespace sakkok::client
