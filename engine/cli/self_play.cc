// The subcommands in which the computer plays itself.

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <map>
#include <mutex>

#include "base/error.h"
#include "base/system/conversation.h"
#include "base/system/files.h"
#include "engine/cli/commands.h"
#include "engine/rules/notation.h"
#include "engine/self_play/match.h"
#include "engine/self_play/tuning.h"

namespace sakkok::engine_cli {
namespace {

std::chrono::microseconds wall_time() {
  return std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<Network> read_network(const std::string& file) {
  return file.empty() ? nullptr : Network::from_bytes(read_file(path_from_utf8(file)));
}

// It is told only the position, so it knows of no repetition.
Mover outside_mover(const Contestant& player, std::uint64_t seed) {
  Command command{.program = path_from_utf8(player.program),
                  .arguments = {"best", "--level", std::to_string(player.level.value()), "--seed",
                                std::to_string(seed)}};
  if (player.max_nodes) command.arguments.push_back(fmt::format("--nodes={}", *player.max_nodes));
  if (player.move_time)
    command.arguments.push_back(fmt::format("--ms={}", player.move_time->count()));
  return [program = std::make_shared<Conversation>(command)](const Position& position,
                                                             const SearchRequest&) {
    return parse_move(position.variant(), program->ask(position.text()));
  };
}

// Games are counted in the order of their numbers, whichever ends first. So short games are not
// favoured by a test that stops early, and the threads change no result.
class Match {
 public:
  explicit Match(const MatchOptions& options) : options_(options) {}

  MatchResult play() {
    std::vector<std::future<void>> threads(std::min(options_.threads, options_.games));
    for (auto& thread : threads) thread = std::async(std::launch::async, [this] { play_games(); });
    for (auto& thread : threads) thread.get();
    return result_;
  }

  std::optional<bool> verdict() const {
    if (!options_.percent_to_prove) return std::nullopt;
    return result_.is_rather(*options_.percent_to_prove / 100, even_score(options_.variant));
  }

 private:
  Mover mover(const std::string& text) const {
    const Contestant player = Contestant::parse(text);
    if (!player.program.empty()) return outside_mover(player, options_.seed);
    const std::shared_ptr<const Network> network = read_network(player.weights_file);
    return [network, inner = make_mover(player, wall_time, {.network = network.get()})](
               const Position& position, SearchRequest request) {
      return inner(position, std::move(request));
    };
  }

  void play_games() try {
    const Mover challenger = mover(options_.challenger);
    const Mover others = mover(options_.others);
    for (int number = next_++; number < options_.games; number = next_++) {
      count(number, play_match_game(options_.variant, challenger, others, options_.seed, number));
    }
  } catch (...) {
    next_ = options_.games;
    throw;
  }

  void count(int number, GameOutcome outcome) {
    const std::scoped_lock lock(mutex_);
    waiting_[number] = outcome;
    while (!verdict() && waiting_.contains(result_.games()))
      result_.add(waiting_.extract(result_.games()).mapped());
    if (verdict()) next_ = options_.games;
  }

  const MatchOptions& options_;
  std::atomic<int> next_ = 0;
  std::mutex mutex_;
  std::map<int, GameOutcome> waiting_;
  MatchResult result_;
};

}  // namespace

void print_match(const MatchOptions& options) {
  const double even = 100 * even_score(options.variant);
  if (options.percent_to_prove && *options.percent_to_prove <= even) {
    throw Error(Cause::BadInput, fmt::format("--prove must be over {:.0f}, which is even.", even));
  }
  Match match(options);
  const MatchResult result = match.play();
  fmt::print("{}: {} against {}: {} won, {} drawn, {} lost, {} moves a game\n",
             variant_text(options.variant), options.challenger, options.others, result.wins,
             result.draws, result.losses, result.moves / result.games());
  fmt::print("score {:.1f}%, 95% interval {:.1f}% to {:.1f}%, even is {:.0f}%\n",
             100 * result.score(), 100 * result.interval().low, 100 * result.interval().high, even);
  if (!options.percent_to_prove) return;
  const std::optional<bool> verdict = match.verdict();
  fmt::print("sequential test of {}% against even: {} after {} games\n", *options.percent_to_prove,
             !verdict   ? "undecided"
             : *verdict ? "passed"
                        : "failed",
             result.games());
}

void print_tuning(const TuningOptions& options) {
  const auto start = read_network(options.from);
  const Network& first = start ? *start : Network::first_guess();
  const std::filesystem::path out = path_from_utf8(options.out);
  // A file that cannot be written is found before the hours of play.
  if (!out.empty() && !exists(out)) write_file(out, first.bytes());
  constexpr int kGamesBetweenReports = 1000;
  const auto report = [&](int played) {
    if (played % kGamesBetweenReports == 0)
      fmt::print(stderr, "{} of {} games\n", played, options.games);
  };
  const Tuning tuning = tune(first, {.game = options.variant,
                                     .games = options.games,
                                     .nodes_per_move = options.nodes,
                                     .seed = options.seed,
                                     .rate = options.rate,
                                     .on_progress = report});
  if (!out.empty()) write_file(out, tuning.network->bytes());
  fmt::print("{} positions, error {:.4f} before and {:.4f} after\n", tuning.positions,
             tuning.error_before, tuning.error_after);
}

}  // namespace sakkok::engine_cli
