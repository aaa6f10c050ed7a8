#include "client/core/board/scene.h"

#include <algorithm>
#include <cmath>

namespace sakkok::client {
namespace {

using SignShape = Scene::Sign::Shape;
using LineStyle = Scene::Line::Style;

Scene::Figure figure_of(const PositionSetup& setup, Piece piece, BoardPoint at) {
  const Army owner = setup.owners[piece.army];
  return {piece, at, owner == piece.army ? std::nullopt : std::optional(owner),
          setup.retired[owner]};
}

class SceneBuilder {
 public:
  SceneBuilder(const BoardControl& control, const Gesture& gesture)
      : control_(control),
        gesture_(gesture),
        position_(control.state().position),
        board_(position_.board()),
        scene_(scene_of(position_.setup())) {}

  Scene build() && {
    if (control_.state().is_over || position_.is_over()) scene_.to_move.reset();
    add_last_moves();
    if (control_.options().cannon_fire && control_.state().allows_king_warning) add_cannon_fire();
    if (control_.options().king_warning) add_threats();
    if (const auto& selection = control_.selection()) add_selection(*selection);
    add_waiting_moves();
    for (const Mark& mark : control_.state().marks) add_mark(mark);
    for (const Mark& mark : control_.marks()) add_mark(mark);
    if (gesture_.drawing) add_mark(*gesture_.drawing);
    scene_.notice = control_.state().notice;
    return std::move(scene_);
  }

 private:
  std::vector<BoardPoint> way(PieceKind kind, Cell from, Cell to) const {
    std::vector<BoardPoint> points;
    for (const Cell cell : board_.path(kind, from, to)) points.push_back(board_.centre(cell));
    return points;
  }

  void tint(Cell cell, Rgba colour) { scene_.tints.push_back({cell, colour}); }

  void sign(SignShape shape, Cell cell, Rgba colour) {
    scene_.signs.push_back({shape, board_.centre(cell), colour});
  }

  void line_of_fire(Cell from, Cell target, Rgba colour) {
    scene_.lines.push_back({LineStyle::Fire, {board_.centre(from), board_.centre(target)}, colour});
  }

  Scene::Figure* figure_on(Cell cell) {
    const BoardPoint centre = board_.centre(cell);
    const auto found = std::ranges::find_if(scene_.figures, [&](const Scene::Figure& figure) {
      return std::hypot(figure.at.x - centre.x, figure.at.y - centre.y) < 1e-9;
    });
    return found == scene_.figures.end() ? nullptr : &*found;
  }

  void add_last_moves() {
    const auto& moves = control_.state().last_moves;
    for (const ShownMove& shown : moves) {
      const auto& [move, effects] = shown;
      if (!effects.mover) continue;
      const bool is_newest = &shown == &moves.back();
      const Rgba colour = kLastMoveColour.with_alpha(is_newest ? 130 : 70);
      const Rgba trace = kArmyColours[effects.mover->army].flat.with_alpha(210);
      tint(move.from, colour);
      tint(move.to, colour);
      scene_.traces.push_back(
          {LineStyle::Trace, way(effects.mover->kind, move.from, move.to), trace});
      if (is_newest && gesture_.progress < 1) {
        animate(shown, *effects.mover);
      } else if (effects.kind == MoveKind::Shot && effects.taken) {
        const Cell target = effects.taken->cell;
        tint(target, colour);
        scene_.traces.push_back(
            {LineStyle::Fire, {board_.centre(move.from), board_.centre(target)}, trace});
        if (!position_.at(target)) sign(SignShape::Burst, target, trace);
      }
    }
  }

  void animate(const ShownMove& shown, Piece mover) {
    const auto& [move, effects] = shown;
    const double time = gesture_.progress;
    const double eased = time * time * (3 - 2 * time);
    // Both are found before either leaves its cell, as a swap crosses their ways.
    Scene::Figure* const moving = figure_on(move.to);
    Scene::Figure* const companion = effects.companion ? figure_on(effects.companion->to) : nullptr;
    if (companion && effects.companion) {
      const auto& [piece, from, to, becomes_queen] = *effects.companion;
      companion->piece = piece;
      companion->at = along(way(piece.kind, from, to), eased);
    }
    if (moving) {
      moving->piece = mover;
      moving->at = along(way(mover.kind, move.from, move.to), eased);
      std::swap(*moving, scene_.figures.back());
    }
    if (!effects.taken) return;
    const BoardPoint target = board_.centre(effects.taken->cell);
    scene_.figures.insert(scene_.figures.begin(), {effects.taken->piece, target, {}, time > 0.7});
    if (effects.kind == MoveKind::Shot) {
      const double flight = std::min(1.0, time / 0.7);
      scene_.signs.push_back({flight < 1 ? SignShape::Ball : SignShape::Burst,
                              along({board_.centre(move.from), target}, flight),
                              kArmyColours[mover.army].flat});
    }
  }

  // A piece that bars the shot today may be captured, so its cell is under fire too.
  void add_cannon_fire() {
    for (const Cell cell : board_.cells()) {
      const auto cannon = position_.at(cell);
      if (!cannon || position_.setup().retired[position_.owner(cannon->army)]) continue;
      for (const Recoil& recoil : recoils(position_, cell)) {
        if (recoil.result == Recoil::Result::Blocked) continue;
        if (!control_.state().is_users(cannon->army) ||
            control_.state().armies == PerArmy<bool>::all(true))
          tint(recoil.target, kDangerColour.with_alpha(70));
        sign(SignShape::Crosshair, recoil.target, kArmyColours[cannon->army].flat);
      }
    }
  }

  void add_threats() {
    for (const Move threat : control_.state().threats_to_user()) {
      const auto attacker = position_.at(threat.from);
      if (!attacker) continue;
      const auto king = effects_of(position_.with_to_move(attacker->army), threat).taken;
      if (!king) continue;
      if (std::ranges::count(scene_.endangered, king->cell) == 0) {
        scene_.endangered.push_back(king->cell);
      }
      scene_.traces.push_back({LineStyle::Fire, way(attacker->kind, threat.from, king->cell),
                               kDangerColour.with_alpha(200)});
    }
  }

  void add_selection(const BoardControl::Selection& selection) {
    const auto piece = position_.at(selection.cell);
    if (!piece) return;
    const Rgba colour = selection.grip == BoardControl::Grip::Move      ? kTargetColour
                        : selection.grip == BoardControl::Grip::Premove ? kPremoveColour
                                                                        : kLookingColour;
    tint(selection.cell, colour.with_alpha(115));
    if (control_.options().targets) {
      for (const Cell cell : board_.forbidden_area(selection.cell)) tint(cell, {40, 36, 48, 56});
      for (const Cell target : selection.targets) add_target(selection, *piece, target, colour);
      for (const Recoil& recoil : recoils(position_, selection.cell)) add_recoil(recoil);
    }
    Scene::Figure* const figure = figure_on(selection.cell);
    if (control_.is_dragging() && gesture_.pointer && figure) {
      scene_.in_hand = {*piece, *gesture_.pointer};
      figure->is_faded = true;
    }
  }

  void add_target(const BoardControl::Selection& selection, Piece piece, Cell target, Rgba colour) {
    if (gesture_.pointer && board_.cell_at(*gesture_.pointer) == target) {
      tint(target, colour.with_alpha(80));
    }
    const auto there = position_.at(target);
    const bool swaps = !board_.is_star() && piece.kind == PieceKind::Pawn && there &&
                       there->kind == PieceKind::Pawn && there->army != piece.army &&
                       board_.pawn_steps(piece.army, selection.cell).ahead == target;
    if (swaps) sign(SignShape::Swap, target, colour);
    const bool is_unsafe = selection.grip == BoardControl::Grip::Move &&
                           control_.options().king_warning &&
                           control_.state().exposes_king(selection.cell, target);
    if (!swaps && (there || !is_unsafe)) {
      sign(there ? SignShape::Ring : SignShape::Dot, target,
           (is_unsafe ? kDangerColour : colour).with_alpha(150));
    }
    if (is_unsafe) sign(SignShape::Warning, target, kDangerColour);
  }

  void add_recoil(const Recoil& recoil) {
    switch (recoil.result) {
      case Recoil::Result::Hits:
        tint(recoil.move.to, kDangerColour.with_alpha(90));
        line_of_fire(recoil.move.from, recoil.target, kDangerColour);
        sign(SignShape::Crosshair, recoil.target, kDangerColour);
        break;
      case Recoil::Result::Misses:
        sign(SignShape::Crosshair, recoil.target, kLookingColour.with_alpha(90));
        break;
      case Recoil::Result::Barred:
        line_of_fire(recoil.move.from, recoil.target, kLookingColour.with_alpha(150));
        sign(SignShape::Cross, recoil.move.to, kLookingColour);
        sign(SignShape::Crosshair, recoil.target, kLookingColour.with_alpha(190));
        break;
      case Recoil::Result::Blocked: break;
    }
  }

  void add_waiting_moves() {
    for (const auto& premove : control_.premoves()) {
      if (!premove) continue;
      tint(premove->from, kPremoveColour.with_alpha(110));
      tint(premove->to, kPremoveColour.with_alpha(110));
    }
    if (const auto& move = control_.unconfirmed()) {
      tint(move->to, kTargetColour.with_alpha(115));
      add_mark({move->from, move->to, kTargetColour});
    }
    if (const auto& move = control_.promoting()) {
      if (const auto pawn = position_.at(move->from)) scene_.picker = {move->to, pawn->army};
    }
  }

  void add_mark(const Mark& mark) {
    const Rgba colour = mark.colour.with_alpha(185);
    if (mark.from == mark.to) return sign(SignShape::Ring, mark.from, colour);
    const PieceKind kind = position_.at(mark.from).value_or(Piece{.kind = PieceKind::Queen}).kind;
    scene_.lines.push_back({LineStyle::Arrow, way(kind, mark.from, mark.to), colour});
  }

  const BoardControl& control_;
  const Gesture& gesture_;
  const Position& position_;
  const Board& board_;
  Scene scene_;
};

}  // namespace

Scene scene_of(const PositionSetup& setup) {
  const Board& board = Board::of(setup.variant);
  Scene scene{.variant = setup.variant, .to_move = setup.to_move};
  for (const Cell cell : board.cells()) {
    if (const auto& piece = setup.pieces.at(index_of(cell))) {
      scene.figures.push_back(figure_of(setup, *piece, board.centre(cell)));
    }
  }
  return scene;
}

Scene scene_of(const BoardControl& control, const Gesture& gesture) {
  return SceneBuilder(control, gesture).build();
}

BoardPoint along(const std::vector<BoardPoint>& line, double share) {
  const auto length = [&](std::size_t end) {
    return std::hypot(line[end].x - line[end - 1].x, line[end].y - line[end - 1].y);
  };
  double left = 0;
  for (std::size_t end = 1; end < line.size(); ++end) left += share * length(end);
  for (std::size_t end = 1; end < line.size(); ++end) {
    if (left < length(end)) {
      const double part = left / length(end);
      return {std::lerp(line[end - 1].x, line[end].x, part),
              std::lerp(line[end - 1].y, line[end].y, part)};
    }
    left -= length(end);
  }
  return line.back();
}

}  // namespace sakkok::client
