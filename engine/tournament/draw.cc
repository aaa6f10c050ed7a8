#include "engine/tournament/draw.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "base/error.h"
#include "base/translate.h"
#include "engine/tournament/pairing/colours.h"
#include "engine/tournament/pairing/follow.h"
#include "engine/tournament/pairing/rotation.h"
#include "engine/tournament/pairing/swiss.h"
#include "engine/tournament/standings.h"

namespace sakkok::tournament {
namespace {

Error too_few(int needed, std::size_t available) {
  return {Cause::WrongState,
          tr("This round needs at least {0} entrants, and has {1}.", needed, available)};
}

void check_field_size(int entrants) {
  if (entrants > kMaxEntrants) {
    throw Error(Cause::TooMuch, tr("At most {} entrants can be drawn.", kMaxEntrants));
  }
}

class Draw {
 public:
  Draw(const Championship& championship, const std::vector<AccountId>& available)
      : championship_(championship),
        settings_(championship.settings),
        entries_(championship),
        table_size_(entrants_per_table(settings_.format)),
        random_(settings_.seed, championship.rounds.size()) {
    for (const AccountId person : available) {
      if (entries_.find(person) == nullptr) {
        throw Error(Cause::BadInput, tr("Player number {} has not entered.", raw(person)));
      }
      available_.insert(entries_.entrant_of(person));
    }
    check_field_size(static_cast<int>(available_.size()));
  }

  Round qualifying_round() {
    const int needed = settings_.computers_fill_seats ? 2 : table_size_;
    if (std::ssize(available_) < needed) throw too_few(needed, available_.size());
    if (settings_.format == Format::Swiss || settings_.format == Format::PairsSwiss) return swiss();
    const DrawnPlayers drawn = drawn_players({available_.begin(), available_.end()});
    return next_in_rotation(championship_, entries_, drawn);
  }

  Round playoff(Stage stage) {
    for (const Round& round : championship_.rounds) {
      if (!std::ranges::all_of(round.tables, &Table::finished)) {
        throw Error(Cause::WrongState,
                    tr("An earlier round is not finished, so the leaders are not known."));
      }
    }
    const int places = stage == Stage::Final ? table_size_ : 2 * table_size_;
    if (std::ssize(available_) < places) throw too_few(places, available_.size());
    std::vector<AccountId> leaders;
    for (const Standing& standing : available_standings()) leaders.push_back(standing.entrant);
    leaders.resize(places);

    // Tables are equally strong, and so are the partners, who sit two seats apart.
    Seating seating = table_size_ == 2 ? Seating{0, 1} : Seating{0, 1, 3, 2};
    if (stage == Stage::SemiFinal) {
      seating = table_size_ == 2 ? Seating{0, 3, 1, 2} : Seating{0, 3, 7, 4, 1, 2, 6, 5};
    }
    const DrawnPlayers drawn(championship_, entries_, leaders, 0);
    const Tally past = drawn.tally(championship_.rounds);
    return drawn.round_of(with_balanced_colours({seating}, past, random_).front());
  }

 private:
  DrawnPlayers drawn_players(std::vector<AccountId> entrants) const {
    const int spare = (table_size_ - static_cast<int>(entrants.size()) % table_size_) % table_size_;
    return {championship_, entries_, std::move(entrants),
            settings_.computers_fill_seats ? spare : 0};
  }

  // Equals are ordered by lot, so that nothing depends on the order of the entrants.
  std::vector<Standing> available_standings() const {
    Championship decided = championship_;
    std::vector<TieBreak>& tie_breaks = decided.settings.tie_breaks;
    if (std::ranges::count(tie_breaks, TieBreak::Lot) == 0) tie_breaks.push_back(TieBreak::Lot);
    std::vector<Standing> table = standings(decided, Detail::None);
    std::erase_if(table, [&](const Standing& row) { return !available_.contains(row.entrant); });
    return table;
  }

  Round swiss() {
    std::vector<Standing> table = available_standings();
    std::ranges::stable_sort(table, std::greater{}, [&](const Standing& row) {
      return std::tuple(row.points, entries_.find(row.entrant)->rating);
    });
    std::vector<AccountId> entrants;
    std::vector<Points> scores;
    for (const Standing& row : table) {
      entrants.push_back(row.entrant);
      scores.push_back(row.points);
    }
    const DrawnPlayers drawn = drawn_players(entrants);
    scores.resize(drawn.size(), table.back().points);
    Tally past = drawn.tally(championship_.rounds);
    // Nobody should come to the club to play three computers.
    for (int a = static_cast<int>(entrants.size()); a < drawn.size(); ++a) {
      for (int b = a + 1; b < drawn.size(); ++b) past.between(a, b).kept_apart = true;
    }
    const int rounds_left = settings_.rounds - static_cast<int>(championship_.rounds.size());
    return drawn.round_of(pair_swiss(past, scores, rounds_left, random_));
  }

  const Championship& championship_;
  const Settings& settings_;
  EntryList entries_;
  int table_size_;
  Random random_;
  std::set<AccountId> available_;
};

}  // namespace

std::optional<Stage> next_stage(const Championship& championship) {
  const auto drawn = [&](Stage stage) {
    return std::ranges::count(championship.rounds, stage, &Round::stage);
  };
  const Settings& settings = championship.settings;
  if (drawn(Stage::Final) > 0) return std::nullopt;
  if (drawn(Stage::SemiFinal) > 0) return Stage::Final;
  if (drawn(Stage::Qualifying) < settings.rounds) return Stage::Qualifying;
  if (settings.playoffs == Playoffs::None) return std::nullopt;
  return settings.playoffs == Playoffs::Final ? Stage::Final : Stage::SemiFinal;
}

Round draw_round(const Championship& championship, const std::vector<AccountId>& available) {
  check_settings(championship.settings);
  const std::optional<Stage> stage = next_stage(championship);
  if (!stage) throw Error(Cause::WrongState, tr("All the rounds have been drawn."));
  Draw draw(championship, available);
  Round round = *stage == Stage::Qualifying ? draw.qualifying_round() : draw.playoff(*stage);
  round.stage = *stage;
  round.number = championship.rounds.empty() ? 1 : championship.rounds.back().number + 1;
  return round;
}

std::vector<Round> rotation_schedule(Variant variant, int players, int rounds, std::uint64_t seed) {
  Championship championship{.settings = {.variant = variant, .rounds = rounds, .seed = seed}};
  check_settings(championship.settings);
  if (players < 4) throw Error(Cause::BadInput, tr("A table needs four players."));
  check_field_size(players);
  std::vector<AccountId> ids;
  for (int number = 1; number <= players; ++number) {
    ids.push_back(AccountId{number});
    championship.entrants.push_back({.id = ids.back()});
  }
  const EntryList entries(championship);
  const DrawnPlayers drawn(championship, entries, ids, 0);
  Random random(seed);
  std::vector<Round> schedule;
  for (const Seating& seating : plan_rotation(drawn.tally({}), rounds, random)) {
    schedule.push_back(drawn.round_of(seating));
    schedule.back().number = static_cast<int>(schedule.size());
  }
  return schedule;
}

}  // namespace sakkok::tournament
