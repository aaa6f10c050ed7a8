#pragma once

#include "api/championships.h"
#include "api/games.h"
#include "engine/game/game.h"
#include "engine/tournament/championship.h"

// The API's enumerations beside the engine's. Each function gives nothing for a number that the
// .proto files do not have.
namespace sakkok::twins {

constexpr std::optional<RulingKind> ruling(api::RulingKind wire) {
  switch (wire) {
    case api::RulingKind::Warn: return RulingKind::Warn;
    case api::RulingKind::TakeBack: return RulingKind::TakeBack;
    case api::RulingKind::AdjustTime: return RulingKind::AdjustTime;
    case api::RulingKind::Pause: return RulingKind::Pause;
    case api::RulingKind::Resume: return RulingKind::Resume;
    case api::RulingKind::Adjourn: return RulingKind::Adjourn;
    case api::RulingKind::Substitute: return RulingKind::Substitute;
    case api::RulingKind::Forfeit: return RulingKind::Forfeit;
    case api::RulingKind::SetResult: return RulingKind::SetResult;
    case api::RulingKind::Annul: return RulingKind::Annul;
    case api::RulingKind::Unspecified: break;
  }
  return std::nullopt;
}

constexpr std::optional<EventKind> event(api::EventKind wire) {
  switch (wire) {
    case api::EventKind::Start: return EventKind::Start;
    case api::EventKind::Move: return EventKind::Move;
    case api::EventKind::Flag: return EventKind::Flag;
    case api::EventKind::OfferDraw: return EventKind::OfferDraw;
    case api::EventKind::DeclineDraw: return EventKind::DeclineDraw;
    case api::EventKind::Resign: return EventKind::Resign;
    case api::EventKind::PlayOn: return EventKind::PlayOn;
    case api::EventKind::HandOver: return EventKind::HandOver;
    case api::EventKind::TakeLeave: return EventKind::TakeLeave;
    case api::EventKind::CutOff: return EventKind::CutOff;
    case api::EventKind::CallArbiter: return EventKind::CallArbiter;
    case api::EventKind::EndCall: return EventKind::EndCall;
    case api::EventKind::AwaitPlayers: return EventKind::AwaitPlayers;
    case api::EventKind::CountDown: return EventKind::CountDown;
    case api::EventKind::Ruling: return EventKind::Ruling;
    case api::EventKind::Unspecified: break;
  }
  return std::nullopt;
}

constexpr std::optional<Phase> phase(api::GameState wire) {
  switch (wire) {
    case api::GameState::Waiting: return Phase::Waiting;
    case api::GameState::Running: return Phase::Running;
    case api::GameState::Paused: return Phase::Paused;
    case api::GameState::Adjourned: return Phase::Adjourned;
    case api::GameState::Finished: return Phase::Finished;
    case api::GameState::Annulled: return Phase::Annulled;
    case api::GameState::Unspecified: break;
  }
  return std::nullopt;
}

constexpr std::optional<ClockKind> clock(api::ClockKind wire) {
  switch (wire) {
    case api::ClockKind::None: return ClockKind::None;
    case api::ClockKind::Increment: return ClockKind::Increment;
    case api::ClockKind::Delay: return ClockKind::Delay;
    case api::ClockKind::Correspondence: return ClockKind::Correspondence;
  }
  return std::nullopt;
}

constexpr std::optional<tournament::Format> format(api::Format wire) {
  switch (wire) {
    case api::Format::Rotation: return tournament::Format::Rotation;
    case api::Format::Swiss: return tournament::Format::Swiss;
    case api::Format::PairsRoundRobin: return tournament::Format::PairsRoundRobin;
    case api::Format::PairsSwiss: return tournament::Format::PairsSwiss;
  }
  return std::nullopt;
}

constexpr std::optional<tournament::Playoffs> finals(api::Finals wire) {
  switch (wire) {
    case api::Finals::None: return tournament::Playoffs::None;
    case api::Finals::Final: return tournament::Playoffs::Final;
    case api::Finals::SemiFinalsAndFinal: return tournament::Playoffs::SemiFinalsAndFinal;
  }
  return std::nullopt;
}

constexpr std::optional<tournament::Stage> stage(api::Stage wire) {
  switch (wire) {
    case api::Stage::Main: return tournament::Stage::Qualifying;
    case api::Stage::SemiFinal: return tournament::Stage::SemiFinal;
    case api::Stage::Final: return tournament::Stage::Final;
  }
  return std::nullopt;
}

constexpr std::optional<tournament::TieBreak> tie_break(api::TieBreak wire) {
  switch (wire) {
    case api::TieBreak::Wins: return tournament::TieBreak::Wins;
    case api::TieBreak::HeadToHead: return tournament::TieBreak::HeadToHead;
    case api::TieBreak::Buchholz: return tournament::TieBreak::Buchholz;
    case api::TieBreak::BuchholzCut: return tournament::TieBreak::BuchholzCut;
    case api::TieBreak::Kings: return tournament::TieBreak::Kings;
    case api::TieBreak::Lot: return tournament::TieBreak::Lot;
    case api::TieBreak::Unspecified: break;
  }
  return std::nullopt;
}

// A kind that the engine has, and the wire lacks, does not compile either.
static_assert(kKnownValues<api::RulingKind, ruling>.size() == kRulingKinds.size());
static_assert(kKnownValues<api::EventKind, event>.size() == kEventKinds.size());

}  // namespace sakkok::twins
