#include "documents/captions.h"

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok {

std::string number_caption(double number, int decimals) {
  // Adding zero turns -0 into 0.
  return with_decimal_mark(fmt::format("{:.{}f}", number + 0.0, decimals));
}

std::string number_caption(double number) {
  std::string text = number_caption(number, 2);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.') || text.ends_with(',')) text.pop_back();
  return text;
}

std::string person_caption(const api::Person& person) {
  if (!person.name.empty() || person.computer_level == 0) return person.name;
  return tr("Computer (level {})", person.computer_level);
}

std::string format_caption(api::Format format) {
  switch (format) {
    case api::Format::Swiss: return tr("Swiss");
    case api::Format::PairsRoundRobin: return tr("Fixed pairs, round robin");
    case api::Format::PairsSwiss: return tr("Fixed pairs, Swiss");
    default: return tr("Rotation");
  }
}

std::string finals_caption(api::Finals finals) {
  switch (finals) {
    case api::Finals::Final: return tr("A final table");
    case api::Finals::SemiFinalsAndFinal: return tr("Semi-finals and a final");
    default: return tr("No final");
  }
}

std::string tie_break_caption(api::TieBreak tie_break) {
  switch (tie_break) {
    case api::TieBreak::Wins: return tr("Wins");
    case api::TieBreak::HeadToHead: return tr("Head to head");
    case api::TieBreak::Buchholz: return tr("Buchholz");
    case api::TieBreak::BuchholzCut: return tr("Buchholz cut");
    case api::TieBreak::Kings: return tr("Kings");
    default: return tr("Lot");
  }
}

std::string championship_state_caption(api::ChampionshipState state) {
  switch (state) {
    case api::ChampionshipState::Running: return tr("In progress");
    case api::ChampionshipState::Finished: return tr("Finished");
    default: return tr("Not started");
  }
}

std::string round_state_caption(api::RoundState state) {
  switch (state) {
    case api::RoundState::Draft: return tr("Draft");
    case api::RoundState::Published: return tr("Published");
    case api::RoundState::Running: return tr("In progress");
    case api::RoundState::Finished: return tr("Finished");
    case api::RoundState::Annulled: return tr("Annulled");
    default: return tr("Not drawn");
  }
}

std::string round_caption(const api::Round& round) {
  switch (round.stage) {
    case api::Stage::SemiFinal: return tr("Semi-finals");
    case api::Stage::Final: return tr("Final");
    default: return tr("Round {}", shown_number(round));
  }
}

std::string round_heading(const api::Round& round) {
  if (round.state != api::RoundState::Draft && round.state != api::RoundState::Annulled)
    return round_caption(round);
  return round_caption(round) + " – " + round_state_caption(round.state);
}

std::string occasion_caption(const api::GameSummary& game) {
  if (game.championship_id == ChampionshipId{}) return tr("Friendly game");
  return tr("{0}, round {1}, table {2}", game.championship_name, game.shown_round, game.table);
}

std::string sex_caption(api::Sex sex) {
  switch (sex) {
    case api::Sex::Female: return tr("female");
    case api::Sex::Male: return tr("male");
    case api::Sex::Unspecified: break;
  }
  return {};
}

std::string attendance_caption(api::Attendance attendance) {
  switch (attendance) {
    case api::Attendance::Playing: return tr("playing");
    case api::Attendance::ForcedBye: return tr("bye");
    case api::Attendance::RequestedBye: return tr("requested bye");
    case api::Attendance::Missed: return tr("missed");
    case api::Attendance::Absent: return tr("absent");
    default: return {};
  }
}

std::string presence_caption(const api::PresenceChange& change) {
  if (change.server_away) return tr("cut off: the server was away");
  return change.connected ? tr("connected") : tr("disconnected");
}

std::string settings_caption(const api::ChampionshipSettings& settings) {
  return fmt::format("{} · {} · {} · {}", variant_name(settings.game.variant),
                     format_caption(settings.format),
                     tr_count("{} round", "{} rounds", settings.rounds),
                     time_control_caption(from_api(settings.game.time_control)));
}

std::string day_caption(const std::string& day) {
  return format_date(parse_local_time(day + " 12:00", "UTC").time, "UTC");
}

std::string venue_and_days_caption(const api::ChampionshipSettings& settings) {
  const std::string first = settings.first_day.value_or("");
  const std::string last = settings.last_day.value_or("");
  std::string days = first.empty() ? "" : day_caption(first);
  if (!last.empty() && last != first) days += (days.empty() ? "– " : " – ") + day_caption(last);
  const std::string venue = settings.venue.value_or("");
  if (venue.empty()) return days;
  return tr("Venue") + ": " + venue + (days.empty() ? "" : " · ") + days;
}

}  // namespace sakkok
