#include "server/championships/entry_rules.h"

#include <cmath>

#include "base/error.h"
#include "base/translate.h"
#include "engine/tournament/championship.h"
#include "server/accounts/rules.h"

namespace sakkok::server {

void require_room(std::size_t players) {
  if (players > tournament::kMaxEntrants)
    throw Error(Cause::TooMuch,
                tr("A championship takes at most {} players.", tournament::kMaxEntrants));
}

void require_enterable(const api::Account& account) {
  if (account.kept_account_id != AccountId{}) throw merged_away(account);
  if (account.disabled)
    throw Error(Cause::WrongState, tr("The account of {} is disabled.", account.name));
}

std::optional<double> checked_rating(double rating) {
  if (!std::isfinite(rating) || rating < 0)
    throw Error(Cause::BadInput, tr("A rating cannot be negative."));
  return rating == 0 ? std::nullopt : std::optional(rating);
}

}  // namespace sakkok::server
