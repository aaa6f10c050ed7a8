#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "engine/search/think.h"

namespace sakkok {

// A computer player, as a match names it.
struct Contestant {
  std::optional<int> level;  // none for the greedy player
  std::optional<std::int64_t> max_nodes;
  std::optional<Millis> move_time;
  bool is_untuned = false;
  std::string weights_file;
  std::string program;  // another build of sakk-engine

  // "greedy", or a level and then any of ",nodes=N" ",ms=N" ",untuned" ",weights=FILE"
  // ",engine=FILE". Throws an Error.
  static Contestant parse(std::string_view text);
};

// Chooses one side's moves through a game. The request has the seed and the game so far.
using Mover = std::function<Move(const Position&, SearchRequest)>;

using MatchClock = std::function<std::chrono::microseconds()>;

// The contestant as this build plays it. Files and other programs are the caller's business.
Mover make_mover(const Contestant& contestant, MatchClock clock = {}, ThinkOptions options = {});

}  // namespace sakkok
