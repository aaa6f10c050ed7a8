#include "engine/self_play/contestant.h"

#include <algorithm>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "engine/rules/words.h"

namespace sakkok {
namespace {

std::optional<std::string_view> text_after(std::string_view prefix, std::string_view word) {
  if (!word.starts_with(prefix) || word == prefix) return std::nullopt;
  return word.substr(prefix.size());
}

std::optional<int> number_after(std::string_view prefix, std::string_view word) {
  const auto digits = text_after(prefix, word);
  const std::optional<int> number = digits ? to_number<int>(*digits) : std::nullopt;
  return number > 0 ? number : std::nullopt;
}

bool read_setting(Contestant& contestant, std::string_view word) {
  if (const auto nodes = number_after("nodes=", word)) {
    contestant.max_nodes = nodes;
  } else if (const auto millis = number_after("ms=", word)) {
    contestant.move_time = Millis(*millis);
  } else if (const auto file = text_after("weights=", word)) {
    contestant.weights_file = *file;
  } else if (const auto program = text_after("engine=", word)) {
    contestant.program = *program;
  } else if (word == "untuned") {
    contestant.is_untuned = true;
  } else {
    // Release 1.0 chose among its methods of search by these words.
    return word == "best-reply" || word == "paranoid" || word == "max-n";
  }
  return true;
}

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
  if (!contestant.program.empty() && (contestant.is_untuned || !contestant.weights_file.empty()))
    throw Error(Cause::BadInput, tr("Another program plays with its own weights."));
  return contestant;
}

Mover make_mover(const Contestant& contestant, MatchClock clock, ThinkOptions options) {
  if (contestant.is_untuned) options.network = &Network::first_guess();
  return [contestant, options, clock = std::move(clock), table = TranspositionTable()](
             const Position& position, SearchRequest request) mutable {
    if (!contestant.level) return greedy_move(position, request.seed);
    request.level = *contestant.level;
    request.max_nodes = contestant.max_nodes;
    if (contestant.move_time) {
      request.should_stop = [&, end = clock() + *contestant.move_time] { return clock() >= end; };
    }
    return think(IndexedPosition(position), request, table, options).line[0].plain();
  };
}

}  // namespace sakkok
