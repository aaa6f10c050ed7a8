#include "engine/tournament/pairing/look_ahead.h"

#include <algorithm>
#include <bit>
#include <optional>
#include <tuple>

namespace sakkok::tournament {
namespace {

using PlayerSet = std::uint64_t;
constexpr int kLargestTightField = 64;

// In seats that are tried.
constexpr int kStepsOfASearch = 400'000;
constexpr int kStepsBeforeRestart = 8'000;
constexpr std::size_t kPlansToCompare = 60;

constexpr PlayerSet only(int player) { return PlayerSet{1} << player; }

// Who may still meet whom, and whose turn it is to rest.
struct Field {
  explicit Field(const Tally& past)
      : table_size(past.table_size()), strangers(past.size()), byes(past.size()) {
    for (int a = 0; a < past.size(); ++a) {
      all |= only(a);
      byes[a] = past.player(a).byes;
      for (int b = 0; b < past.size(); ++b) {
        if (a != b && past.between(a, b).met() == 0 && !past.between(a, b).kept_apart)
          strangers[a] |= only(b);
      }
    }
  }

  int size() const { return static_cast<int>(strangers.size()); }
  int resting() const { return size() % table_size; }

  // Those who must rest in the next round, and those who may.
  std::pair<PlayerSet, PlayerSet> due_for_byes() const {
    if (resting() == 0) return {};
    std::vector<int> sorted = byes;
    std::ranges::sort(sorted);
    PlayerSet must = 0;
    PlayerSet may = 0;
    for (int player = 0; player < size(); ++player) {
      if (byes[player] < sorted[resting() - 1]) must |= only(player);
      if (byes[player] <= sorted[resting() - 1]) may |= only(player);
    }
    return {must, may};
  }

  PlayerSet resting_in(const Seating& round) const {
    PlayerSet rest = all;
    for (const int player : round) rest &= ~only(player);
    return rest;
  }

  // Answers whether all who meet in it were strangers.
  bool play(const Seating& round) {
    bool is_new = true;
    for (int seat = 0; seat < std::ssize(round); ++seat) {
      for (int other = seat - seat % table_size; other < seat; ++other) {
        is_new = is_new && (strangers[round[seat]] & only(round[other])) != 0;
        strangers[round[seat]] &= ~only(round[other]);
        strangers[round[other]] &= ~only(round[seat]);
      }
    }
    for (PlayerSet rest = resting_in(round); rest != 0; rest &= rest - 1) {
      ++byes[std::countr_zero(rest)];
    }
    return is_new;
  }

  int fewest_strangers() const {
    return std::popcount(std::ranges::min(strangers, {}, std::popcount<PlayerSet>));
  }

  // No more rounds than these can be without a repeat.
  int most_rounds() const {
    if (resting() == 0) return fewest_strangers() / (table_size - 1);
    int sum = 0;
    for (const PlayerSet set : strangers) sum += std::popcount(set);
    return sum / ((size() - resting()) * (table_size - 1));
  }

  int table_size;
  PlayerSet all = 0;
  std::vector<PlayerSet> strangers;
  std::vector<int> byes;
};

// By Hajnal and Szemerédi's theorem, a round without a repeat exists for as long as everyone is a
// stranger to three quarters of the field, or to half of it at tables of two.
bool is_tight(const Field& field, int rounds) {
  const int at_last = field.fewest_strangers() - (rounds - 1) * (field.table_size - 1);
  return at_last * field.table_size < field.size() * (field.table_size - 1);
}

// Backtracking over rounds in which only strangers meet, with restarts.
class PlanSearch {
 public:
  // With `costs`, the first round tends to be a cheap one. With `first_byes`, those rest in it.
  PlanSearch(int goal, Random& random, const MeetingCosts* costs = nullptr,
             std::optional<PlayerSet> first_byes = {})
      : goal_(goal), random_(random), costs_(costs), first_byes_(first_byes) {}

  // Up to `most` plans, all of the greatest length that was reached.
  std::vector<Plan> longest(const Field& field, std::size_t most) {
    std::vector<Plan> found;
    for (int left = kStepsOfASearch; left > 0; left -= kStepsBeforeRestart - steps_) {
      steps_ = kStepsBeforeRestart;
      plan_.clear();
      deepest_.clear();
      const bool is_exhausted = !add_round(field);
      if (!found.empty() && deepest_.size() > found.front().size()) found.clear();
      if (found.empty() || deepest_.size() == found.front().size()) found.push_back(deepest_);
      // Where the goal is out of reach, that much is now the most.
      if (is_exhausted) goal_ = std::ssize(deepest_);
      if (goal_ == 0 || (std::ssize(found.front()) == goal_ && found.size() >= most)) break;
    }
    return found;
  }

 private:
  struct Round {
    const Field& field;
    PlayerSet must_rest = 0;
    PlayerSet may_rest = 0;
    Seating seats;
  };

  // Each answers true to end the search: at the goal, or when the steps are used up.
  bool add_round(const Field& field) {
    if (plan_.size() > deepest_.size()) deepest_ = plan_;
    if (std::ssize(plan_) == goal_) return true;
    Round round{field};
    std::tie(round.must_rest, round.may_rest) =
        plan_.empty() && first_byes_ ? std::pair(*first_byes_, *first_byes_) : field.due_for_byes();
    return add_table(round, field.all & ~round.must_rest,
                     field.resting() - std::popcount(round.must_rest));
  }

  bool add_table(Round& round, PlayerSet standing, int byes_left) {
    if (standing == 0) {
      Field after = round.field;
      after.play(round.seats);
      plan_.push_back(round.seats);
      if (add_round(after)) return true;
      plan_.pop_back();
      return false;
    }
    const int host = hardest_to_seat(round.field, standing);
    const auto rests = [&] {
      return byes_left > 0 && (round.may_rest & only(host)) != 0 &&
             add_table(round, standing & ~only(host), byes_left - 1);
    };
    const bool rests_first = random_.below(std::popcount(standing)) < byes_left;
    if (rests_first && rests()) return true;
    if (add_seat(round, host, standing, standing, byes_left)) return true;
    return !rests_first && rests();
  }

  // `fitting` are strangers to all who sit at the table so far.
  bool add_seat(Round& round, int player, PlayerSet fitting, PlayerSet standing, int byes_left) {
    if (--steps_ <= 0) return true;
    round.seats.push_back(player);
    standing &= ~only(player);
    fitting &= round.field.strangers[player];
    const int taken = static_cast<int>(round.seats.size()) % round.field.table_size;
    if (taken == 0 && add_table(round, standing, byes_left)) return true;
    while (taken != 0 && taken + std::popcount(fitting) >= round.field.table_size) {
      const int guest = choose_guest(player, fitting);
      fitting &= ~only(guest);
      if (add_seat(round, guest, fitting, standing, byes_left)) return true;
    }
    round.seats.pop_back();
    return false;
  }

  static int hardest_to_seat(const Field& field, PlayerSet standing) {
    int hardest = 0;
    int fewest = kLargestTightField;
    for (PlayerSet left = standing; left != 0; left &= left - 1) {
      const int player = std::countr_zero(left);
      const int choices = std::popcount(field.strangers[player] & standing);
      if (choices < fewest) std::tie(fewest, hardest) = std::pair(choices, player);
    }
    return hardest;
  }

  int any_of(PlayerSet set) {
    for (int skipped = random_.below(std::popcount(set)); skipped > 0; --skipped) set &= set - 1;
    return std::countr_zero(set);
  }

  int choose_guest(int neighbour, PlayerSet fitting) {
    int guest = any_of(fitting);
    if (costs_ == nullptr || !plan_.empty()) return guest;
    for (int looks = std::popcount(fitting); looks > 0; --looks) {
      const int other = any_of(fitting);
      if ((*costs_)[neighbour][other] < (*costs_)[neighbour][guest]) guest = other;
    }
    return guest;
  }

  std::ptrdiff_t goal_;
  Random& random_;
  const MeetingCosts* costs_;
  std::optional<PlayerSet> first_byes_;
  int steps_ = 0;
  Plan plan_;
  Plan deepest_;
};

// The rounds of a plan can be played in any order, as long as the byes go by turns.
Seating cheapest_round(const std::vector<Plan>& plans, const Field& field,
                       const MeetingCosts& costs, PlayerSet wanted_byes) {
  const std::pair<PlayerSet, PlayerSet> due = field.due_for_byes();
  const auto cost_of_round = [&](const Seating& round) {
    const PlayerSet rest = field.resting_in(round);
    std::int64_t sum = 0;
    for (int seat = 0; seat < std::ssize(round); ++seat) {
      for (int other = seat - seat % field.table_size; other < seat; ++other) {
        sum += costs[round[seat]][round[other]];
      }
    }
    const bool out_of_turn = (due.first & ~rest) != 0 || (rest & ~due.second) != 0;
    // The best of those who rest should be as low as can be.
    return std::tuple(out_of_turn, rest != wanted_byes, -std::countr_zero(rest), sum);
  };
  Plan rounds;
  for (const Plan& plan : plans) rounds.insert(rounds.end(), plan.begin(), plan.end());
  return *std::ranges::min_element(rounds, {}, cost_of_round);
}

}  // namespace

Seating clear_of_dead_ends(const Seating& wanted, const Tally& past, int rounds,
                           const MeetingCosts& costs, Random random) {
  // Any first round is as good as another.
  if (past.size() > kLargestTightField || past.is_blank()) return wanted;
  const Field field(past);
  const int goal = std::min(rounds, field.most_rounds());
  if (goal == 0 || !is_tight(field, rounds)) return wanted;

  std::ptrdiff_t reached = 0;
  if (Field after = field; after.play(wanted)) {
    reached = 1 + std::ssize(PlanSearch(goal - 1, random).longest(after, 1).front());
  }
  Seating best = wanted;
  const PlayerSet wanted_byes = field.resting_in(wanted);
  const auto try_others = [&](std::optional<PlayerSet> byes) {
    if (reached == goal) return;
    const std::vector<Plan> plans =
        PlanSearch(goal, random, &costs, byes).longest(field, kPlansToCompare);
    if (std::ssize(plans.front()) <= reached) return;
    reached = std::ssize(plans.front());
    best = cheapest_round(plans, field, costs, wanted_byes);
  };
  try_others(wanted_byes);
  if (wanted_byes != 0) try_others(std::nullopt);
  return best;
}

}  // namespace sakkok::tournament
