#include "server/championships/prepared_round.h"

#include <fmt/format.h>

#include "db/stores/mail_store.h"

namespace sakkok::server {

PreparedRound PreparedRound::of(const ChampionshipRecord& record, db::StoredRound round) {
  const db::StoredRound* before = record.find_round(round.number);
  return {.championship = record.id,
          .version = record.version,
          .round = std::move(round),
          .tables_before = before != nullptr ? before->tables : std::vector<db::DrawnTable>()};
}

void PreparedRound::store(Transaction& tx) const {
  require_unchanged(tx.db, championship, version);
  db::save_round(tx.db, championship, round, tables_before);
  if (round.state != api::RoundState::Draft)
    db::queue_round_mails(tx.db, tx.wall_now, championship, round.number);
}

act::Seating seating_act(const db::StoredRound& round) {
  std::string places = "tables=";
  for (const db::DrawnTable& table : round.tables) {
    if (table.number > 1) places += ';';
    for (const Army army : kArmies) {
      const Occupant& drawn = table.seats[army];
      if (army != Army::Red) places += ',';
      places += drawn.is_computer() ? fmt::format("c{}", drawn.computer_level)
                                    : std::to_string(raw(drawn.account));
    }
  }
  for (const db::Bye& bye : round.byes)
    places += fmt::format(" {}={}", bye.requested ? "requested" : "bye", raw(bye.player));
  return {.round = round.number, .stage = raw(round.stage), .places = places};
}

}  // namespace sakkok::server
