#include "base/unicode/time_zone.h"
#include "client/core/views/members.h"
#include "client/gui/arbiter/club/member_form.h"
#include "client/gui/arbiter/club/screens.h"
#include "client/gui/arbiter/dialogs/member_dialogs.h"
#include "client/gui/arbiter/keyed_table.h"
#include "client/gui/arbiter/papers/papers.h"
#include "client/gui/club/connect/mail_choices.h"
#include "client/gui/club/feed.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {
namespace {

std::string account_status(const api::Account& account) {
  if (account.anonymous) return tr("anonymous");
  if (account.disabled) return tr("disabled");
  return account.has_password ? tr("active") : tr("no password yet");
}

class MembersScreen final : public Screen {
 public:
  MembersScreen(Club& club, Box box)
      : club_(club),
        page_(box.page()),
        errors_(page_.banner("members.error")),
        done_(page_.banner("members.done")),
        feed_(club, errors_, {{api::NoticeKind::AccountsChanged}}) {
    const Box top = page_.row();
    top.title(title());
    search_ = top.text_field("members.search", TextKind::Line, {.width = 280});
    search_.set_hint(tr("Search by name or club"));
    search_.on_change([this] { follow_search(); });
    top.button("members.export", tr("Print or export…"), [this] {
      export_one_report(club_, members_report(accounts_.items(), club_.info().name,
                                              format_date(club_.now(), club_.info().time_zone)));
    });
    top.primary_button("members.new", tr("New member…"), [this] { create(); });

    accounts_ = {page_.table("members", {{tr("Name"), 140, false, true},
                                         {tr("Login")},
                                         {tr("Club")},
                                         {tr("Born"), 60, true},
                                         {tr("Sex"), 65},
                                         {tr("Chess rating"), 60, true},
                                         {tr("Mail address")},
                                         {tr("Role"), 125},
                                         {tr("Status"), 140}}),
                 [](const api::Account& account) { return raw(account.account_id); }};
    accounts_->set_empty_text(tr("No member matches."));
    accounts_->on_select([this] { update_buttons(); });
    const auto deed = [this](void (MembersScreen::*act)(const api::Account&)) {
      return accounts_.with_selected([this, act](const api::Account& each) {
        done_.clear();
        (this->*act)(each);
      });
    };
    const Action look = accounts_.with_selected(
        [this](const api::Account& account) { open_profile(club_, account.account_id); });
    accounts_->on_open([look](std::size_t) { look(); });
    const Box row = page_.row();
    profile_ = row.button("members.profile", tr("Profile"), look);
    edit_ = row.button("members.edit", tr("Edit…"), deed(&MembersScreen::edit));
    reset_ =
        row.button("members.reset", tr("New login slip…"), deed(&MembersScreen::reset_password));
    row.stretch();
    merge_ = row.button("members.merge", tr("Merge…"), deed(&MembersScreen::merge));
    disable_ = row.button("members.disable", tr("Disable…"), deed(&MembersScreen::toggle_disabled));
    anonymise_ =
        row.button("members.anonymise", tr("Make anonymous…"), deed(&MembersScreen::anonymise));
    update_buttons();
    follow_search();
  }

  std::string title() const override { return tr("Members"); }
  std::string help_topic() const override { return "members"; }

 private:
  void follow_search() {
    feed_.follow(
        [search = search_.trimmed()](const Server& server) {
          return server.read_all<api::rpc::ListAccounts>({.search = search},
                                                         &api::ListAccountsResponse::accounts);
        },
        [this](std::vector<api::Account> accounts) {
          accounts_.set(std::move(accounts), [](const api::Account& account) {
            return Row{
                {account.name, account.login, account.club,
                 client::birth_year_caption(account.details), sex_caption(account.details.sex),
                 client::chess_rating_caption(account.details), account.details.mail,
                 role_names().at(raw(account.role) - 1), account_status(account)},
                account.disabled || account.anonymous ? Colour::Muted : Colour::Text};
          });
          if (const auto wanted = std::exchange(to_select_, std::nullopt))
            accounts_.select(raw(*wanted));
          update_buttons();
        });
  }

  // Whatever was searched for.
  void point_at(const api::Account& account, const std::string& news) {
    done_.set(news, Tone::Good);
    to_select_ = account.account_id;
    search_.set("");
    follow_search();
  }

  void update_buttons() const {
    const std::optional<api::Account> account = accounts_.selected();
    const bool is_named = account && !account->anonymous;
    const bool is_other = is_named && account->account_id != club_.me().account_id;
    profile_.enable(account.has_value());
    edit_.enable(is_named);
    merge_.enable(is_named);
    reset_.enable(is_other && (club_.is_administrator() || !account->has_password));
    disable_.enable(is_other);
    disable_.set_text(is_named && account->disabled ? tr("Enable") : tr("Disable…"));
    anonymise_.enable(is_other);
    for (const Button& button : {disable_, anonymise_}) button.show(club_.is_administrator());
  }

  template <typename Rpc>
  void change(typename Rpc::Request request) {
    errors_.clear();
    club_.call<Rpc>(
        tasks_, request, [this](const auto&) { feed_.refresh(); }, errors_.error_handler());
  }

  void create() {
    done_.clear();
    Dialog dialog(tr("New member"), 560);
    const MemberForm form(dialog.body(), {}, club_.is_administrator());
    std::vector<api::LoginSlip> slips;
    const auto go_on = [&](const std::optional<api::Account>& same) {
      if (same) {
        return club_.submit<api::rpc::UpdateMemberDetails>(
            dialog, client::details_addition(*same, form.details()),
            [this](const api::Account& known) {
              point_at(known, tr("{} is a member already, so nobody was created.", known.name));
            });
      }
      club_.submit<api::rpc::CreateAccount>(
          dialog,
          {.login = form.login.trimmed(),
           .name = form.name.trimmed(),
           .club = form.club.trimmed(),
           .role = form.role(),
           .details = form.details()},
          [&](api::LoginSlip slip) { slips.push_back(std::move(slip)); });
    };
    Button ok;
    ok = dialog.accept(tr("Create"), [&] {
      ask_whether_member(club_, dialog, ok,
                         {form.name.trimmed(), form.club.trimmed(), form.details()}, go_on);
    });
    if (dialog.run() && !slips.empty()) show_slips(club_, slips);
  }

  void edit(const api::Account& account) {
    Dialog dialog(account.name, 560);
    const MemberForm form(dialog.body(), account, club_.is_administrator());
    if (!account.details.mail.empty()) {
      dialog.body().link("member.mails", tr("Which mails he gets…"), [&] {
        api::Account typed = account;
        typed.details.mail = form.personal.value().mail;
        choose_mails(club_, typed);
      });
    }
    dialog.accept(tr("Save"), [&] {
      api::UpdateAccountRequest change{.account_id = account.account_id};
      if (form.name.trimmed() != account.name) change.name = form.name.trimmed();
      if (form.club.trimmed() != account.club) change.club = form.club.trimmed();
      if (form.role() != account.role) change.role = form.role();
      // The details come first, because an administrator may be giving up his own role.
      dialog.submit([server = club_.server(), change,
                     details = client::details_change(account, form.details())] {
        server.call<api::rpc::UpdateMemberDetails>(details);
        if (change.name || change.club || change.role) server.call<api::rpc::UpdateAccount>(change);
      });
    });
    dialog.run();
  }

  void merge(const api::Account& account) {
    if (const std::optional<api::Account> kept = merge_member(club_, account))
      point_at(*kept, tr("The two are now one member: {}.", client::member_caption(*kept)));
  }

  void reset_password(const api::Account& account) {
    if (!confirm(tr("New login slip"),
                 tr("{} is logged out everywhere, and the old password or slip stops working. "
                    "With the new slip the member chooses a new password.",
                    account.name),
                 tr("Make a new slip"))) {
      return;
    }
    club_.call<api::rpc::ResetPassword>(
        tasks_, {.account_id = account.account_id},
        [this](const api::LoginSlip& slip) {
          show_slips(club_, {&slip, 1});
        },
        errors_.error_handler());
  }

  void toggle_disabled(const api::Account& account) {
    if (account.disabled ||
        confirm(tr("Disable a member"),
                tr("{} is logged out at once, also from a game, and cannot log in until you enable "
                   "the account again.",
                   account.name),
                tr("Disable"))) {
      change<api::rpc::UpdateAccount>(
          {.account_id = account.account_id, .disabled = !account.disabled});
    }
  }

  void anonymise(const api::Account& account) {
    if (confirm(tr("Make a member anonymous"),
                tr("The name, club, login and details of {} are erased for good. The games and "
                   "results stay, "
                   "without the name. This cannot be undone.",
                   account.name),
                tr("Erase the name"))) {
      change<api::rpc::AnonymiseAccount>({.account_id = account.account_id});
    }
  }

  Club& club_;
  Box page_;
  Banner errors_, done_;
  Feed feed_;
  Tasks tasks_;
  TextField search_;
  KeyedTable<api::Account> accounts_;
  std::optional<AccountId> to_select_;
  Button profile_, edit_, reset_, merge_, disable_, anonymise_;
};

}  // namespace

ScreenFactory members_screen(Club& club) { return club.factory<MembersScreen>(); }

}  // namespace sakkok::gui
