#include "engine/rules/notation.h"

#include <algorithm>

#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/board.h"
#include "engine/rules/words.h"

namespace sakkok {
namespace {

constexpr std::string_view kPieceLetters = "PNBARQK";

char small_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool reads_as(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, {}, small_letter);
}

// Removes a letter and the digits after it from the front. Empty when they are not there.
std::string_view take_cell_name(std::string_view& text) {
  const std::string_view name = text.substr(0, text.find_first_not_of("0123456789", 1));
  text.remove_prefix(name.size());
  return name.size() >= 2 && name[0] >= 'a' && name[0] <= 'z' ? name : std::string_view();
}

}  // namespace

std::string_view variant_text(Variant game) {
  constexpr std::array kTexts{"quad", "dual", "star", "pair"};
  return kTexts.at(static_cast<std::size_t>(game));
}

std::optional<Variant> parse_variant(std::string_view text) {
  for (const Variant game : kVariants) {
    if (reads_as(text, variant_text(game))) return game;
  }
  return std::nullopt;
}

std::string_view army_text(Army army) {
  constexpr std::array kTexts{"red", "white", "green", "dark"};
  return kTexts.at(index_of(army));
}

char army_letter(Army army) { return army_text(army)[0]; }

std::optional<Army> parse_army(std::string_view text) {
  for (const Army army : kArmies) {
    if (reads_as(text, army_text(army)) || reads_as(text, army_text(army).substr(0, 1)))
      return army;
  }
  return std::nullopt;
}

char piece_letter(PieceKind kind) { return kPieceLetters.at(index_of(kind)); }

std::optional<PieceKind> parse_piece_letter(char letter) {
  for (const PieceKind kind : kPieceKinds) {
    if (small_letter(letter) == small_letter(piece_letter(kind))) return kind;
  }
  return std::nullopt;
}

Cell parse_cell(Variant game, std::string_view name) {
  const auto cell = Board::of(game).find(name);
  if (!cell) throw Error(Cause::BadInput, tr("This board has no cell \"{}\".", excerpt(name)));
  return *cell;
}

std::string move_text(Variant game, Move move) {
  if (move.is_pass()) return "pass";
  const Board& board = Board::of(game);
  std::string text = board.name(move.from) + board.name(move.to);
  if (move.promotion) text += small_letter(piece_letter(*move.promotion));
  return text;
}

Move parse_move(Variant game, std::string_view text) {
  if (text == "pass") return Move::pass();
  std::string_view rest = text;
  const std::string_view from = take_cell_name(rest);
  const std::string_view to = take_cell_name(rest);
  const bool promotes = rest.size() == 1 && rest[0] == small_letter(rest[0]);
  const auto promotion = promotes ? parse_piece_letter(rest[0]) : std::nullopt;
  if (from.empty() || to.empty() || from == to || (!rest.empty() && !promotion)) {
    throw Error(Cause::BadInput,
                tr("\"{}\" is not a move. Write it as e3e4, f11f12q or pass.", excerpt(text)));
  }
  return {parse_cell(game, from), parse_cell(game, to), promotion};
}

}  // namespace sakkok
