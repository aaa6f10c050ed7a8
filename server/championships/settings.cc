#include "server/championships/settings.h"

#include <algorithm>
#include <cmath>

#include "base/crypto/crypto.h"
#include "db/stores/championship_store.h"
#include "db/stores/season_store.h"
#include "proto/mapping/championships.h"
#include "proto/settings/settings.h"
#include "server/championships/prize_rules.h"
#include "server/games/live_games.h"

namespace sakkok::server {
namespace {

void fill_and_check_scoring(api::Scoring& scoring, Variant variant) {
  std::vector<double>& places = scoring.places;
  if (places.empty()) places = setting::usual_points(variant);
  if (!has_partners(variant)) {
    if (places.size() != 4)
      throw Error(Cause::BadInput, tr("Give points for each of the four places."));
    return;
  }
  if (places.size() == 2) places.insert(places.begin() + 1, (places[0] + places[1]) / 2);
  constexpr double kRounding = 0.001;
  if (places.size() != 3 || std::abs(places[0] + places[2] - 2 * places[1]) > kRounding) {
    throw Error(Cause::BadInput, tr("Give points for a win, a draw and a loss. A draw shares the "
                                    "other two, so it is worth their average."));
  }
}

}  // namespace

api::ChampionshipSettings checked_settings(db::Connection& db, api::ChampionshipSettings settings,
                                           const std::optional<api::ChampionshipSettings>& stored) {
  setting::check(settings, stored);
  if (settings.name.empty())
    throw Error(Cause::BadInput, tr("{}: this must not be empty.", tr("Name")));
  check_playable(settings.game);
  if (settings.prizes) check_prizes(*settings.prizes);
  fill_and_check_scoring(settings.scoring, settings.game.variant);
  if (settings.tie_breaks.empty()) settings.tie_breaks = setting::usual_tie_breaks();
  // Short enough to be noted down and typed in again.
  constexpr std::uint32_t kSeeds = 999'999;
  if (settings.seed == 0) settings.seed = 1 + random_below(kSeeds);
  if (settings.season_id != SeasonId{}) db::season(db, settings.season_id);
  tournament::check_settings(from_api(settings));
  return settings;
}

api::ChampionshipSettings checked_update(db::Connection& db, ChampionshipId id,
                                         api::ChampionshipSettings update) {
  const api::ChampionshipSettings old = db::championship_settings(db, id);
  setting::keep_unsent(update, old);
  if (update.seed == 0) update.seed = old.seed;
  api::ChampionshipSettings settings = checked_settings(db, std::move(update), old);

  const std::vector<db::RoundHeader> rounds = db::round_headers(db, id);
  const auto drawn = [&](api::Stage stage) {
    return std::ranges::count_if(rounds, [&](const db::RoundHeader& round) {
      return round.stage == stage && round.state != api::RoundState::Annulled;
    });
  };
  if (!rounds.empty() && (settings.game.variant != old.game.variant ||
                          settings.format != old.format || settings.seed != old.seed)) {
    throw Error(Cause::WrongState,
                tr("The game, the format and the seed cannot change once a round is drawn."));
  }
  if (settings.rounds < drawn(api::Stage::Main)) {
    throw Error(Cause::WrongState,
                tr("{} rounds are drawn already. Discard or annul one to have fewer.",
                   drawn(api::Stage::Main)));
  }
  if (drawn(api::Stage::SemiFinal) + drawn(api::Stage::Final) > 0 &&
      (settings.rounds != old.rounds || settings.finals != old.finals)) {
    throw Error(Cause::WrongState,
                tr("The rounds and the finals cannot change once the finals are drawn."));
  }
  return settings;
}

}  // namespace sakkok::server
