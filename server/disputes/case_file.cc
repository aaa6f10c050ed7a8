#include "server/disputes/case_file.h"

#include <algorithm>

#include "base/translate.h"
#include "db/stores/account_store.h"
#include "db/stores/game_list_store.h"

namespace sakkok::server {
namespace {

constexpr int kStatementsOfOnePlayer = 10;

std::vector<AccountId> members_at(const api::GameSummary& game) {
  std::vector<AccountId> members;
  for (const api::Seat& seat : game.seats) {
    members.push_back(seat.person.account_id);
    if (seat.replaced) members.push_back(seat.replaced->account_id);
  }
  std::erase(members, AccountId{});
  return members;
}

}  // namespace

CaseFile::CaseFile(Snapshot& snapshot, DisputeId id)
    : snapshot_(snapshot),
      stored_(db::stored_dispute(snapshot.db, id)),
      progress_(Progress::of(stored_)),
      game_(db::game_summary(snapshot.db, stored_.game)),
      officials_(db::officials(snapshot.db, game_.championship_id)) {
  if (game_.championship_id != ChampionshipId{}) return;
  // A friendly game has no arbiters, so every administrator is its chief.
  for (db::Official& official : officials_) {
    official.is_appointed = official.is_chief = official.is_administrator;
  }
}

void CaseFile::add(Transaction& tx, db::DisputeStep step) {
  step.at = tx.now;
  step.time = tx.wall_now;
  db::add_step(tx.db, stored_, game_.championship_id, step);
  progress_ = Progress::of(stored_);
}

std::vector<AccountId> CaseFile::players() const { return members_at(game_); }

bool CaseFile::is_player(AccountId account) const {
  return std::ranges::count(members_at(game_), account) > 0;
}

db::Official CaseFile::official(AccountId account) const {
  const auto found = std::ranges::find(officials_, account, &db::Official::account);
  return found == officials_.end() ? db::Official{} : *found;
}

std::vector<AccountId> CaseFile::audience() const {
  std::vector<AccountId> audience = members_at(game_);
  for (const db::Official& official : officials_) {
    if (official.is_appointed || official.is_administrator) audience.push_back(official.account);
  }
  return audience;
}

CaseFile::Refusal CaseFile::reading_refusal(AccountId account) const {
  if (std::ranges::count(audience(), account) > 0) return std::nullopt;
  return Error(Cause::Forbidden, tr("Only the game's players and arbiters can see its disputes."));
}

CaseFile::Refusal CaseFile::player_refusal(AccountId account) const {
  if (is_player(account)) return std::nullopt;
  return Error(Cause::Forbidden, tr("Only the game's players are parties to its disputes."));
}

CaseFile::Refusal CaseFile::closed_refusal() const {
  if (progress_.is_undecided()) return std::nullopt;
  if (progress_.state == api::DisputeState::Withdrawn) {
    return Error(Cause::WrongState, tr("This dispute has been withdrawn."));
  }
  return Error(Cause::Duplicate, tr("This dispute has been decided already."));
}

CaseFile::Refusal CaseFile::statement_refusal(AccountId account) const {
  if (Refusal refusal = player_refusal(account)) return refusal;
  if (Refusal refusal = closed_refusal()) return refusal;
  const auto made = std::ranges::count_if(stored_.steps, [&](const db::DisputeStep& step) {
    return step.kind == db::StepKind::Stated && step.member() == account;
  });
  if (made < kStatementsOfOnePlayer) return std::nullopt;
  return Error(Cause::TooMuch,
               tr("A player can make {} statements in one dispute.", kStatementsOfOnePlayer));
}

CaseFile::Refusal CaseFile::withdrawal_refusal(AccountId account) const {
  if (account != progress_.claimant) {
    return Error(Cause::Forbidden, tr("Only the player who opened a dispute can withdraw it."));
  }
  if (Refusal refusal = closed_refusal()) return refusal;
  if (!progress_.is_appealed) return std::nullopt;
  return Error(Cause::WrongState, tr("A dispute cannot be withdrawn once it has been appealed."));
}

CaseFile::Refusal CaseFile::appeal_refusal(AccountId account) const {
  if (Refusal refusal = player_refusal(account)) return refusal;
  if (progress_.is_appealed) {
    return Error(Cause::Duplicate, tr("A decision can be appealed only once."));
  }
  if (progress_.state != api::DisputeState::Decided) {
    return Error(Cause::WrongState, tr("There is no decision to appeal against."));
  }
  if (const auto deadline = appeal_deadline(); deadline && snapshot_.now > *deadline) {
    return Error(Cause::WrongState, tr("The time for an appeal is over."));
  }
  return std::nullopt;
}

CaseFile::Refusal CaseFile::arbiter_refusal(AccountId account) const {
  if (!official(account).is_appointed) {
    return Error(Cause::Forbidden,
                 game_.championship_id == ChampionshipId{}
                     ? tr("Only an administrator may rule on a friendly game.")
                     : tr("Only the arbiters of its championship may rule on this game."));
  }
  if (!is_player(account)) return std::nullopt;
  return Error(Cause::Forbidden, tr("An arbiter cannot rule on a game that he plays in."));
}

CaseFile::Refusal CaseFile::judge_refusal(AccountId account) const {
  if (Refusal refusal = arbiter_refusal(account)) return refusal;
  if (Refusal refusal = closed_refusal()) return refusal;
  if (!progress_.is_appealed || official(account).is_chief) return std::nullopt;
  return Error(Cause::Forbidden, tr("Only the chief arbiter decides an appeal."));
}

CaseFile::Refusal CaseFile::decision_refusal(AccountId account) const {
  if (Refusal refusal = judge_refusal(account)) return refusal;
  // A holder who has lost his right does not block the case.
  if (progress_.holder == account || judge_refusal(progress_.holder)) return std::nullopt;
  return Error(Cause::WrongState,
               tr("{} has taken this case.", db::account(snapshot_.db, progress_.holder).name));
}

CaseFile::Refusal CaseFile::giving_back_refusal(AccountId account) const {
  if (Refusal refusal = reading_refusal(account)) return refusal;
  if (progress_.state != api::DisputeState::Taken) {
    return Error(Cause::WrongState, tr("Nobody has this case."));
  }
  const db::Official caller = official(account);
  const bool oversees = (caller.is_chief || caller.is_administrator) && !is_player(account);
  if (account == progress_.holder || oversees) return std::nullopt;
  return Error(
      Cause::Forbidden,
      tr("Only the chief arbiter or an administrator can take a case away from another arbiter."));
}

std::optional<Instant> CaseFile::call_deadline() const {
  if (!progress_.holds_clocks || progress_.state != api::DisputeState::Waiting) return std::nullopt;
  return progress_.since + DisputeRules::of(game_.settings).call_timeout;
}

std::optional<Instant> CaseFile::appeal_deadline() const {
  if (!game_.end_time) return std::nullopt;
  return std::max(progress_.since, db::last_event_instant(snapshot_.db, game_.game_id)) +
         DisputeRules::of(game_.settings).appeal_window;
}

bool CaseFile::has_no_free_arbiter() const {
  return progress_.is_undecided() &&
         std::ranges::all_of(officials_, [&](const db::Official& official) {
           return judge_refusal(official.account).has_value();
         });
}

}  // namespace sakkok::server
