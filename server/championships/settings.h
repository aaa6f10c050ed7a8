#pragma once

#include "server/championships/record.h"

namespace sakkok::server {

// Tidied, with the defaults filled in. Throws an Error that names what cannot be played.
api::ChampionshipSettings checked_settings(
    db::Connection& db, api::ChampionshipSettings settings,
    const std::optional<api::ChampionshipSettings>& stored = std::nullopt);

// The same for an update. It keeps what the update leaves as it is, and refuses what the rounds
// that are drawn already rule out.
api::ChampionshipSettings checked_update(db::Connection& db, ChampionshipId id,
                                         api::ChampionshipSettings update);

}  // namespace sakkok::server
