#include "client/gui/offline/offline_table.h"

#include <wx/datetime.h>
#include <wx/window.h>

#include "base/system/files.h"
#include "base/translate.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/common/dialog.h"
#include "client/gui/common/text.h"
#include "engine/rules/explain.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

constexpr Millis kOfflineTick{50};
// Three instant moves in a row could not be followed.
constexpr Millis kComputersPace{550};

}  // namespace

OfflineTable::OfflineTable(Shell& shell, const Box& box, client::OfflineGame game,
                           client::Autosave autosave, Action new_game)
    : shell_(shell),
      box_(box),
      game_(std::move(game)),
      autosave_(std::move(autosave)),
      new_game_(std::move(new_game)),
      was_over_(game_.game().is_over()),
      view_(box, {.move = [this](Move move) { acting([&] { game_.play(move); })(); },
                  .now = [this] { return game_.now(); }}),
      buttons_(view_.extras(), "offline") {
  tasks_.every(kOfflineTick, [this] { tick(); });
  changed();
}

OfflineTable::~OfflineTable() {
  if (stop_skipping_) *stop_skipping_ = true;
  // For the time used since the last move. Nobody is left to tell of a failure.
  guarded([this] { autosave_.keep(game_.record()); }, [](const Error&) {});
}

bool OfflineTable::has_unsaved_moves() const {
  const Game& game = game_.game();
  return !game.is_over() && game.move_count() > 0 && game.positions() != saved_moves_;
}

void OfflineTable::save() {
  // The clocks stop for the dialog.
  if (game_.game().clocks().running()) acting([this] { game_.pause(); })();
  const GameRecord record = game_.record();
  if (!save_game_as(record)) return;
  saved_moves_ = record.game.positions();
  shell_.announce(tr("The game is saved."), Tone::Good);
}

Menu OfflineTable::menu() {
  const auto goes_on = [this] { return !game_.game().is_over(); };
  const auto has_person = [this] { return game_.acting_person().has_value(); };
  return {
      tr("&Game"),
      {{tr("&Undo") + "\tCtrl+Z", acting([this] { game_.undo(); }),
        [this] { return game_.can_undo(); }},
       {tr("&Hint") + "\tCtrl+H", [this] { hint(); }, [this] { return game_.is_persons_turn(); }},
       {tr("&Pause") + "\tCtrl+Shift+P", acting([this] { toggle_pause(); }), goes_on,
        [this] { return game_.is_paused(); }},
       {},
       {tr("Agree a &draw…"), [this] { propose_draw(); }, has_person},
       {tr("&Resign…"), [this] { resign(); }, has_person},
       {},
       {tr("Re&view the game"), [this] { review(); },
        [this] { return game_.game().move_count() > 0; }}}};
}

Action OfflineTable::acting(Action action) {
  return [this, action = std::move(action)] {
    action();
    view_.say({});
    changed();
    view_.step_to(game_.game().move_count());
  };
}

void OfflineTable::changed() {
  const Game& game = game_.game();
  computer_.drop();
  computers_move_.reset();
  if (const StopFlag stop = std::exchange(stop_skipping_, nullptr)) *stop = true;
  skipping_.forget();
  view_.show(game, game_.seating());

  show_buttons();
  if (const auto level = game_.computer_to_move()) start_thinking(*level);
  keep_if_finished();
  autosave();
}

void OfflineTable::show_buttons() {
  const Game& game = game_.game();
  const bool is_out = view_.is_user_out();
  std::vector<TableButton> buttons;
  if (view_.tells_user_is_out()) {
    buttons.push_back({"watch", tr("Watch on"), [this] {
                         view_.watch_on();
                         show_buttons();
                       }});
  }
  if (game_.is_left_to_computers()) {
    buttons.push_back(
        {"skip", tr("Skip to the result"), [this] { skip_to_result(); }, is_out, !stop_skipping_});
  }
  if (!game_.acting_person() && game.move_count() > 0) {
    buttons.push_back({"review", game.is_over() ? tr("Review the game") : tr("Analyse"),
                       [this] { review(); }, game.is_over()});
  }
  buttons.push_back(
      {"undo", tr("Undo"), acting([this] { game_.undo(); }), false, game_.can_undo()});
  if (game_.acting_person())
    buttons.push_back({"hint", tr("Hint"), [this] { hint(); }, false, game_.is_persons_turn()});
  if (!game.is_over()) {
    buttons.push_back({"pause", game_.is_paused() ? tr("Play on") : tr_in("offline", "Pause"),
                       acting([this] { toggle_pause(); })});
  }
  if (game_.acting_person()) {
    buttons.push_back({"draw", tr_in("result", "Draw"), [this] { propose_draw(); }});
    buttons.push_back({"resign", tr("Resign"), [this] { resign(); }});
  }
  buttons.push_back({"new", tr("New game"), new_game_});
  buttons_.show(buttons);
}

void OfflineTable::skip_to_result() {
  computer_.drop();
  computers_move_.reset();
  stop_skipping_ = std::make_shared<std::atomic<bool>>();
  show_buttons();
  view_.say(tr("The computers are playing the game out…"));
  skipping_.run(
      [game = game_, stop = stop_skipping_]() mutable {
        game.play_out(*stop);
        return game;
      },
      [this](client::OfflineGame finished) { acting([&] { game_ = std::move(finished); })(); },
      [this](const Error& error) {
        changed();
        view_.say(error.what(), Tone::Danger);
      });
}

void OfflineTable::keep_if_finished() {
  const bool is_over = game_.game().is_over();
  if (std::exchange(was_over_, is_over) || !is_over || game_.game().move_count() == 0) return;
  guarded(
      [this] {
        const client::FinishedGames shelf(settings_folder());
        if (!kept_as_.empty()) return shelf.replace(game_.record(), kept_as_);
        kept_as_ = shelf.add(game_.record(), from_wx(wxDateTime::Now().Format("%Y-%m-%d %H.%M")));
      },
      [this](const Error& error) {
        shell_.announce(tr("The finished game could not be kept. {}", error.what()), Tone::Warning);
      });
}

void OfflineTable::autosave() {
  guarded([this] { autosave_.keep(game_.record()); },
          [this](const Error& error) {
            if (std::exchange(has_autosave_failed_, true)) return;
            shell_.announce(tr("This game would not survive a crash. {}", error.what()),
                            Tone::Warning);
          });
}

void OfflineTable::tick() {
  if (stop_skipping_) return;
  // No flag falls while the user reads the help, and no computer plays on behind his back.
  const bool is_hidden = !box_.window()->IsShownOnScreen();
  if (game_.watch_clock()) return changed();
  if (is_hidden && game_.game().clocks().running()) {
    game_.pause();
  } else if (computers_move_ && game_.now() >= computers_move_due_ && !is_hidden) {
    game_.play(*computers_move_);
  } else {
    return;
  }
  changed();
}

void OfflineTable::start_thinking(int level) {
  client::Question question = client::question_about(game_.game(), game_.game().move_count());
  question.level = level;
  question.time = game_.thinking_time();
  computers_move_due_ = game_.now() + std::min(kComputersPace, question.time);
  computer_.ask(std::move(question),
                [this](const SearchResult& result) { computers_move_ = result.move; });
}

void OfflineTable::hint() {
  if (!game_.is_persons_turn()) return;
  check_advice_is_allowed();
  const int moves = game_.game().move_count();
  view_.step_to(moves);
  view_.say(tr("Thinking…"));
  computer_.ask(client::question_about(game_.game(), moves), [this,
                                                              moves](const SearchResult& result) {
    view_.step_to(moves);
    view_.mark({{result.move.from, result.move.to}});
    view_.say(tr("The computer suggests {}.", move_caption(game_.game().position(), result.move)));
  });
}

void OfflineTable::propose_draw() {
  if (!confirm(tr_in("result", "Draw"), tr("Does everybody at this computer agree to a draw?"),
               tr("Agree a draw"))) {
    return;
  }
  if (game_.propose_draw()) return changed();
  view_.say(tr("The computer stands better, and plays on."));
}

void OfflineTable::resign() {
  const auto player = game_.acting_person();
  if (player && confirm(tr("Resign"), tr("Does {} resign?", army_name(*player)), tr("Resign"))) {
    acting([&] { game_.resign(*player); })();
  }
}

void OfflineTable::review() { open_review(shell_, game_.record()); }

}  // namespace sakkok::gui
