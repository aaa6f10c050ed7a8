#include "engine/tournament/scores.h"

#include <algorithm>
#include <numeric>

#include "engine/tournament/entry_list.h"

namespace sakkok::tournament {
namespace {

using ScoreKind = RoundScore::Kind;

// What `count` sides get who share the places after the first `ahead`.
Points shared_points(const Scoring& scoring, int ahead, int count) {
  const auto first = scoring.places.begin() + ahead;
  return std::accumulate(first, first + count, Points()).shared_by(count);
}

// A side is one seat, or two with partners.
class TableScorer {
 public:
  TableScorer(const Settings& settings, const EntryList& entries, const Table& table)
      : settings_(settings),
        entries_(entries),
        table_(table),
        sides_(sides_per_table(settings.variant)),
        fixed_pairs_(has_fixed_pairs(settings.format)) {}

  RoundScore score(int seat) const {
    RoundScore score{.kind = ScoreKind::Playing, .seat = seat};
    if (sides_ == 2 && !fixed_pairs_) score.partner = entrant_in(seat ^ 2);
    for (int other = 0; other < entrants_per_table(settings_.format); ++other) {
      if (other % sides_ == seat % sides_ || entrant_in(other) == kComputer) continue;
      if (is_absent(other) != is_absent(seat)) {
        score.walkovers.push_back(entrant_in(other));
      } else if (!is_absent(seat)) {
        score.opponents.push_back(entrant_in(other));
      }
    }
    if (is_absent(seat)) {
      score.kind = ScoreKind::Absent;
    } else if (table_.finished) {
      add_result(score);
    }
    return score;
  }

  AccountId entrant_in(int seat) const { return entries_.entrant_of(table_.seats[seat].player); }

 private:
  // A fixed pair that is incomplete has not turned up.
  bool is_absent(int seat) const {
    return table_.seats[seat].absent || (fixed_pairs_ && table_.seats[seat ^ 2].absent);
  }

  std::optional<int> place_of_side(int side) const {
    for (int seat = side; seat < 4; seat += sides_) {
      if (!is_absent(seat)) return table_.seats[seat].place;
    }
    return std::nullopt;
  }

  void add_result(RoundScore& score) const {
    const std::optional<int> own = place_of_side(score.seat % sides_);
    int ahead = 0;
    int level = 0;
    for (int side = 0; side < sides_; ++side) {
      const std::optional<int> place = place_of_side(side);
      if (place && place < own) ++ahead;
      if (place == own) ++level;
    }
    score.kind = ScoreKind::Played;
    score.place = ahead + 1;
    score.shared = level > 1;
    score.points = shared_points(settings_.scoring, ahead, level);
    score.kings = table_.seats[score.seat].kings;
    if (fixed_pairs_) score.kings += table_.seats[score.seat ^ 2].kings;
  }

  const Settings& settings_;
  const EntryList& entries_;
  const Table& table_;
  int sides_;
  bool fixed_pairs_;
};

std::map<AccountId, RoundScore> score_round(const Settings& settings, const EntryList& entries,
                                            const Round& round) {
  std::map<AccountId, RoundScore> scores;
  const Scoring& scoring = settings.scoring;
  const Points average = shared_points(scoring, 0, sides_per_table(settings.variant));
  for (const AccountId person : round.requested_byes) {
    scores[entries.entrant_of(person)] = {.kind = ScoreKind::RequestedBye,
                                          .points = scoring.requested_bye};
  }
  for (const AccountId person : round.forced_byes) {
    scores[entries.entrant_of(person)] = {.kind = ScoreKind::ForcedBye,
                                          .points = scoring.forced_bye.value_or(average)};
  }
  for (int table = 0; table < std::ssize(round.tables); ++table) {
    const TableScorer scorer(settings, entries, round.tables[table]);
    for (int seat = 0; seat < entrants_per_table(settings.format); ++seat) {
      RoundScore& score = scores[scorer.entrant_in(seat)] = scorer.score(seat);
      score.table = table + 1;
    }
  }
  return scores;
}

}  // namespace

std::map<AccountId, std::vector<RoundScore>> round_scores(const Championship& championship) {
  const EntryList entries(championship);
  std::map<AccountId, std::vector<RoundScore>> all;
  for (const Round& round : championship.rounds) {
    std::map<AccountId, RoundScore> scores = score_round(championship.settings, entries, round);
    for (const Entrant& entrant : championship.entrants) {
      RoundScore& score = all[entrant.id].emplace_back(std::move(scores[entrant.id]));
      score.round = round.number;
      score.stage = round.stage;
    }
  }
  for (const Entrant& entrant : championship.entrants) {
    std::vector<RoundScore>& scores = all[entrant.id];
    const auto first = std::ranges::find_if(
        scores, [](const RoundScore& score) { return score.kind != ScoreKind::Missed; });
    if (first != scores.end() || !entrant.withdrawn) {
      for (auto score = scores.begin(); score != first; ++score) {
        score->points = championship.settings.scoring.late_entry;
      }
    }
    for (RoundScore& score : scores) {
      if (score.stage != Stage::Qualifying) score.points = Points();
    }
  }
  return all;
}

}  // namespace sakkok::tournament
