#include "engine/search/position_features.h"

#include <algorithm>

#include "engine/rules/fast/instructions.h"

namespace sakkok {

class PositionFeatures::Finder {
 public:
  Finder(const Attacks& attacks, PerArmy<Feature*> ends)
      : attacks_(attacks),
        position_(attacks.position()),
        tables_(position_.tables()),
        geometry_(attacks.geometry()),
        ends_(ends) {
    for (const Army army : kArmies) allied_[army] = position_.cells_of(position_.allies(army));
  }

  // Returns where the lists end.
  PerArmy<Feature*> find_all() {
    PerArmy<int> officers;
    for (const Army army : kArmies) officers[army] = add_pieces(army);
    for (const Army army : kArmies) {
      add(army, feature::kRole(role_of(army), turns_until(army),
                               std::popcount(position_.status().players_in)));
      if (!position_.has_pieces(army)) continue;
      add_neighbours(army, officers);
      add_activity(army);
      add_threats(army);
      for (const Cell king : position_.pieces(army, King)) add_king(army, king);
    }
    return ends_;
  }

 private:
  using enum PieceKind;

  // A king, and what all its attackers share.
  struct Target {
    Army army;
    Cell cell;
    int escapes;  // 0, 1, or 2 for more
    bool is_attacked_by_several;
    CellSet straights;
    CellSet diagonals;
    CellSet guarded;  // by other pieces than the king
  };

  struct Prey {
    Cell cell{};
    int gain = 0;
  };

  static int at_most(int limit, unsigned count) { return std::min(limit, static_cast<int>(count)); }

  void add(Army army, Feature feature) { *ends_[army]++ = feature; }
  void add_to_both(Army victim, Army attacker, const auto& group, auto... indexes) {
    add(victim, group(feature::Part::Victim, indexes...));
    add(attacker, group(feature::Part::Attacker, indexes...));
  }

  int turns_until(Army army) const { return (index_of(army) - index_of(position_.to_move())) & 3; }
  bool moves_first(Army one, Army other) const {
    return turns_until(one) < turns_until(other) || !position_.can_move(other);
  }
  bool has_king(Army army) const { return !position_.pieces(army, King).empty(); }

  feature::Role role_of(Army army) const {
    using enum feature::Role;
    if (!position_.has_pieces(army)) return Gone;
    if (!position_.can_move(army)) return StandsStill;
    if (!has_king(army)) return Kingless;
    return position_.allies(army) == bit_of(army) ? Alone : WithAllies;
  }

  // Returns the worth of its officers.
  int add_pieces(Army army) {
    int officers = 0;
#pragma GCC unroll 7
    for (const PieceKind kind : kPieceKinds) {
      const auto cells = position_.pieces(army, kind);
      if (cells.empty()) continue;
      add(army, feature::kCount(kind, at_most(feature::kMostCounted, cells.size())));
      for (const Cell cell : cells) add(army, feature::kPiece(kind, geometry_.seen_by[army][cell]));
      if (kind != Pawn) officers += material_value(kind) * cells.size();
    }
    return officers;
  }

  void add_neighbours(Army army, const PerArmy<int>& officers) {
    for (int seat = 1; seat < std::ssize(kArmies); ++seat) {
      const Army other = turned(army, seat);
      const int danger = position_.can_move(other) ? (officers[other] + 4) / 6 : 0;
      add(army, feature::kNeighbour(seat - 1, (position_.allies(army) & bit_of(other)) != 0,
                                    has_king(other), at_most(7, danger)));
    }
  }

  void add_activity(Army army) {
    const CellSet& attacked = attacks_.by_enemies_of(army);
    const CellSet unsafe = allied_[army] | attacked.without(attacks_.twice_by(army));
#pragma GCC unroll 5
    for (const PieceKind kind : {Knight, Bishop, Artillery, Rook, Queen}) {
      const std::size_t pieces = position_.pieces(army, kind).size();
      if (pieces == 0) continue;
      const unsigned cells =
          attacks_.by(army, kind).without(kind == Queen ? unsafe | attacked : unsafe).size();
      const unsigned step = kind == Artillery || cells < 4 ? cells : 2 + cells / 2;
      add(army, feature::kMobility(kind, pieces > 1, at_most(11, step)));
    }
    const CellSet officers =
        position_.cells_of(army).without(position_.cells_of(Pawn) | position_.cells_of(King));
    add(army, feature::kLoose(at_most(5, officers.without(attacks_.by(army)).size())));
    for (const Cell cell : position_.pieces(army, Pawn)) {
      const MoveTables::PawnCell& pawn = tables_.pawn[army][cell];
      if (pawn.steps_to_go > 3) continue;
      add(army, feature::kRunner(pawn.steps_to_go, !position_.is_empty(pawn.ahead),
                                 attacked.contains(pawn.ahead)));
    }
  }

  void add_threat(Army attacker, feature::Threat threat, Prey prey) {
    const Army victim = army_of(position_.at(prey.cell));
    add_to_both(victim, attacker, feature::kThreat, threat, attacks_.is_in_check(attacker),
                attacks_.is_in_check(victim), prey.gain);
  }

  void add_threats(Army army) {
    using enum feature::Threat;
    Prey best_due;
    (attacks_.by(army) & position_.occupied()).without(allied_[army]).for_each([&](Cell cell) {
      const Army victim = army_of(position_.at(cell));
      Prey prey{cell, attacks_.gain_on(army, cell)};
      const bool is_outnumbered =
          attacks_.twice_by(army).contains(cell) && !attacks_.twice_by(victim).contains(cell);
      if (prey.gain < 0 && !is_outnumbered) return;
      prey.gain = std::max(prey.gain, 0);
      if (moves_first(army, victim)) {
        if (prey.gain > best_due.gain) {
          std::swap(prey, best_due);
          if (prey.gain == 0) return;
        }
        return add_threat(army, OtherDue, prey);
      }
      add_threat(army, Pending, prey);
      Prey& worst = worst_pending_[victim];
      const int second = worst.cell == cell ? 0 : std::min(worst.gain, prey.gain);
      if (second > 0) add_threat(army, SecondPending, {cell, second});
      if (prey.gain > worst.gain) worst = prey;
    });
    if (best_due.gain > 0) add_threat(army, BestDue, best_due);
  }

  unsigned escapes_of(Army army, Cell king) const {
    const CellSet& attacked = attacks_.by_enemies_of(army);
    unsigned escapes = tables_.zones[king].step.without(allied_[army] | attacked).size();
    if (tables_.is_star || escapes > 2) return escapes;
    const MoveTables::FromCell& around = tables_.from[king];
#pragma GCC unroll 8
    for (std::size_t i = 0; i < around.behind.size(); ++i) {
      const bool can_jump = position_.is_empty(around.behind[i]) &&
                            belongs_to(position_.at(around.step[i]), bit_of(army));
      if (can_jump && !attacked.contains(around.behind[i])) ++escapes;
    }
    return escapes;
  }

  void add_king(Army army, Cell king) {
    const ArmyBits enemies = position_.status().moving & ~position_.allies(army);
    const unsigned escapes = escapes_of(army, king);
    const CellSet& beside = tables_.zones[king].step;
    int attackers = 0;
    for (const Army other : kArmies) {
      if ((enemies & bit_of(other)) != 0 && attacks_.by(other).contains(king)) ++attackers;
    }
    const Target target{.army = army,
                        .cell = king,
                        .escapes = at_most(2, escapes),
                        .is_attacked_by_several = attackers > 1,
                        .straights = attacks_.straights_from(king),
                        .diagonals = attacks_.diagonals_from(king),
                        .guarded = attacks_.by(army).without(beside) | attacks_.twice_by(army)};

    const CellSet& pawns = position_.cells_of(Pawn);
    const CellSet open = (target.straights | target.diagonals).without(position_.occupied());
    add(army, feature::kEscapes(at_most(5, escapes), at_most(2, attackers)));
    add(army, feature::kOpenLines(at_most(11, (open.size() + 1) / 2)));
    add(army, feature::kShelter(
                  at_most(3, (beside & allied_[army] & pawns).size()),
                  at_most(4, (geometry_.near[king] & allied_[army]).without(pawns).size())));
    for (ArmyBits left = enemies; left != 0; left &= left - 1) add_siege(target, first_army(left));
    attacks_.for_each_screen(king, enemies, [&](Cell screen, Cell slider) {
      using enum feature::Screen;
      const Army attacker = army_of(position_.at(slider));
      const feature::Screen kind = allied_[army].contains(screen)       ? Pinned
                                   : allied_[attacker].contains(screen) ? Attackers
                                                                        : ThirdParty;
      if (kind == Pinned || !pawns.contains(screen))
        add_to_both(army, attacker, feature::kScreen, relation(army, attacker), kind);
    });
  }

  int relation(Army victim, Army attacker) const {
    const int seat = (index_of(attacker) - index_of(victim)) & 3;
    return 2 * (seat - 1) + (moves_first(attacker, victim) ? 1 : 0);
  }

  void add_siege(const Target& king, Army army) {
    const auto add_fact = [&, how = relation(king.army, army)](const auto& group, auto... indexes) {
      add_to_both(king.army, army, group, how, indexes...);
    };
    const MoveTables::Zones& zones = tables_.zones[king.cell];
    const CellSet& attacked = attacks_.by(army);
    const CellSet& twice = attacks_.twice_by(army);
    if (const unsigned beside = (zones.step & attacked).size(); beside > 0)
      add_fact(feature::kBeside, at_most(4, beside), (zones.step & twice).any());
    if (const unsigned near = (geometry_.near[king.cell] & attacked).size(); near > 0)
      add_fact(feature::kNear, at_most(6, (near + 1) / 2));
    if (const auto queens = position_.pieces(army, Queen); !queens.empty()) {
      const int distance = geometry_.distance[king.cell][queens[0]];
      if (distance <= 6) add_fact(feature::kQueenNear, distance);
    }
    if (attacked.contains(king.cell))
      add_fact(feature::kInCheck, king.escapes, king.is_attacked_by_several);

    // The king takes what comes beside it alone.
    const CellSet barred = allied_[army] | king.guarded | zones.step.without(twice);
    const auto add_check = [&](feature::Check check, const CellSet& cells) {
      if (cells.without(barred).any()) add_fact(feature::kSafeCheck, check, king.escapes);
    };
    const CellSet by_queen = attacks_.by(army, Queen) & (king.straights | king.diagonals);
    add_check(feature::Check::Knight, attacks_.by(army, Knight) & zones.knight);
    add_check(feature::Check::Bishop, attacks_.by(army, Bishop) & king.diagonals);
    add_check(feature::Check::Rook, attacks_.by(army, Rook) & king.straights);
    add_check(feature::Check::Queen, by_queen);
    add_check(feature::Check::Contact, by_queen & zones.step);
    CellSet by_guns;
    for (const Cell gun : position_.pieces(army, Artillery))
      by_guns = by_guns | geometry_.gun_reach[gun];
    add_check(feature::Check::Gun, (by_guns & zones.under_fire_from).without(position_.occupied()));
  }

  const Attacks& attacks_;
  const IndexedPosition& position_;
  const MoveTables& tables_;
  const Geometry& geometry_;
  PerArmy<Feature*> ends_;
  PerArmy<CellSet> allied_;  // the pieces of the army and its allies
  PerArmy<Prey> worst_pending_;
};

PositionFeatures::PositionFeatures(const Attacks& attacks) {
  for (const Army army : kArmies) ends_[army] = lists_[index_of(army)].data();
  ends_ = run_with_newest_instructions([&] { return Finder(attacks, ends_).find_all(); });
}

}  // namespace sakkok
