#pragma once

#include <map>
#include <set>

#include "db/stores/act_store.h"

namespace sakkok::server {

// Each check throws it, with a translated sentence.
struct Difference : std::runtime_error {
  using runtime_error::runtime_error;
};

// What the club's acts vouch for. Everything else that is stored is checked against it.
struct Chain {
  // Checks that each act follows from the one before. A head, if given, must be one that the chain
  // has had.
  static Chain read(db::Connection& db, const std::string& published_head);

  template <typename Facts>
  struct Numbered {
    std::int64_t act = 0;
    Facts facts;
  };
  struct OfGame {
    std::map<int, Ruling> rulings;  // by their events' numbers
    std::vector<Numbered<act::ResultSealed>> seals;
  };
  struct OfChampionship {
    std::optional<Numbered<api::ChampionshipSettings>> settings;
    std::vector<act::Seating> started;
    std::set<int> annulled;
    // By round and table: whether the arbiter last moved it to a wooden board, or back.
    std::map<int, std::map<int, bool>> moved_tables;
    std::vector<api::Deduction> deductions;
    bool removed = false;
  };
  struct OfStep {
    act::Text text;
    GameId game{};
  };

  std::int64_t acts = 0;
  std::map<GameId, OfGame> games;
  std::map<ChampionshipId, OfChampionship> championships;
  std::map<std::pair<DisputeId, int>, OfStep> dispute_steps;
  // As each was last changed, or nothing once it is removed. One that was only created has no
  // rules.
  std::map<SeasonId, std::optional<api::Season>> seasons;
  // Each duplicate, with the member who was kept. He may have been merged in his turn.
  std::map<AccountId, AccountId> merged_into;
};

}  // namespace sakkok::server
