#include "client/core/views/table_record.h"

#include "base/unicode/time_zone.h"
#include "documents/captions.h"

namespace sakkok::client {

GameRecord record_of(const TableState& table, std::string_view time_zone) {
  const api::GameSummary& summary = table.summary();
  GameRecord record{.game = table.game(),
                    .tags = {{"Date", format_date(summary.start_time, time_zone)}}};
  for (const api::Seat& seat : summary.seats) record.names[seat.army] = person_caption(seat.person);
  if (summary.championship_id == ChampionshipId{}) return record;
  record.tags.insert(
      {{"Event", summary.championship_name},
       {"Round", std::to_string(summary.shown_round != 0 ? summary.shown_round : summary.round)},
       {"Table", std::to_string(summary.table)}});
  return record;
}

}  // namespace sakkok::client
