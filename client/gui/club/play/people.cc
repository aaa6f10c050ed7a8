#include "client/gui/club/play/people.h"

#include <algorithm>

#include "client/core/views/members.h"
#include "documents/captions.h"
#include "engine/rules/names.h"
#include "engine/search/player.h"

namespace sakkok::gui {

std::vector<api::Person> read_people(const Server& server) {
  std::vector<api::Person> people;
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level)
    people.push_back({.computer_level = level});
  auto members = server.read_all<api::rpc::ListAccounts>({}, &api::ListAccountsResponse::accounts);
  std::erase_if(members, [](const api::Account& member) { return member.disabled; });
  for (std::size_t at = 0; std::string & remark : client::member_remarks(members)) {
    const api::Account& member = members[at++];
    people.push_back({member.account_id, member.name, std::move(remark)});
  }
  return people;
}

std::vector<std::string> people_options(const std::vector<api::Person>& people) {
  std::vector<std::string> options;
  options.reserve(people.size());
  for (const api::Person& person : people) {
    options.push_back(person_caption(person) +
                      (person.club.empty() ? "" : " (" + person.club + ")"));
  }
  return options;
}

std::string army_and_name(const api::Seat& seat) {
  return army_name(seat.army) + ": " + person_caption(seat.person);
}

int index_of_person(const std::vector<api::Person>& people, const api::Person& person) {
  const auto found = std::ranges::find_if(people, [&](const api::Person& other) {
    return other.account_id == person.account_id && other.computer_level == person.computer_level;
  });
  return static_cast<int>(found - people.begin());
}

}  // namespace sakkok::gui
