#include <algorithm>

#include "base/translate.h"
#include "engine/tournament/points.h"
#include "server/audit/checks.h"
#include "server/championships/seating.h"
#include "server/championships/standings.h"

namespace sakkok::server {
namespace {

// Puts what the chain and the replays say in the place of what is stored, and notes the first thing
// that this changes.
class Rebuilder {
 public:
  Rebuilder(const Chain::OfChampionship& chain, const Replays& replays, ChampionshipRecord stored)
      : chain_(chain), replays_(replays), record_(std::move(stored)) {
    restore_settings();
    check_seatings();
    for (db::StoredRound& round : record_.rounds) restore_results(round);
    restore_deductions();
  }

  const ChampionshipRecord& record() const { return record_; }
  const std::string& first_change() const { return first_change_; }

 private:
  void note(const std::string& change) {
    if (first_change_.empty()) first_change_ = change;
  }

  void restore_settings() {
    const auto& [act_number, settings] = chain_.settings.value();
    if (settings == record_.settings) return;
    note(tr("The settings of {0} are not those of act {1}.", settings.name, act_number));
    record_.settings = settings;
  }

  // There are no standings to compare once the seatings differ.
  void check_seatings() const {
    const auto differs = [&](std::int64_t round) {
      return Difference(tr("The tables or byes of round {0} of {1} are not what the chain records.",
                           round, record_.settings.name));
    };
    for (const act::Seating& started : chain_.started) {
      const db::StoredRound* round = record_.find_round(started.round);
      if (round == nullptr || round->is_in_preparation() || seating_act(*round) != started)
        throw differs(started.round);
    }
    for (const db::StoredRound& round : record_.rounds) {
      if (!round.is_in_preparation() &&
          std::ranges::count(chain_.started, round.number, &act::Seating::round) == 0)
        throw differs(round.number);
    }
  }

  void restore_results(db::StoredRound& round) {
    const bool is_annulled = chain_.annulled.contains(round.number);
    if (is_annulled != (round.state == api::RoundState::Annulled)) {
      note(tr("Whether round {0} of {1} is annulled is not what the chain records.", round.number,
              record_.settings.name));
      round.state = is_annulled ? api::RoundState::Annulled : api::RoundState::Finished;
    }
    for (db::DrawnTable& table : round.tables) {
      if (table.game == GameId{}) continue;
      const Replay& replay = replays_.at(table.game);
      note(replay.stale_outcome);
      table.phase = replay.outcome.phase;
      table.results = replay.outcome.results;
    }
  }

  void restore_deductions() {
    const std::vector<api::Deduction>& recorded = chain_.deductions;
    const auto facts = [](const api::Deduction& deduction) {
      return std::tie(deduction.person.account_id, deduction.points, deduction.reason,
                      deduction.arbiter.account_id, deduction.made_time);
    };
    const auto [stored, wanted] =
        std::ranges::mismatch(record_.deductions, recorded, {}, facts, facts);
    if (stored == record_.deductions.end() && wanted == recorded.end()) return;
    note(tr("Deduction {0} of {1} is not what the chain records.", wanted - recorded.begin() + 1,
            record_.settings.name));
    record_.deductions = recorded;
  }

  const Chain::OfChampionship& chain_;
  const Replays& replays_;
  ChampionshipRecord record_;
  std::string first_change_;
};

// Empty if they agree.
std::string first_difference(const api::Standings& served, const api::Standings& recomputed) {
  const auto points = [](const api::StandingsRow& row) {
    return tournament::Points::from_double(row.points.value).to_string();
  };
  std::map<AccountId, const api::StandingsRow*> served_rows;
  for (const api::StandingsRow& row : served.rows) served_rows[row.person.account_id] = &row;
  for (const api::StandingsRow& due : recomputed.rows) {
    const api::StandingsRow* shown = served_rows.at(due.person.account_id);
    if (shown->rank != due.rank || points(*shown) != points(due)) {
      return tr("The standings show {0} at rank {1} with {2} points, instead of rank {3} with {4}.",
                due.person.name, shown->rank, points(*shown), due.rank, points(due));
    }
  }
  return {};
}

}  // namespace

void check_championship(db::Connection& db, const Chain& chain, const Replays& replays,
                        ChampionshipId id) {
  const auto vouched = chain.championships.find(id);
  if (vouched == chain.championships.end() || !vouched->second.settings)
    throw Difference(tr("Championship {} is not in the chain.", raw(id)));
  const auto stored = ChampionshipRecord::load(db, id);
  const Rebuilder rebuilt(vouched->second, replays, stored);
  const std::string& cause = rebuilt.first_change();
  const std::string effect =
      first_difference(standings_of(stored, tournament::Detail::None),
                       standings_of(rebuilt.record(), tournament::Detail::None));
  if (cause.empty() && effect.empty()) return;
  throw Difference(cause + (cause.empty() || effect.empty() ? "" : " ") + effect);
}

}  // namespace sakkok::server
