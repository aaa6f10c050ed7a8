#include "engine/tournament/warnings.h"

#include <algorithm>

#include "base/translate.h"
#include "engine/tournament/pairing/drawn_players.h"
#include "engine/tournament/pairing/round_robin.h"

namespace sakkok::tournament {
namespace {

using WarningKind = Warning::Kind;

class Inspector {
 public:
  Inspector(const Championship& championship, const Round& draft)
      : championship_(championship),
        draft_(draft),
        entries_(championship),
        drawn_(DrawnPlayers::of_round(championship, entries_, draft)),
        past_(drawn_.tally(championship.rounds)),
        seating_(drawn_.seating_of(draft)) {}

  std::vector<Warning> inspect() {
    for (int table = 0; table < std::ssize(draft_.tables); ++table) {
      if (past_.kind() == TableKind::Pairs) check_pairs(table);
      // A playoff's tables follow from the standings.
      if (draft_.stage != Stage::Qualifying) continue;
      const int first = table * past_.table_size();
      for (int seat = first; seat < first + past_.table_size(); ++seat) {
        if (!is_entrant(seating_[seat])) continue;
        for (int other = first; other < seat; ++other) check_meeting(table, other, seat);
        check_colour(table, seating_[seat], seat - first);
      }
    }
    if (draft_.stage != Stage::Qualifying) return warnings_;
    const bool is_round_robin = championship_.settings.format == Format::PairsRoundRobin;
    const int needed = is_round_robin ? rounds_for_all_to_meet() : 0;
    const bool is_short = needed > championship_.settings.rounds;
    // Where all meet all, the byes come out even by themselves.
    if (!is_round_robin || is_short) check_byes();
    if (is_short) warnings_.push_back({.kind = WarningKind::TooFewRounds, .count = needed});
    return warnings_;
  }

 private:
  bool is_entrant(int player) const {
    return player != kVacant && drawn_.entrant(player) != kComputer;
  }

  void check_pairs(int table) {
    const std::array<Seat, 4>& seats = draft_.tables[table].seats;
    for (int side = 0; side < 2; ++side) {
      const AccountId first = seats[side].player;
      const AccountId second = seats[side + 2].player;
      if (entries_.find(first) != entries_.find(second)) {
        warnings_.push_back({WarningKind::PairSplit, table + 1, {first, second}});
      }
    }
  }

  void check_meeting(int table, int seat, int other) {
    const int a = seating_[seat];
    const int b = seating_[other];
    if (!is_entrant(a) || a == b) return;
    const Relation& relation = past_.between(a, b);
    const auto warn = [&](WarningKind kind, int count) {
      warnings_.push_back({kind, table + 1, {drawn_.entrant(a), drawn_.entrant(b)}, count});
    };
    if (relation.kept_apart) warn(WarningKind::KeptApart, relation.met());
    // In a whist schedule all oppose each other twice.
    const int usual = past_.kind() == TableKind::Partners ? 2 : 1;
    if (past_.are_partners(seat, other)) {
      if (relation.partnered > 0) warn(WarningKind::PartnersAgain, relation.partnered);
    } else if (relation.opposed >= usual) {
      warn(WarningKind::MeetAgain, relation.opposed);
    }
  }

  void check_colour(int table, int player, int colour) {
    const std::array<int, 4>& counts = past_.player(player).colours;
    const int fewest = *std::min_element(counts.begin(), counts.begin() + past_.table_size());
    const int allowed = past_.kind() == TableKind::AllAgainstAll ? 1 : 2;
    // A rotation with partners is only balanced by its end.
    const int rounds_after =
        championship_.settings.rounds - 1 - static_cast<int>(championship_.rounds.size());
    const bool can_mend =
        past_.kind() == TableKind::Partners && championship_.settings.format == Format::Rotation;
    if (counts[colour] + 1 - fewest > allowed + (can_mend ? std::max(0, rounds_after) : 0)) {
      warnings_.push_back(
          {WarningKind::Colour, table + 1, {drawn_.entrant(player)}, counts[colour]});
    }
  }

  int rounds_for_all_to_meet() const {
    std::vector<Round> rounds = championship_.rounds;
    rounds.push_back(draft_);
    const DrawnPlayers field(championship_, entries_, still_taking_part(rounds, entries_), 0);
    return static_cast<int>(rounds.size()) +
           least_rounds_for(owed_meetings(field.tally(rounds), field.size(), 1));
  }

  void check_byes() {
    for (const AccountId resting : draft_.forced_byes) {
      if (drawn_.number_of(resting) == kVacant) continue;
      const int byes = past_.player(drawn_.number_of(resting)).byes;
      const auto is_due = [&](int player) {
        return is_entrant(player) && past_.player(player).byes < byes;
      };
      if (std::ranges::any_of(seating_, is_due)) {
        warnings_.push_back({WarningKind::ByeOutOfTurn, 0, {resting}, byes});
      }
    }
  }

  const Championship& championship_;
  const Round& draft_;
  EntryList entries_;
  DrawnPlayers drawn_;
  Tally past_;
  Seating seating_;
  std::vector<Warning> warnings_;
};

}  // namespace

std::vector<Warning> warnings_for(const Championship& championship, const Round& draft) {
  return Inspector(championship, draft).inspect();
}

std::string describe(const Warning& warning, const std::function<std::string(AccountId)>& name_of) {
  const std::string first = warning.players.empty() ? "" : name_of(warning.players.front());
  const std::string second = warning.players.empty() ? "" : name_of(warning.players.back());
  switch (warning.kind) {
    case WarningKind::KeptApart:
      return tr("Table {0}: {1} and {2} should be kept apart.", warning.table, first, second);
    case WarningKind::MeetAgain:
      return tr("Table {0}: {1} and {2} meet again (earlier games: {3}).", warning.table, first,
                second, warning.count);
    case WarningKind::PartnersAgain:
      return tr("Table {0}: {1} and {2} are partners again (earlier games: {3}).", warning.table,
                first, second, warning.count);
    case WarningKind::PairSplit:
      return tr("Table {0}: {1} and {2} did not enter as a pair.", warning.table, first, second);
    case WarningKind::Colour:
      return tr("Table {0}: {1} gets the same colour again (earlier games: {2}).", warning.table,
                first, warning.count);
    case WarningKind::TooFewRounds:
      return tr(
          "Too few rounds are planned for every pair to meet every other. That takes at least {} "
          "rounds.",
          warning.count);
    case WarningKind::ByeOutOfTurn: break;
  }
  return tr("{} gets another bye while others have had fewer.", first);
}

}  // namespace sakkok::tournament
