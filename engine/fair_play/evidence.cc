#include "engine/fair_play/evidence.h"

#include <algorithm>

#include "engine/search/judge.h"
#include "engine/search/traps.h"

namespace sakkok::fair_play {
namespace {

constexpr std::int64_t kNodesForTheBest = 500;
constexpr std::int64_t kNodesForOneMove = 150;
constexpr int kFreeGain = 2;  // pawns
// In the search's score.
constexpr int kClearlyBetter = 40;
constexpr int kOpeningMoves = 5 * kArmies.size();

ArmyBits armies_of(const IndexedPosition& position, Army player) {
  ArmyBits armies = 0;
  for (const Army army : kArmies) {
    if (position.status().owners[army] == player) armies |= bit_of(army);
  }
  return armies;
}

class Gatherer {
 public:
  Gatherer(std::span<const TimedMove> moves, const PerArmy<int>& first_moves)
      : moves_(moves), first_moves_(first_moves) {}

  Evidence gather() {
    for (int index = 0; index < std::ssize(moves_); ++index) {
      if (!moves_[index].move.is_pass()) look_at(index);
    }
    for (const Army player : kArmies) find_even_times(player);
    return std::move(evidence_);
  }

 private:
  // Null where the two are no rivals at that move, or it says nothing about teaming.
  Dealings* dealings_at(int index, Army player, Army rival) {
    const Position& position = moves_[index].before;
    const bool counts = !position.are_allied(player, rival) && position.is_in(rival) &&
                        position.players_in().size() > 2 &&
                        index >= std::max(first_moves_[player], first_moves_[rival]);
    return counts ? &evidence_.dealings[player][rival] : nullptr;
  }

  int score_of(const IndexedPosition& position, Move move) {
    return judge_.after(position, move, kNodesForOneMove).score;
  }

  void look_at(int index) {
    const IndexedPosition position(moves_[index].before);
    const Attacks attacks(position);
    const FastMove move = find_move(position, moves_[index].move).value();
    const Army army = position.to_move();
    const Army player = position.status().owners[army];
    IndexedPosition after = position;
    const PieceCode taken = after.make(move).taken;

    for (const Army rival : kArmies) {
      Dealings* const dealings = dealings_at(index, player, rival);
      if (dealings == nullptr) continue;
      ++dealings->moves;
      const bool takes = belongs_to(taken, armies_of(position, rival));
      if (takes || (is_king_attacked(after, rival, bit_of(army)) &&
                    !is_king_attacked(position, rival, bit_of(army))))
        dealings->attacks.push_back(index);
      const auto capture = best_capture(attacks, army, armies_of(position, rival));
      if (!capture || capture->gain < kFreeGain) continue;
      if (takes) {
        dealings->captures_taken.push_back(index);
        if (attacks.gain_of(move) >= kFreeGain) look_for_gift(index, taken);
      } else if (score_of(position, capture->move.plain()) >=
                 score_of(position, move.plain()) + kClearlyBetter) {
        dealings->captures_spared.push_back(index);
      }
    }

    const auto capture = best_capture(attacks, army, kAllArmies);
    const bool is_obvious = attacks.is_in_check(army) || (capture && capture->gain >= kFreeGain);
    if (!is_obvious && index >= std::max(kOpeningMoves, first_moves_[player]))
      note_choice(index, player, judge_.best_in(position, kNodesForTheBest).line[0] == move);
  }

  // Whether the last move of the piece's army left it to be taken, and could well have kept it.
  void look_for_gift(int capture_index, PieceCode piece) {
    const int turns =
        (index_of(moves_[capture_index].before.to_move()) - index_of(army_of(piece))) & 3;
    const int index = capture_index - turns;
    if (index < 0 || moves_[index].move.is_pass()) return;
    Dealings* const dealings = dealings_at(index, moves_[index].before.player_to_move(),
                                           moves_[capture_index].before.player_to_move());
    if (dealings == nullptr) return;
    // What a third player's move laid open is no gift.
    const TimedMove& capture = moves_[capture_index];
    if (!moves_[index + 1].before.with_to_move(capture.before.to_move()).is_legal(capture.move))
      return;
    IndexedPosition position(moves_[index].before);
    const FastMove best = judge_.best_in(position, kNodesForTheBest).line[0];
    if (kind_of(piece) == PieceKind::King) {
      const auto trap = king_trap_after(position, best);
      if (!trap || !trap->takes_at_once) dealings->kings_given.push_back(index);
    } else if (score_of(position, best.plain()) >=
               score_of(position, moves_[index].move) + kClearlyBetter) {
      dealings->pieces_given.push_back(index);
    }
  }

  void note_choice(int index, Army player, bool is_the_computers) {
    Conduct& conduct = evidence_.conduct[player];
    ++conduct.choices;
    if (is_the_computers) conduct.computer_moves.push_back(index);
    if (moves_[index].used > Millis{}) timed_[player].push_back(index);
  }

  void find_even_times(Army player) {
    const auto time_of = [&](int index) { return moves_[index].used; };
    Moves by_time = timed_[player];
    std::ranges::sort(by_time, {}, time_of);
    Conduct& conduct = evidence_.conduct[player];
    conduct.timed = static_cast<int>(by_time.size());
    for (const int index : timed_[player]) {
      const Millis median = time_of(by_time[by_time.size() / 2]);
      if (3 * std::chrono::abs(time_of(index) - median) <= median)
        conduct.even_times.push_back(index);
    }
  }

  std::span<const TimedMove> moves_;
  PerArmy<int> first_moves_;
  Judge judge_;
  Evidence evidence_;
  PerArmy<Moves> timed_;
};

}  // namespace

Evidence gather_evidence(std::span<const TimedMove> moves, const PerArmy<int>& first_moves) {
  return Gatherer(moves, first_moves).gather();
}

}  // namespace sakkok::fair_play
