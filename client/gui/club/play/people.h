#pragma once

#include <vector>

#include "api/games.h"
#include "client/gui/club/server.h"

namespace sakkok::gui {

// Whoever can take a seat: the computer at each level, and then the members. A namesake's
// club is followed by what tells him apart.
std::vector<api::Person> read_people(const Server& server);

std::vector<std::string> people_options(const std::vector<api::Person>& people);
// "Red: Anna"
std::string army_and_name(const api::Seat& seat);
// By account and level.
int index_of_person(const std::vector<api::Person>& people, const api::Person& person);

}  // namespace sakkok::gui
