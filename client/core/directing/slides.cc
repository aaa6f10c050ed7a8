#include "client/core/directing/slides.h"

#include <algorithm>

#include "base/translate.h"
#include "documents/captions.h"
#include "documents/lists.h"
#include "documents/readable_tables.h"
#include "engine/game/describe.h"

namespace sakkok::client {
namespace {

// The rank, the name with its note, the club, the points and the first tie-break.
ReportTable without_detail(ReportTable table) {
  const std::size_t end = table.column_index("points") + 2;
  while (table.columns.size() > end) table.remove_column(end);
  table.remove_column(table.column_index("games"));
  return without_empty_columns(std::move(table));
}

// With a column for each table, a few tables' names can be far larger than four abreast.
ReportTable tables_abreast(const ReportTable& seating, const api::Round& round) {
  ReportTable turned{.title = seating.title, .remarks = seating.remarks};
  turned.rows.resize(kArmies.size());
  for (std::size_t table = 0; table < round.tables.size(); ++table) {
    turned.columns.push_back({.title = tr("Table {}", round.tables[table].number)});
    for (const Army army : kArmies) {
      const auto* seated = std::get_if<SeatCell>(&seating.rows[table].at(1 + index_of(army)));
      SeatCell seat = seated != nullptr ? *seated : SeatCell();
      seat.army = army;
      turned.rows[index_of(army)].emplace_back(std::move(seat));
    }
  }
  return turned;
}

// Evenly, so that the last is not nearly empty.
void add_slides(std::vector<ReportTable>& slides, const ReportTable& table, std::size_t most_rows) {
  const std::size_t rows = table.rows.size();
  const std::size_t count = (rows + most_rows - 1) / most_rows;
  for (std::size_t index = 0; index < count; ++index) {
    slides.push_back(
        {.title = table.title + (count > 1 ? fmt::format(" ({}/{})", index + 1, count) : ""),
         .columns = table.columns,
         .rows = {table.rows.begin() + rows * index / count,
                  table.rows.begin() + rows * (index + 1) / count},
         .remarks = table.remarks,
         .read_from = ReadFrom::Hall});
  }
}

std::string time_ahead(Millis left) {
  if (left >= std::chrono::days(1)) return clock_caption(left);
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace

std::vector<ReportTable> projector_slides(const api::Championship& championship,
                                          const api::Standings& standings) {
  constexpr std::size_t kMostAbreast = 3;
  std::vector<ReportTable> slides;
  const auto& rounds = championship.rounds;
  const auto seated = std::find_if(rounds.rbegin(), rounds.rend(), [](const api::Round& round) {
    return round.state != api::RoundState::Draft && round.state != api::RoundState::Annulled;
  });
  if (seated != rounds.rend() && seated->state != api::RoundState::Finished &&
      !seated->tables.empty()) {
    const ReportTable seating = readable_seating(*seated, championship.settings.game.variant);
    add_slides(slides,
               seating.rows.size() > kMostAbreast ? seating : tables_abreast(seating, *seated),
               kTablesOnASlide);
  }
  add_slides(slides, without_detail(readable_standings(standings)), kRowsOnASlide);
  return slides;
}

std::string round_countdown(const api::Championship& championship, WallTime now) {
  std::optional<WallTime> start;
  for (const api::Appointment& appointment : championship.appointments) {
    if (appointment.round == championship.next_round) start = appointment.start_time;
  }
  for (const api::Round& round : championship.rounds) {
    if (round.state == api::RoundState::Running) {
      return round.cut_off_time && *round.cut_off_time > now
                 ? tr("Cut-off in {}", time_ahead(*round.cut_off_time - now))
                 : "";
    }
    if (round.number == championship.next_round && round.start_time) start = round.start_time;
  }
  return start && *start > now ? tr("Starts in {}", time_ahead(*start - now)) : "";
}

}  // namespace sakkok::client
