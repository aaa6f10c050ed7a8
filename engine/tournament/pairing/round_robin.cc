#include "engine/tournament/pairing/round_robin.h"

#include <algorithm>
#include <map>
#include <set>

namespace sakkok::tournament {
namespace {

// An edge colouring: the meetings are the edges, and the rounds their colours.
class Timetable {
 public:
  Timetable(int players, std::size_t rounds)
      : opponents_(rounds, std::vector<int>(players, kVacant)) {}

  void put(std::size_t round, Meeting meeting) {
    opponents_[round][meeting.first] = meeting.second;
    opponents_[round][meeting.second] = meeting.first;
  }

  // Answers false if a player of the meeting has no free round. It may put another one out.
  bool squeeze_in(Meeting meeting, std::vector<Meeting>& waiting, Random& random) {
    const auto [a, b] = meeting;
    const std::vector<std::size_t> free_of_a = free_rounds(a);
    const std::vector<std::size_t> free_of_b = free_rounds(b);
    if (free_of_a.empty() || free_of_b.empty()) return false;
    const auto common = std::ranges::find_first_of(free_of_a, free_of_b);
    const std::size_t round =
        common != free_of_a.end() ? *common : free_of_a[random.below(free_of_a.size())];
    if (opponents_[round][b] != kVacant) {
      exchange_along_chain(b, round, free_of_b[random.below(free_of_b.size())]);
    }
    // The chain ended at the other player.
    if (const int rival = opponents_[round][a]; rival != kVacant) {
      opponents_[round][rival] = kVacant;
      waiting.emplace_back(rival, a);
    }
    put(round, meeting);
    return true;
  }

  // Each player's opponent there. The earliest of equals.
  const std::vector<int>& fullest_round() const {
    return *std::ranges::min_element(opponents_, {}, [](const std::vector<int>& round) {
      return std::ranges::count(round, kVacant);
    });
  }

 private:
  std::vector<std::size_t> free_rounds(int player) const {
    std::vector<std::size_t> rounds;
    for (std::size_t round = 0; round < opponents_.size(); ++round) {
      if (opponents_[round][player] == kVacant) rounds.push_back(round);
    }
    return rounds;
  }

  // Kempe's chain: frees the player in the round `busy` by moving his meeting to `idle`, and so on.
  void exchange_along_chain(int player, std::size_t busy, std::size_t idle) {
    while (player != kVacant) {
      const int next = opponents_[busy][player];
      std::swap(opponents_[busy][player], opponents_[idle][player]);
      std::swap(busy, idle);
      player = next;
    }
  }

  std::vector<std::vector<int>> opponents_;  // by round and player
};

}  // namespace

std::vector<Meeting> owed_meetings(const Tally& past, int players, int times) {
  std::vector<Meeting> owed;
  for (int a = 0; a < players; ++a) {
    for (int b = a + 1; b < players; ++b) {
      for (int met = past.between(a, b).met(); met < times; ++met) owed.emplace_back(a, b);
    }
  }
  return owed;
}

int least_rounds_for(const std::vector<Meeting>& meetings) {
  if (meetings.empty()) return 0;
  std::map<int, int> games;
  int most = 0;
  for (const auto& [a, b] : meetings) most = std::max({most, ++games[a], ++games[b]});
  const std::size_t tables = games.size() / 2;
  return std::max(most, static_cast<int>((meetings.size() + tables - 1) / tables));
}

Seating next_owed_round(const std::vector<Meeting>& owed, int players, const Plan& outlines,
                        bool haste, Random& random) {
  Timetable timetable(players, outlines.size());
  std::multiset<Meeting> unplanned(owed.begin(), owed.end());
  for (std::size_t round = 0; round < outlines.size(); ++round) {
    for (auto seat = outlines[round].begin(); seat != outlines[round].end(); seat += 2) {
      const auto found = unplanned.find(std::minmax(seat[0], seat[1]));
      if (found != unplanned.end()) timetable.put(round, unplanned.extract(found).value());
    }
  }
  std::vector<Meeting> waiting(unplanned.begin(), unplanned.end());
  random.shuffle(waiting);
  bool fits = true;
  constexpr int kMostSteps = 20'000;
  for (int step = 0; step < kMostSteps && !waiting.empty(); ++step) {
    std::swap(waiting[random.below(waiting.size())], waiting.back());
    Meeting meeting = waiting.back();
    waiting.pop_back();
    if (random.below(2) == 0) std::swap(meeting.first, meeting.second);
    if (!timetable.squeeze_in(meeting, waiting, random)) fits = false;
  }

  std::vector<int> opponents = timetable.fullest_round();
  fits = fits && waiting.empty();
  // Haste leaves a meeting for each later round.
  auto spare = std::ssize(owed) - (players - std::ranges::count(opponents, kVacant)) / 2 -
               (std::ssize(outlines) - 1);
  for (const auto& [a, b] : owed) {
    if (fits && (!haste || spare <= 0)) break;
    if (opponents[a] != kVacant || opponents[b] != kVacant) continue;
    opponents[a] = b;
    opponents[b] = a;
    --spare;
  }
  Seating seating;
  for (int player = 0; player < players; ++player) {
    if (opponents[player] > player) seating.insert(seating.end(), {player, opponents[player]});
  }
  return seating;
}

}  // namespace sakkok::tournament
