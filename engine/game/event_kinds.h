#pragma once

#include <string_view>

#include "base/enum_table.h"

// The kinds of event and of ruling, and what the general code needs to know of each. Their order
// is no part of any format: the stored words are here, and the wire's numbers in games.proto.
namespace sakkok {

// Whether the kind uses its `player`.
enum class Concerns { Player, Table };
// What it may change of what an arbiter saw before he rules.
enum class Changes { Nothing, Seats, Play };

// In the order in which an arbiter is offered them.
enum class RulingKind {
  Warn,
  TakeBack,  // It undoes all that happened at the table since, also a fallen flag.
  AdjustTime,
  Pause,
  Resume,
  Adjourn,
  Substitute,
  Forfeit,
  SetResult,
  Annul,
};

// The field of a Ruling that the kind uses.
enum class RulingDetail { None, Amount, MovesKept, Substitute, Results, Replay };

struct RulingFacts {
  std::string_view word;  // stored and hashed, so it never changes
  Concerns concerns;
  RulingDetail detail;
  Changes changes;
};

constexpr std::optional<RulingFacts> look_up_ruling(RulingKind kind) {
  using enum Concerns;
  using enum Changes;
  using Kind = RulingKind;
  using Uses = RulingDetail;
  switch (kind) {
    case Kind::Warn: return {{"warn", Player, Uses::None, Nothing}};
    case Kind::TakeBack: return {{"take-back", Table, Uses::MovesKept, Play}};
    case Kind::AdjustTime: return {{"adjust-time", Player, Uses::Amount, Nothing}};
    case Kind::Pause: return {{"pause", Table, Uses::None, Nothing}};
    case Kind::Resume: return {{"resume", Table, Uses::None, Nothing}};
    case Kind::Adjourn: return {{"adjourn", Table, Uses::None, Nothing}};
    case Kind::Substitute: return {{"substitute", Player, Uses::Substitute, Seats}};
    case Kind::Forfeit: return {{"forfeit", Player, Uses::None, Play}};
    case Kind::SetResult: return {{"set-result", Table, Uses::Results, Play}};
    case Kind::Annul: return {{"annul", Table, Uses::Replay, Play}};
  }
  return std::nullopt;
}

enum class EventKind {
  Start,
  Move,  // A forced pass is no event.
  Flag,
  OfferDraw,    // It also accepts another's offer.
  DeclineDraw,  // It ends all offers, his own too.
  Resign,       // With partners it takes effect when both have asked.
  PlayOn,       // It withdraws his pair's wish to resign.
  HandOver,
  TakeLeave,  // With no duration, his leave ends.
  CutOff,
  CallArbiter,  // The clocks stop until EndCall.
  EndCall,
  AwaitPlayers,  // The clocks stop until CountDown, but moves are accepted.
  CountDown,
  Ruling,  // Its word and its effect are those of its ruling.
};

// The field of an Event that the kind uses. A move also has, as its duration, the lag that is
// claimed.
enum class EventDetail { None, Absent, Move, Duration, Ruling };

struct EventFacts {
  std::string_view word;  // stored and hashed, so it never changes
  Concerns concerns;
  EventDetail detail;
  Changes changes;
};

constexpr std::optional<EventFacts> look_up_event(EventKind kind) {
  using enum Concerns;
  using enum Changes;
  using Kind = EventKind;
  using Uses = EventDetail;
  switch (kind) {
    case Kind::Start: return {{"start", Table, Uses::Absent, Play}};
    case Kind::Move: return {{"move", Table, Uses::Move, Play}};
    case Kind::Flag: return {{"flag", Player, Uses::None, Play}};
    case Kind::OfferDraw: return {{"offer-draw", Player, Uses::None, Nothing}};
    case Kind::DeclineDraw: return {{"decline-draw", Player, Uses::None, Nothing}};
    case Kind::Resign: return {{"resign", Player, Uses::None, Play}};
    case Kind::PlayOn: return {{"play-on", Player, Uses::None, Nothing}};
    case Kind::HandOver: return {{"hand-over", Player, Uses::None, Seats}};
    case Kind::TakeLeave: return {{"take-leave", Player, Uses::Duration, Nothing}};
    case Kind::CutOff: return {{"cut-off", Table, Uses::None, Nothing}};
    case Kind::CallArbiter: return {{"call-arbiter", Player, Uses::None, Nothing}};
    case Kind::EndCall: return {{"end-call", Table, Uses::None, Nothing}};
    case Kind::AwaitPlayers: return {{"await-players", Table, Uses::None, Nothing}};
    case Kind::CountDown: return {{"count-down", Table, Uses::Duration, Nothing}};
    case Kind::Ruling: return {{"", Table, Uses::Ruling, Nothing}};
  }
  return std::nullopt;
}

inline constexpr auto kRulingKinds = kKnownValues<RulingKind, look_up_ruling>;
inline constexpr auto kEventKinds = kKnownValues<EventKind, look_up_event>;

constexpr RulingFacts facts_of(RulingKind kind) { return look_up_ruling(kind).value(); }
constexpr EventFacts facts_of(EventKind kind) { return look_up_event(kind).value(); }

constexpr bool names_player(RulingKind kind) { return facts_of(kind).concerns == Concerns::Player; }
constexpr bool names_player(EventKind kind) { return facts_of(kind).concerns == Concerns::Player; }

}  // namespace sakkok
