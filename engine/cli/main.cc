#include <CLI/CLI.hpp>
#include <iostream>
#include <thread>

#include "base/version.h"
#include "engine/cli/commands.h"
#include "engine/rules/notation.h"
#include "engine/rules/perft.h"
#include "engine/self_play/contestant.h"
#include "engine/tournament/championship.h"

namespace sakkok::engine_cli {
namespace {

constexpr int kRefused = 1;
constexpr int kWrongUsage = 2;
constexpr int kMostOfAnything = 1'000'000'000;

void add_variant_option(CLI::App& command, Variant& variant) {
  const auto read = [&variant](const std::string& text) {
    const auto game = parse_variant(text);
    if (!game) throw CLI::ValidationError("--variant", "it must be quad, dual, star or pair");
    variant = *game;
  };
  command.add_option_function<std::string>("--variant", read, "quad, dual, star or pair")
      ->required();
}

void add_rule_commands(CLI::App& app) {
  app.add_subcommand("moves",
                     "For a position on each input line, print its legal moves or 'invalid'")
      ->callback(answer_moves);
  app.add_subcommand(
         "apply",
         "For position, tab, move on each input line, print the position after it or 'illegal'")
      ->callback(answer_apply);

  const auto options = std::make_shared<std::pair<std::string, int>>();
  CLI::App& perft = *app.add_subcommand("perft", "Count the move sequences of some length");
  perft
      .add_option("GAME-OR-POSITION", options->first,
                  "quad, dual, star, pair, or a position in quotes")
      ->required();
  perft.add_option("DEPTH", options->second, "Their length")
      ->required()
      ->check(CLI::Range(0, kMaxPerftDepth));
  perft.callback([options] { print_perft(options->first, options->second); });
}

void add_best_command(CLI::App& app) {
  const auto options = std::make_shared<BestOptions>(BestOptions{.level = kStrongestLevel});
  CLI::App& best = *app.add_subcommand(
      "best", "For a position on each input line, print the computer's move, 'none' or 'invalid'");
  best.add_option("--level", options->level, "5 is full strength")
      ->check(CLI::Range(kWeakestLevel, kStrongestLevel))
      ->capture_default_str();
  best.add_option("--ms", options->millis, "Think at most so many milliseconds a move")
      ->check(CLI::Range(1, kMostOfAnything));
  best.add_option("--nodes", options->nodes, "Look at about so many positions at most")
      ->check(CLI::Range(1, kMostOfAnything));
  best.add_option("--seed", options->seed, "Makes the variety repeatable");
  best.callback([options] { answer_best(*options); });
}

void add_schedule_command(CLI::App& app) {
  const auto options = std::make_shared<ScheduleOptions>();
  CLI::App& schedule = *app.add_subcommand(
      "schedule", "Print a rotation as CSV; a player who is missing from a round has the bye");
  add_variant_option(schedule, options->variant);
  schedule.add_option("--players", options->players, "They are numbered from 1")
      ->required()
      ->check(CLI::Range(4, tournament::kMaxEntrants));
  schedule.add_option("--rounds", options->rounds, "How many to plan")
      ->required()
      ->check(CLI::Range(1, tournament::kMaxRounds));
  schedule.add_option("--seed", options->seed, "Another seed gives another draw")
      ->capture_default_str();
  schedule.callback([options] { print_schedule(*options); });
}

void add_self_play_options(CLI::App& command, SelfPlayOptions& options) {
  add_variant_option(command, options.variant);
  command.add_option("--games", options.games, "How many to play")
      ->check(CLI::Range(1, kMostOfAnything))
      ->capture_default_str();
  command.add_option("--seed", options.seed, "Another seed gives other games")
      ->capture_default_str();
}

void add_match_command(CLI::App& app) {
  const auto options = std::make_shared<MatchOptions>();
  options->threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  const auto fault_of_player = [](const std::string& text) -> std::string {
    try {
      Contestant::parse(text);
      return "";
    } catch (const std::exception& error) {
      return error.what();
    }
  };
  CLI::App& match = *app.add_subcommand(
      "match", "Play one computer against three, or pair against pair, with colours rotated");
  match.add_option("CHALLENGER", options->challenger, "A player")
      ->required()
      ->check(fault_of_player);
  match.add_option("OTHERS", options->others, "A player")->required()->check(fault_of_player);
  add_self_play_options(match, *options);
  match.add_option("--threads", options->threads, "Games at a time; by default, one for each core")
      ->check(CLI::Range(1, 256));
  match
      .add_option("--prove", options->percent_to_prove,
                  "Stop once it is clear whether the challenger scores this percentage or is even")
      ->check(CLI::Range(1.0, 99.0));
  match.footer(
      "A player is 'greedy', or a level from 1 to 5 and then any of these, joined by commas:\n"
      "  nodes=N, ms=N  a limit for each move\n"
      "  engine=FILE    another build of sakk-engine, which is asked through its 'best'\n"
      "  weights=FILE   what 'tune' wrote, instead of the built-in weights\n"
      "  untuned        the weights that tuning starts from\n"
      "For example: sakk-engine match --variant quad 5,ms=50 greedy");
  match.callback([options] { print_match(*options); });
}

void add_tune_command(CLI::App& app) {
  const auto options = std::make_shared<TuningOptions>();
  CLI::App& tune = *app.add_subcommand(
      "tune", "Fit the network's weights to games of the computer against itself");
  add_self_play_options(tune, *options);
  tune.add_option("--nodes", options->nodes, "Positions for each move")
      ->check(CLI::Range(1, kMostOfAnything))
      ->capture_default_str();
  tune.add_option("--rate", options->rate, "The size of the first steps")
      ->check(CLI::Range(0.0, 0.01))
      ->capture_default_str();
  tune.add_option("--from", options->from, "Go on from the weights in this file");
  tune.add_option("--out", options->out, "Write the weights to this file");
  tune.callback([options] { print_tuning(*options); });
}

void add_puzzles_command(CLI::App& app) {
  struct Options : SelfPlayOptions {
    int count = 60;
  };
  const auto options = std::make_shared<Options>();
  CLI::App& puzzles = *app.add_subcommand(
      "puzzles", "Print puzzles from the computer's games, where a king or a queen was at stake");
  add_self_play_options(puzzles, *options);
  puzzles.add_option("--count", options->count, "At most so many")
      ->check(CLI::Range(1, kMostOfAnything))
      ->capture_default_str();
  puzzles.callback([options] { print_puzzles(*options, options->count); });
}

int run_engine(int argc, char** argv) {
  CLI::App app("The rules and the computer player of QUAD, DUAL, STAR and PAIR chess.",
               "sakk-engine");
  app.set_version_flag("--version", "sakk-engine " + std::string(version()));
  app.require_subcommand(0, 1);
  add_rule_commands(app);
  add_best_command(app);
  add_schedule_command(app);
  add_match_command(app);
  add_tune_command(app);
  add_puzzles_command(app);
  try {
    app.parse(argc, argv);
    // Asked for here, so that CLI11 names an unknown subcommand instead of missing one.
    if (app.get_subcommands().empty()) throw CLI::RequiredError("A subcommand");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kWrongUsage;
  }
  if (!std::cout.flush()) throw std::runtime_error("The output cannot be written.");
  return 0;
}

}  // namespace
}  // namespace sakkok::engine_cli

int main(int argc, char** argv) {
  try {
    return sakkok::engine_cli::run_engine(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return sakkok::engine_cli::kRefused;
  }
}
