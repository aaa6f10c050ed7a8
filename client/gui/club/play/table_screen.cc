// A game on the server, for its players, its spectators and its arbiters.
#include <algorithm>

#include "client/core/remote/remote_game.h"
#include "client/core/views/dispute_view.h"
#include "client/core/views/game_captions.h"
#include "client/core/views/table_record.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/analysis/game_pages.h"
#include "client/gui/club/disputes/disputes.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"
#include "client/gui/club/play/aftermath.h"
#include "client/gui/club/play/leave_dialog.h"
#include "client/gui/club/play/table_talk.h"
#include "client/gui/table/game_view.h"
#include "documents/captions.h"
#include "documents/shown_ratings.h"

namespace sakkok::gui {
namespace {

class OnlineTableScreen final : public Screen {
 public:
  OnlineTableScreen(Club& club, Box box, GameId id)
      : club_(club),
        id_(id),
        trouble_(box.banner("table.error")),
        waiting_(box.page()),
        whole_(box.column(kGrow)),
        view_(whole_, {.move = [this](Move move) { play(move); },
                       .now = [this] { return table_ ? table_->now() : Instant{}; },
                       .reshaped = [this](bool is_compact) { reshape(is_compact); }}),
        occasion_(view_.extras().note({})),
        remark_(view_.extras().banner("table.remark")),
        dispute_link_(
            view_.extras().link("table.dispute", {}, [this] { open_case(club_, dispute_); })),
        buttons_(view_.extras(), "table"),
        talk_(view_.extras(),
              [this](api::ChatChannel channel, const std::string& text) { say(channel, text); }),
        aftermath_(
            club, trouble_,
            {.changed =
                 [this] {
                   show_board();
                   show_buttons();
                 },
             .refused = [this](const Error& error) { view_.say(error.what(), Tone::Danger); },
             .replaced = [this](GameId rematch) { make_way_for(rematch); }}),
        disputes_(club, Banner{}, {{api::NoticeKind::DisputeChanged}}),
        remote_(club.server().connection(), id,
                tasks_.relay([this](client::TableState table) { show(std::move(table)); }),
                tasks_.relay(trouble_.error_handler())) {
    waiting_.paragraph(tr("Opening the game…"), Font::Heading, Colour::Muted);
    whole_.show(false);
    dispute_link_.show(false);
    occasion_.name("table.occasion");
    club.listen(tasks_, [this](const api::Notice& notice) { make_way_for_next_round(notice); });
    tasks_.every(Millis(500), [this] {
      if (!table_) return;
      show_buttons();
      show_remark();
    });
  }

  std::string title() const override {
    return table_ ? client::open_game_caption(table_->summary(), club_.me().account_id)
                  : tr_in("played", "Game");
  }
  std::string help_topic() const override { return "table"; }
  int badge() const override { return (table_ && table_->is_my_turn() ? 1 : 0) + unread_lines(); }
  bool take_message(const std::string& text) override {
    if (table_) talk_.add(text);
    return table_.has_value();
  }
  std::vector<Menu> menus() override {
    Menu file{tr("&File"),
              {{tr("&Save the game…") + "\tCtrl+S", [this] { save_game(club_, tasks_, id_); }}}};
    add_game_page_commands(
        file, [this] { return client::record_of(table(), club_.info().time_zone); },
        [this] { return view_.position_shown(); }, [this] { return static_cast<bool>(table_); });
    return {view_.menu(), file};
  }
  void on_shown() override {
    if (!table_) return;
    view_.focus();
    mark_chat_read();
  }
  bool on_key(const wxKeyEvent& event) override { return table_ && view_.on_key(event); }

  bool may_close() override {
    const bool is_needed =
        table_ && client::still_plays(*table_) && table_->game().setup().time_control.is_live() &&
        table_->game().phase() != Phase::Adjourned && !table_->summary().over_the_board;
    return !is_needed || confirm(tr("Leave the table"),
                                 tr("Your game goes on, and your clock keeps running while you "
                                    "are away. Leave the table?"),
                                 tr("Leave the table"));
  }

 private:
  void show(client::TableState table) {
    const bool is_first = !table_;
    const bool was_my_turn = table_ && table_->is_my_turn();
    const bool was_over = table_ && table_->game().is_over();
    table_ = std::move(table);
    has_played_here_ = has_played_here_ || client::still_plays(*table_);
    waiting_.show(false);
    whole_.show();
    if (is_first && whole_.is_shown()) view_.focus();
    aftermath_.follow(table_->summary(), client::my_seat(*table_).has_value());
    show_board();
    club_.note_being_out(id_, view_.is_user_out());
    if (whole_.is_shown()) mark_chat_read();
    occasion_.set(occasion_caption(table_->summary()) + " · " +
                  client::terms_caption(table_->summary().settings));
    show_buttons();
    show_remark();
    for (const client::LogLine& line : talk_.show(*table_, club_.now())) {
      using Kind = client::LogLine::Kind;
      const bool has_ended_unseen =
          line.kind == Kind::Turning && table_->game().is_over() && !whole_.is_shown();
      if (!is_first && (line.kind == Kind::Ruling || has_ended_unseen)) tell(line);
    }
    if (is_first || was_over != table_->game().is_over()) read_ratings();
    if (is_first && (client::my_seat(*table_) || table_->rights().may_rule)) follow_disputes();
    if (!was_my_turn && table_->is_my_turn() && !client::is_correspondence(table_->summary())) {
      notify(tr("Your move"), occasion_caption(table_->summary()));
    }
  }

  void reshape(bool is_compact) {
    occasion_.show(!is_compact);
    talk_.set_compact(is_compact);
  }

  int unread_lines() const {
    if (!table_ || !client::is_correspondence(table_->summary())) return 0;
    return static_cast<int>(
        std::ranges::count_if(table_->chat(), [this](const api::ChatLine& line) {
          return line.number > last_line_read_ && line.author.account_id != club_.me().account_id;
        }));
  }

  void mark_chat_read() {
    const bool is_news = unread_lines() > 0;
    last_line_read_ = table().last_chat_line();
    if (!is_news || !client::my_seat(table())) return;
    club_.call<api::rpc::MarkChatRead>(tasks_, {.game_id = id_, .last_line = last_line_read_}, {},
                                       [](const Error&) { /* Then the mark stays. */ });
  }

  void make_way_for(GameId rematch) {
    if (whole_.is_shown()) open_table(club_, rematch);
    club_.shell().close(table_key(id_));
  }

  // It keeps what he has tried, until the game moves on.
  void try_moves() {
    const std::string key = fmt::format("club/private/{}", raw(id_));
    if (std::exchange(position_tried_, table().game().position()) != position_tried_)
      club_.shell().close(key);
    open_private_board(club_.shell(), key, client::record_of(table(), club_.info().time_zone),
                       client::my_seat(table()).value_or(Army::Red),
                       !table().summary().settings.no_king_warning);
  }

  void leave() {
    club_.shell().close(table_key(id_));
    club_.shell().show(table().summary().championship_id == ChampionshipId{} ? kLobbyKey
                                                                             : kHomeKey);
  }

  // Or an evening's finished tables would fill the sidebar. Home still leads to them.
  void make_way_for_next_round(const api::Notice& notice) {
    if (notice.kind != api::NoticeKind::GameStarted || !has_played_here_) return;
    if (table().game().is_over() && notice.championship_id != ChampionshipId{} &&
        notice.championship_id == table().summary().championship_id) {
      club_.shell().close(table_key(id_));
    }
  }

  void show_board() {
    client::Seating seating{.allows_king_warning = !table().summary().settings.no_king_warning};
    for (const api::Seat& seat : table().summary().seats) {
      auto& shown = seating.seats[seat.army];
      shown = {.name = person_caption(seat.person),
               .rating = ratings_[seat.person.account_id],
               .is_users = table().is_my_seat(seat.army)};
      if (seat.person.computer_level == 0 && !table().game().is_over()) {
        const bool is_present = table().is_present(seat.army);
        // In correspondence play nobody is expected to sit at the board.
        if (is_present || !client::is_correspondence(table().summary())) {
          shown.is_connected = is_present;
        }
      }
    }
    aftermath_.add_to(seating);
    view_.show(table().game(), seating);
  }

  void show_remark() {
    const std::string prompt = client::table_offer(table()).prompt;
    if (!prompt.empty()) return remark_.set(prompt, Tone::Warning);
    remark_.set(client::table_remark(table(), table().now(), club_.info().time_zone));
  }

  void show_buttons() {
    const Game& game = table().game();
    std::vector<TableButton> buttons;
    if (view_.tells_user_is_out()) {
      buttons.push_back({"watch", tr("Watch on"),
                         [this] {
                           view_.watch_on();
                           show_buttons();
                         },
                         true});
    }
    if (view_.is_user_out()) {
      buttons.push_back({"try", tr("Analyse"), [this] { try_moves(); }});
      buttons.push_back({"go", tr("Leave the table"), [this] { leave(); }});
    }
    aftermath_.add_buttons(buttons);
    for (const client::TableChoice& choice : client::table_offer(table()).choices) {
      buttons.push_back({choice.key, choice.text, [this, choice] { act(choice); }});
    }
    if (const auto claim = client::possible_claim(table(), table().now())) {
      buttons.push_back({claim->key, claim->text, [this] { raise_claim(); }});
    }
    if (table().rights().may_rule && game.phase() != Phase::Annulled) {
      buttons.push_back({"rule", tr("Make a ruling"), [this] { rule_on_game(club_, id_); }});
    }
    if (game.is_over()) {
      buttons.push_back({"review", tr("Review"), [this] { review_game(club_, tasks_, id_); }});
    }
    if (client::is_correspondence(table().summary()) && client::still_plays(table())) {
      buttons.push_back({"try", tr("Try moves"), [this] { try_moves(); }});
    }
    if (client::is_correspondence(table().summary()) && client::my_seat(table())) {
      buttons.push_back({"next", tr("Next game"), [this] { go_to_next_game(); }});
    }
    if (const ChampionshipId championship = table().summary().championship_id;
        championship != ChampionshipId{} && !client::still_plays(table())) {
      buttons.push_back({"standings", tr("Standings"),
                         [this, championship] { open_championship(club_, championship); }});
    }
    buttons_.show(buttons);
  }

  void raise_claim() {
    if (const auto claim = client::possible_claim(table(), table().now())) {
      raise_dispute(club_, *claim, id_, table().game(), view_.moves_shown());
    }
  }

  void tell(const client::LogLine& line) {
    if (!client::my_seat(table())) return;
    const bool is_ruling = line.kind == client::LogLine::Kind::Ruling;
    const std::string text = !is_ruling            ? view_.status_text()
                             : line.author.empty() ? line.text
                                                   : line.author + ": " + line.text;
    club_.shell().announce_about(table_key(id_), fmt::format("{} ({})", text, title()),
                                 is_ruling ? Tone::Warning : Tone::Info,
                                 [&club = club_, id = id_] { open_table(club, id); });
    notify(title(), text);
  }

  void notify(const std::string& heading, const std::string& text) {
    club_.shell().notify(heading, text, [&club = club_, id = id_] { open_table(club, id); });
  }

  void read_ratings() {
    api::ListRatingsRequest request{.variant = table().game().variant()};
    for (const api::Seat& seat : table().summary().seats) {
      if (seat.person.account_id != AccountId{})
        request.account_ids.push_back(seat.person.account_id);
    }
    club_.call<api::rpc::ListRatings>(
        tasks_, request,
        [this](const api::ListRatingsResponse& found) {
          for (const api::Rating& rating : found.ratings) {
            ratings_[rating.person.account_id] = rating_caption(rating);
          }
          show_board();
        },
        [](const Error&) { /* The game is playable without them. */ });
  }

  void follow_disputes() {
    disputes_.follow(
        [id = id_](const Server& server) {
          return server.call<api::rpc::ListDisputes>({.game_id = id});
        },
        [this](const api::ListDisputesResponse& found) {
          if (found.disputes.empty()) return;
          const api::Dispute& newest = found.disputes.front();
          dispute_ = newest.dispute_id;
          dispute_link_.set_text(client::dispute_kind_caption(newest) + ": " +
                                 client::dispute_state_caption(newest) + " ›");
          dispute_link_.show();
        });
  }

  void play(Move move) {
    remote_.play(table(), move, tasks_.relay([this](const std::optional<Error>& error) {
      if (error) view_.refuse_move(error->what());
    }));
  }

  void say(api::ChatChannel channel, const std::string& text) {
    remote_.say(channel, text, tasks_.relay([this, text](const std::optional<Error>& error) {
      if (!error) return;
      view_.say(error->what(), Tone::Danger);
      talk_.give_back(text);
    }));
  }

  void act(const client::TableChoice& choice) {
    if (choice.action == api::TableAction::TakeLeave) {
      const Army seat = client::my_seat(table()).value_or(Army::Red);
      return ask_for_leave(club_, id_, table().game().clocks().leave_left(seat));
    }
    if (!choice.question.empty() && !confirm(choice.text, choice.question, choice.text)) return;
    remote_.act(choice.action, tasks_.relay([this](const std::optional<Error>& error) {
      if (error) view_.say(error->what(), Tone::Danger);
    }));
  }

  void go_to_next_game() {
    club_.call<api::rpc::ListGames>(tasks_, {.order = api::GameOrder::ByDeadline, .my_move = true},
                                    [this](const api::ListGamesResponse& due) {
                                      for (const api::ListedGame& listed : due.games) {
                                        if (listed.summary.game_id == id_) continue;
                                        open_table(club_, listed.summary.game_id);
                                        return club_.shell().close(table_key(id_));
                                      }
                                      view_.say(tr("No other game waits for your move."));
                                    });
  }

  // For what can be reached only once the game has come.
  const client::TableState& table() const {
    if (!table_) throw Error(Cause::WrongState, tr("Opening the game…"));
    return *table_;
  }

  Club& club_;
  GameId id_;
  std::optional<client::TableState> table_;
  std::map<AccountId, std::string> ratings_;
  DisputeId dispute_{};
  bool has_played_here_ = false;
  int last_line_read_ = 0;
  std::optional<Position> position_tried_;

  Banner trouble_;
  Box waiting_;
  Box whole_;
  GameView view_;
  Label occasion_;
  Banner remark_;
  Button dispute_link_;
  TableButtons buttons_;
  TableTalk talk_;
  Tasks tasks_;
  Aftermath aftermath_;
  Feed disputes_;
  client::RemoteGame remote_;
};

}  // namespace

std::string table_key(GameId game) { return fmt::format("club/game/{}", raw(game)); }

void open_table(Club& club, GameId game) {
  club.shell().open(table_key(game), club.factory<OnlineTableScreen>(game));
}

}  // namespace sakkok::gui
