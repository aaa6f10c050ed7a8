// A position as one line of text.

#include <algorithm>

#include "base/error.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "engine/rules/board.h"
#include "engine/rules/notation.h"
#include "engine/rules/position.h"
#include "engine/rules/words.h"

namespace sakkok {
namespace {

[[noreturn]] void refuse_text(const std::string& fault) { throw Error(Cause::BadInput, fault); }

void append_item(std::string& list, const std::string& item) {
  list += list.empty() ? item : ',' + item;
}

std::string list_or_dash(const std::string& list) { return list.empty() ? "-" : list; }

std::vector<std::string_view> items_of(std::string_view list) {
  return list == "-" ? std::vector<std::string_view>{} : split_at(list, ",");
}

Army read_army(std::string_view letter) {
  for (const Army army : kArmies) {
    if (letter.size() == 1 && letter[0] == army_letter(army)) return army;
  }
  refuse_text(tr("\"{}\" is not an army's letter: r, w, g or d.", excerpt(letter)));
}

void read_pieces(PositionSetup& setup, std::string_view field) {
  const auto lists = split_at(field, "/");
  if (lists.size() != kArmies.size()) {
    refuse_text(tr("The pieces must be four lists with / between them, not {}.", lists.size()));
  }
  for (const Army army : kArmies) {
    for (const std::string_view item : items_of(lists[index_of(army)])) {
      const auto kind = item.empty() ? std::nullopt : parse_piece_letter(item[0]);
      if (!kind || piece_letter(*kind) != item[0]) {
        refuse_text(tr("\"{}\" is not a piece on a cell, such as Ke1.", excerpt(item)));
      }
      auto& place = setup.pieces[index_of(parse_cell(setup.variant, item.substr(1)))];
      if (place) refuse_text(tr("Two pieces stand on {}.", item.substr(1)));
      place = Piece{army, *kind};
    }
  }
}

void read_owners(PositionSetup& setup, std::string_view field) {
  if (field.size() != kArmies.size() || field.find_first_not_of("rwgd") != std::string_view::npos) {
    refuse_text(tr("The owners must be four letters, such as rwgd, not \"{}\".", excerpt(field)));
  }
  for (const Army army : kArmies) setup.owners[army] = read_army(field.substr(index_of(army), 1));
}

void mark_once(bool& mark, std::string_view item) {
  if (mark) refuse_text(tr("\"{}\" is listed twice.", item));
  mark = true;
}

bool& castling_right(PositionSetup& setup, std::string_view rook) {
  const Board& board = Board::of(setup.variant);
  if (!board.is_star()) refuse_text(tr("There is no castling on the square board."));
  const Cell cell = parse_cell(setup.variant, rook);
  for (const Army army : kArmies) {
    for (const std::size_t side : {0, 1}) {
      if (board.castlings(army)[side].rook_from == cell) return setup.may_castle[army][side];
    }
  }
  refuse_text(tr("No rook castles from {}.", rook));
}

void read_retired(PositionSetup& setup, std::string_view field) {
  if (field.find_first_not_of("rwgd") != std::string_view::npos) {
    refuse_text(tr("\"{}\" is not an army's letter: r, w, g or d.", excerpt(field)));
  }
  for (std::size_t i = 0; i < field.size(); ++i) {
    mark_once(setup.retired[read_army(field.substr(i, 1))], field.substr(i, 1));
  }
}

// Anything but a number becomes -1, which the position's own check refuses.
int read_count(std::string_view field) {
  return field.starts_with('-') ? -1 : to_number<int>(field).value_or(-1);
}

}  // namespace

Position Position::parse(std::string_view text) {
  const auto fields = words_of(text);
  if (fields.size() != 6 && fields.size() != 7) {
    refuse_text(
        tr("A position has six or seven fields with spaces between them, not {}.", fields.size()));
  }
  const auto variant = parse_variant(fields[0]);
  if (!variant) {
    refuse_text(
        tr("\"{}\" is not one of the games: quad, dual, star or pair.", excerpt(fields[0])));
  }
  PositionSetup setup{.variant = *variant};
  read_pieces(setup, fields[1]);
  setup.to_move = read_army(fields[2]);
  read_owners(setup, fields[3]);
  for (const std::string_view rook : items_of(fields[4]))
    mark_once(castling_right(setup, rook), rook);
  setup.quiet_moves = read_count(fields[5]);
  if (fields.size() == 7) read_retired(setup, fields[6]);
  return Position(setup);
}

std::string Position::text() const {
  PerArmy<std::string> pieces;
  for (const Cell cell : board().cells()) {
    if (const auto piece = at(cell)) {
      append_item(pieces[piece->army], piece_letter(piece->kind) + board().name(cell));
    }
  }
  std::string armies;
  std::string owners;
  std::string rooks;
  std::string retired;
  for (const Army army : kArmies) {
    armies += (army == Army::Red ? "" : "/") + list_or_dash(pieces[army]);
    owners += army_letter(owner(army));
    for (const std::size_t side : {0, 1}) {
      if (!setup_.may_castle[army][side]) continue;
      append_item(rooks, board().name(board().castlings(army)[side].rook_from));
    }
    if (setup_.retired[army]) retired += army_letter(army);
  }
  return fmt::format("{} {} {} {} {} {}{}{}", variant_text(variant()), armies,
                     army_letter(to_move()), owners, list_or_dash(rooks), quiet_moves(),
                     retired.empty() ? "" : " ", retired);
}

}  // namespace sakkok
