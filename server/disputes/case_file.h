#pragma once

#include "server/disputes/progress.h"
#include "server/runtime/transaction.h"

namespace sakkok::server {

// A dispute with all that settles who may do what to it. Each `..._refusal` is the reason why that
// person may not, or nothing if he may: the calls throw it, and the view shows it as a right.
class CaseFile {
 public:
  using Refusal = std::optional<Error>;

  CaseFile(Snapshot& snapshot, DisputeId id);

  const db::StoredDispute& stored() const { return stored_; }
  const Progress& progress() const { return progress_; }
  const api::GameSummary& game() const { return game_; }

  // Stamps and stores it.
  void add(Transaction& tx, db::DisputeStep step);

  std::vector<AccountId> players() const;
  bool is_player(AccountId account) const;
  bool may_rule_on_game(AccountId account) const { return !arbiter_refusal(account); }
  // The game's players, its arbiters and the administrators.
  std::vector<AccountId> audience() const;

  Refusal reading_refusal(AccountId account) const;
  Refusal statement_refusal(AccountId account) const;
  Refusal withdrawal_refusal(AccountId account) const;
  Refusal appeal_refusal(AccountId account) const;
  // To take the case or to decide it.
  Refusal decision_refusal(AccountId account) const;
  Refusal giving_back_refusal(AccountId account) const;

  // When play goes on, unless an arbiter takes the call first.
  std::optional<Instant> call_deadline() const;
  // Unset while the game goes on, since the time for an appeal only starts at its end.
  std::optional<Instant> appeal_deadline() const;
  bool has_no_free_arbiter() const;

 private:
  db::Official official(AccountId account) const;
  Refusal player_refusal(AccountId account) const;
  Refusal arbiter_refusal(AccountId account) const;
  // Also that an appeal is for the chief.
  Refusal judge_refusal(AccountId account) const;
  Refusal closed_refusal() const;

  Snapshot& snapshot_;
  db::StoredDispute stored_;
  Progress progress_;
  api::GameSummary game_;
  std::vector<db::Official> officials_;
};

inline void throw_if(const CaseFile::Refusal& refusal) {
  if (refusal) throw Error(*refusal);
}

}  // namespace sakkok::server
