#include <algorithm>

#include "base/unicode/text.h"
#include "client/core/views/lobby_view.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/club_chat.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/lobby/table_dialogs.h"
#include "client/gui/club/places.h"
#include "client/gui/common/settings.h"
#include "documents/captions.h"
#include "engine/rules/computer_level.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

using client::TableRole;

// One table, as a card. The UI map has lobby.table/ID/..., by the table's id.
class FriendlyTableCard {
 public:
  FriendlyTableCard(Club& club, Tasks& tasks, const Box& list, Banner errors)
      : club_(club), tasks_(tasks), errors_(errors), card_(list.card({}, {.gap = 4})) {}

  void show(const api::FriendlyTable& table) {
    if (std::exchange(table_, table) == table) return;
    const TableRole role = client::role_at(table, club_.me().account_id);
    card_.clear();
    card_.paragraph(table.host.name, Font::Heading);
    card_.paragraph(client::table_terms_caption(table), Font::Body, Colour::Muted)
        .name(name("terms"));
    for (const api::FriendlySeat& seat : table.seats) add_seat(seat, role);
    card_.banner(name("state"))
        .set(client::waiting_caption(table, club_.me().account_id),
             role == TableRole::Invited ? Tone::Warning : Tone::Info);
    if (role != TableRole::None) add_buttons(card_.row(), role);
  }

 private:
  std::string name(std::string_view part) const {
    return fmt::format("lobby.table/{}/{}", table_.table_id, part);
  }

  void add_seat(const api::FriendlySeat& seat, TableRole role) {
    const Army army = seat.army;
    const std::string own_name = name(std::to_string(index_of(army)));
    const bool is_mine = seat.person.account_id == club_.me().account_id;
    const Box row = card_.field(army_name(army), 60);
    row.paragraph(client::seat_caption(seat), is_mine ? Font::Strong : Font::Body,
                  seat.accepted ? Colour::Text : Colour::Muted)
        .name(own_name);
    if (client::is_free_seat(seat)) {
      row.link(own_name + "/sit", tr("Sit here"),
               [this, army] { change<api::rpc::TakeSeat>({.army = army}); });
    }
    if (role == TableRole::Host && !is_mine) {
      row.link(own_name + "/change", client::is_free_seat(seat) ? tr("Invite…") : tr("Change…"),
               [this, army] { change_seat(club_, tasks_, table_, army); });
    }
  }

  void add_buttons(const Box& row, TableRole role) {
    if (role == TableRole::Invited)
      row.primary_button(name("accept"), tr("Accept"), [this] { change<api::rpc::TakeSeat>({}); });
    if (role == TableRole::Host && std::ranges::any_of(table_.seats, client::is_free_seat))
      add_filling(row);
    const std::string leaving = role == TableRole::Host      ? tr("Close the table")
                                : role == TableRole::Invited ? tr("Decline")
                                                             : tr("Leave the table");
    row.button(name("leave"), leaving, [this] {
      club_.note_leaving_table(table_.table_id);
      errors_.clear();
      club_.call<api::rpc::LeaveTable>(tasks_, {.table_id = table_.table_id}, {},
                                       errors_.error_handler());
    });
  }

  void add_filling(const Box& row) {
    const auto level = [] {
      return std::clamp(settings::number("friendly/level", 2), kWeakestLevel, kStrongestLevel);
    };
    row.primary_button(name("fill"), tr("Fill up with computers"),
                       [this, level] { change<api::rpc::FillSeats>({.computer_level = level()}); });
    std::vector<std::string> levels;
    for (int each = kWeakestLevel; each <= kStrongestLevel; ++each)
      levels.push_back(tr("Level {}", each));
    const Choice choice = row.choice(name("level"), levels, {.width = 100});
    choice.select(level() - kWeakestLevel);
    choice.on_change(
        [choice] { settings::set_number("friendly/level", choice.index() + kWeakestLevel); });
  }

  // The card may be gone by the time of the answer.
  template <typename Rpc>
  void change(typename Rpc::Request request) {
    request.table_id = table_.table_id;
    errors_.clear();
    club_.call<Rpc>(
        tasks_, request,
        [&club = club_](const api::FriendlyTable& table) {
          if (table.game_id != GameId{}) open_table(club, table.game_id);
        },
        errors_.error_handler());
  }

  Club& club_;
  Tasks& tasks_;
  Banner errors_;
  Box card_;
  api::FriendlyTable table_;
};

class LobbyScreen final : public Screen {
 public:
  LobbyScreen(Club& club, Box box) : club_(club) {
    const Box page = box.page();
    const Box head = page.row();
    head.title(title());
    head.primary_button("lobby.new", tr("&Open a table…"),
                        [this] { start_friendly_game(club_, tasks_); });
    // Who comes and goes is not told, or a large club's logins would flood it.
    feed_.emplace(
        club, page.banner("lobby.error"),
        Feed::Triggers{.period = std::chrono::seconds(3), .lobby = Feed::Lobby::Everything});
    refusal_ = page.banner("lobby.refusal");
    const Box columns = page.row({.grow = 1, .gap = 12});
    list_ = columns.scrolled({.grow = 4, .width = 340});
    const Box right = columns.column({.grow = 3, .width = 260, .gap = 12});
    build_online(right.card({}, {.grow = 2}));
    chat_.emplace(club, right.card({}, {.grow = 3}));
    feed_->follow([](const Server& server) { return server.call<api::rpc::GetLobby>(); },
                  [this](api::LobbyView lobby) {
                    show_tables(std::move(lobby.tables));
                    show_online(std::move(lobby.online));
                    chat_->show(std::move(lobby.chat));
                  });
  }

  std::string title() const override { return tr("Lobby"); }
  std::string help_topic() const override { return "lobby"; }
  void on_shown() override { feed_->refresh(); }

 private:
  void build_online(const Box& card) {
    const Box head = card.row();
    online_title_ = head.paragraph({}, Font::Heading);
    const Action invite = [this] {
      if (const AccountId member = chosen_member(); member != AccountId{})
        start_friendly_game(club_, tasks_, member);
    };
    invite_ = head.link("lobby.invite", tr("Invite…"), invite);
    invite_.show(false);
    online_table_ = card.table("lobby.online", {{tr("Name")}, {tr("State"), 90}});
    online_table_.on_select([this] { invite_.show(chosen_member() != AccountId{}); });
    online_table_.on_open([invite](std::size_t) { invite(); });
  }

  // Never the user himself.
  AccountId chosen_member() const {
    const std::optional<std::size_t> row = online_table_.selected();
    const AccountId member = row ? online_.at(*row).person.account_id : AccountId{};
    return member == club_.me().account_id ? AccountId{} : member;
  }

  void show_online(std::vector<api::OnlineMember> online) {
    std::ranges::stable_sort(online,
                             [](const api::OnlineMember& one, const api::OnlineMember& other) {
                               return compare_names(one.person.name, other.person.name) < 0;
                             });
    online_title_.set(tr("Online: {}", online.size()));
    if (online == online_) return;
    const AccountId chosen = chosen_member();
    online_ = std::move(online);
    std::vector<Row> rows;
    std::optional<std::size_t> selected;
    for (const auto& [person, playing] : online_) {
      if (person.account_id == chosen) selected = rows.size();
      rows.push_back({{person.name, playing ? tr("Playing") : ""},
                      playing ? Colour::Muted : Colour::Text,
                      person.account_id == club_.me().account_id});
    }
    online_table_.set_rows(std::move(rows));
    online_table_.select(selected);
    invite_.show(selected.has_value());
  }

  void show_tables(std::vector<api::FriendlyTable> tables) {
    client::sort_tables(tables, club_.me().account_id);
    std::vector<std::int64_t> ids(tables.size());
    std::ranges::transform(tables, ids.begin(), &api::FriendlyTable::table_id);
    // A change at one table must not take the keyboard from another's button.
    if (std::exchange(ids_, ids) != ids) {
      list_.clear();
      cards_.clear();
      for (std::size_t count = 0; count < ids.size(); ++count)
        cards_.push_back(std::make_unique<FriendlyTableCard>(club_, tasks_, list_, refusal_));
      if (ids.empty()) {
        list_.card(tr("No table is open"))
            .paragraph(tr("Open one, and invite members or leave the seats free for anyone. "
                          "Computer players can take the seats that stay free."),
                       Font::Body, Colour::Muted)
            .name("lobby.empty");
      }
    }
    for (std::size_t at = 0; at < tables.size(); ++at) cards_[at]->show(tables[at]);
  }

  Club& club_;
  Banner refusal_;
  Box list_;
  std::optional<std::vector<std::int64_t>> ids_;
  std::vector<std::unique_ptr<FriendlyTableCard>> cards_;
  Label online_title_;
  Button invite_;
  Table online_table_;
  std::vector<api::OnlineMember> online_;
  std::optional<ClubChat> chat_;
  Tasks tasks_;
  std::optional<Feed> feed_;
};

}  // namespace

ScreenFactory lobby_screen(Club& club) { return club.factory<LobbyScreen>(); }

}  // namespace sakkok::gui
