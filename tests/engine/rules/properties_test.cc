#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>

#include "base/error.h"
#include "engine/rules/board.h"
#include "engine/rules/explain.h"
#include "engine/rules/fast/move_list.h"
#include "engine/rules/notation.h"
#include "engine/rules/perft.h"
#include "engine/rules/random.h"
#include "tests/engine/rules/reference_rules.h"
#include "tests/engine/samples/samples.h"

namespace sakkok {
namespace {

// The same positions in every run: scattered ones, and a quarter from games.
void for_all_positions(int count, const std::function<void(const Position&)>& property) {
  rc::detail::TestParams params;
  params.seed = 2010;
  params.maxSuccess = count;
  const auto test = [&](std::uint64_t number) {
    const std::uint64_t seed = scrambled(number);
    const Variant game = kVariants[seed % 4];
    const Position position =
        seed / 4 % 4 == 0 ? played_position(game, seed) : scattered_position(game, seed);
    RC_LOG() << position.text();
    property(position);
  };
  rc::detail::TestListenerAdapter quiet;
  const auto result = rc::detail::checkTestable(
      [&] { test(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())); },
      rc::detail::TestMetadata(), params, quiet);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

std::vector<FastMove> fast_moves(const IndexedPosition& position) {
  std::array<FastMove, kMaxMoves> moves;
  return {moves.data(), list_moves(position, moves.data())};
}

std::vector<FastMove> fast_captures(const IndexedPosition& position, Army army,
                                    ArmyBits victims = kAllArmies) {
  std::array<FastMove, kMaxMoves> moves;
  return {moves.data(), list_captures(position, army, moves.data(), victims)};
}

TEST(Properties, TheFastGeneratorAgreesWithThePlainOne) {
  for_all_positions(800, [](const Position& position) {
    std::map<Move, Position> fast;
    for (const Move move : position.legal_moves())
      RC_ASSERT(fast.emplace(move, position.after(move)).second);
    RC_ASSERT(bool{fast == reference_moves(position)});
  });
}

TEST(Properties, CountingInBulkAgreesWithThePlainGenerator) {
  for_all_positions(60, [](const Position& position) {
    std::uint64_t leaves = 0;
    for (const auto& [move, after] : reference_moves(position))
      leaves += reference_moves(after).size();
    RC_ASSERT(perft(position, 2) == leaves);
  });
}

TEST(Properties, UndoRestoresThePositionAndItsIndexes) {
  for_all_positions(300, [](const Position& position) {
    IndexedPosition indexed(position);
    for (const FastMove move : fast_moves(indexed)) {
      const IndexedPosition::Undo undo = indexed.make(move);
      RC_ASSERT(indexed.key() == indexed.position().repetition_key());
      indexed.unmake(move, undo);
      RC_ASSERT(indexed.position() == position);
      RC_ASSERT(indexed.key() == position.repetition_key());
    }
    RC_ASSERT(
        std::ranges::is_permutation(fast_moves(indexed), fast_moves(IndexedPosition(position))));
    for (const Army army : kArmies) {
      RC_ASSERT(std::ranges::is_permutation(fast_captures(indexed, army),
                                            fast_captures(IndexedPosition(position), army)));
    }
  });
}

TEST(Properties, TheCapturesAreTheLegalMovesThatTakeOrMakeAQueen) {
  for_all_positions(300, [](const Position& position) {
    const IndexedPosition indexed(position);
    std::vector<FastMove> expected = fast_moves(indexed);
    std::erase_if(expected, [&](FastMove move) {
      return move.promotes() ? move.promotion() != PieceKind::Queen
                             : indexed.taken_by(move) == PieceCode::None;
    });
    RC_ASSERT(std::ranges::is_permutation(fast_captures(indexed, position.to_move()), expected));
  });
}

TEST(Properties, APieceIsAttackedWhenAMoveCouldTakeIt) {
  for_all_positions(300, [](const Position& position) {
    RC_PRE(!position.is_over());
    const IndexedPosition indexed(position);
    const Army army = position.to_move();
    const std::vector<FastMove> captures = fast_captures(indexed, army);
    for (const Cell cell : position.board().cells()) {
      if (indexed.is_empty(cell) || belongs_to(indexed.at(cell), indexed.allies(army))) continue;
      const auto takes_it = [&](FastMove move) {
        return move.aim == cell && move.extra < FastMove::Swap;
      };
      RC_ASSERT(indexed.is_attacked(cell, bit_of(army)) == std::ranges::any_of(captures, takes_it));
    }
  });
}

TEST(Properties, CapturesCanBeLimitedToOneVictim) {
  for_all_positions(300, [](const Position& position) {
    const IndexedPosition indexed(position);
    const ArmyBits victim = bit_of(next_army(position.to_move()));
    std::vector<FastMove> expected = fast_captures(indexed, position.to_move());
    std::erase_if(expected, [&](FastMove move) {
      return belongs_to(indexed.taken_by(move), victim ^ kAllArmies);
    });
    RC_ASSERT(
        std::ranges::is_permutation(fast_captures(indexed, position.to_move(), victim), expected));
  });
}

TEST(Properties, PositionsAndMovesSurviveBeingWrittenAndRead) {
  for_all_positions(300, [](const Position& position) {
    RC_ASSERT(Position::parse(position.text()) == position);
    for (const Move move : position.legal_moves()) {
      RC_ASSERT(bool{parse_move(position.variant(), move_text(position.variant(), move)) == move});
    }
  });
}

TEST(Properties, TurningTheBoardTurnsTheMoves) {
  for_all_positions(300, [](const Position& position) {
    const Board& board = position.board();
    const Position turned = position.turned(1);
    RC_ASSERT(turned.turned(-1) == position);
    RC_ASSERT(turned.legal_moves().size() == position.legal_moves().size());
    for (const Move move : position.legal_moves()) {
      const Move turned_move = move.is_pass() ? move
                                              : Move{board.turned(move.from, 1),
                                                     board.turned(move.to, 1), move.promotion};
      RC_ASSERT(turned.after(turned_move) == position.after(move).turned(1));
    }
  });
}

TEST(Properties, EveryIllegalMoveHasAReasonAndEveryLegalOneACaption) {
  for_all_positions(30, [](const Position& position) {
    for (const Cell from : position.board().cells()) {
      const auto piece = position.at(from);
      if (!piece || piece->army != position.to_move()) continue;
      for (const Cell to : position.board().cells()) {
        const auto reason = why_illegal(position, {from, to});
        RC_ASSERT(reason.has_value() != position.is_legal({from, to}));
        const std::string words = reason ? *reason : move_caption(position, {from, to});
        RC_ASSERT(words.size() >= 3U);
      }
    }
  });
}

TEST(Properties, ADamagedTextIsRefusedOrIsAValidPosition) {
  for_all_positions(600, [](const Position& position) {
    std::string text = position.text();
    const auto place =
        *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, text.size()));
    text.replace(place, *rc::gen::inRange(0, 4),
                 *rc::gen::element<std::string>("", " ", ",", "/", "-", "K", "9", "r", "\xff"));
    try {
      const Position read = Position::parse(text);
      RC_ASSERT(Position::parse(read.text()) == read);
      RC_ASSERT(read.legal_moves().empty() == read.is_over());
    } catch (const Error& error) {
      RC_ASSERT(std::string_view(error.what()).ends_with('.'));
    }
  });
}

}  // namespace
}  // namespace sakkok
