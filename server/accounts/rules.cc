#include "server/accounts/rules.h"

#include "base/translate.h"
#include "db/stores/account_store.h"

namespace sakkok::server {

Error merged_away(const api::Account& duplicate) {
  return {Cause::WrongState,
          tr("Account {0} has been merged into that of {1}, number {2}.", raw(duplicate.account_id),
             duplicate.name, raw(duplicate.kept_account_id))};
}

api::Account changeable_account(db::Connection& db, AccountId id) {
  api::Account account = db::account(db, id);
  if (account.kept_account_id != AccountId{}) throw merged_away(account);
  if (account.anonymous)
    throw Error(Cause::WrongState, tr("An anonymous account cannot be changed."));
  return account;
}

}  // namespace sakkok::server
