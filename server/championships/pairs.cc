#include "server/championships/pairs.h"

#include <map>
#include <set>

#include "base/translate.h"
#include "base/unicode/text.h"

namespace sakkok::server {
namespace {

class Pairs {
 public:
  Pairs(db::Connection& db, ChampionshipId id) {
    for (const db::EntryLabels& entry : db::entry_labels(db, id)) set(entry.account, entry.pair);
  }

  void set(AccountId player, std::string_view label) {
    members_[labels_[player]].erase(player);
    members_[labels_[player] = fold_case(label)].insert(player);
  }

  std::set<AccountId> side_of(AccountId player) const {
    const auto label = labels_.find(player);
    return label == labels_.end() || label->second.empty() ? std::set{player}
                                                           : members_.at(label->second);
  }

 private:
  std::map<AccountId, std::string> labels_;
  std::map<std::string, std::set<AccountId>> members_;
};

}  // namespace

std::vector<AccountId> side_of(db::Connection& db, const ChampionshipOutline& championship,
                               const api::Entry& entry) {
  if (!championship.has_fixed_pairs() || entry.pair.empty()) return {entry.person.account_id};
  const std::set<AccountId> side = Pairs(db, championship.id).side_of(entry.person.account_id);
  return {side.begin(), side.end()};
}

void check_new_pairs(db::Connection& db, const ChampionshipOutline& championship,
                     const std::vector<api::Entry>& changed) {
  if (!championship.has_fixed_pairs()) return;
  const Pairs before(db, championship.id);
  Pairs after = before;
  for (const api::Entry& entry : changed) after.set(entry.person.account_id, entry.pair);
  for (const api::Entry& entry : changed) {
    const std::set<AccountId> old_side = before.side_of(entry.person.account_id);
    std::set<AccountId> concerned = after.side_of(entry.person.account_id);
    if (concerned == old_side) continue;
    if (concerned.size() > 2)
      throw Error(Cause::BadInput,
                  tr("The pair \"{}\" would have more than two players.", entry.pair));
    concerned.insert(old_side.begin(), old_side.end());
    for (const AccountId player : concerned) {
      if (!db::was_drawn(db, championship.id, player)) continue;
      throw Error(Cause::WrongState, tr("{} has been drawn, and cannot change partners any more.",
                                        entry_of(db, championship, player).person.name));
    }
  }
}

}  // namespace sakkok::server
