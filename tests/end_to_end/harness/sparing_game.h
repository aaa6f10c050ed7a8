#pragma once

#include <array>

namespace sakkok::end_to_end {

// A QUAD game in which Red's rook and White's queen face each other undefended for turn after turn,
// until White gives Red his king.
inline constexpr const char* kSparingStart =
    "quad Kg1,Rd1,Pg2,Pi2/Kc6,Qd9,Pb4,Pa10/Kf12,Rh12,Pf11,Pi11/Kl7,Rl5,Pk7,Pk9 r rwgd - 0";
inline constexpr std::array kSparingMoves{"i2i3",  "b4c4", "i11i10", "k9j9",   "i3i4",   "a10b10",
                                          "i10i9", "k7j7", "g2g3",   "b10c10", "f11f10", "l5l4",
                                          "g3g4",  "c6d6", "f10f9",  "l4l5",   "d1d6"};

}  // namespace sakkok::end_to_end
