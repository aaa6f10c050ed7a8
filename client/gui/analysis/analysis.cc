#include "client/gui/analysis/analysis.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/translate.h"
#include "client/core/analysis/study.h"
#include "client/gui/analysis/advisor.h"
#include "client/gui/analysis/game_pages.h"
#include "client/gui/analysis/review_graph.h"
#include "client/gui/common/dialog.h"
#include "client/gui/common/text.h"
#include "client/gui/table/game_view.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

// What survives a change of language.
struct AnalysisState {
  client::Study study;
  std::optional<GameReview> review;
  int moves_shown = 0;
  PerArmy<bool> is_viewer;
  bool advises = false;
};

class AnalysisScreen final : public Screen {
 public:
  AnalysisScreen(Shell& shell, const Box& box, std::shared_ptr<AnalysisState> state)
      : shell_(shell),
        state_(std::move(state)),
        view_(box,
              {.move = [this](Move move) { show_line(study().play(view_.moves_shown(), move)); },
               .now = [this] { return study().line().events().back().at; },
               .stepped = [this](int) { describe_position(); }}) {
    view_.allow_branching();
    const Box extras = view_.extras();
    if (study().original()) graph_.emplace(extras, [this](int moves) { visit(moves); });
    const Box computer = extras.column({.height = 60, .gap = 2});
    advises_ =
        computer.check_box("analysis.computer", tr("Show the co&mputer's move"), state_->advises);
    advises_.on_change([this] { describe_position(); });
    advice_ = computer.paragraph({}, Font::Small, Colour::Muted);
    advice_.name("analysis.advice");
    add_buttons(extras.row());
    show_line(state_->moves_shown);
    // A game on the server may begin or end while this board is open.
    tasks_.every(Millis(300), [this, was_withheld = is_advice_withheld()]() mutable {
      if (was_withheld == is_advice_withheld()) return;
      was_withheld = !was_withheld;
      on_shown();
    });
  }

  ~AnalysisScreen() override { *stop_review_ = true; }

  std::string title() const override {
    if (!study().original()) return tr("Analysis board");
    return tr("Review: {}", variant_name(study().line().variant()));
  }
  std::string help_topic() const override { return "analysis"; }
  bool on_key(const wxKeyEvent& event) override { return view_.on_key(event); }
  void on_shown() override {
    if (!state_->review) start_review();
    describe_position();
  }

  std::vector<Menu> menus() override {
    Menu file{
        tr("&File"),
        {{tr("&Open a game…") + "\tCtrl+O", [this] { open_file(); }},
         {tr("&Save the game…") + "\tCtrl+S", [this] { save_game_as(study().record()); }},
         {tr("Copy the &position"), [this] { copy_to_clipboard(view_.position_shown().text()); }}}};
    add_game_page_commands(
        file, [this] { return study().record(); }, [this] { return view_.position_shown(); });
    return {file, view_.menu()};
  }

 private:
  client::Study& study() const { return state_->study; }

  void add_buttons(const Box& row) {
    if (study().original()) {
      next_mistake_ =
          row.step_button("review.next", tr("&Next mistake"), [this] { visit_next_mistake(); });
      back_ = row.button("review.back", tr("Back to the &game"),
                         [this] { visit(study().branch_point().value_or(0)); });
      return;
    }
    std::vector<std::string> games{tr("Start anew…")};
    for (const Variant game : kVariants) games.push_back(variant_name(game));
    const Choice anew = row.choice("analysis.new", games);
    anew.on_change([this, anew] {
      const int chosen = anew.index();
      anew.select(0);
      if (chosen > 0 && may_clear()) start_from(Position::start(kVariants.at(chosen - 1)));
    });
    row.button("analysis.edit", tr("&Edit the position…"), [this] {
      if (const auto edited = edit_position(view_.position_shown(), VariantChoice::Free)) {
        start_from(*edited);
      }
    });
  }

  bool may_clear() const {
    return study().line().move_count() == 0 ||
           confirm(tr("Analysis board"), tr("Starting anew clears the moves on this board."),
                   tr("Start anew"));
  }

  void start_from(const Position& position) {
    study() = client::Study(position);
    view_.focus();
    show_line(0);
  }

  void open_file() {
    if (const auto record = choose_game()) open_review(shell_, *record);
  }

  void show_line(int moves) {
    view_.show(study().line(), study().seating());
    view_.step_to(moves);
    describe_position();
  }

  // A position of the game itself.
  void visit(int moves) {
    study().return_to_original();
    show_line(moves);
  }

  void visit_next_mistake() {
    const auto& review = state_->review;
    if (!review || review->mistakes.empty()) return;
    const std::vector<Mistake>& mistakes = review->mistakes;
    const auto shown = std::ranges::find(mistakes, view_.moves_shown(), &Mistake::move_index);
    // From any other position it goes on after the one that was shown last.
    if (shown != mistakes.end()) next_mistake_index_ = shown - mistakes.begin() + 1;
    visit(mistakes[next_mistake_index_++ % mistakes.size()].move_index);
  }

  void start_review() {
    const auto& original = study().original();
    if (!original || is_advice_withheld() || std::exchange(is_reviewing_, true)) return;
    const auto moves = client::moves_to_review(original->game);
    const auto tell = tasks_.relay([this, count = moves.size()](int done) {
      view_.say(tr("Reviewing the game: {}%", 100 * static_cast<std::size_t>(done) / count));
    });
    const auto on_progress = [tell, stop = stop_review_](int done) {
      tell(done);
      return !*stop;
    };
    const ReviewOptions options{.is_viewer = state_->is_viewer, .on_progress = on_progress};
    tasks_.run(
        [moves, options] { return review_game(moves, options); },
        [this](std::optional<GameReview> review) {
          view_.say(client::review_summary(review.value_or(GameReview{}), state_->is_viewer));
          state_->review = std::move(review);
          describe_position();
        });
  }

  void describe_position() {
    const int moves = state_->moves_shown = view_.moves_shown();
    state_->advises = advises_.value();
    advisor_.drop();
    view_.show(study().line(), study().seating());
    view_.mark({});
    advice_.set({});
    if (graph_) show_review(*graph_, moves);
    if (state_->advises && !view_.position_shown().is_over()) {
      guarded([&] { advise(moves); }, [this](const Error& error) { advice_.set(error.what()); });
    }
  }

  void show_review(ReviewGraph& graph, int moves) {
    const GameReview review = state_->review.value_or(GameReview{});
    const int shared = study().branch_point().value_or(study().line().move_count());
    graph.show(study().line().variant(), review, std::min(moves, shared));
    next_mistake_.enable(!review.mistakes.empty());
    back_.enable(study().branch_point().has_value());
    std::set<int> indexes;
    for (const Mistake& mistake : review.mistakes) {
      if (mistake.move_index >= shared) continue;
      indexes.insert(mistake.move_index);
      if (mistake.move_index != moves) continue;
      const Move played = study().line().moves()[moves].move;
      view_.mark({{played.from, played.to, client::kDangerColour},
                  {mistake.better.from, mistake.better.to, client::kHintColour}});
      view_.say(client::mistake_sentence(study().line(), mistake), Tone::Warning);
    }
    view_.set_mistakes(std::move(indexes));
  }

  void advise(int moves) {
    check_advice_is_allowed();
    advice_.set(tr("Thinking…"));
    client::Seating seating = study().seating();
    const PerArmy<double> shares = prospects(view_.position_shown());
    for (const Army army : kArmies) {
      seating.seats[army].rating = tr("Prospects: {}%", std::lround(100 * shares[army]));
    }
    view_.show(study().line(), seating);
    advisor_.ask(client::question_about(study().line(), moves), [this](const SearchResult& result) {
      advice_.set(client::advice_caption(view_.position_shown(), result));
      if (!result.move.is_pass()) view_.mark({{result.move.from, result.move.to}});
    });
  }

  Shell& shell_;
  std::shared_ptr<AnalysisState> state_;
  GameView view_;
  std::optional<ReviewGraph> graph_;
  CheckBox advises_;
  Label advice_;
  Button next_mistake_, back_;
  Advisor advisor_;
  bool is_reviewing_ = false;
  std::size_t next_mistake_index_ = 0;
  StopFlag stop_review_ = std::make_shared<std::atomic<bool>>();
  Tasks tasks_;
};

ScreenFactory screen_of_study(Shell& shell, client::Study study, PerArmy<bool> is_viewer = {}) {
  const int end = study.line().move_count();
  return [&shell, state = std::make_shared<AnalysisState>(
                      AnalysisState{std::move(study), {}, end, is_viewer})](const Box& box) {
    return std::make_unique<AnalysisScreen>(shell, box, state);
  };
}

}  // namespace

ScreenFactory analysis_screen(Shell& shell) {
  return screen_of_study(shell, client::Study(Position::start(Variant::Quad)));
}

void open_review(Shell& shell, const GameRecord& record, AccountId viewer) {
  check_advice_is_allowed();
  if (record.tags.contains("GameId") && !record.game.is_over()) {
    throw Error(Cause::WrongState,
                tr("A game of the server can be reviewed only when it is over."));
  }
  if (record.game.move_count() == 0) {
    throw Error(Cause::WrongState, tr("This game has no moves to review."));
  }
  const std::size_t identity = std::hash<std::string>()(write_record(record));
  shell.open(
      fmt::format("review/{}", identity),
      screen_of_study(shell, client::Study(record), client::seats_of_viewer(record.game, viewer)));
}

}  // namespace sakkok::gui
