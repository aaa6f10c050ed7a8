#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/game/clocks.h"
#include "engine/game/event.h"
#include "engine/game/time_control.h"
#include "engine/rules/position.h"

namespace sakkok {

// What a game starts from. It never changes.
struct GameSetup {
  Position start = Position::start(Variant::Quad);
  TimeControl time_control;
  // One account in both seats of a pair is one player with two armies and one clock. Offline, any
  // number will do as that account.
  PerArmy<Occupant> seats;
  // A player whose partner is absent plays both armies. Otherwise the pair forfeits.
  bool partner_covers_absence = false;
  bool refunds_lag = false;

  bool operator==(const GameSetup&) const = default;
};

// The position of this text, which must be one of that game. An empty text is the usual start.
Position start_position(Variant game, std::string_view text);

enum class Phase { Waiting, Running, Paused, Adjourned, Finished, Annulled };

// Why a player no longer moves.
enum class Exit : std::uint8_t {
  None,
  KingTaken,
  Resigned,
  Flagged,
  Forfeited,
  Absent,
  HandedOver
};

enum class Ending {
  KingTaken,
  Resignation,
  Flag,
  Forfeit,
  Absence,
  Agreement,
  Repetition,
  QuietMoves,
  CutOff,
  Ruling,
};

struct GameResult {
  PerArmy<SeatResult> seats;
  Ending ending = Ending::Ruling;

  bool operator==(const GameResult&) const = default;
};

struct PlayedMove {
  Move move;
  Army army = Army::Red;
  Army player = Army::Red;
  bool forced = false;  // a pass, which took no time
  int event = 0;        // the number of the event that made it, or led to it
  Millis used{};        // before the refund of lag
  Millis lag_refunded{};
  Millis left{};  // on the player's clock afterwards
};

// One game, as the fold of its events. The server, a client's copy and an offline game all use it:
//
//   Game game({.start = Position::start(Variant::Star)});
//   game.append(Event::start(), now);
//   game.append(Event::of(move), now);
//   game.append(Event::of(Ruling{.kind = RulingKind::TakeBack, .moves_kept = 0}), now);
//
// A player is known by the army that he started with. Moves are counted one for each army, passes
// included.
class Game {
 public:
  // Throws an Error when the setup cannot be played.
  explicit Game(const GameSetup& setup);

  // Folds in the next event. Throws an Error that says why it cannot happen, and then changes
  // nothing.
  void apply(const Event& event);
  // Numbers and stamps the event first.
  const Event& append(Event event, Instant now);
  // Appends a Flag event if one is due.
  bool drop_flag(Instant now);

  const GameSetup& setup() const { return setup_; }
  Variant variant() const { return position_.variant(); }
  std::span<const Event> events() const { return events_; }
  int last_event() const { return static_cast<int>(events_.size()); }

  Phase phase() const;
  bool has_started() const { return has_started_; }
  bool is_over() const { return result_ || is_annulled_; }
  bool accepts_moves() const;
  // Throws an Error that says why not.
  void require_moves_accepted() const;
  // Why it is Paused. Several can hold at once.
  bool is_paused_by_arbiter() const { return arbiter_hold_.has_value(); }
  bool is_arbiter_called() const { return is_arbiter_called_; }
  bool is_awaiting_players() const { return is_awaiting_players_; }
  const std::optional<GameResult>& result() const { return result_; }

  const Position& position() const { return position_; }
  // The moves that stand: none that was taken back.
  std::span<const PlayedMove> moves() const { return moves_; }
  int move_count() const { return static_cast<int>(moves_.size()); }
  int takebacks() const { return takebacks_; }
  // Element n is the position that moves()[n] was played in; the last is the present one.
  std::vector<Position> positions() const;
  // The repetition_key() of the positions before the present one, for the computer player.
  std::vector<std::uint64_t> earlier_positions() const { return {keys_.begin(), keys_.end() - 1}; }
  // After a cut-off: the game ends when so many moves have been played.
  std::optional<int> last_move() const { return last_move_; }

  // Who moves this army: its own player, his partner, or whoever annexed it.
  Army player_of(Army army) const;
  Army player_to_move() const { return player_of(position_.to_move()); }
  // Who sits there now, which is a substitute if there has been one.
  const Occupant& occupant(Army player) const { return occupants_[player]; }
  // Of two seats that he holds, the one that has his clock.
  std::optional<Army> seat_of(AccountId account) const;
  // He still has moves to make, and a clock. The end of the game leaves this as it was.
  bool is_playing(Army player) const { return exit_of(player) == Exit::None; }
  Exit exit_of(Army player) const { return table_.exits[player]; }
  // All against all, the place of a player who is out. Otherwise 0.
  int place_of(Army player) const { return table_.places[player]; }
  int kings_captured(Army player) const { return table_.kings[player]; }
  int warnings(Army player) const { return warnings_[player]; }
  bool offers_draw(Army player) const { return draw_offers_[player]; }
  bool wants_to_resign(Army player) const { return resignations_[player]; }
  // Playing, and with pieces to move: a draw needs his word.
  bool has_a_say(Army player) const;

  const Clocks& clocks() const { return clocks_; }
  Millis time_left(Army player, Instant now) const { return clocks_.left(player, now); }

 private:
  // The players' fortunes, which a takeback puts back.
  struct Table {
    PerArmy<Exit> exits;
    PerArmy<int> places;
    PerArmy<int> kings;
    PerArmy<bool> absent;
  };
  // The game right after a move, or after the start.
  struct Checkpoint {
    Table table;
    PerArmy<Millis> banks;  // less what arbiters had granted
    PerArmy<Exit> exits_at_next_move;
  };

  // game.cc
  void fold(const Event& event);
  void apply_consequences(const Event& event);
  void require_not_over() const;
  void require_in_play() const;
  void require_playing(Army player) const;
  void start(const PerArmy<bool>& absent);
  void seat_rivals(const PerArmy<bool>& absent);
  void seat_pair(Army first, const PerArmy<bool>& absent);
  void play(const Event& event);
  void make_move(PlayedMove played, const Position& next);
  void take_king(Army captor, Army victim);
  void save_checkpoint();
  Position replay(int count, const std::function<void(const Position&)>& before_each) const;
  static void put_out_all(Position& position, const PerArmy<Exit>& exits);

  // game_table.cc
  void flag(Army player, Instant now);
  void offer_draw(Army player);
  void decline_draw(Army player);
  void resign(Army player, Instant now);
  void play_on(Army player);
  void hand_over(Army player, Instant now);
  void take_leave(Army player, Millis length, Instant now);
  void cut_off();
  void set_hold(bool& hold, bool holds);
  void lose(Army player, Exit exit, Instant now);
  void leave_table(Army player, Exit exit);
  void end_if_due();
  void end_if_pair_has_lost();
  void finish(Ending ending, const PerArmy<int>& scores);
  PerArmy<int> cut_off_scores() const;

  // game_rulings.cc
  void rule(const Ruling& ruling, Instant now);
  void set_arbiter_hold(std::optional<Phase> hold);
  void adjust_time(Army player, Millis amount, Instant now);
  void take_back(int moves_kept);
  void substitute(Army player, const Occupant& newcomer);

  GameSetup setup_;
  std::vector<Event> events_;

  Position position_;
  Table table_;
  Clocks clocks_;
  PerArmy<Occupant> occupants_;
  std::vector<PlayedMove> moves_;
  // These two have an element for the start, and one for each move.
  std::vector<Checkpoint> checkpoints_;
  std::vector<std::uint64_t> keys_;

  PerArmy<bool> draw_offers_;
  PerArmy<bool> resignations_;
  PerArmy<Millis> granted_;
  PerArmy<int> warnings_;
  int takebacks_ = 0;
  std::optional<int> last_move_;

  bool has_started_ = false;
  std::optional<Phase> arbiter_hold_;
  bool is_arbiter_called_ = false;
  bool is_awaiting_players_ = false;
  std::optional<GameResult> result_;
  bool is_annulled_ = false;
};

}  // namespace sakkok
