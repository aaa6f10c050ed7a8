#pragma once

#include <vector>

#include "api/lobby.h"
#include "engine/game/event.h"

// The rules of a table's seats. What cannot be done throws an Error that says why.
namespace sakkok::server {

bool is_free(const api::FriendlySeat& seat);
// The members who have a seat or an invitation.
std::vector<AccountId> members_at(const api::FriendlyTable& table);
bool has_accepted(const api::FriendlyTable& table, AccountId member);
bool is_complete(const api::FriendlyTable& table);

// The host's own seats and the computers' are accepted at once.
void offer_seat(api::FriendlyTable& table, Army army, const Occupant& occupant);
void accept_invitation(api::FriendlyTable& table, AccountId member);
void take_free_seat(api::FriendlyTable& table, Army army, AccountId member);
void give_up_seats(api::FriendlyTable& table, AccountId member);
// The host sits, and nobody in two seats but those of a pair.
void check_seating(const api::FriendlyTable& table);

// Who plays which army, drawn now if the table says so.
PerArmy<Occupant> final_seats(const api::FriendlyTable& table);

}  // namespace sakkok::server
