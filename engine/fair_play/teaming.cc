#include "engine/fair_play/teaming.h"

namespace sakkok::fair_play {

UsualRates usual_rates(Variant) { return {}; }

double teaming_weight(Variant, const Dealings&, const Dealings&) { return 0; }

}  // namespace sakkok::fair_play
