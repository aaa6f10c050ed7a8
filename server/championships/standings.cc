#include "server/championships/standings.h"

#include <algorithm>
#include <set>
#include <span>

#include "base/translate.h"
#include "server/championships/entrants.h"

namespace sakkok::server {
namespace {

using ScoreKind = tournament::RoundScore::Kind;

api::Attendance attendance_of(ScoreKind kind) {
  switch (kind) {
    case ScoreKind::Played: return api::Attendance::Played;
    case ScoreKind::Playing: return api::Attendance::Playing;
    case ScoreKind::Absent: return api::Attendance::Absent;
    case ScoreKind::ForcedBye: return api::Attendance::ForcedBye;
    case ScoreKind::RequestedBye: return api::Attendance::RequestedBye;
    case ScoreKind::Missed: break;
  }
  return api::Attendance::Missed;
}

std::string score_label(const tournament::RoundScore& score) {
  switch (score.kind) {
    case ScoreKind::Played:
      return score.shared ? tr("place {}, shared", score.place) : tr("place {}", score.place);
    case ScoreKind::Playing: return tr("still playing");
    case ScoreKind::Absent: return tr("did not turn up");
    case ScoreKind::ForcedBye: return tr("forced bye");
    case ScoreKind::RequestedBye: return tr("requested bye");
    case ScoreKind::Missed: break;
  }
  return tr("missed");
}

// The engine numbers a round's tables without the annulled ones.
using CountingTables = std::map<int, std::vector<const db::DrawnTable*>>;

CountingTables counting_tables(const ChampionshipRecord& record) {
  CountingTables tables;
  for (const db::StoredRound& round : record.rounds) {
    for (const db::DrawnTable& table : round.tables) {
      if (table.phase != Phase::Annulled) tables[round.number].push_back(&table);
    }
  }
  return tables;
}

api::RoundScore crosstable_cell(Variant game, const CountingTables& tables, AccountId player,
                                const tournament::RoundScore& score, int rank_after) {
  api::RoundScore cell{.round = score.round,
                       .attendance = attendance_of(score.kind),
                       .points = score.points.to_double(),
                       .rank_after = rank_after,
                       .place = score.place};
  if (score.table == 0) return cell;
  const db::DrawnTable& table = *tables.at(score.round).at(score.table - 1);
  const auto* const seat = std::ranges::find(table.seats, player, &Occupant::account);
  if (seat == table.seats.end()) return cell;
  const Army own = kArmies.at(seat - table.seats.begin());
  cell.table = table.number;
  cell.game_id = table.game;
  cell.army = own;
  cell.corrected_by_player = table.corrected_by_player;
  for (const Army army : kArmies) {
    const AccountId other = table.seats[army].account;
    if (other == player || other == AccountId{} ||
        std::ranges::count(cell.opponent_account_ids, other) > 0)
      continue;
    if (has_partners(game) && army == partner_of(own)) {
      cell.partner_account_id = other;
    } else {
      cell.opponent_account_ids.push_back(other);
    }
  }
  return cell;
}

api::Figure points_figure(const ChampionshipRecord& record, const Entrants& entrants,
                          const tournament::Standing& standing) {
  api::Figure figure{standing.points.to_double()};
  for (const tournament::RoundScore& score : standing.rounds) {
    if (score.stage == tournament::Stage::Qualifying)
      figure.parts.push_back({score.round, score_label(score), score.points.to_double()});
  }
  for (const api::Deduction& deduction : record.deductions) {
    if (entrants.entrant_of(deduction.person.account_id) == standing.entrant)
      figure.parts.push_back(
          {.label = tr("ruling: {}", deduction.reason), .value = -deduction.points});
  }
  return figure;
}

api::Figure tie_break_figure(const Entrants& entrants, const tournament::Figure& computed) {
  const bool of_opponents = computed.tie_break == tournament::TieBreak::Buchholz ||
                            computed.tie_break == tournament::TieBreak::BuchholzCut;
  api::Figure figure{computed.value.to_double()};
  figure.parts.reserve(computed.parts.size());
  for (const tournament::Part& part : computed.parts) {
    std::string label = part.opponent != AccountId{} ? entrants.name(part.opponent)
                        : of_opponents               ? tr("no opponent: own score")
                                                     : "";
    figure.parts.push_back({part.round, std::move(label), part.value.to_double(), part.cut});
  }
  return figure;
}

// Those with a seat or a bye.
std::set<AccountId> placed_in(std::span<const db::StoredRound> rounds) {
  std::set<AccountId> people;
  for (const db::StoredRound& round : rounds) {
    for (const db::Bye& bye : round.byes) people.insert(bye.player);
    for (const db::DrawnTable& table : round.tables) {
      for (const Occupant& seat : table.seats) people.insert(seat.account);
    }
  }
  return people;
}

}  // namespace

api::Standings standings_header(const ChampionshipRecord& record) {
  api::Standings header{.championship_id = record.id,
                        .settings = record.settings,
                        .state = record.state(),
                        .shown_numbers = record.shown_numbers()};
  for (const db::StoredRound& round : record.rounds) {
    if (round.counts()) header.rounds.push_back(round.number);
  }
  return header;
}

void for_each_standing(const ChampionshipRecord& record, tournament::Detail detail, AccountId only,
                       const std::function<void(api::StandingsRow)>& take) {
  const Entrants entrants(record);
  const CountingTables tables = counting_tables(record);
  for (const tournament::Standing& standing :
       tournament::standings(to_tournament(record), detail)) {
    for (const api::Entry* member : entrants.members(standing.entrant)) {
      const AccountId player = member->person.account_id;
      if (only != AccountId{} && player != only) continue;
      api::StandingsRow row{.rank = standing.rank,
                            .person = member->person,
                            .pair = record.has_fixed_pairs() ? member->pair : "",
                            .withdrawn = member->withdrawn,
                            .games = static_cast<int>(std::ranges::count(
                                standing.rounds, ScoreKind::Played, &tournament::RoundScore::kind)),
                            .points = {standing.points.to_double()}};
      if (detail == tournament::Detail::RankByRoundAndParts)
        row.points = points_figure(record, entrants, standing);
      for (const tournament::Figure& figure : standing.figures)
        row.tie_breaks.push_back(tie_break_figure(entrants, figure));
      row.rounds.reserve(standing.rank_by_round.size());
      for (std::size_t index = 0; index < standing.rank_by_round.size(); ++index) {
        row.rounds.push_back(crosstable_cell(record.settings.game.variant, tables, player,
                                             standing.rounds[index],
                                             standing.rank_by_round[index]));
      }
      take(std::move(row));
    }
  }
}

api::Standings standings_of(const ChampionshipRecord& record, tournament::Detail detail) {
  api::Standings standings = standings_header(record);
  for_each_standing(record, detail, {},
                    [&](api::StandingsRow row) { standings.rows.push_back(std::move(row)); });
  return standings;
}

ChampionshipRecord as_it_stood(ChampionshipRecord record, int after_round) {
  if (after_round == 0) return record;
  const db::StoredRound* last = record.find_round(after_round);
  if (last == nullptr || !last->counts()) {
    throw Error(Cause::WrongState,
                tr("Round {} has not started, or is annulled.", record.shown_number(after_round)));
  }
  std::erase_if(record.rounds, [](const db::StoredRound& round) { return !round.counts(); });
  const auto next =
      std::ranges::upper_bound(record.rounds, after_round, {}, &db::RoundHeader::number);
  if (next == record.rounds.end()) return record;

  std::erase_if(record.deductions, [&](const api::Deduction& deduction) {
    return deduction.made_time >= next->start_time;
  });
  std::set<AccountId> earlier = placed_in({record.rounds.begin(), next});
  for (const api::Deduction& deduction : record.deductions)
    earlier.insert(deduction.person.account_id);
  const std::set<AccountId> later = placed_in({next, record.rounds.end()});
  // Who first took part later had not come yet, and who still took part had not left.
  std::erase_if(record.entries, [&](const api::Entry& entry) {
    return later.contains(entry.person.account_id) && !earlier.contains(entry.person.account_id);
  });
  for (api::Entry& entry : record.entries)
    entry.withdrawn = entry.withdrawn && !later.contains(entry.person.account_id);

  record.rounds.erase(next, record.rounds.end());
  record.progress.started = static_cast<int>(record.rounds.size());
  record.progress.finished = std::min(record.progress.finished, record.progress.started);
  record.progress.final_started = false;
  return record;
}

}  // namespace sakkok::server
