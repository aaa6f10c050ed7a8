#include "server/web/personal_acts.h"

#include <algorithm>
#include <set>

#include "base/numbers.h"
#include "db/stores/act_store.h"
#include "db/stores/championship_store.h"
#include "documents/states.h"
#include "engine/game/describe.h"
#include "proto/mapping/games.h"
#include "server/championships/reported_results.h"
#include "server/championships/view.h"
#include "server/disputes/claims.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

Error unknown_form() {
  return {Cause::BadInput, tr("This form is not complete. Reload the page.")};
}

template <typename Number>
Number number_in(const HttpFields& form, std::string_view name) {
  const std::optional<Number> number = to_number<Number>(form.text(name));
  if (!number) throw unknown_form();
  return *number;
}

PerArmy<SeatResult> results_in(const HttpFields& form) {
  const std::string of_pairs = form.text("places");
  PerArmy<SeatResult> results;
  std::set<int> places;
  for (const Army army : kArmies) {
    const std::size_t seat = index_of(army);
    const std::optional<int> place =
        to_number<int>(seat < of_pairs.size() ? of_pairs.substr(seat, 1)
                                              : form.text(fmt::format("place-{}", seat)));
    if (!place) throw Error(Cause::BadInput, tr("Choose a place for each player."));
    places.insert(*place);
    results[army] = {*place, to_number<int>(form.text(fmt::format("kings-{}", seat))).value_or(0)};
  }
  if (of_pairs.empty() && places.size() < kArmies.size() && !form.contains("shared")) {
    throw Error(Cause::BadInput,
                tr("Two players have the same place. If they really share it, tick "
                   "\"Some players share a place\"."));
  }
  return results;
}

// What one player does about the game at his own wooden table.
class AtWoodenTable {
 public:
  AtWoodenTable(const PersonalActs& acts, Transaction& tx, const db::LinkHolder& holder,
                const HttpFields& form)
      : acts_(acts),
        games_(acts.championships.games),
        tx_(tx),
        holder_(holder),
        form_(form),
        settings_(db::championship_settings(tx.db, holder.championship)) {
    const int round = number_in<int>(form, "round");
    if (const int table =
            db::table_in_round(tx.db, holder.championship, round, holder.player).value_or(0))
      table_ = round_view(tx.db, holder.championship, round, table).tables.at(0);
    if (table_.game_id == GameId{} ||
        table_.game_id != GameId{number_in<std::int64_t>(form, "game")} || !table_.over_the_board ||
        !games_.game(tx, table_.game_id).seat_of(holder.player)) {
      throw Error(Cause::Forbidden, tr("This is not your game on a wooden board."));
    }
    report_ = db::reported_result(tx.db, table_.game_id);
  }

  void call() {
    require_waiting();
    if (has_undecided_claim(tx_.db, table_.game_id, holder_.player)) return;
    // For the championship's limit on calls.
    admit_claim(tx_, games_.facts(tx_, table_.game_id), games_.game(tx_, table_.game_id),
                holder_.player, 0);
    call_arbiter(tr("Please come to the table."));
  }

  void report() {
    const auto results = checked_results(games_.game(tx_, table_.game_id), results_in(form_));
    if (stands_already(results_mark(results))) return;
    require_uncontested();
    // Two sides may have been typing at the same time.
    if (report_ && !is_own_report()) {
      if (results != report_->results) return hand_to_arbiter();
      if (settings_.arbiter_confirms != true) accept();
    } else if (!report_ || results != report_->results) {
      db::save_reported_result(tx_.db, table_.game_id, {{holder_.player}, results});
      acts_.championships.conclude(
          tx_, {.id = holder_.player},
          {.what = act::ResultReported{db::column_of(results, &api::SeatResult::place)},
           .championship = holder_.championship,
           .game = table_.game_id});
    }
  }

  void confirm() {
    if (stands_already(form_.text("seen"))) return;
    require_uncontested();
    require_seen_from_other_side();
    if (settings_.arbiter_confirms == true)
      throw Error(Cause::Forbidden, tr("In this championship the arbiter confirms the results."));
    accept();
  }

  void contest() {
    require_waiting();
    require_seen_from_other_side();
    if (!report_->contested) hand_to_arbiter();
  }

 private:
  bool stands_already(const std::string& mark) const {
    const std::optional<GameResult>& result = games_.game(tx_, table_.game_id).result();
    return result && results_mark(to_api(result->seats)) == mark;
  }

  bool is_own_report() const {
    return are_one_side(settings_.game.variant, table_, report_->reporter.account_id,
                        holder_.player);
  }

  void require_waiting() const {
    if (!awaits_result(table_))
      throw Error(Cause::WrongState,
                  tr("This game is over already. Only the arbiter can change its result."));
  }

  void require_uncontested() const {
    require_waiting();
    if (report_ && report_->contested)
      throw Error(Cause::WrongState,
                  tr("The players disagree on the result, so the arbiter will enter it."));
  }

  void require_seen_from_other_side() const {
    if (!report_ || results_mark(report_->results) != form_.text("seen"))
      throw Error(Cause::Stale, tr("The result has been changed since you looked. Look again."));
    if (is_own_report())
      throw Error(Cause::Forbidden, tr("It counts once an opponent confirms it."));
  }

  // No arbiter has a part in it.
  void accept() {
    games_.impose(tx_, table_.game_id,
                  {.kind = RulingKind::SetResult, .results = from_api(report_->results)});
    note_confirmation(tx_, games_, table_.game_id, holder_.player);
  }

  // In colours, because a name must be erasable.
  void hand_to_arbiter() {
    report_->contested = true;
    db::save_reported_result(tx_.db, table_.game_id, *report_);
    const DisputeId dispute =
        call_arbiter(tr("I disagree with the result that was entered: {}.",
                        result_caption(settings_.game.variant, from_api(report_->results))));
    db::save_contest(tx_.db, table_.game_id, dispute);
  }

  DisputeId call_arbiter(const std::string& sentence) {
    const std::string words =
        optional_line(form_.text("reason"), tr("Reason"), kLongestReasonFromAPhone);
    return acts_.disputes.call_to_wooden_table(tx_, table_.game_id, holder_.player,
                                               words.empty() ? sentence : sentence + " " + words);
  }

  const PersonalActs& acts_;
  LiveGames& games_;
  Transaction& tx_;
  db::LinkHolder holder_;
  const HttpFields& form_;
  api::ChampionshipSettings settings_;
  api::Table table_;
  std::optional<api::ReportedResult> report_;
};

}  // namespace

bool are_one_side(Variant game, const api::Table& table, AccountId one, AccountId other) {
  return one == other ||
         (has_partners(game) && std::ranges::any_of(table.seats, [&](const api::Seat& seat) {
            return seat.person.account_id == one &&
                   table.seats.at(index_of(partner_of(seat.army))).person.account_id == other;
          }));
}

std::string results_mark(const std::vector<api::SeatResult>& results) {
  std::string mark;
  for (const api::SeatResult& result : results)
    mark += fmt::format("{}{}", result.place, result.kings_captured);
  return mark;
}

void PersonalActs::carry_out(Transaction& tx, const db::LinkHolder& holder,
                             const HttpFields& form) const {
  const auto change_entry = [&](api::UpdateEntryRequest change) {
    change.championship_id = holder.championship;
    ChampionshipOutline::load(tx.db, holder.championship).require_unfinished();
    // As a player, whatever else he is in the club.
    update_entry(championships, {.id = holder.player, .role = api::Role::Player}, tx, change);
  };
  const auto at_table = [&] { return AtWoodenTable(*this, tx, holder, form); };
  const std::optional<PersonalAct> act =
      value_giving<PersonalAct, personal_act_word>(form.text("do"));
  if (!act) throw unknown_form();
  switch (*act) {
    case PersonalAct::CheckIn: return change_entry({.checked_in = true});
    case PersonalAct::CheckOut: return change_entry({.checked_in = false});
    case PersonalAct::AskBye:
      return change_entry({.request_byes = {number_in<int>(form, "round")}});
    case PersonalAct::CancelBye:
      return change_entry({.cancel_byes = {number_in<int>(form, "round")}});
    case PersonalAct::Call: return at_table().call();
    case PersonalAct::Report: return at_table().report();
    case PersonalAct::Confirm: return at_table().confirm();
    case PersonalAct::Contest: return at_table().contest();
  }
}

}  // namespace sakkok::server
