#pragma once

#include <bit>

#include "engine/rules/types.h"

namespace sakkok {

// A bit for each army.
using ArmyBits = unsigned;
inline constexpr ArmyBits kAllArmies = 0xf;
constexpr ArmyBits bit_of(Army army) { return 1U << index_of(army); }
// Always an army, so it is safe as an index. Without Dark's bit, no armies would give 32.
constexpr Army first_army(ArmyBits armies) {
  return static_cast<Army>(std::countr_zero(armies | bit_of(Army::Dark)));
}

// What stands on a cell: its kind above its army's bit, so that one AND tells friend from foe.
enum class PieceCode : std::uint8_t { None };
constexpr PieceCode piece_code(Army army, PieceKind kind) {
  return static_cast<PieceCode>(index_of(kind) << 4 | bit_of(army));
}
constexpr unsigned bits_of(PieceCode piece) { return static_cast<unsigned>(piece); }
constexpr bool belongs_to(PieceCode piece, ArmyBits armies) {
  return (bits_of(piece) & armies) != 0;
}
constexpr Army army_of(PieceCode piece) { return first_army(bits_of(piece)); }
constexpr PieceKind kind_of(PieceCode piece) { return static_cast<PieceKind>(bits_of(piece) >> 4); }

inline constexpr unsigned kPieceCodeCount = bits_of(piece_code(Army::Dark, PieceKind::King)) + 1;

// 1 for the pieces that pass a test, and 0 for the rest. Adding these up is the fastest count.
using PieceCodeTest = std::array<unsigned, kPieceCodeCount>;

// Indexed by ArmyBits.
inline constexpr auto kIsNotOf = [] {
  std::array<PieceCodeTest, kAllArmies + 1> tests{};
  for (ArmyBits armies = 0; armies <= kAllArmies; ++armies) {
    for (unsigned bits = 0; bits < kPieceCodeCount; ++bits) {
      tests[armies][bits] = belongs_to(static_cast<PieceCode>(bits), armies) ? 0 : 1;
    }
  }
  return tests;
}();

}  // namespace sakkok
