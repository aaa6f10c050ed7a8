#include "client/core/views/members.h"
#include "client/gui/arbiter/championship/open_championship.h"
#include "client/gui/arbiter/keyed_table.h"

namespace sakkok::gui {
namespace {

class ArbitersTab final : public DirectingTab {
 public:
  ArbitersTab(OpenChampionship& directed, Box box) : directed_(directed) {
    box.paragraph(tr("Only these arbiters can direct this championship and rule in it. Nobody "
                     "rules on a game that he plays in. Appeals go to the chief arbiter."),
                  Font::Body, Colour::Muted);
    arbiters_ = {box.table("arbiters", {{tr("Name")}, {tr("Role")}, {tr("Remark")}}),
                 [](const api::Arbiter& arbiter) { return raw(arbiter.person.account_id); }};
    arbiters_->on_select([this] { update_buttons(); });
    const Box deeds = box.row();
    deeds.button("arbiters.appoint", tr("Appoint an arbiter…"), [this] {
      directed_.if_allowed({.action = api::DeskAction::AppointArbiter},
                           [this] { read_candidates(); });
    });
    promote_ = deeds.button("arbiters.chief", tr("Make chief arbiter"),
                            arbiters_.with_selected([this](const api::Arbiter& arbiter) {
                              directed_.change<api::rpc::AppointArbiter>(
                                  {.account_id = arbiter.person.account_id, .chief = true});
                            }));
    dismiss_ = deeds.button("arbiters.dismiss", tr("End the appointment"),
                            arbiters_.with_selected([this](const api::Arbiter& arbiter) {
                              directed_.change<api::rpc::AppointArbiter>(
                                  {.account_id = arbiter.person.account_id, .dismiss = true});
                            }));
  }

  void update() override {
    arbiters_.set(directed_.championship().arbiters, [this](const api::Arbiter& arbiter) {
      return Row{{arbiter.person.name, arbiter.chief ? tr("Chief arbiter") : tr("Arbiter"),
                  is_among(directed_.championship().entries, arbiter.person.account_id)
                      ? tr("also plays")
                      : ""}};
    });
    update_buttons();
  }

 private:
  static bool is_among(const auto& people, AccountId account) {
    return std::ranges::any_of(
        people, [account](const auto& each) { return each.person.account_id == account; });
  }

  void update_buttons() const {
    const auto chosen = arbiters_.selected();
    for (const Button& button : {promote_, dismiss_}) button.enable(chosen && !chosen->chief);
  }

  void read_candidates() {
    directed_.tasks.run(
        [server = directed_.club.server()] {
          return server.read_all<api::rpc::ListAccounts>({}, &api::ListAccountsResponse::accounts);
        },
        [this](std::vector<api::Account> accounts) {
          std::erase_if(accounts, [this](const api::Account& account) {
            return account.role < api::Role::Arbiter || account.disabled ||
                   is_among(directed_.championship().arbiters, account.account_id);
          });
          appoint(accounts);
        },
        directed_.refusal.error_handler());
  }

  void appoint(const std::vector<api::Account>& candidates) {
    if (candidates.empty()) {
      return inform(tr("Appoint an arbiter"),
                    tr("The club has no other arbiter. An administrator can give a member that "
                       "role under Members."));
    }
    const std::vector<std::string> names = client::member_options(candidates);
    Dialog dialog(tr("Appoint an arbiter"));
    const Choice who = dialog.body().field(tr("Arbiter")).choice("appoint.who", names);
    const CheckBox chief =
        dialog.body().field("").check_box("appoint.chief", tr("As chief arbiter"));
    dialog.accept(tr("Appoint"), [&] {
      directed_.submit<api::rpc::AppointArbiter>(
          dialog, {.account_id = candidates.at(who.index()).account_id, .chief = chief.value()});
    });
    dialog.run();
  }

  OpenChampionship& directed_;
  KeyedTable<api::Arbiter> arbiters_;
  Button promote_;
  Button dismiss_;
};

}  // namespace

std::unique_ptr<DirectingTab> arbiters_tab(OpenChampionship& directed, Box box) {
  return std::make_unique<ArbitersTab>(directed, box);
}

}  // namespace sakkok::gui
