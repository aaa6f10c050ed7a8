#include "client/gui/offline/offline.h"

#include <chrono>

#include "base/system/files.h"
#include "base/translate.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/analysis/game_pages.h"
#include "client/gui/common/dialog.h"
#include "client/gui/offline/finished_games_dialog.h"
#include "client/gui/offline/offline_table.h"
#include "client/gui/offline/setup_form.h"

namespace sakkok::gui {
namespace {

Instant steady_instant() {
  return Instant(
      std::chrono::duration_cast<Millis>(std::chrono::steady_clock::now().time_since_epoch()));
}

// A game that was opened from outside the screen, which takes it when it is next shown.
std::optional<GameRecord> handed_offline_game;

bool can_be_played_on(const GameRecord& record) {
  return client::is_offline_record(record) && !record.game.is_over();
}

void open_record(Shell& shell, const GameRecord& record) {
  if (!can_be_played_on(record)) return open_review(shell, record);
  handed_offline_game = record;
  shell.open(kOfflineKey, offline_screen(shell));
}

class OfflineScreen final : public Screen {
 public:
  OfflineScreen(Shell& shell, const Box& box)
      : shell_(shell),
        form_box_(box.column(kGrow)),
        table_box_(box.column(kGrow)),
        form_(form_box_) {
    const Box buttons = form_.foot().row();
    start_ = buttons.primary_button("setup.start", tr("&Start the game"), [this] { start(); });
    buttons.button("setup.open", tr("&Open a game…"), [this] { open_file(); });
    buttons.button("setup.finished", tr("Finished games") + "…", [this] { open_finished(); });
    back_ = buttons.button("setup.back", tr("&Back to the game"), [this] { show_table(true); });
    const Banner trouble = form_.foot().banner("setup.error");
    show_table(false);
    guarded(
        [this] {
          const auto record = autosave_.recover();
          if (!record) return;
          sit_down({*record, steady_instant});
          show_table(!record->game.is_over());
        },
        trouble.error_handler());
  }

  std::string title() const override { return tr("Play offline"); }
  std::string help_topic() const override { return "offline"; }
  bool on_key(const wxKeyEvent& event) override {
    return is_playing() && table_->view().on_key(event);
  }

  void on_shown() override {
    if (!handed_offline_game) return;
    tasks_.later([this, record = *std::exchange(handed_offline_game, {})] {
      if (!may_drop_game()) return;
      sit_down({record, steady_instant});
      table_->mark_saved();
    });
  }

  std::vector<Menu> menus() override {
    std::vector<Menu> menus{{tr("&File"),
                             {{tr("&New game") + "\tCtrl+N", [this] { show_table(false); }},
                              {tr("&Open a game…") + "\tCtrl+O", [this] { open_file(); }},
                              {tr("Finished games") + "…", [this] { open_finished(); }},
                              {tr("&Save the game…") + "\tCtrl+S", [this] { table_->save(); },
                               [this] { return table_ != nullptr; }}}}};
    add_game_page_commands(
        menus[0], [this] { return table_->game().record(); },
        [this] { return table_->view().position_shown(); }, [this] { return table_ != nullptr; });
    if (is_playing()) menus.insert(menus.end(), {table_->menu(), table_->view().menu()});
    return menus;
  }

 private:
  bool is_playing() const { return table_ && table_box_.is_shown(); }

  void show_table(bool shown) {
    form_box_.show(!shown);
    table_box_.show(shown);
    back_.show(table_ != nullptr);
    shown ? table_->view().focus() : start_.focus();
    tasks_.later([this] { shell_.refresh_menus(); });
  }

  bool may_drop_game() const {
    return !table_ || !table_->has_unsaved_moves() ||
           confirm(tr("An unfinished game"),
                   tr("Your unfinished game is not saved in a file. Do you want to give it up?"),
                   tr("Give it up"));
  }

  void start() {
    client::OfflineSetup setup = form_.setup();
    if (!may_drop_game()) return;
    sit_down({setup, steady_instant});
    form_.remember();
  }

  void open_file() {
    if (const auto record = choose_game()) open_record(shell_, *record);
  }

  void open_finished() {
    if (const auto record = choose_finished_game()) open_review(shell_, *record);
  }

  void sit_down(client::OfflineGame game) {
    table_.reset();
    table_box_.clear();
    table_ = std::make_unique<OfflineTable>(shell_, table_box_, std::move(game), autosave_,
                                            [this] { show_table(false); });
    show_table(true);
  }

  Shell& shell_;
  client::Autosave autosave_{settings_folder()};
  Box form_box_;
  Box table_box_;
  SetupForm form_;
  Button start_, back_;
  std::unique_ptr<OfflineTable> table_;
  Tasks tasks_;
};

}  // namespace

ScreenFactory offline_screen(Shell& shell) {
  return [&shell](const Box& box) { return std::make_unique<OfflineScreen>(shell, box); };
}

void open_game_file(Shell& shell, const std::filesystem::path& file) {
  if (const auto record = choose_game_in(file)) open_record(shell, *record);
}

}  // namespace sakkok::gui
