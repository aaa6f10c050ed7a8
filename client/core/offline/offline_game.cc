#include "client/core/offline/offline_game.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/translate.h"
#include "engine/game/recent_moves.h"
#include "engine/search/player.h"
#include "engine/search/review.h"

namespace sakkok::client {
namespace {

constexpr const char* kSiteTag = "Site";
constexpr const char* kOfflineSite = "offline";
constexpr Millis kLongestThought{1500};
constexpr std::chrono::seconds kLongestSilence{15};
// How far above an equal share of the prospects a computer player still takes a draw.
constexpr double kDrawMargin = 0.02;

GameRecord started_record(const OfflineSetup& setup) {
  GameSetup game_setup{.start = setup.start, .time_control = setup.time_control};
  PerArmy<std::string> names;
  for (const Army army : kArmies) {
    const bool follows =
        has_partners(setup.start.variant()) && army >= Army::Green && setup.seats[army].is_partners;
    const Army holder = follows ? partner_of(army) : army;
    const OfflineSetup::Seat& seat = setup.seats[holder];
    if (seat.computer_level > 0) {
      game_setup.seats[army] = {.computer_level = seat.computer_level};
    } else {
      game_setup.seats[army] = {.account = AccountId{index_of(holder) + 1}};
      names[army] = seat.name;
    }
  }
  GameRecord record{Game(game_setup), names, {{kSiteTag, kOfflineSite}}};
  record.game.append(Event::start(), Instant{});
  return record;
}

}  // namespace

bool is_offline_record(const GameRecord& record) {
  const auto site = record.tags.find(kSiteTag);
  return site != record.tags.end() && site->second == kOfflineSite;
}

OfflineGame::OfflineGame(const OfflineSetup& setup, Clock clock)
    : record_(started_record(setup)), clock_(std::move(clock)), offset_(Instant{} - clock_()) {}

OfflineGame::OfflineGame(GameRecord record, Clock clock)
    : record_(std::move(record)),
      clock_(std::move(clock)),
      offset_((game().events().empty() ? Instant{} : game().events().back().at) - clock_()) {
  if (!game().has_started() && !game().is_over()) append(Event::start());
  if (game().clocks().running()) pause();
}

Seating OfflineGame::seating() const {
  Seating seating;
  for (const Army army : kArmies) {
    const int level = game().occupant(army).computer_level;
    seating.seats[army] =
        level > 0 ? Seating::Seat{.name = tr("Computer"), .rating = tr("Level {}", level)}
                  : Seating::Seat{.name = record_.names[army], .is_users = true};
  }
  return seating;
}

GameRecord OfflineGame::record() const {
  OfflineGame stopped = *this;
  stopped.watch_clock();
  if (stopped.game().clocks().running()) stopped.pause();
  return stopped.record_;
}

std::optional<int> OfflineGame::computer_to_move() const {
  if (!game().accepts_moves() || is_person(game().player_to_move())) return std::nullopt;
  return game().occupant(game().player_to_move()).computer_level;
}

Millis OfflineGame::thinking_time() const {
  const TimeControl& control = game().setup().time_control;
  if (!control.is_live()) return kLongestThought;
  const Millis left = game().time_left(game().player_to_move(), now());
  return std::min(kLongestThought, time_budget(game().position(), left, control.bonus));
}

bool OfflineGame::watch_clock() {
  const Millis silence = now() - last_watched_;
  const bool has_slept = silence > kLongestSilence && game().clocks().running();
  if (has_slept) {
    offset_ -= silence;
    pause();
  }
  last_watched_ = now();
  return has_slept || record_.game.drop_flag(now());
}

void OfflineGame::play(Move move) {
  if (!watch_clock()) append(Event::of(move));
}

std::optional<int> OfflineGame::last_move_of_a_person() const {
  for (int index = game().move_count() - 1; index >= 0; --index) {
    const PlayedMove& played = game().moves()[index];
    if (!played.forced && is_person(played.player)) return index;
  }
  return std::nullopt;
}

void OfflineGame::undo() {
  const auto index = last_move_of_a_person();
  if (!index) throw Error(Cause::WrongState, tr("You have no move to take back."));
  append(Event::of(Ruling{.kind = RulingKind::TakeBack, .moves_kept = *index}));
}

void OfflineGame::pause() { append(Event::of(Ruling{.kind = RulingKind::Pause})); }

void OfflineGame::resume() { append(Event::of(Ruling{.kind = RulingKind::Resume})); }

std::optional<Army> OfflineGame::acting_person() const {
  if (game().is_over()) return std::nullopt;
  for (int ahead = 0; ahead < std::ssize(kArmies); ++ahead) {
    const Army player = game().player_of(turned(game().position().to_move(), ahead));
    if (is_person(player) && game().is_playing(player)) return player;
  }
  return std::nullopt;
}

void OfflineGame::resign(Army player) {
  append(Event::by(player, EventKind::Resign));
  if (has_partners(game().variant()) && !game().is_over()) {
    append(Event::by(partner_of(player), EventKind::Resign));
  }
}

void OfflineGame::play_out(const std::atomic<bool>& stop) {
  constexpr std::int64_t kNodesForAMove = 500;
  if (is_paused()) resume();
  Searcher searcher;
  for (auto level = computer_to_move(); level && !stop; level = computer_to_move()) {
    const Move move =
        searcher
            .search(game().position(), {.level = *level,
                                        .seed = static_cast<std::uint64_t>(game().last_event()),
                                        .max_nodes = kNodesForAMove,
                                        .earlier_positions = game().earlier_positions(),
                                        .earlier_moves = recent_moves(game(), game().move_count())})
            .move;
    if (!record_.game.drop_flag(now())) append(Event::of(move));
  }
}

bool OfflineGame::propose_draw() {
  const PerArmy<double> shares = prospects(game().position());
  const double equal_share = 1.0 / static_cast<double>(game().position().players_in().size());
  for (const Army player : kArmies) {
    const bool hopes = shares[player] > equal_share + kDrawMargin;
    if (game().has_a_say(player) && !is_person(player) && hopes) return false;
  }
  for (const Army player : kArmies) {
    if (!game().is_over() && game().has_a_say(player))
      append(Event::by(player, EventKind::OfferDraw));
  }
  return true;
}

}  // namespace sakkok::client
