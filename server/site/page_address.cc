#include "server/site/page_address.h"

#include <algorithm>

#include "base/enum_table.h"
#include "base/numbers.h"

namespace sakkok::server {
namespace {

constexpr std::optional<std::string_view> page_name(PageKind kind) {
  switch (kind) {
    case PageKind::Standings: return "index";
    case PageKind::Seating: return "seating";
    case PageKind::Boards: return "boards";
    case PageKind::Crosstable: return "crosstable";
    case PageKind::Rankings: return "rankings";
    case PageKind::Announcements: return "announcements";
    case PageKind::Season: return "season";
    case PageKind::Player: return "player";
    case PageKind::Game: return "game";
    case PageKind::Calendar: return "rounds";
  }
  return std::nullopt;
}

// Takes the text up to the first of the marks, and that mark.
std::string_view take_until(std::string_view& text, std::string_view marks) {
  const std::string_view part = text.substr(0, text.find_first_of(marks));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

}  // namespace

std::string PageAddress::path() const {
  if (championship == ChampionshipId{}) return fmt::format("{}/index.html", language_tag(language));
  return fmt::format("{}/{}/{}{}.{}", language_tag(language), raw(championship),
                     page_name(kind).value(), number == 0 ? "" : fmt::format("-{}", number),
                     kind == PageKind::Calendar ? "ics" : "html");
}

std::optional<PageAddress> PageAddress::parse(std::string_view path) {
  std::string_view rest = path;
  PageAddress address{language_from_tag(take_until(rest, "/"))};
  address.championship = ChampionshipId{to_number<std::int64_t>(take_until(rest, "/")).value_or(0)};
  address.kind =
      value_giving<PageKind, page_name>(take_until(rest, "-.")).value_or(PageKind::Standings);
  address.number = to_number<int>(take_until(rest, ".")).value_or(0);
  // Each page has one spelling.
  return address.number >= 0 && address.path() == path ? std::optional(address) : std::nullopt;
}

}  // namespace sakkok::server
