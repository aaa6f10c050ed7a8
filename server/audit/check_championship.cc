#include <algorithm>

#include "base/translate.h"
#include "engine/tournament/points.h"
#include "server/audit/checks.h"
#include "server/audit/merges.h"
#include "server/championships/prepared_round.h"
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
    check_removal();
    check_seatings();
    check_moved_tables();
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

  void check_removal() {
    if (record_.removed == chain_.removed) return;
    note(
        chain_.removed
            ? tr("{} is listed, although the chain records its removal.", record_.settings.name)
            : tr("{} is removed, although the chain does not record that.", record_.settings.name));
  }

  // There are no standings to compare once the seatings differ.
  void check_seatings() const {
    const auto differs = [&](int number) {
      const db::StoredRound* round = record_.find_round(number);
      return Difference(tr("The tables or byes of round {0} of {1} are not what the chain records.",
                           round == nullptr ? number : round->shown_number, record_.settings.name));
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

  void check_moved_tables() {
    for (const auto& [number, moves] : chain_.moved_tables) {
      const db::StoredRound* round = record_.find_round(number);
      if (round == nullptr) continue;
      for (const db::DrawnTable& table : round->tables) {
        const auto move = moves.find(table.number);
        if (move == moves.end() || table.over_the_board == move->second) continue;
        note(tr(
            "Whether table {0} of round {1} of {2} is a wooden one is not what the chain records.",
            table.number, round->shown_number, record_.settings.name));
      }
    }
  }

  void restore_results(db::StoredRound& round) {
    const bool is_annulled = chain_.annulled.contains(round.number);
    if (is_annulled != (round.state == api::RoundState::Annulled)) {
      note(tr("Whether round {0} of {1} is annulled is not what the chain records.",
              round.shown_number, record_.settings.name));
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

Chain::OfChampionship with_kept_members(const Chain& chain, Chain::OfChampionship vouched) {
  for (act::Seating& seating : vouched.started) seating = after_merges(chain, seating);
  for (api::Deduction& deduction : vouched.deductions)
    deduction.person.account_id = kept_member(chain, deduction.person.account_id);
  return vouched;
}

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
  const Chain::OfChampionship recorded = with_kept_members(chain, vouched->second);
  const Rebuilder rebuilt(recorded, replays, stored);
  const std::string& cause = rebuilt.first_change();
  const std::string effect =
      first_difference(standings_of(stored, tournament::Detail::None),
                       standings_of(rebuilt.record(), tournament::Detail::None));
  if (cause.empty() && effect.empty()) return;
  throw Difference(cause + (cause.empty() || effect.empty() ? "" : " ") + effect);
}

}  // namespace sakkok::server
