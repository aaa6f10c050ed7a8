#include "client/core/roster/partners.h"

#include <map>

#include "base/translate.h"
#include "base/unicode/text.h"
#include "client/core/roster/words.h"

namespace sakkok::client {
namespace {

std::string partner_key(const std::string& name) { return fold_case(without_name_comma(name)); }

void label_named_partners(Roster& roster) {
  std::multimap<std::string, RosterEntry*> by_name;
  for (RosterEntry& entry : roster.entries) by_name.emplace(partner_key(entry.name), &entry);
  std::map<const RosterEntry*, std::string> wishes;
  for (const RosterEntry& entry : roster.entries) wishes[&entry] = partner_key(entry.pair);
  std::map<const RosterEntry*, const RosterEntry*> partners;

  for (RosterEntry& entry : roster.entries) {
    const std::string own_name = partner_key(entry.name);
    const std::string& wish = wishes[&entry];
    if (wish.empty() || wish == own_name || partners.contains(&entry) || !by_name.contains(wish))
      continue;
    // Of namesakes it is the one who names him in return.
    std::vector<RosterEntry*> named;
    std::vector<RosterEntry*> answering;
    for (auto [at, end] = by_name.equal_range(wish); at != end; ++at) {
      named.push_back(at->second);
      if (wishes[at->second] == own_name) answering.push_back(at->second);
    }
    if (answering.size() != 1 && named.size() > 1) {
      roster.add_problem(
          entry.row, tr("Several players are named {}. Give both partners the same word instead.",
                        entry.pair));
      continue;
    }
    RosterEntry& partner = *(answering.empty() ? named : answering).front();
    const std::string& answer = wishes[&partner];
    if (answer == wish) continue;  // the pair is called after him
    if (partners.contains(&partner) || (!answer.empty() && answer != own_name)) {
      roster.add_problem(entry.row, tr("The partner, {0}, is in another pair in row {1}.",
                                       partner.name, partner.row));
      continue;
    }
    const RosterEntry& upper = &entry < &partner ? entry : partner;
    const bool is_unique = by_name.count(partner_key(upper.name)) == 1;
    entry.pair = partner.pair =
        is_unique ? upper.name : fmt::format("{} {}", upper.name, upper.row);
    partners[&entry] = &partner;
    partners[&partner] = &entry;
  }
}

}  // namespace

void label_pairs(Roster& roster) {
  label_named_partners(roster);
  std::map<std::string, std::vector<const RosterEntry*>> pairs;
  for (RosterEntry& entry : roster.entries) {
    if (entry.pair.empty()) continue;
    auto& members = pairs[fold_case(entry.pair)];
    members.push_back(&entry);
    entry.pair = members.front()->pair;
    if (members.size() > 2) {
      roster.add_problem(entry.row,
                         tr("The pair \"{0}\" already has two players, in rows {1} and {2}.",
                            entry.pair, members[0]->row, members[1]->row));
    }
  }
}

}  // namespace sakkok::client
