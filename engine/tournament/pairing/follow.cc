#include "engine/tournament/pairing/follow.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/translate.h"
#include "engine/tournament/pairing/colours.h"
#include "engine/tournament/pairing/rotation.h"
#include "engine/tournament/pairing/round_robin.h"

namespace sakkok::tournament {
namespace {

// Each attempt to find the plan in force is a search.
constexpr int kMaxAttempts = 2;

// Equal for rounds that differ only in the order of tables, or in which computer sits where.
std::multiset<std::vector<AccountId>> tables_of(const Seating& seating, const DrawnPlayers& drawn,
                                                int table_size) {
  std::multiset<std::vector<AccountId>> tables;
  std::vector<AccountId> table;
  for (const int player : seating) {
    table.push_back(player == kVacant ? kComputer : drawn.entrant(player));
    if (std::ssize(table) == table_size) tables.insert(std::exchange(table, {}));
  }
  return tables;
}

class Follower {
 public:
  Follower(const Championship& championship, const EntryList& entries, const DrawnPlayers& drawn)
      : championship_(championship),
        entries_(entries),
        rounds_(championship.rounds),
        drawn_(drawn),
        first_drawn_(rounds_.empty() ? drawn : drawn_players(0)),
        table_size_(entrants_per_table(championship.settings.format)) {
    Random random(championship.settings.seed);
    first_plan_ = plan_rotation(first_drawn_.tally({}), championship.settings.rounds, random);
  }

  Seating next() const {
    // The plan in force was made when the field last changed, or after the last edited round.
    std::size_t made_at = rounds_.size();
    while (made_at > 0 && drawn_players(made_at - 1) == drawn_) --made_at;
    for (int attempt = 1;; ++attempt) {
      Plan plan = made_at == 0 ? first_plan_ : replanned(made_at);
      std::size_t kept = made_at;
      while (kept < rounds_.size() && strike_out(plan, rounds_[kept], drawn_)) ++kept;
      if (kept == rounds_.size()) return plan.front();
      made_at = attempt < kMaxAttempts ? kept + 1 : rounds_.size();
    }
  }

  // A round robin rather lets pairs rest than meet again.
  Round next_of_round_robin() const {
    if (has_kept_first_plan()) return drawn_.round_of(next());
    const int pairs = static_cast<int>(drawn_.entrants().size());
    const Tally past = drawn_.tally(rounds_);
    const int times = times_to_meet(past, pairs);
    const std::vector<Meeting> owed = owed_meetings(past, pairs, times);
    if (owed.empty()) {
      throw Error(Cause::WrongState,
                  tr("The pairs that are here have all met. To end the round robin, set its "
                     "rounds to {} in the settings.",
                     rounds_.size()));
    }
    // With too few rounds for all to meet, it is even byes that make it fair.
    const Plan outlines = outlines_after(rounds_.size());
    if (owed.size() > outlines.size() * (pairs / 2)) {
      const Seating full = next();
      if (has_only_owed(full, past, pairs, times)) return drawn_.round_of(full);
    }
    const bool some_are_away = std::ranges::any_of(
        still_taking_part(rounds_, entries_),
        [&](AccountId entrant) { return drawn_.number_of(entrant) == kVacant; });
    Random random(championship_.settings.seed, rounds_.size());
    return round_of_pairs(next_owed_round(owed, pairs, outlines, some_are_away, random), random);
  }

 private:
  bool has_kept_first_plan() const {
    Plan plan = first_plan_;
    for (std::size_t round = 0; round < rounds_.size(); ++round) {
      if (drawn_players(round) != drawn_ || !strike_out(plan, rounds_[round], drawn_)) return false;
    }
    return true;
  }

  // As often as the planned rounds let the whole field. Rounds beyond that first make up for
  // meetings that were missed.
  int times_to_meet(const Tally& past, int pairs) const {
    int field = pairs;
    for (std::size_t round = 0; round < rounds_.size(); ++round) {
      field = std::max(field, static_cast<int>(drawn_players(round).entrants().size()));
    }
    const int cycle = field - 1 + field % 2;
    const int rounds = championship_.settings.rounds;
    int times = std::max(1, rounds / cycle);
    while (rounds > times * cycle && owed_meetings(past, pairs, times).empty()) ++times;
    return times;
  }

  static bool has_only_owed(const Seating& seating, const Tally& past, int pairs, int times) {
    for (auto seat = seating.begin(); seat != seating.end(); seat += 2) {
      if (std::max(seat[0], seat[1]) < pairs && past.between(seat[0], seat[1]).met() >= times)
        return false;
    }
    return true;
  }

  Round round_of_pairs(Seating seating, Random& random) const {
    std::vector<int> idle = unseated(seating, static_cast<int>(drawn_.entrants().size()));
    if (!championship_.settings.computers_fill_seats) idle.clear();
    const DrawnPlayers seated(championship_, entries_, drawn_.entrants(),
                              static_cast<int>(idle.size()));
    for (int computer = static_cast<int>(drawn_.entrants().size()); const int pair : idle) {
      seating.insert(seating.end(), {pair, computer++});
    }
    return seated.round_of(with_balanced_colours({seating}, seated.tally(rounds_), random).front());
  }

  DrawnPlayers drawn_players(std::size_t round) const {
    return DrawnPlayers::of_round(championship_, entries_, rounds_[round]);
  }

  // It may be any of the plan's rounds, since an annulled round is drawn again later.
  bool strike_out(Plan& plan, const Round& round, const DrawnPlayers& drawn) const {
    const auto found = std::ranges::find(
        plan, tables_of(drawn.seating_of(round), drawn, table_size_),
        [&](const Seating& seating) { return tables_of(seating, drawn, table_size_); });
    if (found == plan.end()) return false;
    plan.erase(found);
    return true;
  }

  // If the arbiter rearranged the first round, its players have only exchanged parts in the plan.
  Plan first_plan_as_begun() const {
    Plan plan = first_plan_;
    if (strike_out(plan, rounds_.front(), first_drawn_)) return first_plan_;
    const auto with_byes = [&](Seating seating) {
      for (const int player : unseated(seating, first_drawn_.size())) seating.push_back(player);
      return seating;
    };
    const Seating planned = with_byes(plan.front());
    const Seating played = with_byes(first_drawn_.seating_of(rounds_.front()));
    if (played.size() != planned.size()) return plan;
    std::vector<int> label(planned.size());
    for (std::size_t seat = 0; seat < planned.size(); ++seat) label[planned[seat]] = played[seat];
    return relabelled(plan, label);
  }

  // How many of a round's meetings have taken place already.
  static int overlap(const Seating& seating, const Tally& played) {
    int count = 0;
    for (int seat = 0; seat < std::ssize(seating); ++seat) {
      for (int other = seat - seat % played.table_size(); other < seat; ++other) {
        const Relation& relation = played.between(seating[seat], seating[other]);
        count += played.are_partners(seat, other) ? 4 * relation.partnered : relation.opposed;
      }
    }
    return count;
  }

  // What is left of the first plan, with the seats of leavers vacant.
  Plan outlines_after(std::size_t played) const {
    Plan outlines = first_plan_as_begun();
    for (const Round& round : rounds_.first(played)) {
      const Tally meetings = first_drawn_.tally({&round, 1});
      outlines.erase(std::ranges::max_element(
          outlines, {}, [&](const Seating& seating) { return overlap(seating, meetings); }));
    }
    for (Seating& outline : outlines) outline = drawn_.adopt(outline, first_drawn_);
    return outlines;
  }

  Plan replanned(std::size_t played) const {
    Random random(championship_.settings.seed, played);
    return replan_rotation(drawn_.tally(rounds_.first(played)), outlines_after(played), random);
  }

  const Championship& championship_;
  const EntryList& entries_;
  std::span<const Round> rounds_;
  const DrawnPlayers& drawn_;
  DrawnPlayers first_drawn_;
  int table_size_;
  Plan first_plan_;
};

}  // namespace

Round next_in_rotation(const Championship& championship, const EntryList& entries,
                       const DrawnPlayers& drawn) {
  const Follower follower(championship, entries, drawn);
  return has_fixed_pairs(championship.settings.format) ? follower.next_of_round_robin()
                                                       : drawn.round_of(follower.next());
}

}  // namespace sakkok::tournament
