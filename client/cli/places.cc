#include "client/cli/places.h"

#include "base/error.h"
#include "base/system/files.h"
#include "base/translate.h"
#include "client/core/directing/typed_input.h"
#include "engine/game/record.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::cli {
namespace {

std::vector<api::SeatResult> typed_places(const Arguments& arguments) {
  const auto four = [&](std::string_view name) {
    std::vector<std::string> words = arguments.list<std::string>(name);
    if (words.size() != kArmies.size()) {
      refuse_value(name, arguments.text(name), tr("four values with commas between"));
    }
    return words;
  };
  const std::vector<std::string> places = four("PLACES");
  std::vector<api::SeatResult> results;
  for (const std::string& place : places) {
    api::SeatResult& result = results.emplace_back();
    result.absent = place == "absent";
    if (!result.absent) result.place = read_value<int>("PLACES", place);
    if (!result.absent && (result.place < 1 || result.place > std::ssize(kArmies))) {
      refuse_value("PLACES", place, "1, 2, 3, 4, absent");
    }
    if (arguments.has("--kings")) {
      result.kings_captured = read_value<int>("--kings", four("--kings")[results.size() - 1]);
    }
  }
  return client::normalised_result(results);
}

}  // namespace

Parameters place_parameters() {
  return {{"[PLACES]", "Of Red, White, Green, Dark: 2,1,3,4; shared 1,1,3,absent; pairs 1,3,1,3"},
          {"[--kings LIST]", "The kings that each captured, such as 0,2,1,0"},
          {"[--file FILE]", "Take both from this .sakk file instead"}};
}

GivenResult read_places(const Arguments& arguments, const std::function<Variant()>& game) {
  const auto file = arguments.find<std::filesystem::path>("--file");
  if (file ? arguments.has("PLACES") || arguments.has("--kings") : !arguments.has("PLACES")) {
    throw UsageError(tr("Give either the places or a game file."));
  }
  if (!file) return {typed_places(arguments)};
  const GameRecord record = read_finished_record(read_file(*file, kMaxRecordFileSize), game());
  return {to_api(record.game.result().value().seats), write_records({&record, 1})};
}

}  // namespace sakkok::cli
