#pragma once

#include <span>

#include "engine/search/attacks.h"
#include "engine/search/feature_group.h"

// What the network is told of a position: for each army, the facts that hold for it, as seen from
// its own seat. A change here needs new weights.
namespace sakkok::feature {

inline constexpr int kKinds = kPieceKinds.size();
inline constexpr int kGains = kKingWorth + 1;
inline constexpr int kMostCounted = 8;

enum class Role { Alone, WithAllies, Kingless, StandsStill, Gone };
// A threat is due when the attacker moves before the victim does. He can carry out only one.
enum class Threat { BestDue, OtherDue, Pending, SecondPending };
enum class Check { Knight, Bishop, Rook, Queen, Contact, Gun };
enum class Screen { Pinned, Attackers, ThirdParty };
// A fact about two armies is a feature of both.
enum class Part { Victim, Attacker };

// Kind, and cell.
inline constexpr FeatureGroup<kKinds, kMaxCells> kPiece{0};
// Kind, and how many.
inline constexpr FeatureGroup<kKinds, kMostCounted + 1> kCount{kPiece.end()};
// Role, turns until it moves, and the players who are in.
inline constexpr FeatureGroup<5, 4, 5> kRole{kCount.end()};
// Seat, whether allied, whether with a king, and officers.
inline constexpr FeatureGroup<3, 2, 2, 8> kNeighbour{kRole.end()};
// Kind, whether there are several, and the safe cells that they reach.
inline constexpr FeatureGroup<kKinds, 2, 12> kMobility{kNeighbour.end()};
// Officers that nothing defends.
inline constexpr FeatureGroup<6> kLoose{kMobility.end()};
// Steps to go, whether blocked, and whether the cell ahead is attacked.
inline constexpr FeatureGroup<4, 2, 2> kRunner{kLoose.end()};
// Part, threat, whether the attacker is in check, whether the victim is, and the gain.
inline constexpr FeatureGroup<2, 4, 2, 2, kGains> kThreat{kRunner.end()};

// The king's free cells, and how many armies attack it.
inline constexpr FeatureGroup<6, 3> kEscapes{kThreat.end()};
inline constexpr FeatureGroup<12> kOpenLines{kEscapes.end()};
// Pawns beside it, and officers near it.
inline constexpr FeatureGroup<4, 5> kShelter{kOpenLines.end()};

// The rest are about an army and an enemy king. Each begins with the part and the relation, which
// is the attacker's seat and whether he moves first.
inline constexpr int kRelations = 6;
// Attacked cells beside the king, and whether one of them is attacked twice.
inline constexpr FeatureGroup<2, kRelations, 5, 2> kBeside{kShelter.end()};
// Attacked cells near it.
inline constexpr FeatureGroup<2, kRelations, 7> kNear{kBeside.end()};
// The queen's distance.
inline constexpr FeatureGroup<2, kRelations, 7> kQueenNear{kNear.end()};
// A safe way to attack it, and its free cells.
inline constexpr FeatureGroup<2, kRelations, 6, 3> kSafeCheck{kQueenNear.end()};
// It is attacked: its free cells, and whether by several armies.
inline constexpr FeatureGroup<2, kRelations, 3, 2> kInCheck{kSafeCheck.end()};
inline constexpr FeatureGroup<2, kRelations, 3> kScreen{kInCheck.end()};

inline constexpr int kOfPositions = kScreen.end();

}  // namespace sakkok::feature

namespace sakkok {

class PositionFeatures {
 public:
  explicit PositionFeatures(const Attacks& attacks);

  std::span<const Feature> of(Army army) const {
    return {lists_[index_of(army)].data(), ends_[army]};
  }

 private:
  class Finder;
  // Enough for any valid position: a cell holds a piece and a runner, or three armies' threats.
  static constexpr int kMostOfAnArmy = 9 * kMaxCells;

  PerArmy<Feature*> ends_;
  // Not a PerArmy, which would clear them.
  std::array<std::array<Feature, kMostOfAnArmy>, kArmies.size()> lists_;
};

}  // namespace sakkok
