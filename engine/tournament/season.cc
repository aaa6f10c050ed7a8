#include "engine/tournament/season.h"

#include <algorithm>
#include <map>

#include "engine/tournament/entry_list.h"
#include "engine/tournament/standings.h"

namespace sakkok::tournament {
namespace {

// Who only entered, or never turned up, did not.
bool took_part(const Standing& standing) {
  return std::ranges::any_of(standing.rounds, [](const RoundScore& score) {
    using enum RoundScore::Kind;
    return score.kind == Played || score.kind == Playing || score.kind == ForcedBye;
  });
}

// Leaves those who took part, with what their ranks among each other are worth.
void score_by_rank(std::vector<Standing>& rows, const std::vector<Points>& rank_points) {
  std::erase_if(rows, [](const Standing& row) { return !took_part(row); });
  for (std::size_t first = 0, end = 0; first < rows.size(); first = end) {
    Points sum;
    for (; end < rows.size() && rows[end].rank == rows[first].rank; ++end) {
      if (end < rank_points.size()) sum += rank_points[end];
    }
    for (std::size_t at = first; at < end; ++at) {
      rows[at].points = sum.shared_by(static_cast<int>(end - first));
    }
  }
}

// Of equal results the later is dropped.
void add_up_best(SeasonStanding& row, int best_events) {
  std::vector<SeasonResult*> results;
  for (std::optional<SeasonResult>& result : row.results) {
    if (result) results.push_back(&*result);
  }
  std::ranges::stable_sort(results, std::greater{}, &SeasonResult::points);
  for (int counted = 0; SeasonResult * result : results) {
    result->dropped = best_events > 0 && ++counted > best_events;
    if (!result->dropped) row.points += result->points;
  }
}

}  // namespace

std::vector<SeasonStanding> season_standings(const std::vector<Championship>& championships,
                                             const SeasonRules& rules) {
  std::map<AccountId, SeasonStanding> by_player;
  for (std::size_t index = 0; index < championships.size(); ++index) {
    const EntryList entries(championships[index]);
    std::vector<Standing> table = standings(championships[index], Detail::None);
    if (!rules.rank_points.empty()) score_by_rank(table, rules.rank_points);
    for (const Standing& standing : table) {
      const Entrant* entrant = entries.find(standing.entrant);
      for (const AccountId person : {entrant->id, entrant->partner}) {
        if (entries.find(person) != entrant) continue;
        SeasonStanding& row = by_player[person];
        row.player = person;
        row.results.resize(championships.size());
        row.results[index] = {standing.points};
        if (took_part(standing)) ++row.events;
      }
    }
  }
  std::vector<SeasonStanding> rows;
  rows.reserve(by_player.size());
  for (auto& [player, row] : by_player) {
    add_up_best(row, rules.best_events);
    rows.push_back(std::move(row));
  }
  const auto is_ranked = [&](const SeasonStanding& row) {
    return row.events >= rules.least_events;
  };
  std::ranges::stable_sort(rows, std::greater{}, [&](const SeasonStanding& row) {
    return std::pair(is_ranked(row), row.points);
  });
  for (int index = 0; index < std::ssize(rows) && is_ranked(rows[index]); ++index) {
    const bool level = index > 0 && rows[index].points == rows[index - 1].points;
    rows[index].rank = level ? rows[index - 1].rank : index + 1;
  }
  return rows;
}

}  // namespace sakkok::tournament
