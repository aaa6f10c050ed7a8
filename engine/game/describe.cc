#include "engine/game/describe.h"

#include <algorithm>

#include "base/translate.h"
#include "engine/game/words.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok {
namespace {

template <typename Predicate>
std::string armies_caption(const SeatNames& names, const Predicate& is_chosen) {
  std::string first_ones;
  std::string last;
  for (const Army army : kArmies) {
    if (!is_chosen(army)) continue;
    if (!last.empty()) first_ones += (first_ones.empty() ? "" : ", ") + last;
    last = names[army];
  }
  return first_ones.empty() ? last : tr("{0} and {1}", first_ones, last);
}

std::string places_caption(const PerArmy<SeatResult>& results, const SeatNames& names) {
  std::string caption;
  for (int place = 1; place <= 4; ++place) {
    const auto has_it = [&](Army army) {
      return results[army].place == place && !results[army].absent;
    };
    const auto sharers = std::ranges::count_if(kArmies, has_it);
    if (sharers == 0) continue;
    if (!caption.empty()) caption += ", ";
    caption += std::to_string(place);
    if (sharers > 1) caption += "–" + std::to_string(place + sharers - 1);
    caption += ". " + armies_caption(names, has_it);
  }
  return caption;
}

void describe_player_changes(const Game& before, const Game& after, Army player, Instant now,
                             std::vector<std::string>& changes) {
  const std::string name = army_name(player);
  if (after.is_playing(player) && !before.is_playing(player)) {
    changes.push_back(tr("{} is back in the game, with his own army.", name));
  } else if (after.is_playing(player) && !after.is_over() &&
             after.time_left(player, now) != before.time_left(player, now)) {
    changes.push_back(tr("The clock of {0} goes from {1} to {2}.", name,
                         clock_caption(before.time_left(player, now)),
                         clock_caption(after.time_left(player, now))));
  } else if (before.place_of(player) == 0 && after.place_of(player) != 0) {
    changes.push_back(tr("{0} is out, in place {1}.", name, after.place_of(player)));
  }
  if (after.warnings(player) > before.warnings(player)) {
    changes.push_back(tr("It is warning number {} in this game.", after.warnings(player)));
  }
}

}  // namespace

std::string span_caption(Millis span) {
  const auto days = std::chrono::floor<std::chrono::days>(span);
  const auto hours = std::chrono::floor<std::chrono::hours>(span - days);
  const auto minutes = std::chrono::floor<std::chrono::minutes>(span - days - hours);
  const Millis seconds = span - days - hours - minutes;
  std::string caption;
  const auto add = [&](const std::string& part) { caption += (caption.empty() ? "" : " ") + part; };
  if (days.count() != 0) add(tr_count("{} day", "{} days", days.count()));
  if (hours.count() != 0) add(tr_count("{} hour", "{} hours", hours.count()));
  if (minutes.count() != 0) add(tr("{} min", minutes.count()));
  if (seconds.count() != 0 || caption.empty()) add(tr("{} s", seconds_text(seconds)));
  return caption;
}

std::string clock_caption(Millis left) {
  using namespace std::chrono_literals;
  left = std::max(left, Millis{});
  if (left >= 24h) return span_caption(std::chrono::floor<std::chrono::hours>(left));
  const auto seconds = left / 1s;
  if (left < 10s) return fmt::format("0:{:02}.{}", seconds, left % 1s / 100ms);
  if (left < 1h) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string time_control_caption(const TimeControl& control) {
  const std::string base = span_caption(control.base);
  switch (control.kind) {
    case ClockKind::Increment:
      return control.bonus == Millis{} ? base : base + " + " + span_caption(control.bonus);
    case ClockKind::Delay: return tr("{0}, delay {1}", base, span_caption(control.bonus));
    case ClockKind::Correspondence: return tr("{} a move", base);
    case ClockKind::None: break;
  }
  return tr("No clock");
}

std::string phase_caption(Phase phase) {
  switch (phase) {
    case Phase::Waiting: return tr("Waiting");
    case Phase::Running: return tr("In play");
    case Phase::Paused: return tr("Paused");
    case Phase::Adjourned: return tr("Adjourned");
    case Phase::Finished: return tr("Finished");
    case Phase::Annulled: break;
  }
  return tr("Annulled");
}

std::string exit_caption(Exit exit) {
  switch (exit) {
    case Exit::None: return {};
    case Exit::KingTaken: return tr("King captured");
    case Exit::Resigned: return tr("Resigned");
    case Exit::Flagged: return tr("Lost on time");
    case Exit::Forfeited: return tr("Forfeited");
    case Exit::Absent: return tr("Absent");
    case Exit::HandedOver: break;
  }
  return tr("Partner plays");
}

std::string ending_caption(Ending ending) {
  switch (ending) {
    case Ending::KingTaken: return tr("Won by capturing a king");
    case Ending::Resignation: return tr("Won by resignation");
    case Ending::Flag: return tr("Won on time");
    case Ending::Forfeit: return tr("Won by forfeit");
    case Ending::Absence: return tr("Decided by absence");
    case Ending::Agreement: return tr("Draw by agreement");
    case Ending::Repetition: return tr("Draw by repetition");
    case Ending::QuietMoves: return tr("Draw after 200 moves without a capture or a pawn move");
    case Ending::CutOff: return tr("Decided at the round's cut-off");
    case Ending::Ruling: break;
  }
  return tr("Decided by the arbiter");
}

std::string ruling_caption(RulingKind kind) {
  switch (kind) {
    case RulingKind::Warn: return tr("Warn a player");
    case RulingKind::TakeBack: return tr("Take moves back");
    case RulingKind::AdjustTime: return tr("Add or take away time");
    case RulingKind::Pause: return tr("Pause the game");
    case RulingKind::Resume: return tr("Resume the game");
    case RulingKind::Adjourn: return tr("Adjourn the game");
    case RulingKind::Substitute: return tr("Seat a substitute");
    case RulingKind::Forfeit: return tr("Forfeit a player");
    case RulingKind::SetResult: return tr("Set the result");
    case RulingKind::Annul: break;
  }
  return tr("Annul the game");
}

SeatNames colour_names() {
  SeatNames names;
  for (const Army army : kArmies) names[army] = army_name(army);
  return names;
}

std::string result_caption(Variant game, const PerArmy<SeatResult>& results,
                           const SeatNames& names) {
  const std::string absent = armies_caption(names, [&](Army army) { return results[army].absent; });
  const auto is_first = [&](Army army) { return results[army].place == 1; };
  std::string caption = places_caption(results, names);
  if (caption.empty()) return tr("Nobody turned up");
  if (has_partners(game)) {
    caption = std::ranges::all_of(kArmies, is_first)
                  ? tr_in("result", "Draw")
                  : tr("{} win", armies_caption(names, is_first));
  }
  return absent.empty() ? caption : tr("{0} (absent: {1})", caption, absent);
}

std::string describe_ruling(Variant game, const Ruling& ruling, const SeatNames& names) {
  const std::string& player = names[ruling.player];
  switch (ruling.kind) {
    case RulingKind::Warn: return tr("{} is warned.", player);
    case RulingKind::AdjustTime:
      return ruling.amount > Millis{}
                 ? tr("{0} gets {1} more.", player, span_caption(ruling.amount))
                 : tr("{0} loses {1} of his time.", player, span_caption(-ruling.amount));
    case RulingKind::TakeBack:
      return ruling.moves_kept == 0
                 ? tr("The game goes back to its start.")
                 : tr_count("The game goes back: {} move stands.",
                            "The game goes back: {} moves stand.", ruling.moves_kept);
    case RulingKind::Pause: return tr("The game is paused.");
    case RulingKind::Adjourn: return tr("The game is adjourned.");
    case RulingKind::Resume: return tr("The game is resumed.");
    case RulingKind::Substitute:
      return ruling.substitute.is_computer() ? tr("The computer takes the seat of {}.", player)
                                             : tr("A substitute takes the seat of {}.", player);
    case RulingKind::Forfeit: return tr("{} forfeits the game.", player);
    case RulingKind::SetResult:
      return tr("The result is set: {}.", result_caption(game, ruling.results, names));
    case RulingKind::Annul: break;
  }
  return ruling.replay ? tr("The game is annulled, and is played again.")
                       : tr("The game has been annulled.");
}

std::string describe_event(Variant game, const Event& event) {
  const std::string player = army_name(event.player);
  switch (event.kind) {
    case EventKind::Start:
      if (event.absent == PerArmy<bool>{}) return tr("The game begins.");
      return tr("The game begins. Absent: {}.",
                armies_caption(colour_names(), [&](Army army) { return event.absent[army]; }));
    case EventKind::Move: return move_text(game, event.move);
    case EventKind::Flag: return tr("{} has run out of time.", player);
    case EventKind::OfferDraw: return tr("{} offers a draw.", player);
    case EventKind::DeclineDraw: return tr("{} does not want a draw.", player);
    case EventKind::Resign:
      return has_partners(game) ? tr("{} wants to resign.", player) : tr("{} resigns.", player);
    case EventKind::PlayOn: return tr("{} wants to play on.", player);
    case EventKind::HandOver: return tr("{} hands his army to his partner.", player);
    case EventKind::TakeLeave:
      if (event.duration <= Millis{}) return tr("{} is back from leave.", player);
      return tr("{0} goes on leave: {1}.", player, span_caption(event.duration));
    case EventKind::CutOff: return tr("The round's time is up. The game ends with this turn.");
    case EventKind::CallArbiter: return tr("{} calls the arbiter. The clocks stop.", player);
    case EventKind::EndCall: return tr("The call for the arbiter has ended.");
    case EventKind::AwaitPlayers: return tr("The clocks wait until the players are back.");
    case EventKind::CountDown:
      if (event.duration == Millis{})
        return tr("The server was slow, and has given the lost time back.");
      return tr("The clocks start in {}.", span_caption(event.duration));
    case EventKind::Ruling: break;
  }
  const Ruling& ruling = event.ruling.value();
  const std::string sentence = describe_ruling(game, ruling, colour_names());
  return ruling.reason.empty() ? sentence : tr("{0} Reason: {1}", sentence, ruling.reason);
}

std::string describe_state(const Game& game, Instant now) {
  if (const auto& result = game.result()) {
    return fmt::format("{}. {}.", result_caption(game.variant(), result->seats),
                       ending_caption(result->ending));
  }
  if (game.phase() == Phase::Annulled) return tr("The game has been annulled.");
  if (game.phase() == Phase::Adjourned) return tr("The game is adjourned.");
  if (game.is_paused_by_arbiter()) return tr("The game is paused.");
  if (game.is_arbiter_called()) return tr("The arbiter has been called. The clocks stand still.");
  if (game.is_awaiting_players()) return tr("The clocks wait until the players are back.");
  if (!game.has_started()) return tr("The table waits for its players.");
  if (const Millis countdown = game.clocks().countdown(now); countdown > Millis{}) {
    return tr("The clocks start in {}.",
              span_caption(std::chrono::ceil<std::chrono::seconds>(countdown)));
  }
  const Army army = game.position().to_move();
  if (game.player_to_move() == army) return tr("{} is to move.", army_name(army));
  return tr("{0} is to move, with the army of {1}.", army_name(game.player_to_move()),
            army_name(army));
}

std::vector<std::string> describe_changes(const Game& before, const Game& after, Instant now) {
  std::vector<std::string> changes;
  if (const int undone = before.move_count() - after.move_count(); undone > 0) {
    changes.push_back(tr_count("{} move is taken back.", "{} moves are taken back.", undone));
  }
  for (const Army player : kArmies) describe_player_changes(before, after, player, now, changes);
  if (before.result() && before.result() != after.result()) {
    changes.push_back(tr("This result no longer counts: {}.",
                         result_caption(before.variant(), before.result()->seats)));
  }
  if (std::string state = describe_state(after, now); state != describe_state(before, now)) {
    changes.push_back(std::move(state));
  }
  return changes;
}

}  // namespace sakkok
