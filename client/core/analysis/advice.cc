#include "client/core/analysis/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>

#include "base/translate.h"
#include "engine/game/recent_moves.h"
#include "engine/rules/explain.h"
#include "engine/rules/names.h"

namespace sakkok::client {
namespace {

// Hungarian declines the piece, so each has sentences of its own.
std::string oversight_sentence(const std::vector<Position>& positions, const Position& after,
                               const Mistake& mistake) {
  const std::string rival = army_name(mistake.rival);
  const bool is_king = mistake.piece == PieceKind::King;
  const bool is_queen = mistake.piece == PieceKind::Queen;
  const auto threat = [&] {
    return move_caption(after.with_to_move(mistake.rival), mistake.threat);
  };
  switch (mistake.oversight) {
    case Oversight::KingHangs: return tr("It lets {0} take the king: {1}.", rival, threat());
    case Oversight::KingTrapped:
      return tr("It lets {0} play {1}, after which the king cannot be saved.", rival, threat());
    case Oversight::PieceHangs:
      return is_queen ? tr("It lets {0} take the queen: {1}.", rival, threat())
                      : tr("It lets {0} win a piece: {1}.", rival, threat());
    case Oversight::LostLater: {
      const std::string fall = move_caption(positions.at(mistake.fall_index), mistake.threat);
      return is_king
                 ? tr("It led to the loss of the king, which {0} soon took: {1}.", rival, fall)
                 : tr("It led to the loss of the queen, which {0} soon took: {1}.", rival, fall);
    }
    case Oversight::MissedCapture:
      return is_king    ? tr("{}'s king could have been taken.", rival)
             : is_queen ? tr("{}'s queen could have been taken.", rival)
                        : tr("A piece of {}'s could have been won.", rival);
    case Oversight::MissedTrap: return tr("{}'s king could have been trapped.", rival);
    case Oversight::Other: break;
  }
  return tr("It cost {}% of the prospects.", std::lround(100 * mistake.loss));
}

}  // namespace

Question question_about(const Game& game, int moves) {
  Question question{game.positions().at(moves), game.earlier_positions()};
  question.earlier_positions.resize(moves);
  question.earlier_moves = recent_moves(game, moves);
  return question;
}

SearchResult think(const Question& question, const std::atomic<bool>& stop) {
  const auto start = std::chrono::steady_clock::now();
  const auto should_stop = [&] {
    return stop || std::chrono::steady_clock::now() - start >= question.time;
  };
  return Searcher().search(question.position,
                           {.level = question.level,
                            .seed = static_cast<std::uint64_t>(start.time_since_epoch().count()),
                            .should_stop = should_stop,
                            .earlier_positions = question.earlier_positions,
                            .earlier_moves = question.earlier_moves});
}

std::string advice_caption(const Position& position, const SearchResult& result) {
  constexpr std::size_t kMovesShown = 4;
  const std::string player = army_name(position.player_to_move());
  std::string caption =
      !is_decisive(result.score)
          ? fmt::format("{} {}:", player,
                        with_decimal_mark(fmt::format("{:+.1f}", result.score / 100.0)))
      : result.score > 0 ? tr("{} wins:", player)
                         : tr("{} loses:", player);
  Position reached = position;
  for (const Move move : std::span(result.line).first(std::min(kMovesShown, result.line.size()))) {
    caption += "  " + move_caption(reached, move);
    reached.apply(move);
  }
  return caption;
}

std::vector<ReviewedMove> moves_to_review(const Game& game) {
  const std::vector<Position> positions = game.positions();
  std::vector<ReviewedMove> moves;
  for (const PlayedMove& played : game.moves())
    moves.push_back({positions[moves.size()], played.move});
  return moves;
}

PerArmy<bool> seats_of_viewer(const Game& game, AccountId member) {
  const bool has_computers =
      std::ranges::any_of(kArmies, [&](Army seat) { return game.occupant(seat).is_computer(); });
  PerArmy<bool> seats;
  for (const Army seat : kArmies) {
    const Occupant& occupant = game.occupant(seat);
    seats[seat] = member != AccountId{} ? occupant.account == member
                                        : has_computers && !occupant.is_computer();
  }
  return seats;
}

std::string review_summary(const GameReview& review, const PerArmy<bool>& is_viewer) {
  if (review.mistakes.empty()) return tr("The review found no decisive mistake.");
  std::string found =
      tr_count("The review found {} decisive mistake.", "The review found {} decisive mistakes.",
               std::ssize(review.mistakes));
  if (is_viewer == PerArmy<bool>{}) return found;
  const auto own = std::ranges::count_if(
      review.mistakes, [&](const Mistake& mistake) { return is_viewer[mistake.player]; });
  return found + " " +
         (own == 0 ? tr("You made none.") : tr("You made {}, and yours come first.", own));
}

std::string mistake_sentence(const Game& game, const Mistake& mistake) {
  const std::vector<Position> positions = game.positions();
  const Position& before = positions.at(mistake.move_index);
  const Move played = game.moves()[mistake.move_index].move;
  return tr("{0} played {1} here. {2} Better was {3}.", army_name(mistake.player),
            move_caption(before, played),
            oversight_sentence(positions, before.after(played), mistake),
            move_caption(before, mistake.better));
}

}  // namespace sakkok::client
