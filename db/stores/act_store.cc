#include "db/stores/act_store.h"

#include <fmt/core.h>

#include "base/crypto/crypto.h"

namespace sakkok::db {
namespace {

RecordedAct read_act(const Row& row) {
  return {.number = row.get<std::int64_t>("number"),
          .time = row.get<WallTime>("made_at"),
          .actor = row.get<AccountId>("actor_id"),
          .text = {.kind = row.text("kind"), .details = row.text("details")},
          .championship = row.get<ChampionshipId>("championship_id"),
          .game = row.get<GameId>("game_id"),
          .subject = row.get<AccountId>("subject_id"),
          .reason = row.text("reason"),
          .hash = row.text("hash")};
}

}  // namespace

void record_act(Connection& db, WallTime time, AccountId actor, const Act& act) {
  record_acts(db, time, actor, {act});
}

void record_acts(Connection& db, WallTime time, AccountId actor, const std::vector<Act>& acts) {
  auto [number, hash] = db.row<std::int64_t, std::string>(
                              "SELECT number, hash FROM acts ORDER BY number DESC LIMIT 1")
                            .value_or(std::tuple(0, kChainStart));
  std::vector<RecordedAct> all;
  for (const Act& act : acts) {
    RecordedAct& recorded = all.emplace_back(RecordedAct{.number = ++number,
                                                         .time = time,
                                                         .actor = actor,
                                                         .text = act::to_text(act.what),
                                                         .championship = act.championship,
                                                         .game = act.game,
                                                         .subject = act.subject,
                                                         .reason = act.reason});
    hash = recorded.hash = act_hash(hash, recorded);
  }
  db.run(R"(INSERT INTO acts (made_at, actor_id, number, kind, details, championship_id, game_id,
                              subject_id, reason, hash)
            SELECT $1, $2, * FROM unnest($3::bigint[], $4::text[], $5::text[], $6::bigint[],
                                         $7::bigint[], $8::bigint[], $9::text[], $10::text[]))",
         time, actor, column_of(all, &RecordedAct::number),
         column_of(all, [](const RecordedAct& act) { return act.text.kind; }),
         column_of(all, [](const RecordedAct& act) { return act.text.details; }),
         column_of(all, &RecordedAct::championship), column_of(all, &RecordedAct::game),
         column_of(all, &RecordedAct::subject), column_of(all, &RecordedAct::reason),
         column_of(all, &RecordedAct::hash));
}

// The lengths keep text from sliding between two fields unnoticed.
std::string act_hash(std::string_view previous_hash, const RecordedAct& recorded) {
  const act::Text& text = recorded.text;
  return sha256_hex(fmt::format(
      "{} {} {} {} {} {} {} {}:{} {}:{} {}:{}", previous_hash, recorded.number,
      recorded.time.time_since_epoch().count(), raw(recorded.actor), raw(recorded.championship),
      raw(recorded.game), raw(recorded.subject), text.kind.size(), text.kind, text.details.size(),
      text.details, recorded.reason.size(), recorded.reason));
}

std::string chain_head(Connection& db) {
  return db.value<Value>("SELECT hash FROM acts ORDER BY number DESC LIMIT 1")
      .value_or(kChainStart);
}

std::string last_act_on_ratings(Connection& db) {
  const std::vector kinds{act::ChampionshipRemoved::kKind.words,
                          act::ChampionshipBroughtBack::kKind.words,
                          act::AccountsMerged::kKind.words};
  return db
      .value<Value>(R"(SELECT hash FROM acts
                       WHERE championship_id IS NOT NULL AND game_id IS NOT NULL OR kind = ANY($1)
                       ORDER BY number DESC LIMIT 1)",
                    kinds)
      .value_or(kChainStart);
}

std::int64_t championship_version(Connection& db, ChampionshipId championship) {
  // Ordered by both columns, so that no plan walks back through other championships' acts.
  return db.value<std::int64_t>(
      R"(SELECT 2 * greatest(
           (SELECT number FROM acts WHERE championship_id BETWEEN $1 AND $1
            ORDER BY championship_id DESC, number DESC LIMIT 1),
           (SELECT max(number) FROM acts WHERE championship_id IS NULL AND game_id IS NULL))
         - (SELECT count(*) FROM round_tasks WHERE championship_id = $1 AND task = 'open'))",
      championship);
}

std::int64_t count_acts(Connection& db) {
  return db.value<std::int64_t>("SELECT count(*) FROM acts");
}

std::vector<RecordedAct> acts_after(Connection& db, std::int64_t number, int limit) {
  return db.list(read_act, "SELECT * FROM acts WHERE number > $1 ORDER BY number LIMIT $2", number,
                 limit);
}

std::vector<RecordedAct> ruling_log_acts_after(Connection& db, ChampionshipId championship,
                                               std::int64_t number, int limit) {
  std::vector<std::string_view> kinds;
  for (const act::Kind& kind : act::all_kinds()) {
    if (kind.in_ruling_log == act::InRulingLog::Yes) kinds.push_back(kind.words);
  }
  return db.list(read_act,
                 R"(SELECT * FROM acts
                    WHERE championship_id = $1 AND number > $2 AND kind = ANY($4)
                      AND NOT (kind = $5 AND reason = '')
                    ORDER BY number LIMIT $3)",
                 championship, number, limit, kinds, act::RulingMade::kKind.words);
}

std::vector<RecordedAct> acts_before(Connection& db, ChampionshipId championship,
                                     std::int64_t number, int limit) {
  return db.list(
      read_act,
      R"(SELECT * FROM acts WHERE number < $2 AND ($1::bigint IS NULL OR championship_id = $1)
                    ORDER BY number DESC LIMIT $3)",
      championship, number, limit);
}

}  // namespace sakkok::db
