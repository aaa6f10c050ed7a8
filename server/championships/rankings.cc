#include "server/championships/rankings.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/unicode/text.h"
#include "engine/tournament/points.h"
#include "engine/tournament/prizes.h"
#include "proto/settings/prizes.h"

namespace sakkok::server {
namespace {

// One player's row, or the rows of a fixed pair.
using Contestant = std::span<const api::StandingsRow>;

std::vector<Contestant> contestants_of(const std::vector<api::StandingsRow>& rows) {
  std::vector<Contestant> contestants;
  for (auto first = rows.begin(); first != rows.end();) {
    const auto end = std::find_if(first + 1, rows.end(), [&](const api::StandingsRow& row) {
      return row.pair.empty() || fold_case(row.pair) != fold_case(first->pair);
    });
    contestants.emplace_back(first, end);
    first = end;
  }
  return contestants;
}

// Sums of these are exact, so equal clubs are equal.
std::int64_t units_of(double points) {
  return std::llround(points * tournament::Points::kUnitsPerPoint);
}

class Ranker {
 public:
  Ranker(const api::Standings& standings, const std::map<AccountId, CategoryFacts>& facts)
      : rows_(standings.rows),
        facts_(facts),
        prizes_(standings.settings.prizes.value_or(api::PrizeSettings())),
        contestants_(contestants_of(rows_)) {}

  api::Rankings rank() && {
    contenders_.emplace_back();
    for (int number = 0; number < std::ssize(contestants_); ++number) add_contender(number);
    for (const api::Category& category : prizes_.categories) rank_category(category);
    rank_clubs();
    award();
    for (const api::StandingsRow& row : rows_) {
      const auto found = missing_.find(row.person.account_id);
      if (found != missing_.end()) rankings_.missing.push_back(found->second);
    }
    return std::move(rankings_);
  }

 private:
  // Who has not played a game wins nothing.
  void add_contender(int number) {
    const api::StandingsRow& row = contestants_[number].front();
    if (row.games > 0) contenders_.back().push_back({number, row.rank});
  }

  bool admits(const api::Category& category, Contestant contestant) {
    std::vector<api::MissingFacts> unknown;
    for (const api::StandingsRow& row : contestant) {
      auto missing = facts_missing_for(category, facts_.at(row.person.account_id));
      if (!missing) return false;
      if (*missing == api::MissingFacts()) continue;
      missing->person = row.person;
      unknown.push_back(std::move(*missing));
    }
    for (const api::MissingFacts& one : unknown) {
      api::MissingFacts& all = missing_[one.person.account_id];
      all = {one.person, all.birth_year || one.birth_year, all.sex || one.sex,
             all.rating || one.rating};
    }
    return unknown.empty();
  }

  void rank_category(const api::Category& category) {
    auto& ranked = rankings_.categories.emplace_back(api::CategoryRanking{category}).rows;
    contenders_.emplace_back();
    for (int number = 0, place = 0; number < std::ssize(contestants_); ++number) {
      const Contestant contestant = contestants_[number];
      if (!admits(category, contestant)) continue;
      ++place;
      const bool is_level = !ranked.empty() && ranked.back().overall_rank == contestant[0].rank;
      const int rank = is_level ? ranked.back().rank : place;
      for (const api::StandingsRow& row : contestant)
        ranked.push_back({rank, row.person, row.rank, row.points.value});
      add_contender(number);
    }
  }

  void rank_clubs() {
    rankings_.team_size = setting::team_size(prizes_);
    std::map<std::string, api::TeamRow> by_club;
    std::map<std::string, int> games;
    for (const api::StandingsRow& row : rows_) {
      if (row.person.club.empty()) continue;
      api::TeamRow& team = by_club[fold_case(row.person.club)];
      if (team.club.empty()) team.club = row.person.club;
      team.players.push_back({row.rank, row.person, row.rank, row.points.value});
      games[team.club] += row.games;
    }
    std::vector<api::TeamRow>& teams = rankings_.teams;
    for (auto& [key, team] : by_club) teams.push_back(with_its_best(std::move(team)));
    std::ranges::sort(teams, NameOrder(), &api::TeamRow::club);
    std::ranges::stable_sort(teams, std::greater(), &api::TeamRow::points);
    contenders_.emplace_back();
    for (int index = 0; index < std::ssize(teams); ++index) {
      const bool is_level = index > 0 && teams[index].points == teams[index - 1].points;
      teams[index].rank = is_level ? teams[index - 1].rank : index + 1;
      if (games.at(teams[index].club) > 0)
        contenders_.back().push_back({first_club() + index, teams[index].rank});
    }
  }

  api::TeamRow with_its_best(api::TeamRow team) const {
    std::ranges::stable_sort(team.players, std::greater(), &api::RankedPlayer::points);
    team.players.resize(std::min<std::size_t>(team.players.size(), rankings_.team_size));
    std::int64_t sum = 0;
    for (const api::RankedPlayer& player : team.players) sum += units_of(player.points);
    team.points = static_cast<double>(sum) / tournament::Points::kUnitsPerPoint;
    return team;
  }

  // The clubs are numbered after the contestants.
  int first_club() const { return static_cast<int>(contestants_.size()); }

  std::size_t ranking_of(const api::Prize& prize) const {
    if (prize.for_clubs) return contenders_.size() - 1;
    if (prize.category.empty()) return 0;
    return 1 + (&setting::category_named(prizes_, prize.category) - prizes_.categories.data());
  }

  void award() {
    std::vector<tournament::Prize> prizes;
    prizes.reserve(prizes_.prizes.size());
    for (const api::Prize& prize : prizes_.prizes)
      prizes.push_back({ranking_of(prize), prize.place, prize.amount});
    for (const tournament::Award& won :
         tournament::award_prizes(contenders_, prizes, prizes_.one_prize_each)) {
      const api::Prize& first = prizes_.prizes[won.prizes.front()];
      api::Award shared{.category = first.category,
                        .for_clubs = first.for_clubs,
                        .first_place = won.first_place,
                        .last_place = won.last_place,
                        .amount = won.share};
      for (const std::size_t prize : won.prizes) {
        const std::string& title = prizes_.prizes[prize].title;
        if (!title.empty()) shared.titles.push_back(title);
      }
      if (won.winners.empty()) rankings_.awards.push_back(shared);
      for (const int winner : won.winners) hand_over(shared, winner);
    }
  }

  void hand_over(api::Award given, int winner) {
    if (winner >= first_club()) {
      const api::TeamRow& team = rankings_.teams[winner - first_club()];
      given.winner = api::Person{.club = team.club};
      given.overall_rank = team.rank;
      rankings_.awards.push_back(std::move(given));
      return;
    }
    given.amount /= static_cast<double>(contestants_[winner].size());
    for (const api::StandingsRow& row : contestants_[winner]) {
      given.winner = row.person;
      given.overall_rank = row.rank;
      rankings_.awards.push_back(given);
    }
  }

  const std::vector<api::StandingsRow>& rows_;
  const std::map<AccountId, CategoryFacts>& facts_;
  api::PrizeSettings prizes_;
  std::vector<Contestant> contestants_;
  // Of the whole field, of each category, and of the clubs.
  std::vector<tournament::Contenders> contenders_;
  std::map<AccountId, api::MissingFacts> missing_;
  api::Rankings rankings_;
};

}  // namespace

api::Rankings rankings_of(const api::Standings& standings,
                          const std::map<AccountId, CategoryFacts>& facts) {
  return Ranker(standings, facts).rank();
}

}  // namespace sakkok::server
