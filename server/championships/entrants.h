#pragma once

#include <map>

#include "engine/tournament/championship.h"
#include "server/championships/record.h"

// A championship's record in the terms of engine/tournament, which knows entrants: people, or
// fixed pairs.
namespace sakkok::server {

// Points into the record.
class Entrants {
 public:
  explicit Entrants(const ChampionshipRecord& record);

  // In the order of their names.
  const std::vector<AccountId>& ids() const { return ids_; }
  // A pair is known by its member with the lower id.
  AccountId entrant_of(AccountId player) const;
  const std::vector<const api::Entry*>& members(AccountId entrant) const {
    return members_.at(entrant);
  }
  // "Anna Kiss", or "Anna Kiss – Béla Nagy".
  std::string name(AccountId entrant) const;

 private:
  std::vector<AccountId> ids_;
  std::map<AccountId, AccountId> entrant_of_;
  std::map<AccountId, std::vector<const api::Entry*>> members_;
};

// A table whose game was annulled, and not replayed, is left out.
tournament::Round to_tournament(const db::StoredRound& round, const Entrants& entrants);
// With the rounds that count.
tournament::Championship to_tournament(const ChampionshipRecord& record);

}  // namespace sakkok::server
