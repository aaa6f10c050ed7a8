#include "server/site/calendar.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <map>

#include "base/crypto/crypto.h"
#include "base/translate.h"
#include "documents/captions.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::server {
namespace {

struct DatedRound {
  std::string caption;
  WallTime start;
  std::optional<WallTime> end;
};

// By their shown numbers, so that a replacement takes an annulled round's place.
std::map<int, DatedRound> dated_rounds(const api::Championship& championship) {
  std::map<int, DatedRound> dated;
  for (const api::Appointment& set : championship.appointments) {
    const bool is_drawn =
        std::ranges::count(championship.rounds, set.round, &api::Round::number) > 0;
    if (!set.start_time || is_drawn) continue;
    const int number = shown_round(championship.shown_numbers, set.round);
    dated[number] = {tr("Round {}", number), *set.start_time, set.cut_off_time};
  }
  for (const api::Round& round : championship.rounds) {
    if (round.start_time && round.state != api::RoundState::Annulled)
      dated[shown_number(round)] = {round_caption(round), *round.start_time, round.cut_off_time};
  }
  return dated;
}

std::string calendar_text(std::string_view text) {
  std::string escaped;
  for (const char mark : text) {
    if (mark == '\\' || mark == ';' || mark == ',' || mark == '\n') escaped += '\\';
    escaped += mark == '\n' ? 'n' : mark;
  }
  return escaped;
}

std::string calendar_time(WallTime time) {
  return fmt::format("{:%Y%m%dT%H%M%SZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

// A line has 75 bytes at most, and is never broken inside a letter.
std::string calendar_line(std::string_view name, std::string_view value) {
  constexpr std::size_t kBytesBeforeLastLetter = 71;
  std::string folded;
  for (std::size_t length = 0; const char byte : fmt::format("{}:{}", name, value)) {
    const bool starts_letter = (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U;
    if (length >= kBytesBeforeLastLetter && starts_letter) {
      folded += "\r\n ";
      length = 1;
    }
    folded += byte;
    ++length;
  }
  return folded + "\r\n";
}

}  // namespace

bool has_dated_rounds(const api::Championship& championship) {
  return std::ranges::any_of(championship.appointments, [](const api::Appointment& set) {
    return set.start_time.has_value();
  });
}

std::string calendar_of(const api::Championship& championship) {
  const api::ChampionshipSettings& settings = championship.settings;
  // Two clubs' championships may have one id, but hardly one seed too.
  const std::string mark =
      sha256_hex(fmt::format("{} {}", raw(championship.championship_id), settings.seed))
          .substr(0, 16);
  std::string text = calendar_line("BEGIN", "VCALENDAR") + calendar_line("VERSION", "2.0") +
                     calendar_line("PRODID", "-//Sakkok//Rounds//EN") +
                     calendar_line("X-WR-CALNAME", calendar_text(settings.name));
  for (const auto& [number, round] : dated_rounds(championship)) {
    text += calendar_line("BEGIN", "VEVENT");
    text += calendar_line("UID", fmt::format("sakkok-{}-round-{}", mark, number));
    text += calendar_line("DTSTAMP", calendar_time(round.start));
    text += calendar_line("DTSTART", calendar_time(round.start));
    if (round.end && *round.end > round.start)
      text += calendar_line("DTEND", calendar_time(*round.end));
    text += calendar_line("SUMMARY", calendar_text(settings.name + ": " + round.caption));
    if (const std::string venue = settings.venue.value_or(""); !venue.empty())
      text += calendar_line("LOCATION", calendar_text(venue));
    text += calendar_line("END", "VEVENT");
  }
  return text + calendar_line("END", "VCALENDAR");
}

}  // namespace sakkok::server
