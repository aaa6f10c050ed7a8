#pragma once

#include "api/accounts.h"

// What any way of entering a player checks. Each throws an Error that names the cause.
namespace sakkok::server {

void require_room(std::size_t players);
void require_enterable(const api::Account& account);
// A rating of 0 is none.
std::optional<double> checked_rating(double rating);

}  // namespace sakkok::server
