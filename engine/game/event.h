#pragma once

#include <optional>
#include <string>

#include "base/ids.h"
#include "base/time.h"
#include "engine/game/event_kinds.h"
#include "engine/rules/types.h"

namespace sakkok {

// Who sits in a seat: a member, a computer player, or in an offline game nobody in particular.
struct Occupant {
  AccountId account{};
  int computer_level = 0;

  bool is_computer() const { return computer_level > 0; }
  bool operator==(const Occupant&) const = default;
};

// Throws an Error at a level that does not exist.
void check_occupant(const Occupant& occupant);

struct SeatResult {
  // Equals have the best of the places that they share: 1 1 3 4, and with partners 1 3 1 3.
  int place = 0;
  int kings_captured = 0;
  bool absent = false;  // no points and no rating, whatever the place

  bool operator==(const SeatResult&) const = default;
};

// The kind's facts say which fields it uses. Offline there is no arbiter and no reason.
struct Ruling {
  RulingKind kind = RulingKind::Warn;
  AccountId arbiter{};
  std::string reason;
  Army player = Army::Red;
  Millis amount{};
  int moves_kept = 0;
  Occupant substitute;
  PerArmy<SeatResult> results;
  bool replay = false;

  bool operator==(const Ruling&) const = default;
};

// One step in a game's history. The kind's facts say which fields it uses.
struct Event {
  EventKind kind = EventKind::Start;
  Army player = Army::Red;
  Move move;
  Millis duration{};
  PerArmy<bool> absent;
  std::optional<Ruling> ruling;

  // Game::append() fills these in.
  int number = 0;
  Instant at{};

  static Event start(PerArmy<bool> absent = {}) { return {.absent = absent}; }
  static Event of(Move move, Millis lag = {}) {
    return {.kind = EventKind::Move, .move = move, .duration = lag};
  }
  static Event of(Ruling ruling) {
    return {.kind = EventKind::Ruling, .ruling = std::move(ruling)};
  }
  static Event by(Army player, EventKind kind) { return {.kind = kind, .player = player}; }

  bool operator==(const Event&) const = default;
};

}  // namespace sakkok
