#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "api/lobby.h"
#include "db/postgres/connection.h"

// Tables for friendly games, and the club's chat. A disabled member's seat reads as free, and his
// table as closed.
namespace sakkok::db {

std::optional<api::FriendlyTable> friendly_table(Connection& db, std::int64_t id);
// Those that wait for players, the oldest first.
std::vector<api::FriendlyTable> open_tables(Connection& db);
// Those where he has a seat or an invitation: open, or with a game that is not over.
std::vector<api::FriendlyTable> tables_of(Connection& db, AccountId member);
// Gives a new table its id.
void save_friendly_table(Connection& db, api::FriendlyTable& table);
void delete_friendly_table(Connection& db, std::int64_t id);

// See LobbyView.agreed_game_ids.
std::vector<GameId> agreed_games(Connection& db, AccountId member);
// Those with a seat in a running game that has a live clock.
std::vector<AccountId> members_in_play(Connection& db);

// Returns its number, and forgets all but so many lines.
std::int64_t add_club_chat(Connection& db, const api::ClubChatLine& line, int kept);
// The oldest first.
std::vector<api::ClubChatLine> club_chat(Connection& db);
int count_club_chat(Connection& db, AccountId author, WallTime since);
// Nobody if there is no such line.
AccountId club_chat_author(Connection& db, std::int64_t number);
void delete_club_chat(Connection& db, std::int64_t number);

}  // namespace sakkok::db
