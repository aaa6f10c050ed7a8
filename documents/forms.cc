#include "documents/forms.h"

#include <fmt/format.h>

#include <map>

#include "base/error.h"
#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"

namespace sakkok {
namespace {

// "U14, place 1 (Cup)". The place in the whole field is on the diploma anyway.
std::string prize_on_diploma(const api::Award& award) {
  std::string titles = fmt::to_string(fmt::join(award.titles, ", "));
  if (award.category.empty()) return titles;
  return award.category + ", " + tr("place {}", award.first_place) +
         (titles.empty() ? "" : " (" + titles + ")");
}

// Its last day, or else the day of its last round, or else today.
std::string diploma_date(const api::Championship& championship, const api::Standings& standings) {
  for (const auto& day : {standings.settings.last_day, standings.settings.first_day}) {
    if (day && !day->empty()) return day_caption(*day);
  }
  WallTime time = standings.made_time;
  for (const api::Round& round : championship.rounds) {
    if (round.state == api::RoundState::Finished) time = round.start_time.value_or(time);
  }
  return format_date(time, standings.time_zone);
}

}  // namespace

TableForms table_forms(TableForms::Kind kind, const api::Round& round, Variant game) {
  TableForms forms{.kind = kind, .round = round_caption(round), .game = game};
  if (round.state == api::RoundState::Annulled)
    forms.round += " – " + round_state_caption(round.state);
  for (const api::Table& table : round.tables) {
    forms.tables.push_back({table.number});
    for (const api::Seat& seat : table.seats)
      forms.tables.back().names[seat.army] = person_caption(seat.person);
  }
  return forms;
}

Diplomas diplomas_of(const api::Championship& championship, const api::Standings& standings,
                     const api::Rankings& rankings, int last_rank) {
  Diplomas diplomas{.venue = standings.settings.venue.value_or(""),
                    .date = diploma_date(championship, standings),
                    .is_final = standings.state == api::ChampionshipState::Finished};
  for (const api::Arbiter& arbiter : championship.arbiters) {
    if (arbiter.chief) diplomas.chief_arbiter = arbiter.person.name;
  }
  std::map<AccountId, std::vector<std::string>> prizes;
  for (const api::Award& award : rankings.awards) {
    if (!award.winner || award.for_clubs) continue;
    std::vector<std::string>& his = prizes[award.winner->account_id];
    if (std::string prize = prize_on_diploma(award); !prize.empty())
      his.push_back(std::move(prize));
  }
  for (const api::StandingsRow& row : standings.rows) {
    const bool is_placed = row.games > 0 && (last_rank == 0 || row.rank <= last_rank);
    if (!is_placed && !prizes.contains(row.person.account_id)) continue;
    diplomas.holders.push_back({row.person.name, row.person.club, row.rank, row.points.value,
                                fmt::to_string(fmt::join(prizes[row.person.account_id], " · "))});
  }
  if (diplomas.holders.empty()) throw Error(Cause::NotFound, tr("No game has been played yet."));
  return diplomas;
}

ReportTable diplomas_table(const Diplomas& diplomas) {
  ReportTable table{.key = "diplomas",
                    .title = tr("Diplomas"),
                    .columns = {{"rank", tr("Rank"), ColumnRole::Number},
                                {"name", tr("Name")},
                                {"club", tr("Club")},
                                {"points", tr("Points"), ColumnRole::Total},
                                {"prizes", tr("Prizes")}}};
  for (const Diplomas::Holder& holder : diplomas.holders) {
    table.rows.push_back(
        {static_cast<double>(holder.rank), holder.name, holder.club, holder.points, holder.prizes});
  }
  return table;
}

}  // namespace sakkok
