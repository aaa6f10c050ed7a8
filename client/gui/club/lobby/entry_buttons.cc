#include "client/gui/club/lobby/entry_buttons.h"

#include <algorithm>

#include "client/gui/club/places.h"
#include "documents/captions.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::gui {
namespace {

void ask_for_byes(Club& club, ChampionshipId id, const std::vector<int>& shown_numbers,
                  double points, const client::Participation& part) {
  Dialog dialog(tr("Ask for a bye"), 400);
  dialog.body().paragraph(
      tr("Tick the rounds in which you cannot play. Points for each: {}.", number_caption(points)));
  const auto had_asked = [&](int round) {
    return std::ranges::count(part.requested_byes, round) > 0;
  };
  const Box list = dialog.body().scrolled(
      {.height = std::min(300, 32 * static_cast<int>(part.coming_rounds.size()))});
  std::vector<std::pair<int, CheckBox>> boxes;
  boxes.reserve(part.coming_rounds.size());
  for (const int round : part.coming_rounds) {
    boxes.emplace_back(
        round, list.check_box(fmt::format("bye/{}", round),
                              tr("Round {}", shown_round(shown_numbers, round)), had_asked(round)));
  }
  dialog.accept(tr("OK"), [&] {
    api::UpdateEntryRequest request{.championship_id = id, .brief = true};
    for (const auto& [round, box] : boxes) {
      if (box.value() == had_asked(round)) continue;
      (box.value() ? request.request_byes : request.cancel_byes).push_back(round);
    }
    club.submit<api::rpc::UpdateEntry>(dialog, request);
  });
  dialog.run();
}

}  // namespace

void add_urgent_entry_buttons(Club& club, Tasks& tasks, const Box& row, const std::string& prefix,
                              ChampionshipId championship, const client::Participation& part) {
  if (part.game != GameId{}) {
    row.primary_button(prefix + "board", tr("Go to the board"),
                       [&club, game = part.game] { open_table(club, game); });
  }
  if (part.may_sign_up) {
    row.primary_button(prefix + "sign-up", tr("Sign up"), [&club, &tasks, championship] {
      club.call<api::rpc::AddPlayers>(
          tasks, {.championship_id = championship, .account_ids = {club.me().account_id}});
    });
  }
  if (part.may_check_in) {
    row.primary_button(prefix + "check-in", tr("Check in"), [&club, &tasks, championship] {
      club.call<api::rpc::UpdateEntry>(
          tasks, {.championship_id = championship, .checked_in = true, .brief = true});
    });
  }
}

void add_other_entry_buttons(Club& club, Tasks& tasks, const Box& row,
                             const api::Championship& championship,
                             const client::Participation& part) {
  const ChampionshipId id = championship.championship_id;
  const auto set_withdrawn = [&club, &tasks, id](bool withdrawn) {
    club.call<api::rpc::UpdateEntry>(
        tasks, {.championship_id = id, .withdrawn = withdrawn, .brief = true});
  };
  if (!part.coming_rounds.empty()) {
    row.button("entry.bye", tr("Ask for a &bye…"),
               [&club, id, numbers = championship.shown_numbers,
                points = championship.settings.scoring.requested_bye,
                part] { ask_for_byes(club, id, numbers, points, part); });
  }
  if (part.may_withdraw) {
    row.button("entry.withdraw", tr("&Leave it…"), [set_withdrawn] {
      if (confirm(tr("Leave the championship"),
                  tr("You will not be drawn for any further round. Your results so far stay, and "
                     "a game in progress goes on."),
                  tr("Leave the championship"))) {
        set_withdrawn(true);
      }
    });
  }
  if (part.may_return) {
    row.button("entry.return", tr("&Come back"), [set_withdrawn] { set_withdrawn(false); });
  }
}

}  // namespace sakkok::gui
