#include "client/core/views/dispute_view.h"

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/rules/explain.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::client {
namespace {

std::string seconds_caption(Millis span) {
  return number_caption(std::chrono::duration<double>(span).count(), 1);
}

// Zones differ by whole minutes, so the seconds are the same in all.
std::string time_to_the_second(WallTime time, std::string_view zone) {
  const auto second =
      std::chrono::floor<std::chrono::seconds>(time.time_since_epoch()).count() % 60;
  return fmt::format("{}:{:02}", format_time_of_day(time, zone), second);
}

std::vector<std::string> notations_of(const Game& game) {
  const std::vector<Position> positions = game.positions();
  std::vector<std::string> notations;
  notations.reserve(positions.size());
  for (const PlayedMove& played : game.moves()) {
    notations.push_back(move_caption(positions[notations.size()], played.move));
  }
  return notations;
}

// Where the move list has a move: its row, which is a turn of the four armies, and its column.
struct ListPlace {
  int turn;
  Army army;
};

// A game from an edited position may begin in any column.
ListPlace list_place(const Game& game, int move_number) {
  const int slot = index_of(game.setup().start.to_move()) + move_number - 1;
  const int columns = kArmies.size();
  return {slot / columns + 1, kArmies.at(slot % columns)};
}

bool is_worth_offering(const Game& game, RulingKind kind) {
  const bool goes_on = !game.is_over();
  switch (kind) {
    case RulingKind::TakeBack: return game.has_started();
    case RulingKind::AdjustTime:
      return goes_on && game.setup().time_control.kind != ClockKind::None;
    case RulingKind::Pause: return goes_on && !game.is_paused_by_arbiter();
    case RulingKind::Resume: return goes_on && game.is_paused_by_arbiter();
    case RulingKind::Adjourn: return goes_on && game.phase() != Phase::Adjourned;
    case RulingKind::Substitute:
    case RulingKind::Forfeit: return goes_on;
    case RulingKind::Warn:
    case RulingKind::SetResult:
    case RulingKind::Annul: break;
  }
  return true;
}

}  // namespace

std::string move_label(const Game& game, int move_number) {
  if (move_number == 0) return tr("The start");
  const auto [turn, army] = list_place(game, move_number);
  return fmt::format("{}. {}", turn, army_name(army));
}

std::string dispute_kind_caption(const api::Dispute& dispute) {
  if (dispute.appeal) return tr("Appeal");
  return dispute.kind == api::DisputeKind::Call ? tr("Call") : tr("Protest");
}

std::string dispute_state_caption(const api::Dispute& dispute) {
  if (dispute.state == api::DisputeState::Decided) return tr("Decided");
  if (dispute.state == api::DisputeState::Withdrawn) return tr_in("dispute", "Withdrawn");
  if (dispute.arbiter) return tr("With {}", dispute.arbiter->name);
  return dispute.no_arbiter_free ? tr("No arbiter is free") : tr("Waiting for an arbiter");
}

bool is_undecided(const api::Dispute& dispute) {
  return dispute.state == api::DisputeState::Waiting || dispute.state == api::DisputeState::Taken;
}

bool needs_attention(const api::Dispute& dispute, const api::Account& caller) {
  if (!is_undecided(dispute)) return false;
  if (dispute.arbiter) return dispute.arbiter->account_id == caller.account_id;
  return dispute.rights.may_take ||
         (dispute.no_arbiter_free && caller.role == api::Role::Administrator);
}

std::vector<CaseEntry> case_file(const api::Dispute& dispute) {
  std::vector<CaseEntry> entries;
  const auto add_words = [&](const std::string& kind, const api::Statement& words) {
    entries.push_back({words.made_time, kind + ": " + words.author.name, words.text});
  };
  const auto add_verdict = [&](const std::string& kind, const api::Verdict& verdict) {
    entries.push_back({verdict.made_time, kind + ": " + verdict.arbiter.name,
                       tr("{0} Reason: {1}", verdict.description, verdict.decision.reason), true});
  };
  add_words(dispute.kind == api::DisputeKind::Call ? tr("Call") : tr("Protest"), dispute.claim);
  for (const api::Statement& statement : dispute.statements) add_words(tr("Statement"), statement);
  if (dispute.verdict) add_verdict(tr("Decision"), *dispute.verdict);
  if (dispute.appeal) add_words(tr("Appeal"), *dispute.appeal);
  if (dispute.appeal_verdict) add_verdict(tr("Decision on appeal"), *dispute.appeal_verdict);
  std::ranges::stable_sort(entries, {}, &CaseEntry::time);
  return entries;
}

ReportTable timing_table(const api::Evidence& evidence, std::string_view time_zone) {
  using enum ColumnRole;
  const bool has_clock = evidence.game.opening.time_control.kind != api::ClockKind::None;
  ReportTable table{.columns = {{"number", "#", Number},
                                {"player", tr("Player")},
                                {"move", tr("Move")},
                                {"time", tr("When")},
                                {"used", tr("Used"), Number},
                                {"lag", tr("Lag"), Number},
                                {"refund", tr("Refund"), Number},
                                {"left", tr("Clock"), Number}}};
  const sakkok::Game game = from_api(evidence.game);
  const std::vector<std::string> notations = notations_of(game);
  for (const api::MoveTiming& move : evidence.moves) {
    const auto [turn, army] = list_place(game, move.number);
    std::string mover = army_name(army);
    if (move.player != army) mover += fmt::format(" ({})", army_name(move.player));
    table.rows.push_back({fmt::format("{}.", turn), mover, notations.at(move.number - 1),
                          time_to_the_second(move.played_time, time_zone),
                          seconds_caption(move.used_ms), seconds_caption(move.lag_claimed_ms),
                          seconds_caption(move.lag_refunded_ms),
                          has_clock ? clock_caption(move.left_ms) : ""});
  }
  return table;
}

ReportTable presence_table(const api::Evidence& evidence, std::string_view time_zone) {
  ReportTable table{.columns = {{"time", tr("When")},
                                {"player", tr("Player")},
                                {"change", tr("Connection")},
                                {"moves", tr("After move")}}};
  const Game game(from_api(evidence.game.opening));
  for (const api::PresenceChange& change : evidence.presence) {
    table.rows.push_back({time_to_the_second(change.changed_time, time_zone), change.person.name,
                          presence_caption(change), move_label(game, change.move_count)});
  }
  return table;
}

Game game_after(const Game& game, int moves) {
  Game earlier(game.setup());
  if (moves == 0) return earlier;
  for (const Event& event : game.events().first(game.moves()[moves - 1].event))
    earlier.apply(event);
  return earlier;
}

std::vector<std::string> move_captions(const Game& game) {
  std::vector<std::string> captions = notations_of(game);
  for (int number = 0; std::string & caption : captions)
    caption.insert(0, move_label(game, ++number) + " ");
  return captions;
}

std::vector<RulingKind> possible_rulings(const Game& game) {
  std::vector<RulingKind> kinds;
  if (game.phase() == Phase::Annulled) return kinds;
  std::ranges::copy_if(kRulingKinds, std::back_inserter(kinds),
                       [&](RulingKind kind) { return is_worth_offering(game, kind); });
  return kinds;
}

PerArmy<SeatResult> results_with_places(const Game& game, const PerArmy<int>& places) {
  PerArmy<SeatResult> results;
  for (const Army army : kArmies) {
    results[army] = game.result() ? game.result()->seats[army]
                                  : SeatResult{.kings_captured = game.kings_captured(army),
                                               .absent = game.exit_of(army) == Exit::Absent};
    // The arbiter who gives an absent player a better place says that he was not absent.
    if (results[army].place != 0 && places[army] < results[army].place)
      results[army].absent = false;
    results[army].place = places[army];
  }
  return results;
}

}  // namespace sakkok::client
