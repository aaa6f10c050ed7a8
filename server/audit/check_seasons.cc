#include "base/translate.h"
#include "db/stores/season_store.h"
#include "server/audit/checks.h"

namespace sakkok::server {
namespace {

// A season that was only created has no name in the chain.
bool is_vouched_for(const Chain& chain, const api::Season& stored, bool removed) {
  const auto found = chain.seasons.find(stored.season_id);
  if (found == chain.seasons.end()) return false;
  const std::optional<api::Season>& recorded = found->second;
  if (removed || !recorded) return removed && !recorded;
  return stored.rules == recorded->rules &&
         (recorded->name.empty() || stored.name == recorded->name);
}

}  // namespace

void check_seasons(db::Connection& db, const Chain& chain) {
  std::set<SeasonId> stored;
  for (const bool removed : {false, true}) {
    for (const api::Season& season : db::seasons(db, removed)) {
      if (!is_vouched_for(chain, season, removed))
        throw Difference(tr("The season {} is not what the chain records.", season.name));
      stored.insert(season.season_id);
    }
  }
  for (const auto& [id, recorded] : chain.seasons) {
    if (!stored.contains(id)) throw Difference(tr("Season {} is missing.", raw(id)));
    std::vector<ChampionshipId> due;
    for (const auto& [championship, vouched] : chain.championships) {
      if (vouched.settings && vouched.settings->facts.season_id == id && !vouched.removed)
        due.push_back(championship);
    }
    if (db::championships_of_season(db, id) != due) {
      throw Difference(
          tr("The championships of the season {} are not those that the chain records.",
             db::season(db, id).name));
    }
  }
}

}  // namespace sakkok::server
