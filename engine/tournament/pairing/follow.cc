#include "engine/tournament/pairing/follow.h"

#include <algorithm>
#include <set>

#include "engine/tournament/pairing/rotation.h"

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

 private:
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

  Plan replanned(std::size_t played) const {
    Plan outlines = first_plan_as_begun();
    for (const Round& round : rounds_.first(played)) {
      const Tally meetings = first_drawn_.tally({&round, 1});
      outlines.erase(std::ranges::max_element(
          outlines, {}, [&](const Seating& seating) { return overlap(seating, meetings); }));
    }
    for (Seating& outline : outlines) outline = drawn_.adopt(outline, first_drawn_);
    Random random(championship_.settings.seed, played);
    return replan_rotation(drawn_.tally(rounds_.first(played)), outlines, random);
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

Seating next_in_rotation(const Championship& championship, const EntryList& entries,
                         const DrawnPlayers& drawn) {
  return Follower(championship, entries, drawn).next();
}

}  // namespace sakkok::tournament
