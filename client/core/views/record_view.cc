#include "client/core/views/record_view.h"

#include <fmt/format.h>

#include <vector>

#include "base/translate.h"
#include "engine/rules/names.h"

namespace sakkok::client {

std::string places_caption(const api::VariantRecord& record) {
  const std::vector<std::string> outcomes{tr("Won"), tr_in("result", "Draw"), tr("Lost")};
  std::vector<std::string> parts;
  for (const int count : record.places) {
    const std::string title =
        has_partners(record.variant) ? outcomes.at(parts.size()) : tr("Place {}", parts.size() + 1);
    parts.push_back(fmt::format("{}: {}", title, count));
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

std::string wins_by_colour_caption(const api::VariantRecord& record) {
  std::vector<std::string> parts;
  parts.reserve(kArmies.size());
  for (const Army army : kArmies) {
    parts.push_back(fmt::format("{}: {}/{}", army_name(army), record.wins_as.at(index_of(army)),
                                record.games_as.at(index_of(army))));
  }
  return fmt::to_string(fmt::join(parts, " · "));
}

}  // namespace sakkok::client
