#include "client/core/board/table_model.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "base/translate.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"

namespace sakkok::client {
namespace {

BoardState board_after(const Game& game, const std::vector<Position>& positions, int moves) {
  BoardState state{.position = positions.at(moves),
                   .is_over = game.is_over() && moves == game.move_count()};
  for (int index = std::max(0, moves - static_cast<int>(kArmies.size())); index < moves; ++index) {
    state.remember(positions.at(index), game.moves()[index].move);
  }
  return state;
}

Sound sound_of(MoveKind kind) {
  if (kind == MoveKind::Shot) return Sound::Shot;
  return kind == MoveKind::Capture ? Sound::Capture : Sound::Move;
}

}  // namespace

BoardState board_state_of(const Game& game) {
  return board_after(game, game.positions(), game.move_count());
}

std::optional<Sound> TableModel::show(const Game& game, const Seating& seating) {
  const int moves_before = game_.move_count();
  const bool was_over = game_.is_over();
  const bool was_users_turn = is_users_turn();
  if (game.move_count() != moves_before || game.takebacks() != game_.takebacks() ||
      game.position() != game_.position() || !game.accepts_moves()) {
    anticipated_.reset();
  }
  game_ = game;
  seating_ = seating;
  list_moves();
  const std::vector<TakenKing> kings = taken_kings(game_, positions_);
  for (const TakenKing& taken : kings)
    moves_[taken.move_index].note = describe_taken_king(taken, full_names(seating_));
  verdict_ = verdict_of(game_, seating_, kings);
  step_to(stepped_to_.value_or(game_.move_count()));
  if (!std::exchange(has_shown_, true)) return std::nullopt;
  return sound_since(moves_before, was_over, was_users_turn);
}

void TableModel::list_moves() {
  const std::vector<Position> before = std::exchange(positions_, game_.positions());
  std::size_t kept = 0;
  while (kept < std::min(moves_.size(), game_.moves().size()) && before[kept] == positions_[kept] &&
         moves_[kept].move == game_.moves()[kept].move) {
    ++kept;
  }
  moves_.resize(kept);
  for (const PlayedMove& played : game_.moves().subspan(kept)) {
    const Position& position = positions_[moves_.size()];
    const auto taken = effects_of(position, played.move).taken;
    moves_.push_back({played.move, played.army, move_caption(position, played.move),
                      taken ? std::optional(taken->piece) : std::nullopt});
  }
}

std::optional<Sound> TableModel::sound_since(int moves_before, bool was_over,
                                             bool was_users_turn) const {
  if (game_.is_over()) return was_over ? std::nullopt : std::optional(Sound::GameOver);
  if (is_users_turn() && !was_users_turn) return Sound::YourTurn;
  for (int index = game_.move_count() - 1; index >= moves_before; --index) {
    const Move move = moves_[index].move;
    if (!move.is_pass()) return sound_of(effects_of(positions_[index], move).kind);
  }
  return std::nullopt;
}

std::optional<Sound> TableModel::tick(Instant now) {
  const auto player = game_.clocks().running();
  if (!player || !seating_.seats[*player].is_users) return std::nullopt;
  const bool is_low = is_low_on_time(*player, now);
  const bool was_low = std::exchange(was_low_on_time_[*player], is_low);
  return is_low && !was_low ? std::optional(Sound::LowTime) : std::nullopt;
}

bool TableModel::anticipate(Move move) {
  if (!allows_branching_) anticipated_ = move;
  return !allows_branching_;
}

void TableModel::step_to(int moves) {
  stepped_to_ = moves < game_.move_count() && game_.move_count() > 0
                    ? std::optional(std::max(0, moves))
                    : std::nullopt;
}

BoardState TableModel::board() const {
  BoardState state = board_after(game_, positions_, moves_shown());
  state.allows_king_warning = seating_.allows_king_warning;
  state.notice = notice();
  if (allows_branching_) state.armies = PerArmy<bool>::all(true);
  if (allows_branching_ || stepped_to_ || !game_.accepts_moves()) return state;
  for (const Army army : kArmies) {
    const Army player = game_.player_of(army);
    state.armies[army] = seating_.seats[player].is_users && game_.is_playing(player);
  }
  if (anticipated_) {
    state.play(*anticipated_);
    state.is_on_hold = true;
  }
  return state;
}

int TableModel::pieces_moved() const {
  const auto made = std::count_if(moves_.begin(), moves_.begin() + moves_shown(),
                                  [](const ListedMove& listed) { return !listed.move.is_pass(); });
  return static_cast<int>(made) + (anticipated_ && !stepped_to_ ? 1 : 0);
}

TableModel::Panel TableModel::panel(Army player, Instant now) const {
  const Seating::Seat& seat = seating_.seats[player];
  Panel panel{.name = seat.name.empty() ? army_name(player) : seat.name,
              .rating = seat.rating,
              .is_connected = seat.is_connected};
  const bool is_users_partner = has_partners(game_.variant()) && !seat.is_users &&
                                seating_.seats[partner_of(player)].is_users;
  if (is_users_partner)
    panel.rating = tr("Partner") + (seat.rating.empty() ? "" : " · " + seat.rating);
  is_replaying() ? describe_then(panel, player) : describe_now(panel, player, now);
  std::array<int, kPieceKinds.size()> counts{};
  for (int index = 0; index < moves_shown(); ++index) {
    const auto& taken = moves_[index].taken;
    if (taken && game_.moves()[index].player == player) ++counts.at(index_of(taken->kind));
  }
  for (const PieceKind kind : kPieceKinds) {
    const int count = counts.at(index_of(kind));
    if (count > 0) panel.captures.insert(panel.captures.begin(), {kind, count});
    panel.material_taken += count * material_value(kind);
  }
  return panel;
}

void TableModel::describe_now(Panel& panel, Army player, Instant now) const {
  panel.note = note_on(player);
  panel.is_to_move = game_.accepts_moves() && game_.player_to_move() == player;
  panel.is_out = !game_.is_playing(player) && game_.exit_of(player) != Exit::HandedOver;
  if (game_.setup().time_control.kind != ClockKind::None && game_.is_playing(player)) {
    panel.clock = clock_caption(game_.time_left(player, now));
    panel.is_low_on_time = !game_.is_over() && is_low_on_time(player, now);
    panel.has_small_clock = !game_.setup().time_control.is_live() && !panel.is_to_move;
  }
  for (const Army army : kArmies) {
    if (army != player && game_.player_of(army) == player) panel.further_armies.push_back(army);
  }
}

void TableModel::describe_then(Panel& panel, Army player) const {
  const Position& position = position_shown();
  panel.is_to_move = game_.moves()[moves_shown()].player == player;
  panel.is_out = !position.is_in(player);
  const bool has_clock = game_.setup().time_control.is_live() && !panel.is_out;
  for (const PlayedMove& played : game_.moves().first(moves_shown())) {
    if (has_clock && played.player == player && !played.forced)
      panel.clock = clock_caption(played.left);
  }
  for (const Army army : kArmies) {
    if (army != player && position.owner(army) == player) panel.further_armies.push_back(army);
  }
}

std::string TableModel::note_on(Army player) const {
  const auto& result = game_.result();
  const int place = result ? result->seats[player].place : game_.place_of(player);
  if (game_.exit_of(player) == Exit::HandedOver && !result) {
    return tr("Moved by {}", army_name(partner_of(player)));
  }
  const bool tells_exit = game_.exit_of(player) != Exit::HandedOver;
  std::string exit = tells_exit ? exit_caption(game_.exit_of(player)) : "";
  if (place > 0) return place_caption(game_, place) + (exit.empty() ? "" : " · " + exit);
  if (game_.wants_to_resign(player)) return tr("Wants to resign");
  if (game_.offers_draw(player)) return tr("Offers a draw");
  return exit;
}

std::optional<Verdict> TableModel::verdict() const {
  return allows_branching_ || stepped_to_ ? std::nullopt : verdict_;
}

std::string TableModel::notice() const {
  // Two turns of the table, so that everyone has had the time to read it.
  constexpr int kMovesOfNews = 8;
  if (const auto ended = verdict(); ended && ended->is_final) return ended->headline;
  for (int index = moves_shown() - 1; index >= std::max(0, moves_shown() - kMovesOfNews); --index) {
    if (!moves_[index].note.empty()) return moves_[index].note;
  }
  return {};
}

TableModel::Status TableModel::status(Instant now, bool warns_of_king) const {
  using Kind = Status::Kind;
  if (verdict_ && verdict_->is_final && !stepped_to_)
    return {Kind::Over, verdict_->headline + " " + verdict_->detail};
  if (allows_branching_ || game_.is_over()) {
    return {Kind::Plain, tr("To move: {}.", army_name(position_shown().to_move()))};
  }
  if (stepped_to_) {
    return {is_users_turn() ? Kind::Danger : Kind::Plain,
            is_users_turn() ? tr("It is your turn, but this is an earlier position. Press End.")
                            : tr("This is an earlier position. Press End to return to the game.")};
  }
  if (anticipated_) return {Kind::Plain, tr("Your move is on its way.")};
  if (game_.phase() != Phase::Running || game_.clocks().countdown(now) > Millis(0)) {
    return {is_users_turn() ? Kind::YourTurn : Kind::Plain, describe_state(game_, now)};
  }
  if (verdict_) return {Kind::Plain, verdict_->headline + " " + turn_sentence()};
  if (warns_of_king && !board().threats_to_user().empty()) {
    return {Kind::Danger, turn_sentence() + " " + tr("Your king can be taken!")};
  }
  return {is_users_turn() ? Kind::YourTurn : Kind::Plain, turn_sentence()};
}

std::string TableModel::turn_sentence() const {
  const Army army = game_.position().to_move();
  const Army player = game_.player_to_move();
  const auto users = std::ranges::count_if(
      kArmies, [&](Army one) { return seating_.seats[one].is_users && game_.is_playing(one); });
  if (is_users_turn() && users == 1) {
    return army == player ? tr("Your move: {}.", army_name(army))
                          : tr("Your move, with your other army: {}.", army_name(army));
  }
  const std::string& name = seating_.seats[player].name;
  if (name.empty() && army == player) return tr("To move: {}.", army_name(army));
  return tr("To move: {0} ({1}).", army_name(army), name.empty() ? army_name(player) : name);
}

std::optional<Army> TableModel::users_seat() const {
  const auto seat =
      std::ranges::find_if(kArmies, [&](Army one) { return seating_.seats[one].is_users; });
  return seat == kArmies.end() ? std::nullopt : std::optional(*seat);
}

bool TableModel::is_users_turn() const {
  return game_.accepts_moves() && seating_.seats[game_.player_to_move()].is_users;
}

bool TableModel::is_low_on_time(Army player, Instant now) const {
  using std::chrono::seconds;
  const TimeControl& control = game_.setup().time_control;
  const Millis low = std::clamp<Millis>(control.base / 8, seconds(10), seconds(60));
  return control.is_live() && game_.time_left(player, now) < low;
}

}  // namespace sakkok::client
