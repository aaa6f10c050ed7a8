#include "server/audit/merges.h"

#include <algorithm>
#include <sstream>

#include "base/numbers.h"
#include "base/translate.h"
#include "db/stores/merge_store.h"

namespace sakkok::server {
namespace {

// "tables=3,8,c1,5;2,7,1,4" with its members' numbers replaced. They are added to `seated`.
std::string tables_after_merges(const Chain& chain, std::string_view text,
                                std::set<AccountId>& seated) {
  std::string tables;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of("=,;"));
    if (const auto id = to_number<std::int64_t>(word)) {
      tables += std::to_string(raw(*seated.insert(kept_member(chain, AccountId{*id})).first));
    } else {
      tables += word;
    }
    tables += text.substr(word.size(), 1);
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return tables;
}

}  // namespace

AccountId kept_member(const Chain& chain, AccountId member) {
  // Bounded, since a forged chain may go round in a circle.
  for (std::size_t step = 0; step < chain.merged_into.size(); ++step) {
    const auto merge = chain.merged_into.find(member);
    if (merge == chain.merged_into.end()) break;
    member = merge->second;
  }
  return member;
}

act::Seating after_merges(const Chain& chain, act::Seating seating) {
  if (chain.merged_into.empty()) return seating;
  std::istringstream words(seating.places);
  std::string tables;
  words >> tables;
  std::set<AccountId> seated;
  seating.places = tables_after_merges(chain, tables, seated);

  // As in db::join_accounts, a seat prevails over a bye, and a forced bye over a requested one.
  std::map<AccountId, std::string> byes;
  for (std::string word; words >> word;) {
    const std::string kind = word.substr(0, word.find('='));
    const auto id = to_number<std::int64_t>(word.substr(word.find('=') + 1));
    const AccountId player = kept_member(chain, AccountId{id.value_or(0)});
    if (!seated.contains(player) && byes[player] != "bye") byes[player] = kind;
  }
  for (const auto& [player, kind] : byes)
    seating.places += fmt::format(" {}={}", kind, raw(player));
  return seating;
}

void check_merges(db::Connection& db, const Chain& chain) {
  db::MergedAccounts vouched;
  for (const auto& [duplicate, kept] : chain.merged_into)
    vouched[duplicate] = kept_member(chain, kept);
  const db::MergedAccounts stored = db::merged_accounts(db);
  db::MergedAccounts disputed;
  std::ranges::set_symmetric_difference(stored, vouched, std::inserter(disputed, disputed.end()));
  if (disputed.empty()) return;
  throw Difference(tr("Whom account {} was merged into is not what the chain records.",
                      raw(disputed.begin()->first)));
}

}  // namespace sakkok::server
