#include "engine/search/network.h"

#include <algorithm>
#include <cstring>

#include "base/embedded_file.h"
#include "base/error.h"
#include "base/translate.h"
#include "engine/rules/notation.h"
#include "engine/rules/random.h"

namespace sakkok {

std::span<const EmbeddedFile> network_files();

namespace {

// Eight lanes, which every 64-bit processor adds at once. Unsigned, so that a position with dozens
// of queens may overflow them.
using EightLanes [[gnu::vector_size(16), gnu::may_alias]] = std::uint16_t;
using EightSums [[gnu::vector_size(16)]] = std::int16_t;
constexpr int kGroups = Network::kLanes / 8;

int strength_of(const Network& network, std::span<const Feature> features) {
  EightLanes sums[kGroups]{};
  for (const Feature feature : features) {
    const auto* row = reinterpret_cast<const EightLanes*>(network.of_positions[feature].data());
#pragma GCC unroll 4
    for (int group = 0; group < kGroups; ++group) sums[group] += row[group];
  }
  const auto above = [&](int group, EightSums floor) {
    const auto sum = std::bit_cast<EightSums>(sums[group]);
    return std::bit_cast<EightLanes>(sum > floor ? sum : floor);
  };
  const auto net = std::bit_cast<EightSums>(above(0, EightSums{INT16_MIN}) - above(2, EightSums{}) +
                                            above(1, EightSums{}) - above(3, EightSums{}));
  int strength = 0;
#pragma GCC unroll 8
  for (int lane = 0; lane < 8; ++lane) strength += net[lane];
  return strength;
}

void guess_position_weights(Network& network) {
  using namespace feature;
  constexpr int kPawn = Network::kUnit / 8;
  // Lanes that start alike would learn alike.
  SeededRandom random(1);
  for (int feature = kPiece.end(); feature < kOfPositions; ++feature) {
    for (int lane = 1; lane < Network::kLanes; ++lane)
      network.of_positions[feature][lane] = random.below(17) - 8;
  }
  const auto weight = [&](Feature feature) -> auto& { return network.of_positions[feature][0]; };
  for (const PieceKind kind : kPieceKinds) {
    for (int count = 1; count <= kMostCounted; ++count)
      weight(kCount(kind, count)) = kPawn * count * worth_of(kind);
  }
  for (int gain = 0; gain < kGains; ++gain) {
    const int loss = kPawn * (gain == kKingWorth ? 2 * gain : gain);
    for (const bool is_in_check : {false, true}) {
      for (const bool is_busy : {false, true}) {
        const auto guess = [&](Threat threat) -> auto& {
          return weight(kThreat(Part::Victim, threat, is_busy, is_in_check, gain));
        };
        guess(Threat::BestDue) = -loss;
        guess(Threat::OtherDue) = guess(Threat::SecondPending) = -loss / 2;
        guess(Threat::Pending) = -loss / 16;
      }
    }
  }
}

void guess_move_weights(Network& network) {
  using namespace feature;
  for (const PieceKind kind : kPieceKinds) {
    for (const PieceKind taken : kPieceKinds) {
      for (const bool is_in_check : {false, true}) {
        network.of_moves[kTakes(kind, taken, Danger::None, is_in_check)] =
            Network::kUnit / 2 * worth_of(taken);
      }
    }
  }
}

}  // namespace

const Network& Network::tuned(Variant game) {
  // Each is read when it is first needed.
  constexpr auto once = []<Variant kGame>() -> const Network& {
    static const auto network =
        from_bytes(std::ranges::find(network_files(), std::string(variant_text(kGame)) + ".weights",
                                     &EmbeddedFile::name)
                       ->content);
    return *network;
  };
  switch (game) {
    case Variant::Quad: return once.operator()<Variant::Quad>();
    case Variant::Dual: return once.operator()<Variant::Dual>();
    case Variant::Star: return once.operator()<Variant::Star>();
    case Variant::Pair: break;
  }
  return once.operator()<Variant::Pair>();
}

const Network& Network::first_guess() {
  static const auto guess = [] {
    auto network = std::make_unique<Network>();
    guess_position_weights(*network);
    guess_move_weights(*network);
    return network;
  }();
  return *guess;
}

std::unique_ptr<Network> Network::from_bytes(std::string_view bytes) {
  if (bytes.size() != sizeof(Network)) {
    throw Error(Cause::BadInput, tr("This is not a file of weights for this version."));
  }
  auto network = std::make_unique<Network>();
  std::memcpy(network.get(), bytes.data(), bytes.size());
  return network;
}

std::string Network::bytes() const {
  return {reinterpret_cast<const char*>(this), sizeof(Network)};
}

PerArmy<int> Network::strengths(const Attacks& attacks) const {
  const PositionFeatures features(attacks);
  PerArmy<int> strengths;
  for (const Army army : kArmies) strengths[army] = strength_of(*this, features.of(army));
  return strengths;
}

int Network::promise(const MoveFeatures& features, FastMove move) const {
  if (move.extra == FastMove::Pass) return 0;
  int sum = 0;
#pragma GCC unroll 8
  for (const Feature feature : features.of(move)) sum += of_moves[feature];
  return sum;
}

}  // namespace sakkok
