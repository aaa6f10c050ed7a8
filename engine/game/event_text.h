#pragma once

#include <string>
#include <string_view>

#include "engine/game/game.h"

// The lines that are stored and hashed, so their form never changes. docs/game-files.md lists them.
// Reading throws an Error that names the fault.
namespace sakkok {

// Without the event's number and time: "move e3e4 lag=120", "resign red".
std::string event_text(Variant game, const Event& event);
Event parse_event(Variant game, std::string_view text);

// "warn red by=3", which is also its event's text.
std::string ruling_text(const Ruling& ruling);
Ruling parse_ruling(std::string_view text);

std::string setup_text(const GameSetup& setup);
GameSetup parse_setup(std::string_view text);

// Throws an Error unless this release plays by these rules.
void check_rule_set(std::string_view name);

}  // namespace sakkok
