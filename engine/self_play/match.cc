#include "engine/search/match.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/random.h"
#include "engine/rules/words.h"

namespace sakkok {
namespace {

std::optional<int> number_after(std::string_view prefix, std::string_view word) {
  if (!word.starts_with(prefix)) return std::nullopt;
  int number = 0;
  const char* const end = word.data() + word.size();
  const bool is_number = std::from_chars(word.data() + prefix.size(), end, number).ptr == end;
  return is_number && number > 0 ? std::optional(number) : std::nullopt;
}

bool read_setting(Contestant& contestant, std::string_view word) {
  if (const auto nodes = number_after("nodes=", word)) {
    contestant.max_nodes = nodes;
  } else if (const auto millis = number_after("ms=", word)) {
    contestant.move_time = Millis(*millis);
  } else if (word == "untuned") {
    contestant.is_untuned = true;
  } else if (word == "best-reply") {
    contestant.method = Method::BestReply;
  } else if (word == "paranoid") {
    contestant.method = Method::Paranoid;
  } else if (word == "max-n") {
    contestant.method = Method::MaxN;
  } else {
    return false;
  }
  return true;
}

// One player through one game.
class MatchSeat {
 public:
  Move choose(const Contestant& player, const Position& position, SearchRequest request,
              const WorkClock& clock) {
    if (!player.level) return greedy_move(position, request.seed);
    if (player.is_untuned && !evaluator_)
      evaluator_.emplace(position.variant(), Weights::first_guess());
    request.level = *player.level;
    request.max_nodes = player.max_nodes;
    if (player.move_time) {
      request.should_stop = [&clock, end = clock() + *player.move_time] { return clock() >= end; };
    }
    return think(position, request, table_,
                 {.method = player.method, .evaluator = evaluator_ ? &*evaluator_ : nullptr})
        .move;
  }

 private:
  TranspositionTable table_;
  std::optional<Evaluator> evaluator_;
};

}  // namespace

Contestant Contestant::parse(std::string_view text) {
  if (text == "greedy") return {};
  const auto words = split_at(text, ",");
  Contestant contestant{.level = number_after("", words[0])};
  const auto read = [&](std::string_view word) { return read_setting(contestant, word); };
  if (!contestant.level || *contestant.level > kStrongestLevel ||
      !std::all_of(words.begin() + 1, words.end(), read)) {
    throw Error(
        Cause::BadInput,
        tr("\"{}\" is not a computer player, such as greedy, 3 or 5,ms=50.", excerpt(text)));
  }
  return contestant;
}

PlayedGame play_game(const Position& start, const PerArmy<Contestant>& players, std::uint64_t seed,
                     const WorkClock& clock, std::optional<Army> followed) {
  PlayedGame game{.positions = {start}};
  PerArmy<MatchSeat> seats;
  SeededRandom random(seed);
  std::vector<std::uint64_t> keys;
  Position position = start;
  while (!position.is_over() && position.quiet_moves() < kQuietMovesForDraw &&
         (!followed || position.is_in(*followed))) {
    const std::uint64_t key = position.repetition_key();
    if (std::ranges::count(keys, key) + 1 >= kOccurrencesForDraw) break;
    const Army player = position.player_to_move();
    position.apply(position.must_pass()
                       ? Move::pass()
                       : seats[player].choose(players[player], position,
                                              {.seed = random.next(), .earlier_positions = keys},
                                              clock));
    keys.push_back(key);
    if (position.quiet_moves() == 0) keys.clear();
    game.positions.push_back(position);
  }
  const std::vector<Army> players_in = position.players_in();
  const double players_a_side = has_partners(start.variant()) ? 2 : 1;
  for (const Army player : players_in) game.shares[player] = players_a_side / players_in.size();
  return game;
}

Interval MatchResult::interval() const {
  constexpr double kZ = 1.96;
  const double weight = kZ * kZ / games();
  const double middle = score() + weight / 2;
  const double spread = std::sqrt(weight * score() * (1 - score()) + weight * weight / 4);
  return {(middle - spread) / (1 + weight), (middle + spread) / (1 + weight)};
}

MatchResult play_match(Variant game, const Contestant& challenger, const Contestant& others,
                       int games, std::uint64_t seed, const WorkClock& clock) {
  MatchResult result;
  SeededRandom random(seed);
  for (int number = 0; number < games; ++number) {
    const Army seat = turned(Army::Red, number);
    auto players = PerArmy<Contestant>::all(others);
    players[seat] = challenger;
    if (has_partners(game)) players[partner_of(seat)] = challenger;
    const PlayedGame played = play_game(Position::start(game), players, random.next(), clock, seat);
    const double share = played.shares[seat];
    ++(share == 1 ? result.wins : share == 0 ? result.losses : result.draws);
    result.points += share;
    result.moves += std::ssize(played.positions) - 1;
  }
  return result;
}

}  // namespace sakkok
