#include "engine/search/oversights.h"

#include <algorithm>

#include "engine/search/attacks.h"
#include "engine/search/traps.h"

namespace sakkok {
namespace {

// In pawns.
constexpr int kGraveLoss = 4;
constexpr int kLesserLoss = 2;

struct Loss {
  Oversight oversight;
  PieceKind piece;
  Army rival;
  Move threat;
  int pawns;  // less what the move itself took
};

std::optional<Loss> worst_loss_after(IndexedPosition position, Move plain) {
  const Army army = position.to_move();
  const FastMove move = find_move(position, plain).value();
  if (const auto trap = king_trap_after(position, move)) {
    return Loss{trap->takes_at_once ? Oversight::KingHangs : Oversight::KingTrapped,
                PieceKind::King, trap->by, trap->move.plain(), kKingWorth};
  }
  const PieceCode taken = position.make(move).taken;
  const int won = taken == PieceCode::None ? 0 : worth_of(kind_of(taken));
  const Attacks attacks(position);
  std::optional<Loss> worst;
  for (const Army rival : kArmies) {
    const auto capture = best_capture(attacks, rival, bit_of(army));
    if (!capture || (worst && capture->gain - won <= worst->pawns)) continue;
    worst = {Oversight::PieceHangs, kind_of(position.taken_by(capture->move)), rival,
             capture->move.plain(), capture->gain - won};
  }
  return worst;
}

// 2 for the king, 1 for the queen, and 0 for anything less.
int gravity_of(const std::optional<Loss>& loss) {
  if (!loss || loss->pawns < kGraveLoss) return 0;
  return loss->piece == PieceKind::King ? 2 : loss->piece == PieceKind::Queen ? 1 : 0;
}

void note(const Loss& loss, Mistake& mistake) {
  mistake.oversight = loss.oversight;
  mistake.piece = loss.piece;
  mistake.rival = loss.rival;
  mistake.threat = loss.threat;
}

}  // namespace

bool explain_grave_loss(const ReviewedMove& played, Mistake& mistake) {
  const IndexedPosition position(played.before);
  const std::optional<Loss> loss = worst_loss_after(position, played.move);
  if (!loss || gravity_of(loss) == 0) return false;
  std::vector<Move> choices = played.before.legal_moves();
  choices.insert(choices.begin(), mistake.better);
  const auto safer = std::ranges::find_if(choices, [&](Move move) {
    return gravity_of(worst_loss_after(position, move)) < gravity_of(loss);
  });
  if (safer == choices.end()) return false;
  mistake.better = *safer;
  note(*loss, mistake);
  return true;
}

void explain_lesser_loss(const ReviewedMove& played, Mistake& mistake) {
  IndexedPosition position(played.before);
  const std::optional<Loss> loss = worst_loss_after(position, played.move);
  const std::optional<Loss> anyway = worst_loss_after(position, mistake.better);
  const int lost = loss ? loss->pawns - (anyway ? std::max(anyway->pawns, 0) : 0) : 0;

  const Army army = position.to_move();
  const FastMove better = find_move(position, mistake.better).value();
  const PieceCode prey = position.taken_by(better);
  const int missed = prey == PieceCode::None ? 0 : Attacks(position).gain_of(better);
  if (missed >= std::max(lost, kLesserLoss)) {
    mistake.oversight = Oversight::MissedCapture;
    mistake.piece = kind_of(prey);
    mistake.rival = army_of(prey);
    return;
  }
  position.make(better);
  for (const Army rival : kArmies) {
    if (!is_mated(position, rival, bit_of(army))) continue;
    mistake.oversight = Oversight::MissedTrap;
    mistake.rival = rival;
    return;
  }
  if (loss && lost >= kLesserLoss) note(*loss, mistake);
}

}  // namespace sakkok
