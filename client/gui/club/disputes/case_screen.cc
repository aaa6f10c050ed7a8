// One dispute: what was said and decided, and for an arbiter the evidence beside it.
#include <algorithm>

#include "client/core/exports/fetch.h"
#include "client/core/views/dispute_view.h"
#include "client/core/views/game_captions.h"
#include "client/gui/board/live_board.h"
#include "client/gui/club/disputes/disputes.h"
#include "client/gui/club/disputes/fair_play.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/places.h"
#include "client/gui/club/play/people.h"
#include "client/gui/club/play/table_talk.h"
#include "client/gui/club/report_view.h"
#include "documents/captions.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {
namespace {

// Only those who may rule get the evidence. The parties see the game as anyone does.
std::pair<api::DisputeCase, api::GameView> read_case(const Server& server, DisputeId id) {
  api::DisputeCase found = server.call<api::rpc::GetDispute>({id});
  if (found.evidence) client::complete_chat(server.connection(), *found.evidence, server.options());
  return {found, found.evidence ? found.evidence->game
                                : server.call<api::rpc::GetGame>({found.dispute.game.game_id})};
}

class CaseScreen final : public Screen {
 public:
  CaseScreen(Club& club, Box box, DisputeId id) : club_(club), id_(id) {
    const Box page = box.column({.grow = 1, .padding = 12});
    const Box head = page.row();
    const Box words = head.column({.grow = 1, .gap = 2});
    heading_ = words.paragraph({}, Font::Heading);
    state_ = words.paragraph({}, Font::Body, Colour::Muted);
    state_.name("case.state");
    buttons_ = head.row();
    feed_.emplace(club, page.banner("case.error"),
                  Feed::Triggers{.kinds = {api::NoticeKind::DisputeChanged,
                                           api::NoticeKind::ChampionshipChanged},
                                 .period = Millis{5000}});
    warning_ = page.banner("case.warning");
    const Box columns = page.row(kGrow);
    build_evidence(columns);
    const Box right = columns.column({.grow = 2, .width = 200});
    file_ = right.card(tr("Statements and decisions"), {.grow = 3, .padding = kGap}).scrolled();
    chat_card_ = right.card(tr("Chat and events"), {.grow = 2, .padding = kGap});
    chat_ = chat_card_.text_field("case.chat", TextKind::ReadOnlyLines, kGrow);
    show_evidence_parts(false);
    replay_.show(false);
    feed_->follow([id](const Server& server) { return read_case(server, id); },
                  [this](const auto& found) { show(found.first, found.second); });
  }

  std::string title() const override { return tr("Case {}", raw(id_)); }
  std::string help_topic() const override { return "disputes"; }
  void on_shown() override { feed_->refresh(); }

 private:
  void build_evidence(const Box& columns) {
    replay_ = columns.card({}, {.grow = 3, .width = 230, .padding = kGap});
    board_ = LiveBoard(replay_, "case.board", {.grow = 1, .height = 160});
    move_name_ = replay_.paragraph({}, Font::Strong);
    move_name_.name("case.move");
    const Box steps = replay_.row();
    steps.step_button("case.back", "◀", [this] { show_move(move_shown_ - 1); });
    steps.step_button("case.forward", "▶", [this] { show_move(move_shown_ + 1); });
    replay_.rule();
    players_ = replay_.paragraph({});

    records_ = columns.column({.grow = 7, .width = 270});
    moves_ = records_.card(tr("Time and lag, in seconds"), {.grow = 3, .padding = kGap})
                 .table("case.moves", {});
    moves_.set_empty_text(tr("No move has been made."));
    moves_.on_select([this] {
      if (const auto row = moves_.selected()) show_move(static_cast<int>(*row) + 1);
    });
    presence_ =
        records_.card(tr("Connections"), {.grow = 2, .padding = kGap}).table("case.presence", {});
    presence_.set_empty_text(tr("Nobody has connected."));
  }

  void show_evidence_parts(bool shown) {
    for (const Box& part : {records_, chat_card_}) part.show(shown);
  }

  void show(const api::DisputeCase& found, const api::GameView& view) {
    show_evidence_parts(found.evidence.has_value());
    const bool is_first = !game_;
    show_game(view);
    if (found.dispute != dispute_) {
      dispute_ = found.dispute;
      show_heading();
      show_buttons(found.evidence.has_value());
      show_file();
    }
    if (found.evidence) show_evidence(*found.evidence);
    if (is_first)
      move_shown_ = dispute_.move_number > 0 ? dispute_.move_number : game_->move_count();
    show_move(move_shown_);
  }

  void show_heading() {
    heading_.set(client::dispute_kind_caption(dispute_) + " – " + occasion_caption(dispute_.game));
    std::string state = client::dispute_state_caption(dispute_);
    if (dispute_.move_number > 0) {
      state +=
          " · " + tr("The move in question: {}", client::move_label(*game_, dispute_.move_number));
    }
    if (dispute_.clocks_stopped) state += " · " + tr("The clocks stand still");
    if (dispute_.rights.may_appeal && dispute_.appeal_until_time) {
      state += " · " +
               tr("An appeal is possible until {}", club_.local_time(*dispute_.appeal_until_time));
    }
    state_.set(state);
    warning_.set(dispute_.no_arbiter_free ? advice_without_arbiter() : "", Tone::Warning);
  }

  bool is_friendly() const { return dispute_.game.championship_id == ChampionshipId{}; }

  std::string advice_without_arbiter() const {
    if (is_friendly()) {
      return tr(
          "Administrators rule on friendly games, but each of them plays in this one. "
          "Another member must be given that role.");
    }
    return club_.is_administrator()
               ? tr("No arbiter is free to rule on this game. Appoint one to the championship who "
                    "does not play in the game.")
               : tr("No arbiter is free to rule on this game. Ask the club's administrator to "
                    "appoint one.");
  }

  void show_buttons(bool may_rule) {
    const api::DisputeRights& may = dispute_.rights;
    const auto refresh = [this](const api::Dispute&) { feed_->refresh(); };
    const auto take = [this, refresh](bool give_back) {
      club_.call<api::rpc::TakeDispute>(tasks_, {.dispute_id = id_, .give_back = give_back},
                                        refresh);
    };
    buttons_.clear();
    buttons_.link("case.table", tr("Go to the board"),
                  [this] { open_table(club_, dispute_.game.game_id); });
    if (may_rule && is_over(dispute_.game.state)) {
      buttons_.link("case.fair-play", tr("Fair play"),
                    [this] { open_fair_play(club_, {.game = dispute_.game.game_id}); });
    }
    if (may.may_withdraw) {
      buttons_.button("case.withdraw", tr("&Withdraw it"), [this, refresh] {
        club_.call<api::rpc::WithdrawDispute>(tasks_, {.dispute_id = id_}, refresh);
      });
    }
    if (may.may_state) {
      buttons_.primary_button("case.state-it", tr("Make a &statement…"),
                              [this] { make_statement(club_, id_); });
    }
    if (may.may_appeal)
      buttons_.button("case.appeal", tr("&Appeal…"), [this] { appeal(club_, id_); });
    // Those who get the evidence may rule. Of them, the server lets only the chief take a case
    // away.
    if (dispute_.arbiter && may_rule) {
      buttons_.button("case.give-back", tr("Back to the &queue"), [take] { take(true); });
    } else if (may.may_take) {
      buttons_.button("case.take", tr("&Take the case"), [take] { take(false); });
    }
    if (dispute_.no_arbiter_free && club_.is_administrator() && !is_friendly()) {
      buttons_.primary_button("case.appoint", tr("Appoint an arbiter…"),
                              [this] { appoint_arbiter_for(club_, tasks_, dispute_); });
    }
    if (may.may_decide) {
      buttons_.primary_button("case.decide", tr("&Decide…"), [this] {
        if (decide_case(club_, dispute_)) feed_->refresh();
      });
    }
  }

  void show_file() {
    file_.clear();
    for (int index = 0; const client::CaseEntry& entry : client::case_file(dispute_)) {
      const Box lines = file_.column({.gap = 2, .padding = kGap});
      lines.set_background(entry.is_verdict ? Colour::AccentTint : Colour::Stripe);
      lines.paragraph(entry.heading, Font::Strong);
      lines.paragraph(entry.text).name(fmt::format("case.file/{}", index++));
      lines.note(club_.local_time(entry.time));
    }
  }

  void show_game(const api::GameView& view) {
    game_ = std::make_unique<Game>(from_api(view));
    move_names_ = client::move_captions(*game_);
    std::string players = client::terms_caption(view.summary.settings);
    for (const api::Seat& seat : view.summary.seats) {
      players += "\n" + army_and_name(seat);
    }
    players_.set(players);
    replay_.show();
  }

  void show_evidence(const api::Evidence& evidence) {
    const std::string& zone = club_.info().time_zone;
    show_report(moves_, client::timing_table(evidence, zone),
                dispute_.move_number > 0 ? std::optional<std::size_t>(dispute_.move_number - 1)
                                         : std::nullopt);
    show_report(presence_, client::presence_table(evidence, zone));
    const std::vector<client::LogLine> log = client::table_log(
        *game_, evidence.game.chat, club_.now() - evidence.game.now_instant.time_since_epoch());
    if (std::exchange(log_lines_, log.size()) != log.size()) {
      chat_.set({});
      for (const client::LogLine& line : log) append_to_log(chat_, line);
    }
  }

  void show_move(int number) {
    move_shown_ = std::clamp(number, 0, game_->move_count());
    board_.set(client::game_after(*game_, move_shown_));
    move_name_.set(move_shown_ == 0 ? tr("The start") : move_names_.at(move_shown_ - 1));
    const auto row = move_shown_ == 0 ? std::nullopt : std::optional<std::size_t>(move_shown_ - 1);
    if (moves_.selected() != row) moves_.select(row);
  }

  Club& club_;
  DisputeId id_;
  api::Dispute dispute_;
  std::unique_ptr<Game> game_;
  std::vector<std::string> move_names_;
  int move_shown_ = 0;
  std::size_t log_lines_ = 0;

  Label heading_, state_, move_name_, players_;
  Banner warning_;
  Box buttons_, replay_, records_, file_, chat_card_;
  LiveBoard board_;
  Table moves_, presence_;
  TextField chat_;
  Tasks tasks_;
  std::optional<Feed> feed_;
};

}  // namespace

void open_case(Club& club, DisputeId dispute) {
  club.open<CaseScreen>(fmt::format("case/{}", raw(dispute)), dispute);
}

}  // namespace sakkok::gui
