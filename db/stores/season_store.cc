#include "db/stores/season_store.h"

#include "base/translate.h"

namespace sakkok::db {
namespace {

api::Season read_season(const Row& row) {
  return {.season_id = row.get<SeasonId>("id"),
          .name = row.text("name"),
          .rules = api::from_json<api::SeasonRules>(row.text("rules"))};
}

void require_free_season_name(Connection& db, std::string_view name, SeasonId owner) {
  const auto holder =
      db.value<SeasonId>("SELECT id FROM seasons WHERE name = $1 AND NOT removed", name);
  if (holder != SeasonId{} && holder != owner)
    throw Error(Cause::Duplicate, tr("There is already a season named {}.", name));
}

}  // namespace

std::vector<api::Season> seasons(Connection& db, bool removed) {
  return db.list(read_season, "SELECT * FROM seasons WHERE removed = $1 ORDER BY id DESC", removed);
}

api::Season season(Connection& db, SeasonId id) {
  const auto found = db.list(read_season, "SELECT * FROM seasons WHERE id = $1", id);
  if (found.empty()) throw Error(Cause::NotFound, tr("There is no season number {}.", raw(id)));
  return found.front();
}

bool is_season_removed(Connection& db, SeasonId id) {
  return db.value<bool>("SELECT removed FROM seasons WHERE id = $1", id);
}

std::vector<ChampionshipId> championships_of_season(Connection& db, SeasonId id) {
  return db.column<ChampionshipId>(
      "SELECT id FROM championships WHERE season_id = $1 AND NOT removed ORDER BY id", id);
}

SeasonId create_season(Connection& db, std::string_view name) {
  require_free_season_name(db, name, {});
  return db.value<SeasonId>("INSERT INTO seasons (name) VALUES ($1) RETURNING id", name);
}

void update_season(Connection& db, const api::Season& season) {
  require_free_season_name(db, season.name, season.season_id);
  db.run("UPDATE seasons SET name = $2, rules = $3 WHERE id = $1", season.season_id, season.name,
         api::to_json(season.rules));
}

void set_season_removed(Connection& db, const api::Season& season, bool removed) {
  if (!removed) require_free_season_name(db, season.name, season.season_id);
  db.run("UPDATE seasons SET removed = $2 WHERE id = $1", season.season_id, removed);
}

}  // namespace sakkok::db
