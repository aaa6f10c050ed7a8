#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/game.h"

// Games as text, in .sakk files. docs/game-files.md describes the format.
namespace sakkok {

inline constexpr std::size_t kMaxRecordFileSize = std::size_t{16} << 20U;

// A record keeps every event and the time between them, so the clocks come back as they were. The
// first event of a game that was read is at Instant{}: play on from events().back().at.
struct GameRecord {
  Game game;
  PerArmy<std::string> names;
  // Any further tags, such as Event, Round, Table and Date.
  std::map<std::string, std::string> tags;
};

std::string write_record(const GameRecord& record);
std::string write_records(std::span<const GameRecord> records);

// Takes a file's bytes, in any usual encoding. Throws an Error that names the line and the fault,
// also when there is no game.
std::vector<GameRecord> read_records(std::string_view bytes);
// The same for a file that must hold one finished game of that kind.
GameRecord read_finished_record(std::string_view bytes, Variant game);

}  // namespace sakkok
