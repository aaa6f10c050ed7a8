#include "engine/game/game.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/names.h"

namespace sakkok {
namespace {

PerArmy<bool> who_gets_lag_refund(const GameSetup& setup) {
  PerArmy<bool> gets;
  for (const Army seat : kArmies)
    gets[seat] = setup.refunds_lag && !setup.seats[seat].is_computer();
  return gets;
}

bool is_one_person(const Occupant& one, const Occupant& other) {
  return one.account != AccountId{} && one.account == other.account;
}

void check_seats(const GameSetup& setup) {
  for (const Army seat : kArmies) {
    check_occupant(setup.seats[seat]);
    for (const Army other : kArmies) {
      const bool may_share =
          other == seat || (has_partners(setup.start.variant()) && other == partner_of(seat));
      if (!may_share && is_one_person(setup.seats[seat], setup.seats[other])) {
        throw Error(Cause::BadInput, tr("One person cannot play both {0} and {1}.", army_name(seat),
                                        army_name(other)));
      }
    }
  }
}

}  // namespace

Position start_position(Variant game, std::string_view text) {
  if (text.empty()) return Position::start(game);
  const Position start = Position::parse(text);
  if (start.variant() != game) {
    throw Error(Cause::BadInput, tr("The start position is one of {0}, but the game is {1}.",
                                    variant_name(start.variant()), variant_name(game)));
  }
  return start;
}

Game::Game(const GameSetup& setup)
    : setup_(setup),
      position_(setup.start),
      clocks_(setup.time_control, who_gets_lag_refund(setup)),
      occupants_(setup.seats),
      keys_{setup.start.repetition_key()} {
  check_time_control(setup.time_control);
  check_seats(setup);
  if (position_.is_over()) {
    throw Error(Cause::BadInput, tr("A game cannot start from a position that is already won."));
  }

  const int players_in = static_cast<int>(position_.players_in().size());
  for (const Army seat : kArmies) {
    if (has_partners(variant())) {
      if (seat > partner_of(seat) &&
          is_one_person(occupants_[seat], occupants_[partner_of(seat)])) {
        table_.exits[seat] = Exit::HandedOver;
        clocks_.inherit(partner_of(seat), seat);
      }
    } else if (!position_.is_in(seat)) {
      const Army owner = position_.owner(seat);
      table_.exits[seat] = owner == seat ? Exit::Resigned : Exit::KingTaken;
      table_.places[seat] = players_in + 1;
      if (position_.is_in(owner)) clocks_.inherit(owner, seat);
      clocks_.remove(seat);
    }
  }
}

void Game::apply(const Event& event) {
  if (event.number != last_event() + 1 || (!events_.empty() && event.at < events_.back().at)) {
    throw Error(Cause::Stale,
                tr("Event {0} does not follow event {1}.", event.number, last_event()));
  }
  fold(event);
  apply_consequences(event);
  events_.push_back(event);
}

const Event& Game::append(Event event, Instant now) {
  event.number = last_event() + 1;
  event.at = events_.empty() ? now : std::max(now, events_.back().at);
  apply(event);
  return events_.back();
}

bool Game::drop_flag(Instant now) {
  const auto due = clocks_.flag_time();
  if (!due || now < *due) return false;
  append(Event::by(player_to_move(), EventKind::Flag), now);
  return true;
}

Phase Game::phase() const {
  if (is_annulled_) return Phase::Annulled;
  if (result_) return Phase::Finished;
  if (arbiter_hold_) return *arbiter_hold_;
  if (is_arbiter_called_ || is_awaiting_players_) return Phase::Paused;
  return has_started_ ? Phase::Running : Phase::Waiting;
}

bool Game::accepts_moves() const {
  return has_started_ && !is_over() && !arbiter_hold_ && !is_arbiter_called_;
}

std::vector<Position> Game::positions() const {
  std::vector<Position> all;
  all.reserve(moves_.size() + 1);
  replay(move_count(), [&](const Position& before) { all.push_back(before); });
  all.push_back(position_);
  return all;
}

Position Game::replay(int count, const std::function<void(const Position&)>& before_each) const {
  Position position = setup_.start;
  for (int i = 0; i < count; ++i) {
    put_out_all(position, checkpoints_[i].exits_at_next_move);
    if (before_each) before_each(position);
    position.apply(moves_[i].move);
  }
  return position;
}

void Game::put_out_all(Position& position, const PerArmy<Exit>& exits) {
  if (has_partners(position.variant())) return;
  for (const Army player : kArmies) {
    if (exits[player] != Exit::None && position.is_in(player)) position.put_out(player);
  }
}

Army Game::player_of(Army army) const {
  if (!has_partners(variant())) return position_.owner(army);
  const bool is_covered = exit_of(army) == Exit::HandedOver || exit_of(army) == Exit::Absent;
  return is_covered ? partner_of(army) : army;
}

std::optional<Army> Game::seat_of(AccountId account) const {
  std::optional<Army> found;
  for (const Army seat : kArmies) {
    if (is_one_person({account}, occupants_[seat]) && (!found || is_playing(seat))) found = seat;
  }
  return found;
}

bool Game::has_a_say(Army player) const {
  return is_playing(player) && std::ranges::any_of(kArmies, [&](Army army) {
           return player_of(army) == player && position_.has_pieces(army);
         });
}

// Each case checks all that it needs before it changes anything.
void Game::fold(const Event& event) {
  switch (event.kind) {
    case EventKind::Start: return start(event.absent);
    case EventKind::Move: return play(event);
    case EventKind::Flag: return flag(event.player, event.at);
    case EventKind::OfferDraw: return offer_draw(event.player);
    case EventKind::DeclineDraw: return decline_draw(event.player);
    case EventKind::Resign: return resign(event.player, event.at);
    case EventKind::PlayOn: return play_on(event.player);
    case EventKind::HandOver: return hand_over(event.player, event.at);
    case EventKind::TakeLeave: return take_leave(event.player, event.duration, event.at);
    case EventKind::CutOff: return cut_off();
    case EventKind::CallArbiter: return set_hold(is_arbiter_called_, true);
    case EventKind::EndCall: return set_hold(is_arbiter_called_, false);
    case EventKind::AwaitPlayers: return set_hold(is_awaiting_players_, true);
    case EventKind::CountDown: return set_hold(is_awaiting_players_, false);
    case EventKind::Ruling: return rule(event.ruling.value(), event.at);
  }
}

void Game::require_not_over() const {
  if (is_annulled_) throw Error(Cause::WrongState, tr("The game has been annulled."));
  if (result_) throw Error(Cause::WrongState, tr("The game is over."));
}

void Game::require_in_play() const {
  require_not_over();
  if (!has_started_) throw Error(Cause::WrongState, tr("The game has not started yet."));
}

void Game::require_playing(Army player) const {
  if (!is_playing(player)) {
    throw Error(Cause::WrongState, tr("{} is no longer playing.", army_name(player)));
  }
}

void Game::require_moves_accepted() const {
  require_in_play();
  if (!accepts_moves()) throw Error(Cause::WrongState, tr("The game is paused."));
}

void Game::start(const PerArmy<bool>& absent) {
  require_not_over();
  if (has_started_) throw Error(Cause::WrongState, tr("The game has started already."));
  has_started_ = true;
  if (has_partners(variant())) {
    seat_pair(Army::Red, absent);
    seat_pair(Army::White, absent);
  } else {
    seat_rivals(absent);
  }
  save_checkpoint();
}

void Game::seat_rivals(const PerArmy<bool>& absent) {
  for (const Army player : kArmies) {
    if (!absent[player] || !is_playing(player)) continue;
    table_.exits[player] = Exit::Absent;
    table_.absent[player] = true;
    clocks_.remove(player);
  }
  put_out_all(position_, table_.exits);
  keys_.back() = position_.repetition_key();
  const int present = static_cast<int>(position_.players_in().size());
  for (const Army player : kArmies) {
    if (table_.absent[player]) table_.places[player] = present == 0 ? 4 : present + 1;
  }
}

void Game::seat_pair(Army first, const PerArmy<bool>& absent) {
  const Army second = partner_of(first);
  const bool second_is_absent = absent[player_of(second)];
  if (!absent[first] && !second_is_absent) return;

  if (setup_.partner_covers_absence && absent[first] != second_is_absent) {
    const Army missing = absent[first] ? first : second;
    table_.exits[missing] = Exit::Absent;
    table_.absent[missing] = true;
    clocks_.inherit(partner_of(missing), missing);
    return;
  }
  for (const Army player : {first, second}) {
    table_.exits[player] = Exit::Absent;
    table_.absent[player] = true;
    table_.places[player] = 3;
  }
}

void Game::play(const Event& event) {
  require_moves_accepted();
  const Position next = position_.after(event.move);
  if (clocks_.is_too_late(event.at, event.duration)) {
    throw Error(Cause::WrongState, tr("The move came too late: the time has run out."));
  }
  const Army player = player_to_move();
  const Clocks::Charge charge = clocks_.complete_turn(event.at, event.duration);
  draw_offers_[player] = false;
  resignations_[player] = false;
  make_move({.move = event.move,
             .event = event.number,
             .used = charge.used,
             .lag_refunded = charge.refunded},
            next);
}

void Game::make_move(PlayedMove played, const Position& next) {
  played.army = position_.to_move();
  played.player = player_to_move();
  checkpoints_.back().exits_at_next_move = table_.exits;
  // A quiet move captures nothing, and most moves are quiet.
  if (next.quiet_moves() == 0) {
    for (const Army army : kArmies) {
      if (position_.king_of(army) && !next.king_of(army)) take_king(played.player, army);
    }
  }
  position_ = next;
  played.left = clocks_.banks()[played.player];
  moves_.push_back(played);
  keys_.push_back(position_.repetition_key());
  save_checkpoint();
}

void Game::take_king(Army captor, Army victim) {
  if (has_partners(variant())) {
    ++table_.kings[captor];
  } else if (is_playing(victim)) {
    ++table_.kings[captor];
    leave_table(victim, Exit::KingTaken);
    clocks_.inherit(captor, victim);
  }
}

void Game::save_checkpoint() {
  Checkpoint checkpoint{.table = table_, .banks = clocks_.banks()};
  for (const Army player : kArmies) checkpoint.banks[player] -= granted_[player];
  checkpoints_.push_back(checkpoint);
}

// What follows from any event: forced passes, the end of the game, and whose clock runs.
void Game::apply_consequences(const Event& event) {
  while (has_started_ && !is_over()) {
    end_if_due();
    if (is_over() || !position_.must_pass()) break;
    clocks_.abandon_turn(event.at);
    make_move({.move = Move::pass(), .forced = true, .event = event.number},
              position_.after(Move::pass()));
  }

  if (is_over()) {
    clocks_.abandon_turn(event.at);
    draw_offers_ = resignations_ = {};
    arbiter_hold_.reset();
    is_arbiter_called_ = is_awaiting_players_ = false;
  } else if (has_started_) {
    clocks_.give_turn(player_to_move(), event.at);
  }

  if (phase() == Phase::Running) {
    clocks_.run(event.at + (event.kind == EventKind::CountDown ? event.duration : Millis{}));
  } else {
    clocks_.stop(event.at);
  }
}

}  // namespace sakkok
