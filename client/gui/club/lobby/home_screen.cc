#include <algorithm>

#include "client/core/exports/fetch.h"
#include "client/core/views/agenda.h"
#include "client/core/views/game_captions.h"
#include "client/core/views/participation.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/entry_buttons.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

struct HomeNews {
  // Those in progress, and then the latest that are finished.
  std::vector<api::ListedGame> games;
  bool has_finished_a_game = false;
  bool has_any_championship = false;
  // Those that he plays in or may sign up for, while they last. His own come first.
  std::vector<api::Championship> championships;
  // Of the first of those, or else of the newest.
  std::optional<api::Standings> standings;
};

HomeNews read_home_news(const Server& server) {
  constexpr std::size_t kMostChampionships = 4;
  HomeNews news{.games = server.read_all<api::rpc::ListGames>(client::my_unfinished_games(),
                                                              &api::ListGamesResponse::games)};
  client::sort_by_urgency(news.games);
  constexpr int kLatestGames = 8;
  const auto finished = server.call<api::rpc::ListGames>(
      {.page = {.size = kLatestGames}, .mine = true, .states = {api::GameState::Finished}});
  news.games.insert(news.games.end(), finished.games.begin(), finished.games.end());
  news.has_finished_a_game = !finished.games.empty();

  auto listed = server.call<api::rpc::ListChampionships>().championships;
  news.has_any_championship = !listed.empty();
  std::ranges::stable_sort(listed, {}, [](const api::ChampionshipSummary& summary) {
    const bool is_over = summary.state == api::ChampionshipState::Finished;
    return std::pair(is_over, !is_over && !summary.i_play);
  });
  for (const api::ChampionshipSummary& summary : listed) {
    if (summary.state == api::ChampionshipState::Finished) break;
    if (news.championships.size() == kMostChampionships) break;
    if (!summary.i_play && !summary.settings.open_sign_up) continue;
    news.championships.push_back(server.call<api::rpc::GetChampionship>({summary.championship_id}));
  }
  const auto begun = std::ranges::find_if(listed, [](const api::ChampionshipSummary& summary) {
    return summary.state != api::ChampionshipState::Open;
  });
  if (begun != listed.end()) {
    news.standings = client::fetch_standings(server.connection(), begun->championship_id,
                                             client::Rounds::OnlyIfNeeded, server.options());
  }
  return news;
}

class HomeScreen final : public Screen {
 public:
  HomeScreen(Club& club, Box box) : club_(club) {
    const Box page = box.page();
    const Box head = page.row();
    head.title(club.info().name).name("home.club");
    head.primary_button("home.friendly", tr("New &friendly game…"),
                        [this] { start_friendly_game(club_, tasks_); });
    using enum api::NoticeKind;
    feed_.emplace(club, page.banner("home.error"),
                  Feed::Triggers{.kinds = {ChampionshipChanged, GameStarted, GameChanged, YourMove},
                                 .period = std::chrono::seconds(20)});
    const Box columns = page.row({.grow = 1, .gap = 12});
    const Box left = columns.column({.grow = 3, .width = 420, .gap = 12});
    next_ = left.card(tr("Your next game")).column();
    games_ = left.card(tr("Your games"), kGrow)
                 .table("home.games", {{tr_in("played", "Game"), 130, false, true},
                                       {tr("With"), 130, false, true},
                                       {tr("State"), 100},
                                       {tr("Time left"), 120},
                                       {tr("Chat"), 60}});
    games_.set_empty_text(tr("You have no game yet."));
    games_.on_click_or_open([this](std::size_t row) { open_game(row); });
    const Box right = columns.column({.grow = 1, .width = 260, .gap = 12});
    build_first_steps(right);
    build_standings(right.card({}, kGrow));
    feed_->follow(read_home_news, [this](HomeNews news) { show(std::move(news)); });
  }

  std::string title() const override { return tr("Home"); }
  std::string help_topic() const override { return "home"; }
  void on_shown() override { feed_->refresh(); }

 private:
  void build_first_steps(const Box& column) {
    Shell& shell = club_.shell();
    for_new_club_ = column.card(tr("Your new club"));
    for_new_club_.link("home.members", tr("Add the members"),
                       [&shell] { shell.show(kMembersKey); });
    for_new_club_.link("home.directing", tr("Create a championship"),
                       [&shell] { shell.show(kDirectingKey); });
    for_newcomer_ = column.card(tr("New to these games?"));
    for_newcomer_.link("home.rules", tr("Read the rules"), [&shell] { shell.show_help("games"); });
    for_newcomer_.link("home.lessons", tr("Try the new moves"),
                       [&shell] { shell.show_help("lesson-shot"); });
    for_newcomer_.link("home.practise", tr("Practise against the computer"),
                       [&shell] { shell.show("offline"); });
    for (const Box& card : {for_new_club_, for_newcomer_}) card.show(false);
  }

  void build_standings(const Box& card) {
    standings_title_ = card.paragraph(tr("Standings"), Font::Heading);
    standings_ =
        card.table("home.standings", {{"#", 36, true}, {tr("Name")}, {tr("Points"), 60, true}});
    standings_.set_empty_text(tr("No championship has begun yet."));
    const auto open = [this] {
      if (news_.standings) open_championship(club_, news_.standings->championship_id);
    };
    standings_.on_open([open](std::size_t) { open(); });
    whole_standings_ =
        card.link("home.whole-standings", tr("The whole table, with tie-breaks"), open);
    whole_standings_.show(false);
  }

  void open_game(std::size_t row) { open_table(club_, news_.games.at(row).summary.game_id); }

  void show(HomeNews news) {
    const bool is_same = has_news_ && news.championships == news_.championships;
    news_ = std::move(news);
    has_news_ = true;
    if (!is_same) show_next_games();
    show_games();
    news_.standings ? show_standings(*news_.standings) : standings_.set_rows({});
    for_new_club_.show(club_.is_arbiter() && !news_.has_any_championship);
    for_newcomer_.show(!news_.has_finished_a_game);
  }

  void show_next_games() {
    next_.clear();
    if (news_.championships.empty()) {
      next_.paragraph(tr("You are not entered in any championship at present."), Font::Body,
                      Colour::Muted);
    }
    for (int index = 0; const api::Championship& championship : news_.championships) {
      if (index > 0) next_.rule();
      const std::string name = fmt::format("home.next/{}", index++);
      const ChampionshipId id = championship.championship_id;
      const auto part =
          client::participation(championship, club_.me().account_id, club_.info().time_zone);
      const Box row = next_.row();
      const Box words = row.column({.grow = 1, .gap = 2});
      words.link(name + "/open", championship.settings.name,
                 [this, id] { open_championship(club_, id); });
      words.paragraph(part.outlook, Font::Strong).name(name);
      words.note(settings_caption(championship.settings));
      if (!championship.announcements.empty()) {
        const auto latest =
            std::ranges::max(championship.announcements, {}, &api::Announcement::made_time);
        words.paragraph(latest.arbiter.name + ": " + latest.text, Font::Small, Colour::Warning);
      }
      add_urgent_entry_buttons(club_, tasks_, row, name + "/", id, part);
    }
  }

  void show_games() {
    std::vector<Row> rows;
    const AccountId me = club_.me().account_id;
    for (const auto& [game, my_move, deadline, unread_chat] : news_.games) {
      const bool is_friendly = game.championship_id == ChampionshipId{};
      rows.push_back({{is_friendly ? client::short_occasion_caption(game) : occasion_caption(game),
                       client::company_caption(game, me),
                       my_move ? tr("Your move") : client::outcome_caption(game, me),
                       deadline ? client::time_to_go_caption(*deadline - club_.now()) : "",
                       unread_chat > 0 ? tr("{} new", unread_chat) : ""},
                      unread_chat > 0       ? Colour::Accent
                      : is_over(game.state) ? Colour::Muted
                                            : Colour::Text,
                      my_move});
    }
    games_.set_rows(std::move(rows));
  }

  void show_standings(const api::Standings& standings) {
    standings_title_.set(standings.settings.name);
    std::vector<Row> rows;
    for (const api::StandingsRow& row : standings.rows) {
      rows.push_back(
          {.cells = {std::to_string(row.rank), row.person.name, number_caption(row.points.value)},
           .highlighted = row.person.account_id == club_.me().account_id});
    }
    standings_.set_rows(std::move(rows));
    whole_standings_.show();
  }

  Club& club_;
  HomeNews news_;
  bool has_news_ = false;
  Box next_, for_new_club_, for_newcomer_;
  Table games_;
  Label standings_title_;
  Table standings_;
  Button whole_standings_;
  Tasks tasks_;
  std::optional<Feed> feed_;
};

}  // namespace

ScreenFactory home_screen(Club& club) { return club.factory<HomeScreen>(); }

}  // namespace sakkok::gui
