#include "client/gui/club/play/leave_dialog.h"

#include <chrono>

#include "api/games.h"

namespace sakkok::gui {

void ask_for_leave(Club& club, GameId game, Millis left) {
  const int most = static_cast<int>(std::chrono::floor<std::chrono::days>(left).count());
  Dialog dialog(tr("Take leave"), 400);
  dialog.body().paragraph(
      tr("Your clock in this game stands still while you are on leave.") + " " +
      tr_count("You have {} day of leave left.", "You have {} days of leave left.", most));
  const NumberField days = dialog.body().field(tr("&Days")).number_field("leave.days", 1, most, 1);
  dialog.accept(tr("Take leave"), [&] {
    club.submit<api::rpc::ActAtTable>(
        dialog,
        {.game_id = game, .action = api::TableAction::TakeLeave, .leave_days = days.value()});
  });
  dialog.run();
}

}  // namespace sakkok::gui
