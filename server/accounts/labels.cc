#include "server/accounts/labels.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "base/unicode/text.h"
#include "db/stores/entry_store.h"

namespace sakkok::server {

void remove_name_from_labels(db::Connection& db, const api::Account& member) {
  using Label = std::pair<ChampionshipId, std::string>;
  const std::vector<db::EntryLabels> entries = db::entry_labels(db, {});
  std::set<Label> in_use;
  std::set<Label> his_pairs;
  for (const db::EntryLabels& entry : entries) {
    in_use.insert({{entry.championship, fold_case(entry.pair)},
                   {entry.championship, fold_case(entry.apart)}});
    if (entry.account == member.account_id)
      his_pairs.emplace(entry.championship, fold_case(entry.pair));
  }

  const std::string name = fold_accents(member.name);
  std::map<Label, std::string> replacements;
  const auto cleaned = [&](ChampionshipId championship, const std::string& text, bool is_pair) {
    const Label label{championship, fold_case(text)};
    const bool names_him =
        fold_accents(text).find(name) != std::string::npos || label.second == member.login;
    if (text.empty() || !(names_him || (is_pair && his_pairs.contains(label)))) return text;
    std::string& replacement = replacements[label];
    for (int number = 1; replacement.empty(); ++number) {
      const std::string candidate = fmt::format("#{}", raw(member.account_id)) +
                                    (number == 1 ? "" : fmt::format("/{}", number));
      if (in_use.emplace(championship, candidate).second) replacement = candidate;
    }
    return replacement;
  };
  for (const db::EntryLabels& entry : entries) {
    db::EntryLabels after = entry;
    after.pair = cleaned(entry.championship, entry.pair, true);
    after.apart = cleaned(entry.championship, entry.apart, false);
    if (after.pair != entry.pair || after.apart != entry.apart) db::save_entry_labels(db, after);
  }
}

}  // namespace sakkok::server
