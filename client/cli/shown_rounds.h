#pragma once

#include "api/championships.h"
#include "client/cli/context.h"

// People name a round by its shown number, and requests by its serial one. Each gives 0 if the
// parameter was left out.
namespace sakkok::cli {

constexpr Parameter kAfter{"[--after ROUND]", "As they stood after that round"};

// The round of --after. Throws an Error unless it counts.
int after_round(Context& context, ChampionshipId id);
// The latest round that was drawn under the number ROUND. Throws an Error when there is none.
int drawn_round(const Context& context, const api::Championship& championship);

}  // namespace sakkok::cli
