#pragma once

#include "server/championships/record.h"
#include "server/rpc/caller.h"

// A championship's part of the API's answers. They grow with it, so the writer makes none of them.
namespace sakkok::server {

// Less its draft, or for those who direct it with the draft's warnings.
api::Championship championship_view(db::Connection& db, const Caller& caller, ChampionshipId id);
// With none of its lists.
api::Championship outline_view(const ChampionshipOutline& championship);

// A round as its directors see it, with its warnings.
api::Round draft_view(const ChampionshipRecord& record, const db::StoredRound& round);
// A round as every member sees it. With a table's number, it has that table alone.
api::Round round_view(db::Connection& db, ChampionshipId id, int number,
                      std::optional<int> table = std::nullopt);

}  // namespace sakkok::server
