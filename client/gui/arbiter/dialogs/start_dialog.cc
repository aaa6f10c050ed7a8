#include <fmt/format.h>

#include <algorithm>

#include "api/rounds.h"
#include "client/core/directing/progress.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

std::vector<std::string> start_warnings(const api::Championship& championship,
                                        const api::Round& round) {
  std::vector<std::string> warnings = round.warnings;
  std::vector<std::string> awaited;
  for (const api::Entry& entry : championship.entries) {
    if (championship.settings.check_in_required && !entry.checked_in && !entry.withdrawn) {
      awaited.push_back(entry.person.name);
    }
  }
  if (!awaited.empty()) {
    warnings.push_back(tr("Not checked in: {}.", fmt::to_string(fmt::join(awaited, ", "))));
  }
  return warnings;
}

// Offers a new draw, and returns whether the arbiter keeps the old one instead.
bool keeps_outdated_draw(OpenChampionship& directed, const api::Round& round) {
  Dialog dialog(round_caption(round), 560);
  dialog.body()
      .banner("start.outdated")
      .set(fmt::to_string(fmt::join(round.warnings, "\n")), Tone::Warning);
  bool keeps = false;
  dialog.body().link("start.keep", tr("Start with this seating all the same…"), [&] {
    keeps = true;
    dialog.close();
  });
  dialog
      .accept(tr("Draw again"),
              [&] { directed.submit<api::rpc::DrawRound>(dialog, {.round = round.number}); })
      .focus();
  dialog.run();
  return keeps;
}

void ask_to_start(OpenChampionship& directed, int number) {
  const std::vector<api::Round> rounds = client::all_rounds(directed.championship());
  const auto round = std::ranges::find(rounds, number, &api::Round::number);
  if (round == rounds.end() || (round->outdated && !keeps_outdated_draw(directed, *round))) return;
  Dialog dialog(round_caption(*round), 560);
  const Box body = dialog.body();
  body.paragraph(client::is_pending(round->state)
                     ? tr("The round starts at once, with the seating that you see.")
                     : tr("The round is drawn and starts at once. To see the seating first, cancel "
                          "and press Draw."));
  const std::vector<std::string> warnings = start_warnings(directed.championship(), *round);
  if (!warnings.empty()) {
    body.label(tr("Warnings"), Font::Strong, Colour::Warning);
    body.text_field("start.warnings", TextKind::ReadOnlyLines, {.height = 120})
        .set(fmt::to_string(fmt::join(warnings, "\n")));
  }
  std::string faults;
  for (const api::PcPoint& fault : directed.pc->faults()) faults += "\n• " + fault.finding;
  if (!faults.empty()) {
    body.banner("start.faults").set(tr("On the server's PC:") + faults, Tone::Warning);
  }
  const CheckBox wooden = body.check_box(
      "start.wooden", tr("On wooden boards: I will type in the results"), round->over_the_board);
  body.note(tr("Otherwise each player's table opens on his screen."));
  for (const api::Table& table : round->tables) {
    if (table.over_the_board == round->over_the_board) continue;
    body.note(tr("A table that you have moved by itself stays where it is."));
    break;
  }
  dialog
      .accept(tr("Start the round"),
              [&] {
                directed.submit<api::rpc::StartRound>(dialog,
                                                      {.round = number,
                                                       .over_the_board = wooden.value(),
                                                       .online = !wooden.value(),
                                                       .although_outdated = round->outdated});
              })
      .focus();
  dialog.run();
}

}  // namespace

void start_round(OpenChampionship& directed, int number) {
  directed.if_allowed({.action = api::DeskAction::StartRound, .round = number},
                      [&directed, number] { ask_to_start(directed, number); });
}

}  // namespace sakkok::gui
