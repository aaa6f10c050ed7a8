#include <algorithm>

#include "api/results.h"
#include "client/core/views/game_captions.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"
#include "documents/captions.h"
#include "documents/shown_ratings.h"

namespace sakkok::gui {
namespace {

// The rating list of each game.
class RatingsScreen final : public Screen {
 public:
  RatingsScreen(Club& club, Box box) : club_(club) {
    const Box page = box.page();
    page.title(title());
    feed_.emplace(
        club, page.banner("ratings.error"),
        Feed::Triggers{{api::NoticeKind::ChampionshipChanged, api::NoticeKind::AccountsChanged}});
    tabs_ = page.card({}, kGrow).tabs("ratings.tabs");
    for (const std::string& name : variant_options()) {
      const Box tab = tabs_.add(name);
      const std::size_t index = tables_.size();
      const Table table =
          tables_.emplace_back(tab.table("ratings", {{"#", 40, true},
                                                     {tr("Name")},
                                                     {tr("Club")},
                                                     {tr_in("played", "Games"), 70, true},
                                                     {tr("Strength"), 90, true}}));
      table.set_empty_text(tr("No rated game has been played yet."));
      const auto open = [this, index](std::size_t row) {
        open_profile(club_, lists_.at(index).at(row).person.account_id);
      };
      table.on_click_or_open(open);
      tab.note(
          tr("Everyone begins at 1500. A question mark shows a provisional rating, which rests on "
             "fewer "
             "than {} championship games.",
             kGamesToBeSure));
    }
    feed_->follow(read_lists, [this](Lists lists) { show(std::move(lists)); });
  }

  std::string title() const override { return tr("Ratings"); }
  std::string help_topic() const override { return "profile"; }

 private:
  using Lists = std::vector<std::vector<api::Rating>>;

  static Lists read_lists(const Server& server) {
    Lists lists;
    for (const Variant game : kVariants) {
      lists.push_back(server.read_all<api::rpc::ListRatings>({.variant = game},
                                                             &api::ListRatingsResponse::ratings));
      sort_by_shown_rating(lists.back());
    }
    return lists;
  }

  void show(Lists lists) {
    const auto longest = std::ranges::max_element(lists, {}, &Lists::value_type::size);
    if (lists_.empty()) tabs_.select(longest - lists.begin());
    lists_ = std::move(lists);
    for (std::size_t index = 0; index < lists_.size(); ++index) {
      std::vector<Row> rows;
      for (const api::Rating& rating : lists_[index]) {
        rows.push_back(
            {.cells = {std::to_string(rows.size() + 1), rating.person.name, rating.person.club,
                       std::to_string(rating.games), rating_caption(rating)},
             .highlighted = rating.person.account_id == club_.me().account_id});
      }
      tables_[index].set_rows(std::move(rows));
    }
  }

  Club& club_;
  Lists lists_;
  Tabs tabs_;
  std::vector<Table> tables_;
  std::optional<Feed> feed_;
};

}  // namespace

ScreenFactory ratings_screen(Club& club) { return club.factory<RatingsScreen>(); }

}  // namespace sakkok::gui
