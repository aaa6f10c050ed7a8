#pragma once

#include <string>

#include "api/games.h"
#include "api/results.h"

// Words for a championship's parts, in the current language.
namespace sakkok {

// With a decimal comma in Hungarian. Without `decimals`, as few as it needs, two at most.
std::string number_caption(double number);
std::string number_caption(double number, int decimals);

std::string person_caption(const api::Person& person);  // also of a computer player
std::string format_caption(api::Format format);
std::string finals_caption(api::Finals finals);
std::string tie_break_caption(api::TieBreak tie_break);
std::string championship_state_caption(api::ChampionshipState state);
std::string round_state_caption(api::RoundState state);
// A server of the first release sends no shown number, and its rounds go by their serial ones.
inline int shown_number(const api::Round& round) {
  return round.shown_number != 0 ? round.shown_number : round.number;
}
std::string round_caption(const api::Round& round);  // "Round 3", or "Final"
// The same above a seating, with a warning where it does not hold: "Round 3 – Draft".
std::string round_heading(const api::Round& round);
// "Spring Cup, round 2, table 3", or "Friendly game"
std::string occasion_caption(const api::GameSummary& game);
std::string sex_caption(api::Sex sex);
std::string attendance_caption(api::Attendance attendance);
std::string presence_caption(const api::PresenceChange& change);

// "QUAD · Swiss · 7 rounds · 5 min + 3 s"
std::string settings_caption(const api::ChampionshipSettings& settings);

// A setting's day, which is stored as 2027-01-31.
std::string day_caption(const std::string& day);
// "Venue: Szeged · 2027-05-01 – 2027-05-02", or as much of it as is set.
std::string venue_and_days_caption(const api::ChampionshipSettings& settings);

constexpr bool has_fixed_pairs(api::Format format) {
  return format == api::Format::PairsRoundRobin || format == api::Format::PairsSwiss;
}

}  // namespace sakkok
