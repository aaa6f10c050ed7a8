#include "client/gui/arbiter/arbiter.h"

#include "client/gui/arbiter/club/screens.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {

std::vector<Section> arbiter_sections(Club& club) {
  if (!club.is_arbiter()) return {};
  std::vector<Section> sections{
      {.key = kDirectingKey,
       .title = tr("Directing"),
       .factory = directing_screen(club),
       .starts_group = true},
      {.key = kMembersKey, .title = tr("Members"), .factory = members_screen(club)}};
  if (club.is_administrator()) {
    sections.push_back(
        {.key = "club/office", .title = tr("Club and server"), .factory = office_screen(club)});
  }
  return sections;
}

}  // namespace sakkok::gui
