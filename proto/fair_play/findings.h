#pragma once

#include "api/fair_play.h"
#include "engine/fair_play/evidence.h"
#include "engine/game/game.h"

// The engine's evidence on fair play, which knows seats, as the API gives it, by members.
namespace sakkok {

fair_play::Evidence gather_evidence(const Game& game);

// The server's own computer players are left out.
api::FairPlayFindings findings_of(const api::GameSummary& game,
                                  const fair_play::Evidence& evidence);

api::FairPlayFindings add_up(const std::vector<api::FairPlayFindings>& parts);

}  // namespace sakkok
