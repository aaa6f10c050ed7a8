#pragma once

#include "api/championships.h"
#include "engine/tournament/championship.h"

// Between the API's championships and those of engine/tournament. from_api() throws an Error at a
// value that the API does not have.
namespace sakkok {

// Their points must be filled in.
tournament::Settings from_api(const api::ChampionshipSettings& settings);

tournament::Format from_api(api::Format format);
tournament::Stage from_api(api::Stage stage);
api::Stage to_api(tournament::Stage stage);
api::TieBreak to_api(tournament::TieBreak tie_break);

}  // namespace sakkok
