#include "tests/engine/teaming/teaming_games.h"

#include "engine/rules/explain.h"
#include "engine/search/attacks.h"
#include "engine/self_play/match.h"

namespace sakkok {
namespace {

constexpr int kChancesForOneGift = 3;

bool are_in_league(const Position& position, Partners partners) {
  return position.is_in(partners.one) && position.is_in(partners.other) &&
         position.players_in().size() > 2;
}

// After it, the taker wins the piece that moved.
std::optional<Move> gift_to(Army taker, const Position& position) {
  for (const Move move : position.legal_moves()) {
    if (move.is_pass() || position.at(move.to) || move.from == position.king_of(position.to_move()))
      continue;
    const IndexedPosition after(position.after(move));
    const auto capture = best_capture(Attacks(after), taker, bit_of(position.to_move()));
    if (capture && capture->move.to == move.to && capture->gain >= 2) return move;
  }
  return std::nullopt;
}

void make_them_feed(PerArmy<Mover>& players, Partners partners, std::optional<Cell>& gift) {
  players[partners.one] = [=, &gift, usual = players[partners.one]](const Position& position,
                                                                    SearchRequest request) {
    const bool gives = are_in_league(position, partners) &&
                       request.seed % kChancesForOneGift == 0 &&
                       threats_to_king(position, partners.one).empty();
    const std::optional<Move> move = gives ? gift_to(partners.other, position) : std::nullopt;
    gift = move ? std::optional(move->to) : std::nullopt;
    return move ? *move : usual(position, std::move(request));
  };
  players[partners.other] = [=, &gift, usual = players[partners.other]](const Position& position,
                                                                        SearchRequest request) {
    if (gift && are_in_league(position, partners) &&
        threats_to_king(position, partners.other).empty()) {
      const IndexedPosition indexed(position);
      const auto capture = best_capture(Attacks(indexed), position.to_move(), bit_of(partners.one));
      if (capture && capture->move.to == gift) return capture->move.plain();
    }
    return usual(position, std::move(request));
  };
}

}  // namespace

std::vector<fair_play::TimedMove> play_with_partners(Variant game, const PerArmy<int>& levels,
                                                     std::optional<Partners> partners,
                                                     std::uint64_t seed) {
  ThinkOptions in_league;
  if (partners)
    std::swap(in_league.accomplices[partners->one], in_league.accomplices[partners->other]);
  PerArmy<Mover> players;
  for (const Army player : kArmies) {
    // The honest ones do not know.
    const bool is_honest = in_league.accomplices[player] == player;
    players[player] = make_mover({levels[player]}, {}, is_honest ? ThinkOptions() : in_league);
  }
  std::optional<Cell> gift;
  if (partners && partners->feed) make_them_feed(players, *partners, gift);
  const PlayedGame played = play_game(Position::start(game), players, seed);
  std::vector<fair_play::TimedMove> moves;
  moves.reserve(played.moves.size());
  for (const Move move : played.moves) moves.push_back({played.positions[moves.size()], move});
  return moves;
}

}  // namespace sakkok
