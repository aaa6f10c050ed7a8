#include <algorithm>

#include "api/championships.h"
#include "client/core/views/members.h"
#include "client/gui/club/disputes/disputes.h"

namespace sakkok::gui {
namespace {

void choose_among_free_arbiters(Club& club, const api::Dispute& dispute,
                                std::vector<api::Account> accounts) {
  std::erase_if(accounts, [&](const api::Account& account) {
    const bool plays = std::ranges::any_of(dispute.game.seats, [&](const api::Seat& seat) {
      return seat.person.account_id == account.account_id;
    });
    return plays || account.disabled || account.role < api::Role::Arbiter;
  });
  if (accounts.empty()) {
    return inform(tr("Appoint an arbiter"),
                  tr("The club has no other arbiter. An administrator can give a member that "
                     "role under Members."));
  }
  const std::vector<std::string> names = client::member_options(accounts);
  const bool as_chief = dispute.appeal.has_value();
  Dialog dialog(tr("Appoint an arbiter"));
  const Choice who = dialog.body().field(tr("Arbiter")).choice("appoint.who", names);
  if (as_chief) {
    dialog.body().note(tr("Only the chief arbiter decides an appeal, so this one becomes chief."));
  }
  dialog.accept(tr("Appoint"), [&] {
    club.submit<api::rpc::AppointArbiter>(dialog,
                                          {.championship_id = dispute.game.championship_id,
                                           .account_id = accounts.at(who.index()).account_id,
                                           .chief = as_chief});
  });
  dialog.run();
}

}  // namespace

void appoint_arbiter_for(Club& club, Tasks& tasks, const api::Dispute& dispute) {
  tasks.run(
      [server = club.server()] {
        return server.read_all<api::rpc::ListAccounts>({}, &api::ListAccountsResponse::accounts);
      },
      [&club, dispute](std::vector<api::Account> accounts) {
        if (!Dialog::any_open()) choose_among_free_arbiters(club, dispute, std::move(accounts));
      });
}

}  // namespace sakkok::gui
