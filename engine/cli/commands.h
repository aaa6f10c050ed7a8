#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/rules/types.h"

// What each subcommand does, once main.cc has read its options. A refusal is thrown as an Error.
namespace sakkok::engine_cli {

// These three answer each line of standard input with one line.
void answer_moves();
void answer_apply();
struct BestOptions {
  int level = 0;
  std::optional<int> millis;
  std::optional<std::int64_t> nodes;
  std::optional<std::uint64_t> seed;
};
void answer_best(const BestOptions& options);

void print_perft(const std::string& game_or_position, int depth);

struct ScheduleOptions {
  Variant variant = Variant::Quad;
  int players = 0;
  int rounds = 0;
  std::uint64_t seed = 1;
};
void print_schedule(const ScheduleOptions& options);

struct SelfPlayOptions {
  Variant variant = Variant::Quad;
  int games = 100;
  std::uint64_t seed = 1;
};

struct MatchOptions : SelfPlayOptions {
  std::string challenger;
  std::string others;
  int threads = 1;
  std::optional<double> percent_to_prove;
};
void print_match(const MatchOptions& options);

struct TuningOptions : SelfPlayOptions {
  std::int64_t nodes = 600;
  double rate = 0.0005;
  std::string from;
  std::string out;
};
void print_tuning(const TuningOptions& options);

void print_puzzles(const SelfPlayOptions& options, int count);

}  // namespace sakkok::engine_cli
