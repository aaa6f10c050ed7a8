#pragma once

#include <cstdint>

#include "engine/rules/types.h"

namespace sakkok::client {

struct Rgba {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  constexpr Rgba with_alpha(std::uint8_t other) const { return {red, green, blue, other}; }
  bool operator==(const Rgba&) const = default;
};

constexpr Rgba rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}

struct ArmyColours {
  Rgba flat;  // for bars, lines and graphs
  Rgba lit;   // a piece's body runs from lit to shaded
  Rgba shaded;
  Rgba outline;
  Rgba detail;
};

// Red leans to orange and Green to blue, which the red-green colour-blind can tell apart.
inline constexpr PerArmy<ArmyColours> kArmyColours{{{
    {rgb(0xe2452a), rgb(0xff6540), rgb(0xd22c18), rgb(0x3d0a04), rgb(0x4d0d05)},
    {rgb(0xf7f5f0), rgb(0xffffff), rgb(0xdfdbd2), rgb(0x1f1d1a), rgb(0x33302b)},
    {rgb(0x16a888), rgb(0x33c9a4), rgb(0x0b9078), rgb(0x032b24), rgb(0x04362d)},
    {rgb(0x30323f), rgb(0x4a4e60), rgb(0x1b1c26), rgb(0x08080c), rgb(0xc9ccdb)},
}}};

// What outlines an army's mark on that background. Dark's own outline would vanish on a dark one.
constexpr Rgba rim_on(Rgba background, Army army) {
  const bool is_dark = background.red + background.green + background.blue < 3 * 128;
  return is_dark && army == Army::Dark ? kArmyColours[army].detail : kArmyColours[army].outline;
}

inline constexpr Rgba kLightCell = rgb(0xf1e4c9);
inline constexpr Rgba kDarkCell = rgb(0xc3a47f);
inline constexpr Rgba kBoardRim = rgb(0x6b533a);

inline constexpr Rgba kLastMoveColour = rgb(0xf5d328);
inline constexpr Rgba kTargetColour = rgb(0x1d5e2c);
inline constexpr Rgba kPremoveColour = rgb(0x24308f);
inline constexpr Rgba kLookingColour = rgb(0x45413c);
inline constexpr Rgba kDangerColour = rgb(0xd40f0f);
inline constexpr Rgba kHintColour = rgb(0x1668d6);

}  // namespace sakkok::client
