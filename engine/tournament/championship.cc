#include "engine/tournament/championship.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/translate.h"

namespace sakkok::tournament {
namespace {

void check_scoring(const Scoring& scoring, int sides) {
  std::vector<Points> all(scoring.places.begin(), scoring.places.begin() + sides);
  if (!std::is_sorted(all.rbegin(), all.rend())) {
    throw Error(Cause::BadInput,
                tr("A better place cannot be worth fewer points than a worse one."));
  }
  all.insert(all.end(),
             {scoring.forced_bye.value_or(Points()), scoring.requested_bye, scoring.late_entry});
  const auto [least, most] = std::ranges::minmax(all);
  if (least < Points::whole(-kMaxPoints) || most > Points::whole(kMaxPoints)) {
    throw Error(Cause::BadInput, tr("Points must be between -{0} and {0}.", kMaxPoints));
  }
}

}  // namespace

Scoring default_scoring(Variant variant) {
  if (has_partners(variant)) return {.places = {Points::whole(2)}};
  return {.places = {Points::whole(4), Points::whole(2), Points::whole(1), Points()}};
}

std::vector<TieBreak> default_tie_breaks() {
  return {TieBreak::Wins, TieBreak::HeadToHead, TieBreak::BuchholzCut, TieBreak::Buchholz,
          TieBreak::Kings};
}

int sides_per_table(Variant variant) { return has_partners(variant) ? 2 : 4; }

void check_settings(const Settings& settings) {
  if (has_fixed_pairs(settings.format) && !has_partners(settings.variant)) {
    throw Error(Cause::BadInput, tr("Fixed pairs can only play DUAL or PAIR."));
  }
  if (settings.rounds < 1 || settings.rounds > kMaxRounds) {
    throw Error(Cause::BadInput, tr("A championship has 1 to {} rounds.", kMaxRounds));
  }
  if (std::set(settings.tie_breaks.begin(), settings.tie_breaks.end()).size() <
      settings.tie_breaks.size()) {
    throw Error(Cause::BadInput, tr("A tie-break is listed twice."));
  }
  check_scoring(settings.scoring, sides_per_table(settings.variant));
}

}  // namespace sakkok::tournament
