#include "client/core/views/participation.h"

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "client/core/views/game_captions.h"
#include "documents/captions.h"
#include "documents/tables.h"
#include "engine/rules/names.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::client {
namespace {

std::string with_start(const std::string& sentence, std::optional<WallTime> start,
                       std::string_view zone) {
  return start ? sentence + " " + tr("Start: {}.", format_local_time(*start, zone)) : sentence;
}

// Fills in the outlook if he has a seat or a bye in this round, and it lies ahead of him.
void look_at_round(const api::Round& round, AccountId member, std::string_view zone,
                   Participation& part) {
  const bool is_running = round.state == api::RoundState::Running;
  if (!is_running && round.state != api::RoundState::Published) return;
  for (const api::Table& table : round.tables) {
    for (const api::Seat& seat : table.seats) {
      if (seat.person.account_id != member || is_over(table.state)) continue;
      std::string sentence = tr("{0}: you play {1} at table {2}.", round_caption(round),
                                army_name(seat.army), table.number);
      if (table.over_the_board) sentence += " " + tr("It is a wooden board.");
      part.outlook = with_start(sentence, is_running ? std::nullopt : round.start_time, zone);
      part.game = table.over_the_board ? GameId{} : table.game_id;
      return;
    }
  }
  for (const api::Bye& bye : round.byes) {
    if (bye.person.account_id != member) continue;
    part.outlook = tr("{}: you have a bye.", round_caption(round));
  }
}

std::string undrawn_outlook(const api::Championship& championship, std::string_view zone) {
  const int next = championship.next_round;
  if (next == 0) return tr("You have no more games in this championship.");
  const auto& appointments = championship.appointments;
  const auto appointment = std::ranges::find(appointments, next, &api::Appointment::round);
  const int shown = shown_round(championship.shown_numbers, next);
  return with_start(championship.settings.over_the_board == true
                        ? tr("Round {} comes next.", shown)
                        : tr("Round {} comes next. Your board will open by itself.", shown),
                    appointment == appointments.end() ? std::nullopt : appointment->start_time,
                    zone);
}

// An annulled round keeps its serial number, and its replacement gets a new one.
int last_main_round(const api::Championship& championship) {
  const auto annulled = std::ranges::count_if(championship.rounds, [](const api::Round& round) {
    return round.state == api::RoundState::Annulled && round.stage == api::Stage::Main;
  });
  return championship.settings.rounds + static_cast<int>(annulled);
}

std::string tie_break_meaning(api::TieBreak tie_break) {
  switch (tie_break) {
    case api::TieBreak::Wins: return tr("The games that the player won.");
    case api::TieBreak::HeadToHead:
      return tr("How the player did against those with whom he is tied.");
    case api::TieBreak::Buchholz: return tr("The points of the player's opponents.");
    case api::TieBreak::BuchholzCut:
      return tr("The points of the player's opponents, without the weakest part.");
    case api::TieBreak::Kings: return tr("The kings that the player captured.");
    default: return tr("A number drawn by lot.");
  }
}

}  // namespace

Participation participation(const api::Championship& championship, AccountId member,
                            std::string_view time_zone) {
  if (championship.state == api::ChampionshipState::Finished) {
    return {.outlook = tr("The championship is over.")};
  }
  const auto entry = std::ranges::find(championship.entries, member,
                                       [](const api::Entry& e) { return e.person.account_id; });
  if (entry == championship.entries.end()) {
    const bool is_open = championship.settings.open_sign_up;
    return {.outlook = is_open ? tr("Sign-up is open.")
                               : tr("The arbiter enters the players of this championship."),
            .may_sign_up = is_open};
  }
  if (entry->withdrawn) {
    return {.outlook = tr("You have withdrawn."), .may_return = championship.settings.open_sign_up};
  }

  Participation part{.may_check_in = championship.settings.check_in_required && !entry->checked_in,
                     .may_withdraw = true,
                     .requested_byes = entry->requested_byes};
  const int last = last_main_round(championship);
  for (int round = championship.next_round; round > 0 && round <= last; ++round) {
    part.coming_rounds.push_back(round);
  }
  for (const api::Round& round : championship.rounds) {
    if (part.game == GameId{}) look_at_round(round, member, time_zone, part);
  }
  if (!part.outlook.empty()) return part;
  if (part.may_check_in) {
    part.outlook = tr("Check in, or you will not be drawn for the next round.");
  } else if (std::ranges::count(part.requested_byes, championship.next_round) > 0) {
    part.outlook = tr("You have asked for a bye in round {}.",
                      shown_round(championship.shown_numbers, championship.next_round));
  } else {
    part.outlook = undrawn_outlook(championship, time_zone);
  }
  return part;
}

std::vector<OpenedFigure> figures_of(const api::Standings& standings, std::size_t row) {
  const std::vector<ReportColumn> columns = standings_table(standings).columns;
  auto column = std::ranges::find(columns, ColumnRole::Total, &ReportColumn::role);
  const api::StandingsRow& line = standings.rows.at(row);
  std::vector<OpenedFigure> figures{
      {column->title, tr("The points of each round, less any that an arbiter took away."),
       line.points}};
  // The tie-breaks follow the points.
  for (std::size_t at = 0; at < line.tie_breaks.size() && ++column != columns.end(); ++at) {
    figures.push_back({column->title, tie_break_meaning(standings.settings.tie_breaks.at(at)),
                       line.tie_breaks[at]});
  }
  return figures;
}

}  // namespace sakkok::client
