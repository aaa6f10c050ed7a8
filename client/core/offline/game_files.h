#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/record.h"

// Each function throws an Error that names the file and the fault.
namespace sakkok::client {

std::vector<GameRecord> load_games(const std::filesystem::path& file);
void save_game(const std::filesystem::path& file, const GameRecord& record);

// The offline games that were played to their end, each in a file named after the time of its end.
class FinishedGames {
 public:
  explicit FinishedGames(const std::filesystem::path& settings) : folder_(settings / "games") {}

  struct Entry {
    std::string name;
    std::optional<GameRecord> record;
    std::string fault;  // why there is no record
  };

  // Returns the name, which is `wanted` unless another game has that.
  std::string add(const GameRecord& record, const std::string& wanted) const;
  // For a game that was taken back and finished anew.
  void replace(const GameRecord& record, const std::string& name) const;
  // The latest first.
  std::vector<Entry> latest(std::size_t most) const;

  const std::filesystem::path& folder() const { return folder_; }

 private:
  std::filesystem::path file(const std::string& name) const;

  std::filesystem::path folder_;
};

// Keeps the latest game in a folder, so that it outlives a crash.
class Autosave {
 public:
  explicit Autosave(std::filesystem::path folder) : folder_(std::move(folder)) {}

  void keep(const GameRecord& record) const;
  // A file that cannot be read is set aside, so that the next game does not overwrite it.
  std::optional<GameRecord> recover() const;

 private:
  std::filesystem::path file() const { return folder_ / "latest.sakk"; }

  std::filesystem::path folder_;
};

}  // namespace sakkok::client
