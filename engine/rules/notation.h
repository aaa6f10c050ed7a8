#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/types.h"

// Texts for files, commands and the wire. They are the same in every language.
namespace sakkok {

// "quad", "dual", "star", "pair". Reading ignores case.
std::string_view variant_text(Variant game);
std::optional<Variant> parse_variant(std::string_view text);

// "red", "white", "green", "dark". Reading ignores case, and takes the letter too.
std::string_view army_text(Army army);
char army_letter(Army army);
std::optional<Army> parse_army(std::string_view text);

// One of "PNBARQK". Reading ignores case.
char piece_letter(PieceKind kind);
std::optional<PieceKind> parse_piece_letter(char letter);

// "e3". Throws an Error when that game's board has no such cell.
Cell parse_cell(Variant game, std::string_view name);

// "e3e4", "f11f12a" or "pass".
std::string move_text(Variant game, Move move);
// Throws an Error when the text is no move on that game's board. It need not be a legal one.
Move parse_move(Variant game, std::string_view text);

}  // namespace sakkok
