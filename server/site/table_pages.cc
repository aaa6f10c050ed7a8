// The pages that show a championship's documents.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "db/stores/season_store.h"
#include "db/stores/web_store.h"
#include "documents/captions.h"
#include "documents/lists.h"
#include "documents/readable_tables.h"
#include "documents/season_table.h"
#include "documents/tables.h"
#include "server/championships/services.h"
#include "server/site/page.h"

namespace sakkok::server {
namespace {

std::optional<Html> table_of_players(Page& page, const ReportTable& table) {
  HtmlTableOptions options{.minor_columns = {"club", "games", "tie_break"}, .has_tooltips = false};
  for (const StandingsLine line : standings_lines(page.data.standings))
    options.links.push_back(page.link(PageKind::Player, raw(line[0].person.account_id)));
  return page.part_of(HtmlTable(table, options));
}

std::vector<const api::Round*> rounds_shown(const api::Championship& championship) {
  std::vector<const api::Round*> rounds;
  for (const api::Round& round : championship.rounds) {
    if (round.state != api::RoundState::Annulled) rounds.push_back(&round);
  }
  return rounds;
}

Html search_form(const Page& page) {
  return html(R"(<form role="search"><input type="search" name="name" value="{0}" )"
              R"(placeholder="{1}" aria-label="{1}"><button>{2}</button></form>)",
              page.search, tr("Find a name"), tr("Search"));
}

// Those that do not fit the search are hidden, not left out, so that the script can search on.
Html seating_of(Page& page, const api::Round& round) {
  ReportTable table = readable_seating(round, page.data.standings.settings.game.variant);
  HtmlTableOptions options{.linked_column = "table", .has_tooltips = false};
  for (const api::Table& seated : round.tables) {
    const bool has_moves = seated.game_id != GameId{} && !seated.over_the_board;
    options.links.push_back(has_moves ? page.link(PageKind::Game, raw(seated.game_id)) : "");
  }
  for (auto& cells : table.rows) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (auto* seat = std::get_if<SeatCell>(&cells[at])) seat->army = table.columns[at].army;
    }
  }
  HtmlTable shown(table, options);
  const std::string wanted = fold_accents(page.search);
  for (std::size_t row = 0; row < shown.rows.size() && !wanted.empty(); ++row) {
    const auto is_wanted = [&](const api::Seat& seat) {
      return fold_accents(seat.person.name).find(wanted) != std::string::npos;
    };
    if (std::ranges::none_of(round.tables[row].seats, is_wanted))
      shown.rows[row].markup.insert(std::string_view("<tr").size(), " hidden");
  }
  return html(R"(<section class="seating">{}</section>)", shown.whole());
}

std::string company_of(const api::RoundScore& score,
                       const std::map<AccountId, std::string>& names) {
  std::vector<std::string> opponents;
  for (const AccountId id : score.opponent_account_ids) {
    if (names.contains(id)) opponents.push_back(names.at(id));
  }
  std::string company = fmt::to_string(fmt::join(opponents, ", "));
  if (names.contains(score.partner_account_id))
    company += " · " + tr("Partner: {}.", names.at(score.partner_account_id));
  return company;
}

}  // namespace

std::optional<Html> standings_page(Page& page) {
  return table_of_players(page, without_empty_columns(readable_standings(page.data.standings)));
}

std::optional<Html> crosstable_page(Page& page) {
  return table_of_players(page, readable_crosstable(page.data.standings));
}

std::optional<Html> seating_page(Page& page) {
  const std::vector<const api::Round*> rounds = rounds_shown(page.data.championship);
  if (rounds.empty() && page.address.number == 0)
    return html("<p>{}</p>", tr("No round is drawn yet."));
  const auto shown = std::ranges::find_if(rounds, [&](const api::Round* round) {
    return page.address.number == 0 ? round == rounds.back() : round->number == page.address.number;
  });
  if (shown == rounds.end()) return std::nullopt;
  Html items;
  for (const api::Round* round : rounds) {
    items += page.menu_item(round->stage == api::Stage::Main ? std::to_string(shown_number(*round))
                                                             : round_caption(*round),
                            PageKind::Seating, round->number, round == *shown);
  }
  Html body = html(R"(<nav class="parts"><span>{}</span>{}</nav>)", tr("Round"), items) +
              search_form(page) + seating_of(page, **shown);
  if (const std::optional<WallTime> start = (*shown)->start_time)
    body += html("<p>{}</p>",
                 tr("Start: {}", format_local_time(*start, page.data.standings.time_zone)));
  return body;
}

std::optional<Html> rankings_page(Page& page) {
  // As one table, so that it is cut into parts like any other.
  HtmlTable all{ReportTable()};
  all.before = all.after = {};
  for (const ReportKind kind : rankings_in_use(page.data.standings.settings)) {
    const HtmlTable table(std::get<ReportTable>(make_report(page.data, kind).parts.at(0)),
                          {.minor_columns = {"club", "overall_rank"}});
    constexpr std::size_t kRowsTogether = 200;
    for (std::size_t first = 0; first == 0 || first < table.rows.size(); first += kRowsTogether)
      all.rows.push_back(
          table.with_rows(first, std::min(first + kRowsTogether, table.rows.size())));
  }
  return all.rows.empty() ? std::nullopt : page.part_of(all);
}

std::optional<Html> announcements_page(Page& page) {
  HtmlTable all{ReportTable{.title = tr("Announcements")}};
  const std::vector<api::Announcement>& made = page.data.championship.announcements;
  if (!made.empty()) all.after = {};
  for (auto each = made.rbegin(); each != made.rend(); ++each) {
    all.rows.push_back(html("<article><small>{}</small>{}</article>\n",
                            format_local_time(each->made_time, page.data.standings.time_zone),
                            each->text));
  }
  return page.part_of(all);
}

std::optional<Html> season_page(Page& page) {
  db::Connection& db = page.snapshot.db;
  const SeasonId id = page.data.standings.settings.season_id;
  if (id == SeasonId{} || db::is_season_removed(db, id)) return std::nullopt;
  std::vector<ChampionshipId> counted = db::championships_of_season(db, id);
  const std::vector<ChampionshipId> open = db::public_championships(db);
  const bool leaves_some_out = std::erase_if(counted, [&](ChampionshipId each) {
                                 return std::ranges::count(open, each) == 0;
                               }) > 0;
  const api::SeasonStandings season = season_standings(db, db::season(db, id), counted);
  ReportTable table = season_table(season, DroppedResults::InBrackets);
  table.title = season.season.name;
  if (leaves_some_out)
    table.remarks.push_back(tr("Only the public championships are counted here."));
  // On a phone the sum must not be the column that is out of sight.
  constexpr int kAfterName = 2;
  std::rotate(table.columns.begin() + kAfterName, table.columns.end() - 1, table.columns.end());
  for (auto& cells : table.rows)
    std::rotate(cells.begin() + kAfterName, cells.end() - 1, cells.end());
  return page.part_of(HtmlTable(table, {.minor_columns = {"club"}}));
}

std::optional<Html> player_page(Page& page) {
  const api::Standings& standings = page.data.standings;
  std::map<AccountId, std::string> names;
  const api::StandingsRow* his = nullptr;
  for (const api::StandingsRow& row : standings.rows) {
    names[row.person.account_id] = row.person.name;
    if (raw(row.person.account_id) == page.address.number) his = &row;
  }
  if (his == nullptr) return std::nullopt;

  ReportTable table{.title = his->person.name,
                    .columns = {{"round", tr("Round"), ColumnRole::Game},
                                {"result", tr("Result"), ColumnRole::Game},
                                {"against", tr("Opponents")}}};
  HtmlTableOptions options{.linked_column = "round"};
  for (const std::size_t index : crosstable_order(standings)) {
    const api::RoundScore& score = his->rounds.at(index);
    const bool has_played = score.attendance == api::Attendance::Played;
    SeatCell cell{
        .army = score.army,
        .place = has_played ? shown_place(standings.settings.game.variant, score.place) : 0,
        .text = has_played ? "" : attendance_caption(score.attendance)};
    if (has_played || score.points != 0) cell.points = score.points;
    table.rows.push_back(
        {round_caption(counted_round(standings, index)), cell, company_of(score, names)});
    options.links.push_back(
        score.game_id == GameId{} ? "" : page.link(PageKind::Game, raw(score.game_id)));
  }
  std::vector<std::string> facts{his->person.club, tr("Rank: {}", his->rank),
                                 tr("Points: {}", number_caption(his->points.value))};
  for (std::size_t at = 0; at < his->tie_breaks.size(); ++at) {
    facts.push_back(fmt::format("{}: {}", tie_break_caption(standings.settings.tie_breaks.at(at)),
                                number_caption(his->tie_breaks[at].value)));
  }
  std::erase(facts, "");
  table.remarks.push_back(fmt::to_string(fmt::join(facts, " · ")));
  return HtmlTable(table, options).whole();
}

}  // namespace sakkok::server
