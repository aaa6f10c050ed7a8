#include "server/lobby/seats.h"

#include <algorithm>

#include "base/crypto/crypto.h"
#include "base/error.h"
#include "base/translate.h"
#include "engine/game/game.h"
#include "proto/mapping/games.h"

namespace sakkok::server {
namespace {

PerArmy<Occupant> occupants_of(const api::FriendlyTable& table) {
  PerArmy<Occupant> occupants;
  for (const api::FriendlySeat& seat : table.seats) occupants[seat.army] = from_api(seat.person);
  return occupants;
}

}  // namespace

bool is_free(const api::FriendlySeat& seat) {
  return seat.person.account_id == AccountId{} && seat.person.computer_level == 0;
}

std::vector<AccountId> members_at(const api::FriendlyTable& table) {
  std::vector<AccountId> members;
  for (const api::FriendlySeat& seat : table.seats) {
    if (seat.person.account_id != AccountId{}) members.push_back(seat.person.account_id);
  }
  return members;
}

bool has_accepted(const api::FriendlyTable& table, AccountId member) {
  return std::ranges::any_of(table.seats, [member](const api::FriendlySeat& seat) {
    return seat.accepted && seat.person.account_id == member;
  });
}

bool is_complete(const api::FriendlyTable& table) {
  return std::ranges::all_of(table.seats, &api::FriendlySeat::accepted);
}

void offer_seat(api::FriendlyTable& table, Army army, const Occupant& occupant) {
  api::FriendlySeat& seat = table.seats.at(index_of(army));
  if (!is_free(seat) && from_api(seat.person) == occupant) return;
  seat = {.army = army,
          .person = to_api(occupant),
          .accepted = occupant.is_computer() || occupant.account == table.host.account_id};
}

void accept_invitation(api::FriendlyTable& table, AccountId member) {
  if (std::ranges::count(members_at(table), member) == 0)
    throw Error(Cause::WrongState, tr("You have no invitation to this table."));
  for (api::FriendlySeat& seat : table.seats) {
    if (seat.person.account_id == member) seat.accepted = true;
  }
}

void take_free_seat(api::FriendlyTable& table, Army army, AccountId member) {
  api::FriendlySeat& wanted = table.seats.at(index_of(army));
  if (wanted.person.account_id == member) return accept_invitation(table, member);
  if (!is_free(wanted))
    throw Error(Cause::Stale, tr("That seat is taken by {}.", wanted.person.name));
  for (api::FriendlySeat& seat : table.seats) {
    if (seat.person.account_id == member) seat = {seat.army};
  }
  wanted = {.army = army, .person = {member}, .accepted = true};
}

void give_up_seats(api::FriendlyTable& table, AccountId member) {
  for (api::FriendlySeat& seat : table.seats) {
    if (seat.person.account_id != member) continue;
    seat = {.army = seat.army,
            .declined_by = seat.accepted ? std::nullopt : std::optional(seat.person)};
  }
}

void check_seating(const api::FriendlyTable& table) {
  if (std::ranges::count(members_at(table), table.host.account_id) == 0)
    throw Error(Cause::BadInput, tr("You must have a seat in a friendly game that you set up."));
  [[maybe_unused]] const Game playable({.start = start_position_of(table.settings),
                                        .time_control = from_api(table.settings.time_control),
                                        .seats = occupants_of(table)});
}

PerArmy<Occupant> final_seats(const api::FriendlyTable& table) {
  PerArmy<Occupant> seats = occupants_of(table);
  if (!table.random_seats) return seats;
  auto& order = seats.values;
  if (has_partners(table.settings.variant)) {
    if (random_below(2) == 0) std::swap(seats[Army::White], seats[Army::Dark]);
    std::rotate(order.begin(), order.begin() + random_below(kArmies.size()), order.end());
    return seats;
  }
  for (std::uint32_t left = kArmies.size(); left > 1; --left)
    std::swap(order.at(left - 1), order.at(random_below(left)));
  return seats;
}

}  // namespace sakkok::server
