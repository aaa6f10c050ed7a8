#include "server/championships/entrants.h"

#include <algorithm>

#include "base/unicode/text.h"
#include "proto/mapping/championships.h"

namespace sakkok::server {
namespace {

using tournament::Points;

tournament::Entrant entrant_from(AccountId id, const std::vector<const api::Entry*>& members) {
  tournament::Entrant entrant{.id = id};
  for (const api::Entry* member : members) {
    if (member->person.account_id != id) entrant.partner = member->person.account_id;
    entrant.rating += member->rating.value_or(0) / static_cast<double>(members.size());
    entrant.withdrawn = entrant.withdrawn || member->withdrawn;
  }
  return entrant;
}

void add_once(std::vector<AccountId>& ids, AccountId id) {
  if (std::ranges::count(ids, id) == 0) ids.push_back(id);
}

std::vector<std::vector<AccountId>> apart_groups(const ChampionshipRecord& record,
                                                 const Entrants& entrants) {
  std::map<std::string, std::vector<AccountId>> by_label;
  for (const api::Entry& entry : record.entries) {
    if (!entry.apart.empty())
      add_once(by_label[fold_case(entry.apart)], entrants.entrant_of(entry.person.account_id));
  }
  std::vector<std::vector<AccountId>> groups;
  groups.reserve(by_label.size());
  for (auto& [label, group] : by_label) groups.push_back(std::move(group));
  return groups;
}

}  // namespace

Entrants::Entrants(const ChampionshipRecord& record) {
  const bool pairs = record.has_fixed_pairs();
  const auto label_of = [&](const api::Entry& entry) { return pairs ? fold_case(entry.pair) : ""; };
  std::map<std::string, AccountId> lowest_id;
  for (const api::Entry& entry : record.entries) {
    AccountId& lowest =
        lowest_id.try_emplace(label_of(entry), entry.person.account_id).first->second;
    lowest = std::min(lowest, entry.person.account_id);
  }
  for (const api::Entry& entry : record.entries) {
    const std::string label = label_of(entry);
    const AccountId entrant = label.empty() ? entry.person.account_id : lowest_id.at(label);
    if (!members_.contains(entrant)) ids_.push_back(entrant);
    entrant_of_[entry.person.account_id] = entrant;
    members_[entrant].push_back(&entry);
  }
}

AccountId Entrants::entrant_of(AccountId player) const {
  return player == tournament::kComputer ? player : entrant_of_.at(player);
}

std::string Entrants::name(AccountId entrant) const {
  std::string joined;
  for (const api::Entry* member : members(entrant))
    joined += (joined.empty() ? "" : " – ") + member->person.name;
  return joined;
}

tournament::Round to_tournament(const db::StoredRound& round, const Entrants& entrants) {
  tournament::Round result{.number = round.number, .stage = from_api(round.stage)};
  for (const db::DrawnTable& table : round.tables) {
    if (table.phase == Phase::Annulled) continue;
    tournament::Table& played = result.tables.emplace_back();
    played.finished = table.phase == Phase::Finished;
    for (const Army army : kArmies) {
      const SeatResult outcome = table.results ? (*table.results)[army] : SeatResult{};
      played.seats.at(index_of(army)) = {.player = table.seats[army].account,
                                         .place = outcome.place,
                                         .kings = outcome.kings_captured,
                                         .absent = outcome.absent};
    }
  }
  for (const db::Bye& bye : round.byes)
    add_once(bye.requested ? result.requested_byes : result.forced_byes,
             entrants.entrant_of(bye.player));
  // In the order of their names, which decides who gets a seat that becomes free.
  std::ranges::sort(result.forced_byes, {},
                    [&](AccountId entrant) { return entrants.members(entrant).front(); });
  return result;
}

tournament::Championship to_tournament(const ChampionshipRecord& record) {
  const Entrants entrants(record);
  tournament::Championship result{.settings = from_api(record.settings),
                                  .keep_apart = apart_groups(record, entrants)};
  for (const AccountId entrant : entrants.ids())
    result.entrants.push_back(entrant_from(entrant, entrants.members(entrant)));
  for (const db::StoredRound& round : record.rounds) {
    if (round.counts()) result.rounds.push_back(to_tournament(round, entrants));
  }
  for (const api::Deduction& deduction : record.deductions) {
    result.deductions.push_back(
        {entrants.entrant_of(deduction.person.account_id), Points::from_double(deduction.points)});
  }
  return result;
}

}  // namespace sakkok::server
