#include "base/translate.h"
#include "client/core/analysis/study.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/table/game_view.h"
#include "client/gui/table/table_buttons.h"

namespace sakkok::gui {
namespace {

// What survives a change of language.
struct Trial {
  client::Study study;
  int moves_shown;
  Army bottom;
  bool allows_king_warning;
};

class PrivateBoardScreen final : public Screen {
 public:
  PrivateBoardScreen(Shell& shell, const std::string& key, const Box& box,
                     std::shared_ptr<Trial> trial)
      : trial_(std::move(trial)),
        view_(box,
              {.move = [this](Move move) { show(trial_->study.play(view_.moves_shown(), move)); },
               .now = [this] { return trial_->study.line().events().back().at; },
               .stepped = [this](int moves) { trial_->moves_shown = moves; }}) {
    view_.allow_branching();
    view_.turn_to(trial_->bottom);
    const Banner note = view_.extras().banner("private.note");
    note.set(
        tr("You move all four armies here. Nothing is sent to the game, and the computer does "
           "not help."));
    TableButtons(view_.extras(), "private")
        .show({{"reset", tr("Put the pieces back"), [this] { reset(); }},
               {"close", tr("Back to the game"), [&shell, key] { shell.close(key); }, true}});
    show(trial_->moves_shown);
  }

  std::string title() const override { return tr("Private board"); }
  std::string help_topic() const override { return "table"; }
  std::vector<Menu> menus() override { return {view_.menu()}; }
  bool on_key(const wxKeyEvent& event) override { return view_.on_key(event); }
  void on_shown() override { view_.focus(); }

 private:
  void reset() {
    trial_->study.return_to_original();
    show(trial_->study.line().move_count());
  }

  void show(int moves) {
    client::Seating seating = trial_->study.seating();
    seating.allows_king_warning = trial_->allows_king_warning;
    view_.show(trial_->study.line(), seating);
    view_.step_to(trial_->moves_shown = moves);
  }

  std::shared_ptr<Trial> trial_;
  GameView view_;
};

}  // namespace

void open_private_board(Shell& shell, const std::string& key, const GameRecord& record, Army bottom,
                        bool allows_king_warning) {
  const auto trial = std::make_shared<Trial>(
      Trial{client::Study(record), record.game.move_count(), bottom, allows_king_warning});
  shell.open(key, [&shell, key, trial](const Box& box) {
    return std::make_unique<PrivateBoardScreen>(shell, key, box, trial);
  });
}

}  // namespace sakkok::gui
