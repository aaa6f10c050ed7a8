#include "engine/tournament/standings.h"

#include <algorithm>
#include <span>
#include <tuple>
#include <unordered_map>

#include "engine/tournament/entry_list.h"
#include "engine/tournament/random.h"
#include "engine/tournament/scores.h"

namespace sakkok::tournament {
namespace {

using ScoreSheet = std::map<AccountId, std::vector<RoundScore>>;
using Rows = std::span<Standing>;

// Sorts each group by a key, the highest first, and splits it where the key changes.
template <typename Key>
std::vector<Rows> split_by(const std::vector<Rows>& groups, Key key) {
  std::vector<Rows> finer;
  for (const Rows group : groups) {
    std::ranges::stable_sort(group, std::greater{}, key);
    for (auto first = group.begin(); first != group.end();) {
      const auto last =
          std::ranges::upper_bound(first, group.end(), key(*first), std::greater{}, key);
      finer.emplace_back(first, last);
      first = last;
    }
  }
  return finer;
}

// What a ranking must know of the figures.
enum class Figures { WhereTied, Values, WithParts };

// The standings as the rounds go by.
class Ranking {
 public:
  Ranking(const Championship& championship, const ScoreSheet& sheet)
      : championship_(championship), settings_(championship.settings), sheet_(sheet) {
    std::vector<std::pair<std::uint64_t, AccountId>> lots;
    for (const Entrant& entrant : championship.entrants) {
      lots.emplace_back(Random(settings_.seed, ~raw(entrant.id)).next(), entrant.id);
    }
    std::ranges::sort(lots);
    for (int place = 0; const auto& [lot, entrant] : lots) tallies_[entrant].lot = ++place;
  }

  void count_next_round() {
    for (auto& [entrant, tally] : tallies_) tally.earned += sheet_.at(entrant)[rounds_].points;
    has_playoffs_ = has_playoffs_ || championship_.rounds[rounds_].stage != Stage::Qualifying;
    ++rounds_;
  }

  std::vector<Standing> rows(const std::map<AccountId, Points>& deducted, Figures wanted) {
    std::vector<Standing> rows;
    for (const Entrant& entrant : championship_.entrants) {
      Standing& row = rows.emplace_back(Standing{.entrant = entrant.id});
      if (deducted.contains(entrant.id)) row.deducted = deducted.at(entrant.id);
      row.points = tallies_.at(entrant.id).earned - row.deducted;
    }
    std::vector<Rows> tied = split_by({rows}, [](const Standing& row) { return row.points; });
    for (const TieBreak tie_break : settings_.tie_breaks) {
      for (const Rows group : tied) add_figures(tie_break, group, wanted);
      tied = split_by(tied, [](const Standing& row) { return row.figures.back().value; });
    }
    assign_ranks(tied);
    if (has_playoffs_) apply_playoffs(rows);
    return rows;
  }

 private:
  struct Tally {
    Points earned;  // before deductions, which must not harm the opponents
    int lot = 0;
    bool is_in_tie = false;  // the one that is being broken
  };

  static void assign_ranks(const std::vector<Rows>& groups) {
    int rank = 1;
    for (const Rows group : groups) {
      for (Standing& row : group) row.rank = rank;
      rank += static_cast<int>(group.size());
    }
  }

  // Who got further ranks higher, then who did better there. The qualifying rank settles the rest.
  void apply_playoffs(std::vector<Standing>& rows) const {
    std::map<AccountId, int> rank;
    for (const Standing& row : rows) rank[row.entrant] = row.rank;
    // A shared place goes to the side with the best qualifier.
    const auto claim = [&](AccountId entrant, std::size_t round) {
      const RoundScore& score = sheet_.at(entrant)[round];
      const AccountId partner = score.partner == kComputer ? entrant : score.partner;
      return std::pair(score.place, std::min(rank.at(entrant), rank.at(partner)));
    };
    constexpr std::ptrdiff_t kBehindAll = 4;
    std::map<AccountId, std::ptrdiff_t> beaten_by;
    for (Standing& row : rows) {
      std::ptrdiff_t& count = beaten_by[row.entrant];
      for (std::size_t round = 0; round < rounds_; ++round) {
        const RoundScore& score = sheet_.at(row.entrant)[round];
        if (score.stage == Stage::Qualifying || score.table == 0) continue;
        row.reached = score.stage;
        count = std::ranges::count_if(score.opponents, [&](AccountId opponent) {
          return claim(opponent, round) < claim(row.entrant, round);
        });
        if (score.kind == RoundScore::Kind::Absent) count = kBehindAll;
      }
    }
    assign_ranks(split_by({rows}, [&](const Standing& row) {
      return std::tuple(row.reached, -beaten_by.at(row.entrant), -row.rank);
    }));
  }

  void add_figures(TieBreak tie_break, Rows tied, Figures wanted) {
    for (const Standing& row : tied) tallies_.at(row.entrant).is_in_tie = true;
    for (Standing& row : tied) {
      Figure& figure = row.figures.emplace_back(Figure{.tie_break = tie_break});
      if (tie_break == TieBreak::Lot) {
        figure.value = Points::whole(tallies_.at(row.entrant).lot);
      } else if (wanted != Figures::WhereTied || tied.size() > 1) {
        list_parts(tie_break, row.entrant, parts_);
        for (const Part& part : parts_) figure.value += part.cut ? Points() : part.value;
        if (wanted == Figures::WithParts) figure.parts = parts_;
      }
    }
    for (const Standing& row : tied) tallies_.at(row.entrant).is_in_tie = false;
  }

  void list_parts(TieBreak tie_break, AccountId entrant, std::vector<Part>& parts) const {
    parts.clear();
    const std::span<const RoundScore> scores = std::span(sheet_.at(entrant)).first(rounds_);
    for (std::size_t round = 0; round < scores.size(); ++round) {
      const RoundScore& score = scores[round];
      if (score.stage != Stage::Qualifying || score.kind == RoundScore::Kind::Playing) continue;
      if (tie_break == TieBreak::Wins && score.place == 1 && !score.shared) {
        parts.push_back({.round = score.round, .value = Points::whole(1)});
      } else if (tie_break == TieBreak::Kings && score.kings > 0) {
        parts.push_back({.round = score.round, .value = Points::whole(score.kings)});
      } else if (tie_break == TieBreak::HeadToHead) {
        add_encounters(score, round, parts);
      } else if (tie_break == TieBreak::Buchholz || tie_break == TieBreak::BuchholzCut) {
        add_opponents(score, entrant, parts);
      }
    }
    if (tie_break == TieBreak::BuchholzCut && !parts.empty()) {
      std::ranges::min_element(parts, {}, &Part::value)->cut = true;
    }
  }

  // +1 for finishing ahead of someone in the tie and -1 for behind, so that no one gains merely by
  // having met more of them. Who did not turn up is behind all who played.
  void add_encounters(const RoundScore& score, std::size_t round, std::vector<Part>& parts) const {
    for (const AccountId opponent : score.opponents) {
      if (!tallies_.at(opponent).is_in_tie) continue;
      const int lead = sheet_.at(opponent)[round].place - score.place;
      parts.push_back({score.round, opponent, Points::whole(std::clamp(lead, -1, 1))});
    }
    const Points walkover = Points::whole(score.kind == RoundScore::Kind::Absent ? -1 : 1);
    for (const AccountId opponent : score.walkovers) {
      if (tallies_.at(opponent).is_in_tie) parts.push_back({score.round, opponent, walkover});
    }
  }

  void add_opponents(const RoundScore& score, AccountId entrant, std::vector<Part>& parts) const {
    const int at_table = entrants_per_table(settings_.format);
    const int expected = at_table - at_table / sides_per_table(settings_.variant);
    for (const AccountId opponent : score.opponents) {
      parts.push_back({score.round, opponent, tallies_.at(opponent).earned});
    }
    for (auto count = std::ssize(score.opponents); count < expected; ++count) {
      parts.push_back({score.round, AccountId{}, tallies_.at(entrant).earned});
    }
  }

  const Championship& championship_;
  const Settings& settings_;
  const ScoreSheet& sheet_;
  std::size_t rounds_ = 0;
  bool has_playoffs_ = false;
  std::unordered_map<AccountId, Tally> tallies_;
  std::vector<Part> parts_;  // kept only for its memory
};

}  // namespace

std::vector<Standing> standings(const Championship& championship, Detail detail) {
  const EntryList entries(championship);
  ScoreSheet sheet = round_scores(championship);
  std::map<AccountId, Points> deducted;
  for (const Deduction& deduction : championship.deductions) {
    deducted[entries.entrant_of(deduction.entrant)] += deduction.points;
  }
  const std::size_t rounds = championship.rounds.size();
  std::map<AccountId, std::vector<int>> ranks;
  Ranking ranking(championship, sheet);
  for (std::size_t played = 1; played <= rounds; ++played) {
    ranking.count_next_round();
    if (played == rounds || detail == Detail::None) continue;
    // A deduction belongs to no round, so it shows in the latest one.
    for (const Standing& row : ranking.rows({}, Figures::WhereTied))
      ranks[row.entrant].push_back(row.rank);
  }
  std::vector<Standing> rows = ranking.rows(
      deducted, detail == Detail::RankByRoundAndParts ? Figures::WithParts : Figures::Values);
  for (Standing& row : rows) {
    row.rounds = std::move(sheet.at(row.entrant));
    row.rank_by_round = std::move(ranks[row.entrant]);
    if (rounds > 0 && detail != Detail::None) row.rank_by_round.push_back(row.rank);
  }
  return rows;
}

}  // namespace sakkok::tournament
