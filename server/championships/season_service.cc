// The seasons and their tables.
#include <algorithm>
#include <functional>
#include <unordered_map>

#include "base/unicode/text.h"
#include "db/stores/season_store.h"
#include "engine/tournament/season.h"
#include "server/championships/entrants.h"
#include "server/championships/services.h"
#include "server/rpc/fields.h"
#include "server/rpc/request_limits.h"

namespace sakkok::server {
namespace {

void check_season_rules(const api::SeasonRules& rules) {
  constexpr int kMostEvents = 1000;
  check_range(rules.best_events, tr("Best results that count"), 0, kMostEvents);
  check_range(rules.least_events, tr("Championships needed for a rank"), 0, kMostEvents);
  if (std::ssize(rules.rank_points) > tournament::kMaxEntrants)
    throw Error(Cause::TooMuch, tr("At most {} ranks can get points.", tournament::kMaxEntrants));
  for (const double points : rules.rank_points)
    check_range(points, tr("Points by final rank"), 0, tournament::kMaxPoints);
  if (!std::ranges::is_sorted(rules.rank_points, std::greater())) {
    throw Error(
        Cause::BadInput,
        tr("Give the points from the first rank down: no rank may get more than a better one."));
  }
}

api::Season listed_season(db::Connection& db, SeasonId id) {
  api::Season season = db::season(db, id);
  if (db::is_season_removed(db, id))
    throw Error(Cause::WrongState,
                tr("The season {} is removed. Bring it back first.", season.name));
  return season;
}

// It names no championship, so every screen that shows one, or a season, reads again.
void tell_of_seasons(const Context& context, Transaction& tx) {
  context.notices.post(tx, {.kind = api::NoticeKind::ChampionshipChanged});
}

void store_season(const Caller& caller, Transaction& tx, const api::Season& season) {
  check_season_rules(season.rules);
  db::update_season(tx.db, season);
  db::record_act(tx.db, tx.wall_now, caller.id, {.what = act::SeasonChanged{season}});
}

api::Season create_season(const Context& context, const Caller& caller, Transaction& tx,
                          const api::CreateSeasonRequest& request) {
  const std::string name = required_line(request.name, tr("Name"), limits::kName);
  api::Season season{db::create_season(tx.db, name), name, request.rules};
  db::record_act(tx.db, tx.wall_now, caller.id, {.what = act::SeasonCreated{season.season_id}});
  if (season.rules != api::SeasonRules()) store_season(caller, tx, season);
  tell_of_seasons(context, tx);
  return season;
}

api::Season update_season(const Context& context, const Caller& caller, Transaction& tx,
                          const api::UpdateSeasonRequest& request) {
  api::Season season = listed_season(tx.db, request.season_id);
  if (request.name) season.name = required_line(*request.name, tr("Name"), limits::kName);
  if (request.rules) season.rules = *request.rules;
  store_season(caller, tx, season);
  tell_of_seasons(context, tx);
  return season;
}

api::Done remove_season(const Context& context, const Caller& caller, Transaction& tx,
                        const api::RemoveSeasonRequest& request) {
  const api::Season season = db::season(tx.db, request.season_id);
  if (db::is_season_removed(tx.db, season.season_id) != request.bring_back) return {};
  db::set_season_removed(tx.db, season, !request.bring_back);
  if (request.bring_back) {
    db::record_act(tx.db, tx.wall_now, caller.id, {.what = act::SeasonChanged{season}});
  } else {
    db::record_act(tx.db, tx.wall_now, caller.id, {.what = act::SeasonRemoved{season.season_id}});
  }
  tell_of_seasons(context, tx);
  return {};
}

api::ListSeasonsResponse list_seasons(const Caller& caller, Snapshot& snapshot,
                                      const api::ListSeasonsRequest& request) {
  if (request.removed && !caller.is_arbiter())
    throw Error(Cause::Forbidden, tr("Only an arbiter can list the removed seasons."));
  return {db::seasons(snapshot.db, request.removed)};
}

tournament::SeasonRules counting_rules(const api::SeasonRules& rules) {
  tournament::SeasonRules counting{rules.best_events, rules.least_events};
  for (const double points : rules.rank_points)
    counting.rank_points.push_back(tournament::Points::from_double(points));
  return counting;
}

api::SeasonRow season_row(const tournament::SeasonStanding& standing, const api::Person& person,
                          const api::SeasonStandings& season) {
  api::SeasonRow row{.rank = standing.rank,
                     .person = person,
                     .points = {standing.points.to_double()},
                     .events = standing.events};
  for (std::size_t index = 0; index < standing.results.size(); ++index) {
    const std::optional<tournament::SeasonResult>& result = standing.results[index];
    if (!result) continue;
    row.points.parts.push_back({.label = season.championship_names[index],
                                .value = result->points.to_double(),
                                .dropped = result->dropped});
    row.championship_ids.push_back(season.championship_ids[index]);
  }
  return row;
}

api::SeasonStandings get_season_standings(const Caller& /*caller*/, Snapshot& snapshot,
                                          const api::GetSeasonStandingsRequest& request) {
  return season_standings(snapshot.db, listed_season(snapshot.db, request.season_id),
                          db::championships_of_season(snapshot.db, request.season_id));
}

}  // namespace

api::SeasonStandings season_standings(db::Connection& db, const api::Season& season,
                                      const std::vector<ChampionshipId>& championships) {
  api::SeasonStandings table{.season = season, .championship_ids = championships};
  std::vector<tournament::Championship> played;
  std::unordered_map<AccountId, api::Person> people;
  for (const ChampionshipId id : table.championship_ids) {
    const auto record = ChampionshipRecord::load(db, id);
    table.championship_names.push_back(record.settings.name);
    if (record.state() != api::ChampionshipState::Finished)
      table.unfinished_championship_ids.push_back(id);
    played.push_back(to_tournament(record));
    for (const api::Entry& entry : record.entries) people[entry.person.account_id] = entry.person;
  }
  for (const tournament::SeasonStanding& standing :
       tournament::season_standings(played, counting_rules(table.season.rules)))
    table.rows.push_back(season_row(standing, people.at(standing.player), table));
  std::ranges::stable_sort(table.rows, NameOrder(), [](const api::SeasonRow& row) {
    return std::string_view(row.person.name);
  });
  std::ranges::stable_sort(table.rows, std::greater(), [](const api::SeasonRow& row) {
    return std::pair(row.rank != 0, row.points.value);
  });
  return table;
}

void serve_seasons(const Context& context) {
  namespace rpc = api::rpc;
  Router& router = context.router;
  router.write<rpc::CreateSeason>(Access::Arbiter, std::bind_front(create_season, context));
  router.write<rpc::UpdateSeason>(Access::Arbiter, std::bind_front(update_season, context));
  router.write<rpc::RemoveSeason>(Access::Arbiter, std::bind_front(remove_season, context));
  router.read<rpc::ListSeasons>(Access::Member, list_seasons);
  router.read<rpc::GetSeasonStandings>(Access::Member, get_season_standings);
}

}  // namespace sakkok::server
