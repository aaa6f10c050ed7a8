#include <fmt/format.h>

#include "api/rounds.h"
#include "client/gui/arbiter/dialogs/dialogs.h"

namespace sakkok::gui {

void announce_to_players(OpenChampionship& directed) {
  Dialog dialog(tr("Announcement"), 560);
  const Box body = dialog.body();
  body.paragraph(tr("It appears at once on the players' screens and on the projector."));
  const TextField text = body.text_field("announce.text", TextKind::Lines);
  text.focus();
  std::string earlier;
  for (const api::Announcement& each : directed.championship().announcements) {
    earlier.insert(0, fmt::format("{}  {}\n", directed.club.local_time(each.made_time), each.text));
  }
  if (!earlier.empty()) {
    body.label(tr("Earlier announcements"), Font::Strong);
    body.text_field("announce.earlier", TextKind::ReadOnlyLines, {.height = 100}).set(earlier);
  }
  dialog.accept(tr("Send"),
                [&] { directed.submit<api::rpc::Announce>(dialog, {.text = text.trimmed()}); });
  dialog.run();
}

}  // namespace sakkok::gui
