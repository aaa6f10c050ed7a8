#pragma once

#include "api/disputes.h"
#include "db/postgres/connection.h"
#include "db/stores/act_store.h"

// Disputes and their steps, which only grow.
namespace sakkok::db {

enum class StepKind { Opened, Stated, Taken, GivenBack, Unanswered, Withdrawn, Decided, Appealed };

template <>
struct Labels<StepKind> {
  static constexpr Label of(StepKind value) {
    using enum StepKind;
    switch (value) {
      case Opened: return "opened";
      case Stated: return "stated";
      case Taken: return "taken";
      case GivenBack: return "given back";
      case Unanswered: return "unanswered";
      case Withdrawn: return "withdrawn";
      case Decided: return "decided";
      case Appealed: return "appealed";
    }
    return std::nullopt;
  }
};

struct DisputeStep {
  StepKind kind{};
  AccountId actor{};
  Instant at;
  WallTime time;
  std::string words;
  // These three belong to a decision.
  std::optional<std::string> decision;  // api::Decision, as JSON
  int event_number = 0;
  GameId replay{};
  // Set if the actor has since been merged into another member.
  AccountId kept_actor{};

  AccountId member() const { return kept_actor == AccountId{} ? actor : kept_actor; }
};

struct StoredDispute {
  DisputeId id{};
  GameId game{};
  api::DisputeKind kind{};
  int move_number = 0;
  bool stopped_clocks = false;
  std::vector<DisputeStep> steps;
};

// Without steps.
DisputeId create_dispute(Connection& db, const StoredDispute& dispute);
// Appends it to `dispute` too, and records its act.
void add_step(Connection& db, StoredDispute& dispute, ChampionshipId championship,
              const DisputeStep& step);
// The act that vouches for a step. It holds the step's hash, and none of its words.
Act act_of_step(const StoredDispute& dispute, std::size_t index, ChampionshipId championship);

// Throws an Error when there is none.
StoredDispute stored_dispute(Connection& db, DisputeId id);

struct DisputeQuery {
  // Only those of games that he played in, or of championships to which he is appointed.
  AccountId visible_to{};
  ChampionshipId championship{};
  GameId game{};
  bool undecided = false;
};
// The oldest first.
std::vector<DisputeId> find_disputes(Connection& db, const DisputeQuery& query);
std::vector<StoredDispute> stored_disputes(Connection& db, const DisputeQuery& query);

// Those of the championship that had a decision at one of these times.
std::vector<StoredDispute> disputes_decided_at(Connection& db, ChampionshipId championship,
                                               const std::vector<WallTime>& times);

// An arbiter or administrator whose account is in use.
struct Official {
  AccountId account{};
  bool is_administrator = false;
  bool is_appointed = false;
  bool is_chief = false;
};
std::vector<Official> officials(Connection& db, ChampionshipId championship);

Instant last_event_instant(Connection& db, GameId game);

}  // namespace sakkok::db
