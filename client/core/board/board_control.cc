#include "client/core/board/board_control.h"

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/translate.h"
#include "client/core/board/premove.h"
#include "client/core/board/typed_move.h"
#include "engine/rules/board.h"
#include "engine/rules/names.h"

namespace sakkok::client {
namespace {

std::vector<Cell> legal_targets(const Position& position, Cell from) {
  std::vector<Cell> targets;
  for (const Move move : position.legal_moves()) {
    const bool is_new = targets.empty() || targets.back() != move.to;
    if (move.from == from && !move.is_pass() && is_new) targets.push_back(move.to);
  }
  return targets;
}

std::optional<std::string> explain_recoil(const Position& position, Move aimed) {
  const Board& board = position.board();
  for (const Recoil& recoil : recoils(position, aimed.from)) {
    if (recoil.target != aimed.to) continue;
    return tr("Artillery fires by recoiling: to hit {0}, step it back to {1}.",
              board.name(recoil.target), board.name(recoil.move.to)) +
           (recoil.why_not.empty() ? "" : " " + recoil.why_not);
  }
  return std::nullopt;
}

}  // namespace

void BoardControl::show(BoardState state) {
  const BoardState before = std::exchange(state_, std::move(state));
  if (before.position == state_.position && before.armies == state_.armies &&
      before.is_on_hold == state_.is_on_hold && before.is_over == state_.is_over) {
    return;
  }
  const auto still_stands = [&](Cell cell) {
    return before.position.variant() == state_.position.variant() &&
           before.position.at(cell) == state_.position.at(cell);
  };
  // The picker of a premove stays open while the others move.
  const auto pawn = promoting_ ? before.position.at(promoting_->from) : std::nullopt;
  if (!pawn || !still_stands(promoting_->from) || grip_on(pawn->army) == Grip::Look) {
    promoting_.reset();
  }
  unconfirmed_.reset();
  marks_.clear();
  for (const Army army : kArmies) {
    auto& premove = premoves_[army];
    if (premove && !(state_.is_users(army) && still_stands(premove->from))) premove.reset();
  }
  if (selection_ && still_stands(selection_->cell)) {
    select(selection_->cell);
  } else {
    selection_.reset();
    is_dragging_ = false;
  }
}

BoardControl::Outcome BoardControl::take_premove() {
  if (!state_.is_users_turn()) return {};
  const auto premove = std::exchange(premoves_[state_.position.to_move()], std::nullopt);
  if (!premove) return {};
  if (const auto why = why_illegal(state_.position, *premove)) {
    return {.message = tr("Your premove was dropped. {}", *why)};
  }
  return {.move = premove};
}

BoardControl::Outcome BoardControl::press(std::optional<Cell> cell) {
  marks_.clear();
  if (unconfirmed_ && cell == unconfirmed_->to) return confirm();
  if (!cell || promoting_ || unconfirmed_) {
    cancel();
    return {};
  }

  const auto piece = state_.position.at(*cell);
  const bool is_users = piece && grip_on(piece->army) != Grip::Look;
  lets_go_on_release_ = selection_ && selection_->cell == *cell;
  if (selection_ && selection_->grip != Grip::Look && !lets_go_on_release_) {
    const Cell from = selection_->cell;
    // A premove onto one's own piece, to take back, is made by dragging.
    const bool picks_another = is_users && selection_->grip == Grip::Premove;
    const auto target = target_meant_by(*cell);
    if (target && !picks_another) return aim({from, *target});
    if (!is_users) return refuse({from, *cell});
  }
  if (!piece) {
    cancel();
    return {};
  }

  select(*cell);
  is_dragging_ = is_users;
  if (!is_users && state_.is_users_turn() && state_.is_users(piece->army)) {
    return {.message =
                tr("It is the turn of another army: {}.", army_name(state_.position.to_move()))};
  }
  return {};
}

BoardControl::Outcome BoardControl::release(std::optional<Cell> cell) {
  const bool was_dragging = std::exchange(is_dragging_, false);
  const bool lets_go = std::exchange(lets_go_on_release_, false);
  if (!selection_) return {};
  const Cell from = selection_->cell;
  if (!cell || *cell == from) {
    if (lets_go || !cell) selection_.reset();
    return {};
  }
  if (!was_dragging) return {};
  const auto target = target_meant_by(*cell);
  return target ? aim({from, *target}) : refuse({from, *cell});
}

BoardControl::Outcome BoardControl::type(std::string_view text) {
  try {
    const Move move = read_typed_move(state_.position, text);
    const auto piece = state_.position.at(move.from);
    if (piece && !move.is_pass() && grip_on(piece->army) != Grip::Look) {
      select(move.from);
      if (target_meant_by(move.to) == move.to) return aim(move);
    }
    return refuse(move);
  } catch (const Error& error) {
    return {.message = error.what()};
  }
}

BoardControl::Outcome BoardControl::promote(PieceKind kind) {
  const auto move = std::exchange(promoting_, std::nullopt);
  return move ? finish({move->from, move->to, kind}) : Outcome{};
}

BoardControl::Outcome BoardControl::confirm() {
  return {.move = std::exchange(unconfirmed_, std::nullopt)};
}

void BoardControl::select(Cell cell) {
  const Position& position = state_.position;
  const auto piece = position.at(cell);
  selection_.reset();
  if (!piece) return;
  const Grip grip = grip_on(piece->army);
  selection_ = {cell, grip,
                grip == Grip::Premove ? premove_targets(position, cell)
                                      : legal_targets(position.with_to_move(piece->army), cell)};
}

bool BoardControl::cancel() {
  const bool held =
      selection_ || promoting_ || unconfirmed_ || premoves_ != PerArmy<std::optional<Move>>{};
  selection_.reset();
  is_dragging_ = false;
  promoting_.reset();
  unconfirmed_.reset();
  premoves_ = {};
  return held;
}

void BoardControl::toggle_mark(const Mark& mark) {
  if (std::erase(marks_, mark) > 0) return;
  std::erase_if(marks_,
                [&](const Mark& old) { return old.from == mark.from && old.to == mark.to; });
  marks_.push_back(mark);
}

BoardControl::Grip BoardControl::grip_on(Army army) const {
  if (!state_.is_users(army)) return Grip::Look;
  if (state_.is_users_turn() && army == state_.position.to_move()) return Grip::Move;
  const bool may_premove = options_.premoves && !options_.confirmation && !state_.is_users_turn();
  return may_premove ? Grip::Premove : Grip::Look;
}

std::optional<Cell> BoardControl::target_meant_by(Cell cell) const {
  if (!selection_) return std::nullopt;
  const auto piece = state_.position.at(selection_->cell);
  if (piece && piece->kind == PieceKind::King && selection_->grip == Grip::Move) {
    // Many people castle by putting the king on the rook.
    for (const Board::Castling& castling : state_.position.board().castlings(piece->army)) {
      if (castling.king_from == selection_->cell && castling.rook_from == cell) {
        cell = castling.king_to;
      }
    }
  }
  if (std::ranges::count(selection_->targets, cell) == 0) return std::nullopt;
  return cell;
}

BoardControl::Outcome BoardControl::aim(Move move) {
  selection_.reset();
  is_dragging_ = false;
  const auto piece = state_.position.at(move.from);
  if (piece && piece->kind == PieceKind::Pawn && !move.promotion &&
      state_.position.board().pawn_steps(piece->army, move.to).promotes) {
    promoting_ = move;
    return {.message = tr("Choose what the pawn becomes.")};
  }
  return finish(move);
}

BoardControl::Outcome BoardControl::finish(Move move) {
  const auto piece = state_.position.at(move.from);
  if (piece && grip_on(piece->army) == Grip::Premove) {
    premoves_[piece->army] = move;
    return {};
  }
  if (!state_.position.is_legal(move)) return refuse(move);
  if (!options_.confirmation) return {.move = move};
  unconfirmed_ = move;
  return {.message = tr("To confirm, click the target again or press Enter. Esc cancels.")};
}

BoardControl::Outcome BoardControl::refuse(Move move) {
  const auto piece = state_.position.at(move.from);
  const bool is_early = piece && grip_on(piece->army) == Grip::Premove;
  // He aims the cannon like any other piece, and keeps hold of it for the step that he meant.
  if (piece && grip_on(piece->army) != Grip::Look) {
    if (auto lesson = explain_recoil(state_.position, move)) {
      is_dragging_ = false;
      return {.message = std::move(*lesson)};
    }
  }
  selection_.reset();
  is_dragging_ = false;
  const Position asked = is_early ? state_.position.with_to_move(piece->army) : state_.position;
  return {.message = why_illegal(asked, move).value_or(tr("You cannot move now."))};
}

}  // namespace sakkok::client
