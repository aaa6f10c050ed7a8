#include "client/core/offline/game_files.h"

#include <algorithm>

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"

namespace sakkok::client {

std::vector<GameRecord> load_games(const std::filesystem::path& file) {
  const std::string bytes = read_file(file, kMaxRecordFileSize);
  try {
    return read_records(bytes);
  } catch (const Error& error) {
    throw Error(error.cause(),
                tr("{0} cannot be opened. {1}", path_to_utf8(file.filename()), error.what()));
  }
}

void save_game(const std::filesystem::path& file, const GameRecord& record) {
  write_file(file, write_record(record));
}

std::filesystem::path FinishedGames::file(const std::string& name) const {
  return folder_ / path_from_utf8(name + ".sakk");
}

std::string FinishedGames::add(const GameRecord& record, const std::string& wanted) const {
  std::string name = wanted;
  std::error_code ignored;
  for (int number = 2; std::filesystem::exists(file(name), ignored); ++number)
    name = fmt::format("{} ({})", wanted, number);
  replace(record, name);
  return name;
}

void FinishedGames::replace(const GameRecord& record, const std::string& name) const {
  create_private_folder(folder_);
  save_game(file(name), record);
}

std::vector<FinishedGames::Entry> FinishedGames::latest(std::size_t most) const {
  std::vector<Entry> entries;
  std::error_code no_folder_yet;
  for (const auto& found : std::filesystem::directory_iterator(folder_, no_folder_yet)) {
    if (found.path().extension() == ".sakk") entries.push_back({path_to_utf8(found.path().stem())});
  }
  std::ranges::sort(entries, std::greater(), &Entry::name);
  entries.resize(std::min(most, entries.size()));
  for (Entry& entry : entries) {
    try {
      entry.record = load_games(file(entry.name)).front();
    } catch (const Error& error) {
      entry.fault = error.what();
    }
  }
  return entries;
}

void Autosave::keep(const GameRecord& record) const {
  create_private_folder(folder_);
  save_game(file(), record);
}

std::optional<GameRecord> Autosave::recover() const {
  std::error_code ignored;
  if (!std::filesystem::exists(file(), ignored)) return std::nullopt;
  try {
    return load_games(file()).front();
  } catch (const Error& error) {
    const std::filesystem::path aside = folder_ / "damaged.sakk";
    std::filesystem::rename(file(), aside, ignored);
    throw Error(error.cause(),
                tr("The latest game is kept as {1}. {0}", error.what(), path_to_utf8(aside)));
  }
}

}  // namespace sakkok::client
