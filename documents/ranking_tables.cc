#include "documents/ranking_tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/translate.h"
#include "documents/captions.h"

namespace sakkok {
namespace {

std::string listed(const std::vector<std::string>& parts, std::string_view separator = ", ") {
  return fmt::to_string(fmt::join(parts, separator));
}

std::string limits_caption(int least, int most) {
  if (least == 0) return tr("up to {}", most);
  return most == 0 ? tr("from {}", least) : fmt::format("{}–{}", least, most);
}

std::string categories_legend(const api::Rankings& rankings) {
  std::vector<std::string> sentences;
  bool asks_age = false;
  for (const api::CategoryRanking& ranking : rankings.categories) {
    const api::Category& category = ranking.category;
    sentences.push_back(fmt::format("{}: {}.", category.name, conditions_caption(category)));
    asks_age = asks_age || category.least_age != 0 || category.most_age != 0;
  }
  if (asks_age) sentences.push_back(tr("Ages are those reached in {}.", rankings.age_year));
  return listed(sentences, " ");
}

bool is_shared(const api::Award& award) { return award.first_place != award.last_place; }

std::string prizes_legend(const api::Rankings& rankings, bool one_each) {
  std::vector<std::string> sentences;
  if (rankings.standings.state != api::ChampionshipState::Finished)
    sentences.push_back(tr("The championship is not over, so this list may still change."));
  if (one_each) sentences.push_back(tr("Nobody gets more than one prize."));
  if (std::ranges::any_of(rankings.awards, is_shared))
    sentences.push_back(tr("Those who share a place share its prizes."));
  return listed(sentences, " ");
}

}  // namespace

ReportTable categories_table(const api::Rankings& rankings) {
  ReportTable table{.key = "categories",
                    .title = tr("Categories"),
                    .columns = {{"category", tr("Category")},
                                {"rank", tr("Rank"), ColumnRole::Number},
                                {"name", tr("Name")},
                                {"club", tr("Club")},
                                {"points", tr("Points"), ColumnRole::Total},
                                {"overall_rank", tr("Overall rank"), ColumnRole::Number}},
                    .legend = categories_legend(rankings)};
  for (const api::CategoryRanking& ranking : rankings.categories) {
    for (const api::RankedPlayer& row : ranking.rows) {
      table.rows.push_back({ranking.category.name, static_cast<double>(row.rank), row.person.name,
                            row.person.club, row.points, static_cast<double>(row.overall_rank)});
    }
  }
  return table;
}

ReportTable teams_table(const api::Rankings& rankings) {
  ReportTable table{
      .key = "teams",
      .title = tr("Clubs"),
      .columns = {{"rank", tr("Rank"), ColumnRole::Number},
                  {"name", tr("Club")},
                  {"points", tr("Points"), ColumnRole::Total},
                  {"players", tr("Players")}},
      .legend = tr_count("A club has the points of its best {} player.",
                         "A club has the points of its best {} players.", rankings.team_size)};
  for (const api::TeamRow& team : rankings.teams) {
    std::vector<std::string> players;
    players.reserve(team.players.size());
    for (const api::RankedPlayer& player : team.players)
      players.push_back(fmt::format("{} ({})", player.person.name, number_caption(player.points)));
    table.rows.push_back({static_cast<double>(team.rank), team.club, team.points, listed(players)});
  }
  return table;
}

ReportTable prizes_table(const api::Rankings& rankings) {
  const api::PrizeSettings settings =
      rankings.standings.settings.prizes.value_or(api::PrizeSettings());
  const std::string currency = settings.currency.empty() ? "" : " (" + settings.currency + ")";
  ReportTable table{.key = "prizes",
                    .title = tr("Prize list"),
                    .columns = {{"ranking", tr("Ranking")},
                                {"place", tr_in("prize", "Place"), ColumnRole::Number},
                                {"name", tr("Name")},
                                {"club", tr("Club")},
                                {"prize", tr("Prize")},
                                {"amount", tr("Amount") + currency, ColumnRole::Total}},
                    .legend = prizes_legend(rankings, settings.one_prize_each)};
  for (const api::Award& award : rankings.awards) {
    const api::Person winner = award.winner.value_or(api::Person{.name = tr("not awarded")});
    const bool is_club = award.for_clubs && award.winner;
    table.rows.push_back(
        {ranking_caption(award.category, award.for_clubs),
         is_shared(award) ? ReportCell(fmt::format("{}–{}", award.first_place, award.last_place))
                          : static_cast<double>(award.first_place),
         is_club ? winner.club : winner.name, is_club ? "" : winner.club, listed(award.titles),
         award.amount == 0 ? ReportCell() : award.amount});
  }
  return table;
}

std::string conditions_caption(const api::Category& category) {
  std::vector<std::string> conditions;
  if (category.sex != api::Sex::Unspecified)
    conditions.push_back(category.sex == api::Sex::Female ? tr("women") : tr("men"));
  if (category.least_age != 0 || category.most_age != 0)
    conditions.push_back(tr("age {}", limits_caption(category.least_age, category.most_age)));
  if (category.least_rating != 0 || category.most_rating != 0) {
    const std::string limits = limits_caption(category.least_rating, category.most_rating);
    conditions.push_back(category.with_unrated ? tr("rating {} or none", limits)
                                               : tr("rating {}", limits));
  }
  if (!category.club.empty()) conditions.push_back(category.club);
  return listed(conditions);
}

std::string ranking_caption(const std::string& category, bool for_clubs) {
  if (for_clubs) return tr("Clubs");
  return category.empty() ? tr("All players") : category;
}

std::string missing_facts_warning(const api::Rankings& rankings) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> people;
  for (const api::MissingFacts& missing : rankings.missing) {
    if (people.size() == kMostNamed) {
      people.push_back(tr("and {} more", rankings.missing.size() - kMostNamed));
      break;
    }
    std::vector<std::string> facts;
    if (missing.birth_year) facts.push_back(tr("year of birth"));
    if (missing.sex) facts.push_back(tr("sex"));
    if (missing.rating) facts.push_back(tr("rating"));
    people.push_back(fmt::format("{} ({})", missing.person.name, listed(facts)));
  }
  if (people.empty()) return {};
  return tr("Left out of a category, because this is not known of them: {}.", listed(people));
}

}  // namespace sakkok
