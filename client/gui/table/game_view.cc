#include "client/gui/table/game_view.h"

#include <wx/wx.h>

#include "base/translate.h"
#include "client/gui/board/preferences.h"
#include "client/gui/common/focus.h"
#include "client/gui/common/layout.h"
#include "client/gui/common/screen_reader.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

constexpr Millis kClockTick{100};

std::optional<Tone> tone_of(client::TableModel::Status::Kind kind) {
  using Kind = client::TableModel::Status::Kind;
  switch (kind) {
    case Kind::YourTurn: return Tone::Good;
    case Kind::Danger: return Tone::Danger;
    case Kind::Over: return Tone::Info;
    case Kind::Plain: break;
  }
  return std::nullopt;
}

// It is given its place by hand, and not by the area's sizer.
wxWindow* make_board_panel(const Box& area) {
  auto* const panel = new wxPanel(area.window());
  panel->SetBackgroundColour(area.window()->GetBackgroundColour());
  return panel;
}

// The ink and the paper.
std::pair<Colour, Colour> status_colours(std::optional<Tone> tone) {
  if (tone == Tone::Info) return {Colour::Accent, Colour::AccentTint};
  if (tone == Tone::Good) return {Colour::Good, Colour::GoodTint};
  if (tone == Tone::Warning) return {Colour::Warning, Colour::WarningTint};
  if (tone == Tone::Danger) return {Colour::Danger, Colour::DangerTint};
  return {Colour::Text, Colour::Card};
}

}  // namespace

GameView::GameView(const Box& parent, Hooks hooks)
    : hooks_(std::move(hooks)),
      whole_(parent.row({.grow = 1, .padding = kGap})),
      board_area_(whole_.column(kGrow)),
      board_box_(Box::fill(make_board_panel(board_area_))),
      board_(board_box_, "board", kGrow,
             {[this](Move move) { make(move); },
              [this](const std::string& text) { say(text, Tone::Warning); }}),
      side_(whole_.column({.width = 350, .gap = 4})),
      seats_(board_area_, side_),
      verdict_(side_),
      status_box_(side_.row({.padding = 4})),
      status_(status_box_.paragraph({}, Font::Strong)),
      list_(side_, {.grow = 1, .height = 52}, [this](int moves) { step_to(moves); }) {
  status_.name("game.status");
  const Box controls = side_.row({.gap = 2});
  add_step_buttons(controls, [this](Step step) { take(step); });
  typed_ = MoveField(controls, "game.typed", board_);
  extras_ = side_.column({.gap = 4});
  whole_.window()->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
    tasks_.later([this] { reshape(); });
    event.Skip();
  });
  board_area_.window()->Bind(wxEVT_SIZE, [this](wxSizeEvent&) { place_board(); });
  board_.canvas().on_wheel([this](int notches) {
    // A slip of the finger must not take a player's board away from him.
    const bool is_busy = model_.users_seat() && model_.game().clocks().running();
    if (!is_busy) step_to(model_.moves_shown() + notches);
  });
  tasks_.every(kClockTick, [this] { tick(); });
}

void GameView::reshape() {
  // The page around it grows with its contents, and only what is in view counts.
  const wxWindow* page = whole_.window();
  while (page->GetParent() != nullptr && dynamic_cast<const wxScrolledWindow*>(page) == nullptr)
    page = page->GetParent();
  const wxSize room = page->ToDIP(page->GetSize()) - wxSize(3 * kGap, 2 * kGap);
  const client::TableLayout layout = client::lay_out_table(room.x, room.y);
  if (std::exchange(layout_, layout) == layout) return;
  side_.window()->SetMinSize({dip(page, layout.side_width), wxDefaultCoord});
  // Room for the usual sentences, so that the moves do not jump with each.
  status_box_.window()->GetSizer()->SetMinSize(0, dip(page, layout.is_compact ? 28 : 50));
  relayout(status_box_.window());
  using Form = SeatPanels::Form;
  seats_.set_form(layout.are_seats_by_board ? Form::ByBoard
                  : layout.is_compact       ? Form::LowGrid
                                            : Form::Grid);
  place_board();
  if (hooks_.reshaped) hooks_.reshaped(layout.is_compact);
}

void GameView::place_board() {
  const wxWindow* const area = board_area_.window();
  const wxRect room = area->GetClientRect();
  if (!layout_.are_seats_by_board) return board_box_.window()->SetSize(room);
  const int bar = dip(area, client::TableLayout::kSeatBarHeight);
  const wxSize card(dip(area, client::TableLayout::kSeatCardWidth),
                    dip(area, SeatPanels::kCardHeight));
  const int side = std::max(1, std::min(room.height - 2 * bar, room.width - 2 * card.x));
  const wxRect board = wxRect(0, 0, side, side).CentreIn(room);
  board_box_.window()->SetSize(board);
  const int middle = board.y + (side - card.y) / 2;
  const wxRect head =
      wxRect(0, board.y - bar, std::min(side, dip(area, 620)), bar).CentreIn(board, wxHORIZONTAL);
  using enum SeatPanels::Edge;
  seats_.by_board(Head)->SetSize(head);
  seats_.by_board(Foot)->SetSize(head.x, board.y + side, head.width, bar);
  seats_.by_board(Left)->SetSize(board.x - card.x, middle, card.x, card.y);
  seats_.by_board(Right)->SetSize(board.x + side, middle, card.x, card.y);
}

void GameView::watch_on() {
  watches_on_ = true;
  focus();
  tick();
}

void GameView::show(const Game& game, const client::Seating& seating) {
  const bool had_seat = model_.users_seat().has_value();
  const auto sound = model_.show(game, seating);
  if (!is_user_out()) watches_on_ = false;
  if (const auto seat = model_.users_seat(); seat && !had_seat) board_.canvas().set_bottom(*seat);
  const bool is_in_sight = whole_.window()->IsShownOnScreen();
  if (sound && (is_in_sight || sound == client::Sound::YourTurn)) play_sound(*sound);
  refresh();
}

void GameView::refresh() {
  client::BoardState state = model_.board();
  if (state.position != position_ || state.is_over != was_over_) {
    marks_.clear();
    message_.reset();
  }
  position_ = state.position;
  was_over_ = state.is_over;
  state.marks = marks_;
  const int moved = model_.pieces_moved();
  const bool is_next = std::exchange(pieces_moved_, moved) == moved - 1;
  board_.show(std::move(state),
              is_next ? BoardWidget::Arrival::Animated : BoardWidget::Arrival::AtOnce);
  list_.show(model_.moves(), model_.moves_shown());
  typed_.show(model_.may_ever_move() && !model_.is_user_out());
  tick();
}

void GameView::say(std::string_view text, Tone tone) {
  message_ = text.empty() ? std::nullopt : std::optional(Message{std::string(text), tone});
  tick();
}

void GameView::refuse_move(std::string_view why) {
  model_.withdraw();
  board_.cancel();
  refresh();
  say(why, Tone::Danger);
}

void GameView::mark(std::vector<client::Mark> marks) {
  marks_ = std::move(marks);
  refresh();
}

Menu GameView::menu() {
  Menu menu{tr("&Board"),
            {{tr("&Turn the board") + "\tCtrl+T", [this] { take(Step::TurnBoard); }}, {}}};
  for (Command& command : board_option_commands()) menu.commands.push_back(std::move(command));
  return menu;
}

void GameView::step_to(int moves) {
  const int before = model_.moves_shown();
  model_.step_to(moves);
  if (model_.moves_shown() == before) return;
  refresh();
  if (hooks_.stepped) hooks_.stepped(model_.moves_shown());
}

void GameView::take(Step step) {
  switch (step) {
    case Step::First: return step_to(0);
    case Step::Back: return step_over_passes(-1);
    case Step::Forward: return step_over_passes(1);
    case Step::Last: return step_to(model_.game().move_count());
    case Step::TurnBoard: board_.turn(); return tick();
  }
}

bool GameView::on_key(const wxKeyEvent& event) {
  wxWindow* const focus = focus_within(wxGetTopLevelParent(typed_.window()));
  const bool in_move_field = focus == typed_.window();
  const bool is_elsewhere = !in_move_field && (dynamic_cast<wxTextEntry*>(focus) != nullptr ||
                                               dynamic_cast<wxChoice*>(focus) != nullptr);
  if (is_elsewhere || event.HasModifiers()) return false;
  if (board_.on_key(event)) return true;
  if (typed_.on_key(event)) return true;
  if (typed_.is_being_typed_in()) return false;
  switch (event.GetKeyCode()) {
    case WXK_HOME: take(Step::First); return true;
    case WXK_LEFT: take(Step::Back); return true;
    case WXK_RIGHT: take(Step::Forward); return true;
    case WXK_END: take(Step::Last); return true;
    default: return false;
  }
}

void GameView::make(Move move) {
  if (model_.anticipate(move)) refresh();
  guarded([&] { hooks_.move(move); }, [this](const Error& error) { refuse_move(error.what()); });
}

void GameView::step_over_passes(int way) {
  int moves = model_.moves_shown() + way;
  while (moves > 0 && moves < std::ssize(model_.moves()) &&
         model_.moves()[moves - 1].move.is_pass()) {
    moves += way;
  }
  step_to(moves);
}

void GameView::tick() {
  const Instant now = hooks_.now ? hooks_.now() : Instant{};
  if (const auto sound = model_.tick(now)) play_sound(*sound);
  PerArmy<client::TableModel::Panel> panels;
  for (const Army player : kArmies) panels[player] = model_.panel(player, now);
  seats_.show(panels, board_.canvas().bottom());

  auto status = model_.status(now, board_options().king_warning);
  const Message line = message_.value_or(Message{status.text, tone_of(status.kind)});
  const auto verdict = watches_on_ ? std::nullopt : model_.verdict();
  verdict_.show(verdict);
  seats_.hide_grid(verdict && !verdict->lines.empty());
  status_box_.show(!verdict || message_);

  // A screen reader tells a change in the name of the control that has the keyboard.
  std::string spoken = line.text;
  if (const int shown = model_.moves_shown(); shown > 0) {
    const auto& move = model_.moves().at(shown - 1);
    spoken = fmt::format("{}: {}. {} {}", army_name(move.army), move.caption, move.note, spoken);
  }
  describe(board_.canvas().window(), Role::Picture, tr("Board") + ". " + spoken);

  if (std::exchange(status_shown_, line) == line) return;
  const auto [ink, paper] = status_colours(line.tone);
  status_box_.set_background(paper);
  status_.window()->SetBackgroundColour(colour(paper));
  status_.set_colour(ink);
  status_.set(line.text);
}

}  // namespace sakkok::gui
