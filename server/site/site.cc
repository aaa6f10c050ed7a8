#include "server/site/site.h"

#include <algorithm>

#include "base/unicode/text.h"
#include "db/stores/act_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/club_store.h"
#include "db/stores/season_store.h"
#include "db/stores/web_store.h"
#include "documents/captions.h"
#include "server/rpc/request_limits.h"
#include "server/site/assets.h"
#include "server/site/calendar.h"
#include "server/site/frame.h"
#include "server/site/page.h"

namespace sakkok::server {
namespace {

PageAddress translated(PageAddress address) {
  address.language =
      address.language == Language::English ? Language::Hungarian : Language::English;
  return address;
}

void finish_page(WebFile& file, Frame frame, const PageAddress& address, const Html& main) {
  const std::string home = PageAddress{address.language}.path();
  frame.root = address.championship == ChampionshipId{} ? "../" : "../../";
  frame.home = frame.root + home;
  frame.translation = frame.root + translated(address).path();
  file.links.insert(file.links.end(),
                    {home, translated(address).path(), "icon.svg", "site.css", "site.js"});
  if (frame.has_boards) file.links.emplace_back("boards.css");
  file.content = framed(frame, main);
}

// A served site sends each reader on in his own language. A saved one cannot tell it.
WebFile choice_of_language(db::Connection& db) {
  WebFile file{.links = {"hu/index.html", "en/index.html"}};
  const std::string club = db::club_settings(db).name;
  file.content = framed({.title = club, .club = club},
                        html(R"(<a class="card" href="{}" lang="hu">Magyar</a>)"
                             R"(<a class="card" href="{}" lang="en">English</a>)",
                             file.links[0], file.links[1]));
  return file;
}

WebFile list_of_championships(db::Connection& db, const PageAddress& address, Delivery delivery) {
  WebFile file;
  Html cards;
  for (const ChampionshipId id : db::public_championships(db)) {
    const api::ChampionshipSettings settings = db::championship_settings(db, id);
    cards += html(R"(<a class="card" href="../{}"><b>{}</b><small>{}</small><small>{}</small></a>)",
                  file.links.emplace_back(PageAddress{address.language, id}.path()), settings.name,
                  settings_caption(settings), venue_and_days_caption(settings));
  }
  if (cards.empty()) cards = html("<p>{}</p>", tr("The club has no public championship yet."));
  const std::string club = db::club_settings(db).name;
  finish_page(file, {.title = club, .club = club, .delivery = delivery}, address,
              html("<h1>{}</h1>", tr("Championships")) + cards);
  return file;
}

// Only what the championship has.
Html championship_menu(Page& page) {
  const api::Championship& championship = page.data.championship;
  const SeasonId season = championship.settings.season_id;
  Html items;
  const auto offer = [&](bool is_offered, PageKind kind, const std::string& caption) {
    if (is_offered) items += page.menu_item(caption, kind, 0, kind == page.address.kind);
  };
  offer(true, PageKind::Standings, tr("Standings"));
  offer(true, PageKind::Seating, tr("Seating"));
  offer(!tables_to_watch(championship).empty(), PageKind::Boards, tr("Live boards"));
  offer(!page.data.standings.rounds.empty(), PageKind::Crosstable, tr("Crosstable"));
  offer(!rankings_in_use(championship.settings).empty(), PageKind::Rankings,
        tr("Categories and prizes"));
  offer(!championship.announcements.empty(), PageKind::Announcements, tr("Announcements"));
  offer(season != SeasonId{} && !db::is_season_removed(page.snapshot.db, season), PageKind::Season,
        tr("Season"));
  offer(has_dated_rounds(championship), PageKind::Calendar, tr("Calendar"));
  return html("<nav>{}</nav>\n", items);
}

std::optional<Html> body_of(Page& page) {
  switch (page.address.kind) {
    case PageKind::Standings: return standings_page(page);
    case PageKind::Seating: return seating_page(page);
    case PageKind::Boards: return boards_page(page);
    case PageKind::Crosstable: return crosstable_page(page);
    case PageKind::Rankings: return rankings_page(page);
    case PageKind::Announcements: return announcements_page(page);
    case PageKind::Season: return season_page(page);
    case PageKind::Player: return player_page(page);
    case PageKind::Game: return game_page(page);
    case PageKind::Calendar: break;
  }
  return std::nullopt;
}

std::optional<WebFile> championship_file(Page page, Delivery delivery) {
  const api::Championship& championship = page.data.championship;
  const PageKind kind = page.address.kind;
  if (kind == PageKind::Calendar)
    return WebFile{"text/calendar; charset=utf-8", calendar_of(championship)};
  const std::optional<Html> body = body_of(page);
  if (!body) return std::nullopt;
  std::string facts = settings_caption(championship.settings);
  if (const std::string where = venue_and_days_caption(championship.settings); !where.empty())
    facts += " · " + where;
  const Html main =
      html(R"(<h1>{}</h1><p class="facts">{}</p>)", championship.settings.name, facts) +
      championship_menu(page) + *body;
  finish_page(page.file,
              {.title = championship.settings.name,
               .club = page.data.standings.club_name,
               .delivery = delivery,
               .has_boards = kind == PageKind::Boards || kind == PageKind::Game},
              page.address, main);
  return std::move(page.file);
}

ChampionshipData read_data(const Router& router, Snapshot& snapshot, ChampionshipId id) {
  namespace rpc = api::rpc;
  ChampionshipData data{.championship = router.look_up<rpc::GetChampionship>(snapshot, {id})};
  api::ListStandingsRequest request{
      .championship_id = id, .page = {limits::kPageSize}, .with_rounds = true};
  do {
    api::ListStandingsResponse part = router.look_up<rpc::ListStandings>(snapshot, request);
    if (request.page.token.empty()) {
      data.standings = std::move(part.standings);
    } else {
      std::ranges::move(part.standings.rows, std::back_inserter(data.standings.rows));
    }
    request.page.token = part.next_page_token;
  } while (!request.page.token.empty());
  if (!rankings_in_use(data.championship.settings).empty())
    data.rankings = router.look_up<rpc::GetRankings>(snapshot, {id});
  return data;
}

}  // namespace

std::optional<WebFile> Site::file(Snapshot& snapshot, std::string_view path, Delivery delivery,
                                  const std::string& search) {
  if (const auto asset = site_assets().find(path); asset != site_assets().end())
    return asset->second;
  if (path == "index.html") return choice_of_language(snapshot.db);
  const std::optional<PageAddress> address = PageAddress::parse(path);
  if (!address) return std::nullopt;
  const LanguageScope language(address->language);
  if (address->championship == ChampionshipId{})
    return list_of_championships(snapshot.db, *address, delivery);
  if (std::ranges::count(db::public_championships(snapshot.db), address->championship) == 0)
    return std::nullopt;
  const auto data = data_of(snapshot, address->championship);
  return championship_file({snapshot, *data, *address, tidy_text(search)}, delivery);
}

std::shared_ptr<const ChampionshipData> Site::data_of(Snapshot& snapshot, ChampionshipId id) {
  constexpr std::size_t kMostKept = 6;
  const std::int64_t version = db::championship_version(snapshot.db, id);
  const auto is_it = [&](const Kept& kept) {
    return kept.id == id && kept.language == current_language();
  };
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find_if(kept_, is_it);
  if (found != kept_.end() && found->version == version) return found->data;
  std::erase_if(kept_, is_it);
  if (kept_.size() == kMostKept) kept_.pop_front();
  kept_.push_back({id, current_language(), version,
                   std::make_shared<ChampionshipData>(read_data(router_, snapshot, id))});
  return kept_.back().data;
}

}  // namespace sakkok::server
