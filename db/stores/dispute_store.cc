#include "db/stores/dispute_store.h"

#include "base/crypto/crypto.h"
#include "base/translate.h"
#include "db/stores/account_store.h"

namespace sakkok::db {

template <>
struct Labels<api::DisputeKind> {
  static constexpr Label of(api::DisputeKind value) {
    using enum api::DisputeKind;
    switch (value) {
      case Call: return "call";
      case Protest: return "protest";
      case Unspecified: break;
    }
    return std::nullopt;
  }
};

namespace {

StoredDispute read_dispute(const Row& row) {
  return {.id = row.get<DisputeId>("id"),
          .game = row.get<GameId>("game_id"),
          .kind = row.get<api::DisputeKind>("kind"),
          .move_number = row.get<int>("move_number"),
          .stopped_clocks = row.get<bool>("stopped_clocks")};
}

DisputeStep read_step(const Row& row) {
  return {.kind = row.get<StepKind>("step"),
          .actor = row.get<AccountId>("actor_id"),
          .at = row.get<Instant>("play_time"),
          .time = row.get<WallTime>("made_at"),
          .words = row.text("words"),
          .decision = row.get<Value>("decision"),
          .event_number = row.get<int>("event_number"),
          .replay = row.get<GameId>("replay_game_id"),
          .kept_actor = row.get<AccountId>("merged_into")};
}

Official read_official(const Row& row) {
  return {.account = row.get<AccountId>("id"),
          .is_administrator = row.get<api::Role>("role") == api::Role::Administrator,
          .is_appointed = row.get<bool>("appointed"),
          .is_chief = row.get<bool>("chief")};
}

act::Any act_of_kind(StepKind kind, const act::DisputeStep& step) {
  switch (kind) {
    case StepKind::Opened: return act::DisputeOpened{step};
    case StepKind::Stated: return act::DisputeStated{step};
    case StepKind::Taken: return act::DisputeTaken{step};
    case StepKind::GivenBack: return act::DisputeGivenBack{step};
    case StepKind::Unanswered: return act::DisputeUnanswered{step};
    case StepKind::Withdrawn: return act::DisputeWithdrawn{step};
    case StepKind::Decided: return act::DisputeDecided{step};
    case StepKind::Appealed: break;
  }
  return act::DisputeAppealed{step};
}

}  // namespace

DisputeId create_dispute(Connection& db, const StoredDispute& dispute) {
  return db.value<DisputeId>(
      R"(INSERT INTO disputes (game_id, kind, move_number, stopped_clocks) VALUES ($1, $2, $3, $4)
         RETURNING id)",
      dispute.game, dispute.kind, dispute.move_number, dispute.stopped_clocks);
}

void add_step(Connection& db, StoredDispute& dispute, ChampionshipId championship,
              const DisputeStep& step) {
  dispute.steps.push_back(step);
  db.run(
      R"(INSERT INTO dispute_steps (dispute_id, number, step, actor_id, play_time, made_at, words,
                                       decision, event_number, replay_game_id)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, nullif($9, 0), $10))",
      dispute.id, dispute.steps.size(), step.kind, step.actor, step.at, step.time, step.words,
      step.decision, step.event_number, step.replay);
  record_act(db, step.time, step.actor,
             act_of_step(dispute, dispute.steps.size() - 1, championship));
}

Act act_of_step(const StoredDispute& dispute, std::size_t index, ChampionshipId championship) {
  const DisputeStep& step = dispute.steps.at(index);
  const std::string hash = sha256_hex(fmt::format(
      "{} {} {} {} {} {} {} {} {}:{} {}", to_value(dispute.kind).value_or(""), dispute.move_number,
      dispute.stopped_clocks, raw(step.actor), step.at.time_since_epoch().count(),
      step.time.time_since_epoch().count(), step.event_number, raw(step.replay), step.words.size(),
      step.words, step.decision.value_or("")));
  return {
      .what = act_of_kind(
          step.kind, {.dispute = dispute.id, .step = static_cast<int>(index) + 1, .hash = hash}),
      .championship = championship,
      .game = dispute.game};
}

StoredDispute stored_dispute(Connection& db, DisputeId id) {
  auto found = db.list(read_dispute, "SELECT * FROM disputes WHERE id = $1", id);
  if (found.empty()) throw Error(Cause::NotFound, tr("There is no dispute {}.", raw(id)));
  found.front().steps = db.list(read_step, R"(SELECT dispute_steps.*, merged_into
                 FROM dispute_steps LEFT JOIN accounts ON accounts.id = actor_id
                 WHERE dispute_id = $1 ORDER BY number)",
                                id);
  return std::move(found.front());
}

std::vector<DisputeId> find_disputes(Connection& db, const DisputeQuery& query) {
  return db.column<DisputeId>(
      R"(SELECT disputes.id FROM disputes JOIN games ON games.id = game_id
         WHERE ($1::bigint IS NULL
                OR EXISTS (SELECT FROM game_seats AS seat
                           WHERE seat.game_id = games.id AND $1 IN (account_id, substitute_id))
                OR championship_id IN (SELECT championship_id FROM arbiters
                                       JOIN accounts ON accounts.id = account_id
                                       WHERE account_id = $1 AND role <> 'player'))
           AND ($2::bigint IS NULL OR championship_id = $2)
           AND ($3::bigint IS NULL OR game_id = $3)
           AND ($2 IS NOT NULL OR $3 IS NOT NULL OR
                coalesce(championship_id, 0) NOT IN (SELECT id FROM championships WHERE removed))
           AND (NOT $4 OR disputes.id IN (SELECT id FROM undecided_disputes))
         ORDER BY disputes.id)",
      query.visible_to, query.championship, query.game, query.undecided);
}

std::vector<StoredDispute> stored_disputes(Connection& db, const DisputeQuery& query) {
  std::vector<StoredDispute> disputes;
  for (const DisputeId id : find_disputes(db, query)) disputes.push_back(stored_dispute(db, id));
  return disputes;
}

std::vector<StoredDispute> disputes_decided_at(Connection& db, ChampionshipId championship,
                                               const std::vector<WallTime>& times) {
  return column_of(db.column<DisputeId>(
                       R"(SELECT DISTINCT dispute_id FROM dispute_steps
                          JOIN disputes ON disputes.id = dispute_id JOIN games ON games.id = game_id
                          WHERE step = 'decided' AND made_at = ANY($2) AND championship_id = $1)",
                       championship, times),
                   [&](DisputeId id) { return stored_dispute(db, id); });
}

std::vector<Official> officials(Connection& db, ChampionshipId championship) {
  return db.list(read_official,
                 R"(SELECT id, role, account_id IS NOT NULL AS appointed, chief
         FROM accounts LEFT JOIN arbiters ON account_id = id AND championship_id = $1
         WHERE role <> 'player' AND NOT disabled)",
                 championship);
}

Instant last_event_instant(Connection& db, GameId game) {
  return db.value<Instant>(
      "SELECT play_time FROM game_events WHERE game_id = $1 ORDER BY number DESC LIMIT 1", game);
}

}  // namespace sakkok::db
