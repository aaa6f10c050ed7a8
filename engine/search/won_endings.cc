#include "engine/search/won_endings.h"

#include <algorithm>
#include <climits>

#include "engine/search/evaluation.h"

namespace sakkok {
namespace {

struct Material {
  int pawns = 0;
  int officers = 0;
  int all() const { return pawns + officers; }
};

// By side.
PerArmy<Material> count_material(const IndexedPosition& position) {
  PerArmy<Material> material;
  for (const Army army : kArmies) {
    if (!position.can_move(army)) continue;
    Material& sum = material[side_of(position, army)];
#pragma GCC unroll 7
    for (const PieceKind kind : kPieceKinds) {
      (kind == PieceKind::Pawn ? sum.pawns : sum.officers) +=
          material_value(kind) * position.pieces(army, kind).size();
    }
  }
  return material;
}

int progress_against(const Attacks& attacks, const CellSet& hunters, Cell king) {
  const IndexedPosition& position = attacks.position();
  const Geometry& geometry = attacks.geometry();
  const CellSet& attacked = attacks.by_enemies_of(army_of(position.at(king)));
  int progress = geometry.remoteness[king] - 3 * geometry.near[king].without(attacked).size();
  hunters.for_each([&](Cell cell) {
    const PieceCode piece = position.at(cell);
    progress -= kind_of(piece) == PieceKind::Pawn
                    ? 8 * position.tables().pawn[army_of(piece)][cell].steps_to_go
                    : (kind_of(piece) == PieceKind::King ? 12 : 2) * geometry.distance[king][cell];
  });
  return progress;
}

}  // namespace

std::optional<WonEnding> find_won_ending(const Attacks& attacks) {
  const IndexedPosition& position = attacks.position();
  const PerArmy<Material> material = count_material(position);
  const Army winner =
      std::ranges::max(kArmies, {}, [&](Army side) { return material[side].all(); });
  int lead = material[winner].all();
  for (const Army side : kArmies) {
    const Material& weak = material[side];
    if (side == winner) continue;
    if (weak.officers > 3 || material[winner].all() < weak.all() + 2 * weak.officers + 5) return {};
    lead = std::min(lead, material[winner].all() - weak.all());
  }
  WonEnding ending{winner, lead, 0, INT_MIN};
  const CellSet hunters = position.cells_of(position.allies(winner));
  const CellSet rivals = position.cells_of(position.status().moving & ~position.allies(winner));
  (rivals & position.cells_of(PieceKind::King)).for_each([&](Cell king) {
    ++ending.rival_kings;
    ending.progress = std::max(ending.progress, progress_against(attacks, hunters, king));
  });
  return ending.rival_kings > 0 ? std::optional(ending) : std::nullopt;
}

}  // namespace sakkok
