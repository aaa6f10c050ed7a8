#include "engine/tournament/season.h"

#include <algorithm>
#include <map>

#include "engine/tournament/entry_list.h"
#include "engine/tournament/standings.h"

namespace sakkok::tournament {

std::vector<SeasonStanding> season_standings(const std::vector<Championship>& championships) {
  std::map<AccountId, SeasonStanding> by_player;
  for (std::size_t index = 0; index < championships.size(); ++index) {
    const EntryList entries(championships[index]);
    for (const Standing& standing : standings(championships[index], Detail::None)) {
      const Entrant* entrant = entries.find(standing.entrant);
      for (const AccountId person : {entrant->id, entrant->partner}) {
        if (entries.find(person) != entrant) continue;
        SeasonStanding& row = by_player[person];
        row.player = person;
        row.results.resize(championships.size());
        row.results[index] = standing.points;
        row.points += standing.points;
      }
    }
  }
  std::vector<SeasonStanding> rows;
  rows.reserve(by_player.size());
  for (auto& [player, row] : by_player) rows.push_back(std::move(row));
  std::ranges::stable_sort(rows, std::greater{}, &SeasonStanding::points);
  for (int index = 0; index < std::ssize(rows); ++index) {
    const bool level = index > 0 && rows[index].points == rows[index - 1].points;
    rows[index].rank = level ? rows[index - 1].rank : index + 1;
  }
  return rows;
}

}  // namespace sakkok::tournament
