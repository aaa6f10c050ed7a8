#pragma once

#include <optional>

#include "client/core/offline/game_files.h"
#include "client/core/offline/offline_game.h"
#include "client/gui/analysis/advisor.h"
#include "client/gui/table/game_view.h"
#include "client/gui/table/table_buttons.h"

namespace sakkok::gui {

// An offline game in play: its view and buttons, the computer's moves, and the autosave.
class OfflineTable {
 public:
  OfflineTable(Shell& shell, const Box& box, client::OfflineGame game, client::Autosave autosave,
               Action new_game);
  ~OfflineTable();
  OfflineTable(const OfflineTable&) = delete;
  OfflineTable& operator=(const OfflineTable&) = delete;

  const client::OfflineGame& game() const { return game_; }
  GameView& view() { return view_; }
  // It is unfinished, and has moves that no file of the user's has.
  bool has_unsaved_moves() const;
  void mark_saved() { saved_moves_ = game_.game().positions(); }
  void save();
  Menu menu();

 private:
  Action acting(Action action);
  void changed();
  void show_buttons();
  void skip_to_result();
  void keep_if_finished();
  void autosave();
  void tick();
  void start_thinking(int level);
  void hint();
  void toggle_pause() { game_.is_paused() ? game_.resume() : game_.pause(); }
  void propose_draw();
  void resign();
  void review();

  Shell& shell_;
  Box box_;
  client::OfflineGame game_;
  client::Autosave autosave_;
  bool has_autosave_failed_ = false;
  Action new_game_;
  // One that was over when it came has been kept before.
  bool was_over_;
  std::string kept_as_;
  // Null unless the computers are playing the game out.
  StopFlag stop_skipping_;
  std::vector<Position> saved_moves_;

  GameView view_;
  TableButtons buttons_;

  Advisor computer_;
  std::optional<Move> computers_move_;
  Instant computers_move_due_;
  Tasks tasks_;
  Tasks skipping_;
};

}  // namespace sakkok::gui
