#pragma once

#include <string>
#include <vector>

#include "engine/game/game.h"

// Words for people to read, in the current language.
namespace sakkok {

// "1 day 2 hours", "5 min", "2.5 s"
std::string span_caption(Millis span);
// "4:59", "1:02:03", below ten seconds "0:09.4", and from a day on "2 days 3 hours".
std::string clock_caption(Millis left);
// "5 min + 3 s", "3 days a move"
std::string time_control_caption(const TimeControl& control);

std::string phase_caption(Phase phase);       // "Adjourned"
std::string exit_caption(Exit exit);          // "Lost on time"; empty for Exit::None
std::string ending_caption(Ending ending);    // "Draw by agreement"
std::string ruling_caption(RulingKind kind);  // "Take moves back"

// What a sentence calls the four players: by default their colours.
using SeatNames = PerArmy<std::string>;
SeatNames colour_names();

// "1. Red, 2-3. White and Dark, 4. Green", or "Red and Green win"
std::string result_caption(Variant game, const PerArmy<SeatResult>& results,
                           const SeatNames& names = colour_names());
// A sentence, without the reason.
std::string describe_ruling(Variant game, const Ruling& ruling, const SeatNames& names);

// A sentence, such as "Green offers a draw." A ruling's includes its reason.
std::string describe_event(Variant game, const Event& event);

// A sentence on what the game is waiting for, or how it ended.
std::string describe_state(const Game& game, Instant now);

// What differs after a ruling, as sentences.
std::vector<std::string> describe_changes(const Game& before, const Game& after, Instant now);

}  // namespace sakkok
