#include <algorithm>

#include "client/core/views/game_captions.h"
#include "client/core/views/members.h"
#include "client/gui/club/connect/account_dialogs.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/lobby/rating_chart.h"
#include "client/gui/club/lobby/record_panel.h"
#include "client/gui/club/places.h"
#include "documents/shown_ratings.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

struct ProfileReading {
  api::Profile profile;
  // With his details, for himself and the arbiters.
  api::Account account;
  std::vector<api::ListedGame> games;
  api::PlayerRecord record;
};

ProfileReading read_profile(const Server& server, AccountId asked) {
  api::Profile profile = server.call<api::rpc::GetProfile>({asked});
  // It is another's if he has been merged.
  const AccountId member = profile.person.account_id;
  return {
      std::move(profile), server.call<api::rpc::GetAccount>({member}),
      server.call<api::rpc::ListGames>({.player_account_id = member, .without_called_off = true})
          .games,
      server.call<api::rpc::GetPlayerRecord>({member})};
}

class ProfileScreen final : public Screen {
 public:
  ProfileScreen(Club& club, Box box, AccountId account) : club_(club) {
    const Box page = box.page();
    const Box head = page.row();
    const Box names = head.column({.grow = 1, .gap = 2});
    name_ = names.title({});
    name_.name("profile.name");
    own_club_ = names.paragraph({}, Font::Body, Colour::Muted);
    details_ = names.paragraph({}, Font::Body, Colour::Muted);
    details_.name("profile.details");
    details_.show(false);
    if (account == club.me().account_id) {
      edit_ = head.button("profile.edit", tr("My &details…"),
                          [this] { edit_own_details(club_, api::Account(account_)); });
      edit_->enable(false);
      head.button("profile.password", tr("Change &password…"), [&club] { change_password(club); });
    }
    using enum api::NoticeKind;
    feed_.emplace(club, page.banner("profile.error"),
                  Feed::Triggers{{ChampionshipChanged, GameChanged, AccountsChanged}});
    tabs_ = page.card({}, kGrow).tabs("profile.tabs");
    for (const std::string& name : variant_options()) {
      const Box halves = tabs_.add(name).row({.grow = 1, .gap = kWideGap});
      const Box left = halves.column({.grow = 3, .gap = 2});
      records_.push_back(
          std::make_unique<RecordPanel>(club, left, halves.column({.grow = 2, .width = 300})));
      charts_.emplace_back(left, club.info().time_zone);
    }
    games_table_ = page.card(tr("Recent games"), kGrow)
                       .table("profile.games", {{tr("Date"), 150},
                                                {tr_in("played", "Game")},
                                                {"", 56},
                                                {tr("Players"), 280, false, true},
                                                {tr("Result"), 110}});
    games_table_.set_empty_text(tr("No game yet."));
    const auto open = [this](std::size_t row) {
      open_table(club_, games_.at(row).summary.game_id);
    };
    games_table_.on_click_or_open(open);
    feed_->follow([account](const Server& server) { return read_profile(server, account); },
                  [this](ProfileReading news) {
                    show_records(std::move(news.record));
                    show_profile(news.profile);
                    show_account(std::move(news.account));
                    show_games(std::move(news.games));
                  });
  }

  std::string title() const override { return title_.empty() ? tr("Profile") : title_; }
  std::string help_topic() const override { return "profile"; }

 private:
  void show_records(api::PlayerRecord record) {
    const auto most_played =
        std::ranges::max_element(record.variants, {}, &api::VariantRecord::games);
    if (title_.empty() && most_played != record.variants.end())
      tabs_.select(raw(most_played->variant));
    for (api::VariantRecord& variant : record.variants) {
      RecordPanel& panel = *records_.at(raw(variant.variant));
      panel.show(std::move(variant));
    }
  }

  void show_profile(const api::Profile& profile) {
    name_.set(title_ = profile.person.name);
    own_club_.set(profile.person.club);
    own_club_.show(!profile.person.club.empty());
    for (const api::Rating& rating : profile.ratings) {
      const std::string figure = rating_caption(rating);
      tabs_.tab(raw(rating.variant))
          .set_text(variant_name(rating.variant) + (figure.empty() ? "" : "  " + figure));
      charts_.at(raw(rating.variant)).set(rating.history);
    }
  }

  void show_account(api::Account account) {
    account_ = std::move(account);
    details_.set(client::details_caption(account_.details));
    details_.show(account_.details != api::MemberDetails{});
    if (edit_) edit_->enable();
  }

  void show_games(std::vector<api::ListedGame> games) {
    games_ = std::move(games);
    std::vector<Row> rows;
    for (const api::ListedGame& listed : games_) {
      const api::GameSummary& game = listed.summary;
      rows.push_back({{club_.local_time(game.start_time), occasion_caption(game),
                       variant_name(game.settings.variant), client::players_caption(game),
                       client::outcome_caption(game, account_.account_id)}});
    }
    games_table_.set_rows(std::move(rows));
  }

  Club& club_;
  api::Account account_;
  std::string title_;
  std::vector<api::ListedGame> games_;
  Label name_, own_club_, details_;
  std::optional<Button> edit_;
  Tabs tabs_;
  std::vector<RatingChart> charts_;
  std::vector<std::unique_ptr<RecordPanel>> records_;
  Table games_table_;
  std::optional<Feed> feed_;
};

}  // namespace

ScreenFactory own_profile_screen(Club& club) {
  return club.factory<ProfileScreen>(club.me().account_id);
}

void open_profile(Club& club, AccountId account) {
  if (account == AccountId{}) return;  // a computer player
  if (account == club.me().account_id && club.shell().show("club/profile")) return;
  club.open<ProfileScreen>(fmt::format("profile/{}", raw(account)), account);
}

}  // namespace sakkok::gui
