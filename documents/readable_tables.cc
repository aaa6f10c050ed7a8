#include "documents/readable_tables.h"

#include <fmt/format.h>

#include <map>

#include "base/translate.h"
#include "documents/captions.h"
#include "documents/tables.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"

namespace sakkok {
namespace {

std::string comma_list(std::vector<std::string> words) {
  std::erase(words, "");
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return fmt::to_string(fmt::join(words, ", "));
}

std::string members_text(StandingsLine line, std::string api::Person::*field) {
  std::vector<std::string> texts;
  for (const api::StandingsRow& member : line) texts.push_back(member.person.*field);
  return comma_list(std::move(texts));
}

std::string line_name(StandingsLine line) {
  return line[0].pair.empty() ? line[0].person.name : line[0].pair;
}

std::string pair_members(StandingsLine line) {
  return line[0].pair.empty() ? "" : members_text(line, &api::Person::name);
}

bool has_left(StandingsLine line) {
  return std::ranges::all_of(line, &api::StandingsRow::withdrawn);
}

std::string name_title(const api::Standings& standings) {
  return has_fixed_pairs(standings.settings.format) ? tr("Pair") : tr("Name");
}

void drop_empty_notes(ReportTable& table) {
  for (std::size_t column = table.columns.size(); column-- > 0;) {
    const auto is_empty = [&](const auto& cells) { return cells[column] == ReportCell(""); };
    if (table.columns[column].role != ColumnRole::Note ||
        !std::ranges::all_of(table.rows, is_empty))
      continue;
    table.remove_column(column);
  }
}

// The server says only that he missed it.
std::string why_missed(const api::StandingsRow& row, std::size_t round) {
  const auto took_part = [](const api::RoundScore& score) {
    return score.attendance != api::Attendance::Missed;
  };
  const auto that_round = row.rounds.begin() + round;
  if (row.withdrawn && std::none_of(that_round, row.rounds.end(), took_part))
    return tr("withdrawn");
  return std::none_of(row.rounds.begin(), that_round, took_part) ? tr("joined later")
                                                                 : tr("missed");
}

class CrosstableCells {
 public:
  CrosstableCells(const api::Standings& standings, const std::vector<StandingsLine>& lines)
      : standings_(standings) {
    for (int number = 0; const StandingsLine line : lines) {
      ++number;
      for (const api::StandingsRow& member : line)
        people_[member.person.account_id] = {number, line_name(line)};
    }
  }

  ReportCell of(StandingsLine line, std::size_t round) const {
    const api::StandingsRow& row = line[0];
    if (round >= row.rounds.size()) return {};
    const api::RoundScore& score = row.rounds[round];
    // The finals give no points, and those who are not in them have missed nothing.
    const bool is_final = static_cast<int>(round) >= standings_.settings.rounds;
    const bool missed = score.attendance == api::Attendance::Missed;
    if (is_final && missed) return {};

    SeatCell cell;
    const bool played = score.attendance == api::Attendance::Played;
    if (!is_final && (played || score.points != 0)) cell.points = score.points;
    if (played || score.attendance == api::Attendance::Playing) cell.army = score.army;
    if (played) {
      cell.place = shown_place(standings_.settings.game.variant, score.place);
    } else {
      cell.text = missed ? why_missed(row, round) : attendance_caption(score.attendance);
    }
    cell.story = played ? tr("place {}", cell.place) : cell.text;
    if (cell.army) add_company(cell, score, line.size() == 1);
    if (score.corrected_by_player) cell.text += cell.text.empty() ? "*" : kOwnCorrectionMark;
    cell.story.insert(0, round_caption(counted_round(standings_, round)) + ": ");
    return cell;
  }

 private:
  void add_company(SeatCell& cell, const api::RoundScore& score, bool names_partner) const {
    std::map<int, std::string> opponents;
    for (const AccountId id : score.opponent_account_ids) {
      if (people_.contains(id)) opponents.insert(people_.at(id));
    }
    std::vector<std::string> numbers;
    std::vector<std::string> names;
    for (const auto& [number, name] : opponents) {
      numbers.push_back(std::to_string(number));
      names.push_back(name);
    }
    cell.opponents = comma_list(numbers);
    cell.story += ", " + army_name(cell.army.value_or(Army::Red)) + ".";
    if (const auto partner = people_.find(score.partner_account_id);
        names_partner && partner != people_.end()) {
      cell.opponents.insert(0, fmt::format("+{} · ", partner->second.first));
      cell.story += " " + tr("Partner: {}.", partner->second.second);
    }
    if (!names.empty())
      cell.story += " " + tr("Against: {}.", fmt::to_string(fmt::join(names, ", ")));
  }

  const api::Standings& standings_;
  std::map<AccountId, std::pair<int, std::string>> people_;  // each one's line: number and name
};

SeatCell seated_cell(const api::Seat& seat, const api::Table& table, Variant game) {
  SeatCell cell{.text = person_caption(seat.person)};
  if (!seat.result || table.state == api::GameState::Annulled) return cell;
  if (seat.result->absent) {
    cell.text += " (" + tr("absent") + ")";
  } else {
    cell.army = seat.army;
    cell.place = shown_place(game, seat.result->place);
    cell.story = tr("place {}", cell.place);
  }
  if (table.corrected_by_player) cell.text += kOwnCorrectionMark;
  return cell;
}

}  // namespace

std::vector<StandingsLine> standings_lines(const api::Standings& standings) {
  const std::vector<api::StandingsRow>& rows = standings.rows;
  std::vector<StandingsLine> lines;
  for (std::size_t at = 0; at < rows.size(); at += lines.back().size()) {
    const bool is_pair =
        !rows[at].pair.empty() && at + 1 < rows.size() && rows[at + 1].pair == rows[at].pair;
    lines.emplace_back(&rows[at], is_pair ? 2 : 1);
  }
  return lines;
}

std::optional<std::size_t> line_of_player(const api::Standings& standings, AccountId player) {
  for (std::size_t index = 0; const StandingsLine line : standings_lines(standings)) {
    if (line.front().person.account_id == player || line.back().person.account_id == player)
      return index;
    ++index;
  }
  return std::nullopt;
}

ReportTable readable_standings(const api::Standings& standings) {
  ReportTable table{.key = "standings",
                    .title = tr("Standings"),
                    .columns = {{"rank", tr_in("short", "Rank"), ColumnRole::Number},
                                {"name", name_title(standings)},
                                {"remark", tr("Remark"), ColumnRole::Note},
                                {"club", tr("Club")},
                                {"games", tr_in("played", "Games"), ColumnRole::Number},
                                {"points", tr("Points"), ColumnRole::Total}}};
  if (has_fixed_pairs(standings.settings.format)) table.columns[2].title = tr("Players");
  for (const api::TieBreak tie_break : standings.settings.tie_breaks)
    table.columns.push_back({"tie_break", tie_break_caption(tie_break), ColumnRole::Number});

  for (const StandingsLine line : standings_lines(standings)) {
    const api::StandingsRow& row = line[0];
    const ReportCell finals = finals_note(standings, row);
    std::vector<std::string> notes{pair_members(line), has_left(line) ? tr("withdrawn") : ""};
    if (const auto* place = std::get_if<std::string>(&finals)) notes.push_back(*place);
    std::erase(notes, "");
    std::vector<ReportCell> cells{
        static_cast<double>(row.rank),           line_name(line),
        fmt::to_string(fmt::join(notes, " · ")), members_text(line, &api::Person::club),
        static_cast<double>(row.games),          row.points.value};
    for (const api::Figure& figure : row.tie_breaks) cells.emplace_back(figure.value);
    cells.resize(table.columns.size());
    table.rows.push_back(std::move(cells));
  }
  drop_empty_notes(table);
  return table;
}

ReportTable readable_crosstable(const api::Standings& standings) {
  ReportTable table{.key = "crosstable",
                    .title = tr("Crosstable"),
                    .columns = {{"number", tr("No."), ColumnRole::Number},
                                {"name", name_title(standings)},
                                {"points", tr("Points"), ColumnRole::Total}}};
  const std::vector<std::size_t> order = crosstable_order(standings);
  for (const std::size_t index : order) {
    const api::Round round = counted_round(standings, index);
    table.columns.push_back(
        {fmt::format("round_{}", round.number),
         round.stage == api::Stage::Main ? tr("Rd {}", round.shown_number) : round_caption(round),
         ColumnRole::Game});
  }
  const std::vector<StandingsLine> lines = standings_lines(standings);
  const CrosstableCells games(standings, lines);
  for (const StandingsLine line : lines) {
    std::vector<ReportCell> cells{static_cast<double>(table.rows.size() + 1), line_name(line),
                                  line[0].points.value};
    for (const std::size_t index : order) cells.push_back(games.of(line, index));
    table.rows.push_back(std::move(cells));
    if (std::ranges::any_of(line[0].rounds, &api::RoundScore::corrected_by_player))
      table.legend = own_correction_legend();
  }
  return table;
}

ReportTable readable_seating(const api::Round& round, Variant game) {
  ReportTable table{.key = fmt::format("round_{}", round.number),
                    .title = round_heading(round),
                    .columns = {{"table", tr("Table"), ColumnRole::Total}}};
  for (const Army army : kArmies)
    table.columns.push_back(
        {std::string(army_text(army)), army_name(army), ColumnRole::Text, army});
  std::vector<std::string> annulled;
  for (const api::Table& seated : round.tables) {
    if (seated.corrected_by_player) table.legend = own_correction_legend();
    if (seated.state == api::GameState::Annulled && round.state != api::RoundState::Annulled)
      annulled.push_back(std::to_string(seated.number));
    auto& cells = table.rows.emplace_back(1, static_cast<double>(seated.number));
    for (const api::Seat& seat : seated.seats) cells.emplace_back(seated_cell(seat, seated, game));
    cells.resize(table.columns.size());
  }
  for (const bool requested : {false, true}) {
    std::vector<std::string> names;
    for (const api::Bye& bye : round.byes) {
      if (bye.requested == requested) names.push_back(bye.person.name);
    }
    if (names.empty()) continue;
    const std::string list = fmt::to_string(fmt::join(names, ", "));
    table.remarks.push_back(requested ? tr("Requested bye: {}", list) : tr("Bye: {}", list));
  }
  if (!annulled.empty()) table.remarks.push_back(tr("Annulled at table: {}", comma_list(annulled)));
  return table;
}

}  // namespace sakkok
