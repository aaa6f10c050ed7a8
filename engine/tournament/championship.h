#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/ids.h"
#include "engine/rules/types.h"
#include "engine/tournament/points.h"

// All that draws and standings are computed from. Nothing else is remembered between calls.
namespace sakkok::tournament {

inline constexpr int kMaxEntrants = 1000;
inline constexpr int kMaxRounds = 100;
inline constexpr int kMaxPoints = 1000;  // for one game, and as many below zero

// Among people, Rotation is a golfer's schedule in QUAD and STAR and a whist schedule in DUAL and
// PAIR. The last two formats are for fixed pairs, so for DUAL and PAIR only.
enum class Format { Rotation, Swiss, PairsRoundRobin, PairsSwiss };
constexpr bool has_fixed_pairs(Format format) {
  return format == Format::PairsRoundRobin || format == Format::PairsSwiss;
}

enum class Playoffs { None, Final, SemiFinalsAndFinal };
enum class Stage { Qualifying, SemiFinal, Final };
enum class TieBreak { Wins, HeadToHead, Buchholz, BuchholzCut, Kings, Lot };

struct Scoring {
  // From first place down. DUAL and PAIR use two: the winners' and the losers'.
  std::array<Points, 4> places;
  std::optional<Points> forced_bye;  // none: a table's average
  Points requested_bye;
  Points late_entry;  // for each round before an entrant's first
};

// 4, 2, 1, 0 for all against all; 2, 0 with partners.
Scoring default_scoring(Variant variant);
std::vector<TieBreak> default_tie_breaks();

struct Settings {
  Variant variant = Variant::Quad;
  Format format = Format::Rotation;
  int rounds = 1;  // planned, without the playoffs
  Playoffs playoffs = Playoffs::None;
  std::uint64_t seed = 0;
  bool computers_fill_seats = false;  // instead of forced byes
  Scoring scoring;
  std::vector<TieBreak> tie_breaks;
};

// A person or a fixed pair. Byes, deductions and standings name a pair by `id`.
struct Entrant {
  AccountId id{};
  AccountId partner{};  // in a fixed pair; nobody if `id` plays both armies
  double rating = 0;    // on any scale: it only orders the first Swiss rounds
  bool withdrawn = false;
};

// In the seat of an unranked computer player. Whoever is not an entrant is unranked likewise.
inline constexpr AccountId kComputer{};

struct Seat {
  AccountId player{};  // as drawn, also if a substitute or his partner played for him
  int place = 0;       // lower is better, and equals share; only the order at the table matters
  int kings = 0;
  bool absent = false;

  bool operator==(const Seat&) const = default;
};

struct Table {
  std::array<Seat, 4> seats;  // Red, White, Green, Dark
  bool finished = false;      // until then it counts for the draw, but not for the standings

  bool operator==(const Table&) const = default;
};

// An entrant who is neither at a table nor has a bye has missed the round.
struct Round {
  int number = 0;  // only a label: annulled rounds may leave gaps
  Stage stage = Stage::Qualifying;
  std::vector<Table> tables;
  std::vector<AccountId> forced_byes;
  std::vector<AccountId> requested_byes;

  bool operator==(const Round&) const = default;
};

struct Deduction {
  AccountId entrant{};
  Points points;  // positive
};

struct Championship {
  Settings settings;
  std::vector<Entrant> entrants;  // all who ever entered, in any order
  std::vector<std::vector<AccountId>> keep_apart;
  std::vector<Round> rounds;  // those that count, oldest first: no drafts, none annulled
  std::vector<Deduction> deductions;
};

// Throws BadInput, with the cause, at settings that cannot be played.
void check_settings(const Settings& settings);

// How many entrants share a table, and how many sides play against each other there.
constexpr int entrants_per_table(Format format) { return has_fixed_pairs(format) ? 2 : 4; }
int sides_per_table(Variant variant);

}  // namespace sakkok::tournament
