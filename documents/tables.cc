#include "documents/tables.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "engine/rules/names.h"
#include "proto/settings/round_numbers.h"

namespace sakkok {
namespace {

ReportCell whole_number(int number) { return static_cast<double>(number); }
ReportCell number_unless_zero(int number) {
  return number == 0 ? ReportCell() : whole_number(number);
}

std::string tie_break_key(api::TieBreak tie_break) {
  constexpr std::array kKeys{"",      "wins", "head_to_head", "buchholz", "buchholz_cut",
                             "kings", "lot"};
  return kKeys.at(raw(tie_break));
}

// "2. Red: 3, 5, 9", or with a partner "1. Red + 4: 5, 9".
std::string game_note(const api::RoundScore& score, const std::map<AccountId, int>& numbers) {
  if (score.attendance != api::Attendance::Played || !score.army) {
    return attendance_caption(score.attendance);
  }
  std::string note = fmt::format("{}. {}", score.place, army_name(*score.army));
  if (const auto partner = numbers.find(score.partner_account_id); partner != numbers.end()) {
    note += fmt::format(" + {}", partner->second);
  }
  std::vector<int> opponents;
  for (const AccountId id : score.opponent_account_ids) {
    if (numbers.contains(id)) opponents.push_back(numbers.at(id));
  }
  std::ranges::sort(opponents);
  for (const int opponent : opponents) {
    note += fmt::format("{} {}", opponent == opponents.front() ? ':' : ',', opponent);
  }
  return note;
}

ReportCell place_note(const api::Seat& seat, const api::Table& table) {
  if (table.state == api::GameState::Annulled) return tr("Annulled");
  if (!seat.result) return {};
  return (seat.result->absent ? tr("absent") : tr("place {}", seat.result->place)) +
         (table.corrected_by_player ? kOwnCorrectionMark : "");
}

}  // namespace

std::string own_correction_legend() {
  return tr("* Corrected by an arbiter who played in that game.");
}

api::Round counted_round(const api::Standings& standings, std::size_t index) {
  const auto beyond = static_cast<int>(index) - standings.settings.rounds;
  const bool has_semi_finals = standings.settings.finals == api::Finals::SemiFinalsAndFinal;
  return {.number = standings.rounds.at(index),
          .stage = beyond < 0                       ? api::Stage::Main
                   : beyond == 0 && has_semi_finals ? api::Stage::SemiFinal
                                                    : api::Stage::Final,
          .shown_number = shown_round(standings.shown_numbers, standings.rounds.at(index))};
}

ReportCell finals_note(const api::Standings& standings, const api::StandingsRow& row) {
  ReportCell note;
  for (std::size_t index = standings.settings.rounds; index < row.rounds.size(); ++index) {
    const api::RoundScore& score = row.rounds[index];
    if (score.attendance == api::Attendance::Missed) continue;
    note = round_caption(counted_round(standings, index)) + ": " +
           (score.attendance == api::Attendance::Played ? tr("place {}", score.place)
                                                        : attendance_caption(score.attendance));
  }
  return note;
}

ReportTable standings_table(const api::Standings& standings) {
  const bool in_pairs = has_fixed_pairs(standings.settings.format);
  const bool any_left = std::ranges::any_of(standings.rows, &api::StandingsRow::withdrawn);
  const bool in_finals = std::ssize(standings.rounds) > standings.settings.rounds;
  ReportTable table{.key = "standings", .title = tr("Standings")};
  auto& columns = table.columns;
  columns = {{"rank", tr("Rank"), ColumnRole::Number}, {"name", tr("Name")}, {"club", tr("Club")}};
  if (in_pairs) columns.push_back({"pair", tr("Pair")});
  if (in_finals) columns.push_back({"finals", tr("Play-off")});
  columns.push_back({"games", tr_in("played", "Games"), ColumnRole::Number});
  columns.push_back({"points", tr("Points"), ColumnRole::Total});
  for (const api::TieBreak tie_break : standings.settings.tie_breaks) {
    columns.push_back({tie_break_key(tie_break), tie_break_caption(tie_break), ColumnRole::Number});
  }
  if (any_left) columns.push_back({"remark", tr("Remark")});

  for (const api::StandingsRow& row : standings.rows) {
    std::vector<ReportCell> cells{whole_number(row.rank), row.person.name, row.person.club};
    if (in_pairs) cells.emplace_back(row.pair);
    if (in_finals) cells.push_back(finals_note(standings, row));
    cells.push_back(whole_number(row.games));
    cells.emplace_back(row.points.value);
    for (const api::Figure& figure : row.tie_breaks) cells.emplace_back(figure.value);
    cells.resize(columns.size());
    if (row.withdrawn) cells.back() = tr("withdrawn");
    table.rows.push_back(std::move(cells));
  }
  return table;
}

ReportTable crosstable(const api::Standings& standings) {
  ReportTable table{
      .key = "crosstable",
      .title = tr("Crosstable"),
      .columns = {{"number", tr("No."), ColumnRole::Number}, {"name", tr("Name")}},
      .legend = has_partners(standings.settings.game.variant)
                    ? tr("For each round: the points, the place at the table, the army, the "
                         "partner's number after the plus sign, and the opponents' numbers.")
                    : tr("For each round: the points, the place at the table, the army, and the "
                         "opponents' numbers.")};
  const std::vector<std::size_t> order = crosstable_order(standings);
  for (const std::size_t index : order) {
    const api::Round round = counted_round(standings, index);
    const std::string title = round_caption(round);
    table.columns.push_back(
        {fmt::format("round_{}_points", round.number), title, ColumnRole::Number});
    table.columns.push_back(
        {fmt::format("round_{}_game", round.number), tr("{}: game", title), ColumnRole::Note});
  }
  table.columns.push_back({"points", tr("Points"), ColumnRole::Total});

  std::map<AccountId, int> numbers;
  for (const api::StandingsRow& row : standings.rows) {
    numbers.emplace(row.person.account_id, static_cast<int>(numbers.size()) + 1);
  }
  bool has_marks = false;
  for (const api::StandingsRow& row : standings.rows) {
    std::vector<ReportCell> cells{whole_number(numbers[row.person.account_id]), row.person.name};
    for (const std::size_t index : order) {
      if (index >= row.rounds.size()) break;
      const api::RoundScore& score = row.rounds[index];
      // The finals give no points, and those who are not in them have missed nothing.
      const bool is_final = static_cast<int>(index) >= standings.settings.rounds;
      const bool scores = !is_final && score.attendance != api::Attendance::Playing;
      const bool is_out = is_final && score.attendance == api::Attendance::Missed;
      cells.push_back(scores ? ReportCell(score.points) : ReportCell());
      cells.push_back(is_out ? ReportCell()
                             : game_note(score, numbers) +
                                   (score.corrected_by_player ? kOwnCorrectionMark : ""));
      has_marks = has_marks || score.corrected_by_player;
    }
    cells.resize(table.columns.size());
    cells.back() = row.points.value;
    table.rows.push_back(std::move(cells));
  }
  if (has_marks) table.legend += " " + own_correction_legend();
  return table;
}

ReportTable seating_table(const api::Round& round) {
  constexpr PerArmy<std::string_view> kKeys{{"red", "white", "green", "dark"}};
  ReportTable table{.key = fmt::format("round_{}", round.number),
                    .title = round_heading(round),
                    .columns = {{"table", tr("Table"), ColumnRole::Number}}};
  for (const Army army : kArmies) {
    const std::string key(kKeys[army]);
    table.columns.push_back({key, army_name(army), ColumnRole::Text, army});
    table.columns.push_back({key + "_result", tr("{} result", army_name(army)), ColumnRole::Note});
  }
  for (const api::Table& seated : round.tables) {
    if (seated.corrected_by_player) table.legend = own_correction_legend();
    auto& cells = table.rows.emplace_back(1, whole_number(seated.number));
    for (const api::Seat& seat : seated.seats) {
      cells.emplace_back(person_caption(seat.person));
      cells.push_back(place_note(seat, seated));
    }
  }
  for (const api::Bye& bye : round.byes) {
    table.rows.push_back({{}, bye.person.name, bye.requested ? tr("requested bye") : tr("bye")});
  }
  for (auto& cells : table.rows) cells.resize(table.columns.size());
  return table;
}

ReportTable rulings_table(std::span<const api::LoggedRuling> rulings, std::string_view time_zone) {
  ReportTable table{.key = "rulings",
                    .title = tr("Ruling log"),
                    .columns = {{"time", tr("Time")},
                                {"round", tr("Round"), ColumnRole::Number},
                                {"table", tr("Table"), ColumnRole::Number},
                                {"arbiter", tr("Arbiter")},
                                {"ruling", tr("Ruling")},
                                {"reason", tr("Reason")}}};
  for (const api::LoggedRuling& ruling : rulings) {
    table.rows.push_back(
        {format_local_time(ruling.made_time, time_zone),
         number_unless_zero(ruling.shown_round != 0 ? ruling.shown_round : ruling.round),
         number_unless_zero(ruling.table), ruling.arbiter.name, ruling.description, ruling.reason});
  }
  return table;
}

std::vector<std::size_t> crosstable_order(const api::Standings& standings) {
  std::vector<std::size_t> order(standings.rounds.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) {
    const api::Round round = counted_round(standings, index);
    return std::pair(round.stage, round.shown_number);
  });
  return order;
}

std::string after_round_caption(const api::Standings& standings, int round) {
  const api::Round counted = counted_round(
      standings, std::ranges::find(standings.rounds, round) - standings.rounds.begin());
  if (counted.stage == api::Stage::Main) return tr("After round {}", counted.shown_number);
  return counted.stage == api::Stage::Final ? tr("After the final") : tr("After the semi-finals");
}

std::optional<PlaceChart> place_chart(const api::Standings& standings) {
  constexpr std::size_t kMostLines = 32;
  if (standings.rounds.size() < 2 || standings.rows.empty()) return std::nullopt;
  constexpr std::size_t kMostInWords = 8;
  PlaceChart chart;
  for (std::size_t index = 0; index < standings.rounds.size(); ++index) {
    const api::Round round = counted_round(standings, index);
    chart.rounds.push_back(standings.rounds.size() > kMostInWords
                               ? std::to_string(round.shown_number)
                               : round_caption(round));
  }
  for (const api::StandingsRow& row : standings.rows) {
    if (chart.lines.size() == kMostLines) break;
    std::vector<int> ranks(chart.rounds.size(), row.rank);
    for (std::size_t round = 0; round + 1 < std::min(ranks.size(), row.rounds.size()); ++round) {
      ranks[round] = std::max(1, row.rounds[round].rank_after);
    }
    chart.lines.push_back({row.person.name, std::move(ranks)});
  }
  return chart;
}

}  // namespace sakkok
