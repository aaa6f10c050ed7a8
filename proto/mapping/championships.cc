#include "proto/mapping/championships.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "proto/mapping/enum_twins.h"

namespace sakkok {
namespace {

using tournament::Points;

template <typename Value>
Value known(const std::optional<Value>& twin) {
  if (twin) return *twin;
  throw Error(Cause::BadInput,
              tr("The format, the finals or a tie-break is not one that this server knows."));
}

// With partners a draw shares the points of a win and a loss, so the engine needs only those two.
tournament::Scoring scoring_of(const api::Scoring& scoring, Variant variant) {
  tournament::Scoring result{.requested_bye = Points::from_double(scoring.requested_bye),
                             .late_entry = Points::from_double(scoring.missed_round)};
  const std::vector<double> places =
      has_partners(variant) ? std::vector{scoring.places.front(), scoring.places.back()}
                            : scoring.places;
  std::ranges::transform(places, result.places.begin(), Points::from_double);
  if (scoring.forced_bye) result.forced_bye = Points::from_double(*scoring.forced_bye);
  return result;
}

}  // namespace

tournament::Settings from_api(const api::ChampionshipSettings& settings) {
  tournament::Settings result{.variant = settings.game.variant,
                              .format = from_api(settings.format),
                              .rounds = settings.rounds,
                              .playoffs = known(twins::finals(settings.finals)),
                              .seed = static_cast<std::uint64_t>(settings.seed),
                              .computers_fill_seats = settings.filler_level > 0,
                              .scoring = scoring_of(settings.scoring, settings.game.variant)};
  for (const api::TieBreak tie_break : settings.tie_breaks)
    result.tie_breaks.push_back(known(twins::tie_break(tie_break)));
  return result;
}

tournament::Format from_api(api::Format format) { return known(twins::format(format)); }

tournament::Stage from_api(api::Stage stage) { return known(twins::stage(stage)); }

api::Stage to_api(tournament::Stage stage) {
  return value_giving<api::Stage, twins::stage>(stage).value();
}

api::TieBreak to_api(tournament::TieBreak tie_break) {
  return value_giving<api::TieBreak, twins::tie_break>(tie_break).value();
}

}  // namespace sakkok
