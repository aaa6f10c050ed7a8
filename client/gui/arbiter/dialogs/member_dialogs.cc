#include "client/gui/arbiter/dialogs/member_dialogs.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode/text.h"
#include "client/core/views/members.h"
#include "client/gui/arbiter/keyed_table.h"

namespace sakkok::gui {
namespace {

// False if the user goes back. `same` is then left alone, as it is for somebody new.
bool choose_among_similar(const std::string& name, const std::vector<api::SimilarAccount>& similar,
                          std::optional<api::Account>& same) {
  Dialog dialog(tr("Already a member?"), 640);
  const Box body = dialog.body();
  body.paragraph(tr("{} may be a member already. Is it the one selected here?", name));
  const Table table = body.table("similar", member_columns(), {.height = 150});
  std::vector<Row> rows;
  rows.reserve(similar.size());
  for (const api::SimilarAccount& each : similar) {
    rows.push_back(
        {member_cells(each.account), each.account.disabled ? Colour::Muted : Colour::Text});
  }
  table.set_rows(std::move(rows));
  table.select(0);

  const bool has_double = std::ranges::any_of(similar, &api::SimilarAccount::indistinguishable);
  if (has_double) {
    body.banner("similar.namesake")
        .set(tr("If it is a namesake, close this and add what tells the two apart: the club, the "
                "year of birth, or \"jr.\" in the name."));
  }
  const Action take_selected = [&] {
    const std::optional<std::size_t> row = table.selected();
    if (!row) return;
    same = similar[*row].account;
    dialog.close();
  };
  const Box answers = body.row();
  const Button yes =
      answers.primary_button("similar.same", tr("Yes, the same person"), take_selected);
  answers.button("similar.new", tr("No, somebody new"), [&] { dialog.close(); })
      .enable(!has_double);
  table.on_open([take_selected](std::size_t) { take_selected(); });
  table.on_select([&] { yes.enable(table.selected().has_value()); });
  table.focus();
  return dialog.run();
}

class MergeDialog {
 public:
  MergeDialog(Club& club, api::Account member)
      : club_(club), member_(std::move(member)), dialog_(tr("Merge a duplicate"), 680) {
    const Box body = dialog_.body();
    body.paragraph(tr("Which other member is the same person as {}? Similar names come first.",
                      client::member_caption(member_)));
    search_ = body.text_field("merge.search");
    search_.set_hint(tr("Search by name or club"));
    search_.on_change([this] { show_others(); });
    others_ = {body.table("merge.others", member_columns(), {.height = 190}),
               [](const api::Account& account) { return raw(account.account_id); }};
    others_->set_empty_text(tr("No member matches."));
    others_->on_select([this] { follow_selection(); });
    keep_ = body.field(tr("The one who stays")).choice("merge.keep", {});
    keep_.on_change([this] { preview(); });
    effect_ = body.banner("merge.effect");
    refusal_ = body.banner("merge.refusal");
    body.note(tr("A merge cannot be undone."));
    ok_ = dialog_.accept(tr("Merge"), [this] { merge(); });
    search_.focus();
    keep_.enable(false);
    ok_.enable(false);
    read_members();
  }

  std::optional<api::Account> run() { return dialog_.run() ? kept_ : std::nullopt; }

 private:
  void read_members() {
    dialog_.tasks().run(
        [server = club_.server(), member = member_] {
          return std::pair(
              server.read_all<api::rpc::ListAccounts>({}, &api::ListAccountsResponse::accounts),
              server.call<api::rpc::FindSimilarAccounts>(
                  {.name = member.name, .club = member.club}));
        },
        [this](std::pair<std::vector<api::Account>, api::FindSimilarAccountsResponse> read) {
          for (const api::SimilarAccount& each : read.second.similar)
            similar_.push_back(each.account.account_id);
          members_ = std::move(read.first);
          std::ranges::stable_sort(members_, {}, [this](const api::Account& account) {
            return std::ranges::find(similar_, account.account_id) - similar_.begin();
          });
          show_others();
        },
        dialog_.error().error_handler());
  }

  void show_others() {
    const std::string wanted = fold_accents(search_.value());
    std::vector<api::Account> shown;
    for (const api::Account& account : members_) {
      if (account.account_id != member_.account_id && !account.anonymous &&
          member_matches(account, wanted))
        shown.push_back(account);
    }
    others_.set(std::move(shown), [this](const api::Account& account) {
      return Row{.cells = member_cells(account),
                 .colour = account.disabled ? Colour::Muted : Colour::Text,
                 .highlighted = std::ranges::count(similar_, account.account_id) > 0};
    });
    follow_selection();
  }

  void follow_selection() {
    if (others_.selected() == other_) return;
    other_ = others_.selected();
    keep_.enable(other_.has_value());
    keep_.set_options(
        other_ ? std::vector{client::member_caption(*other_), client::member_caption(member_)}
               : std::vector<std::string>());
    // The account that is in use is the one to keep.
    const auto use = [this](const api::Account& account) {
      return std::tuple(account.account_id == club_.me().account_id, !account.disabled,
                        account.has_password);
    };
    if (other_) keep_.select(use(member_) > use(*other_) ? 1 : 0);
    preview();
  }

  const api::Account& staying() const { return keep_.index() == 1 ? member_ : other_.value(); }
  const api::Account& leaving() const { return keep_.index() == 1 ? other_.value() : member_; }

  api::MergeAccountsRequest request(bool is_preview) const {
    return {.kept_account_id = staying().account_id,
            .duplicate_account_id = leaving().account_id,
            .preview = is_preview};
  }

  // The main button is enabled only for the pair whose effect is on show.
  void preview() {
    previews_.forget();
    ok_.enable(false);
    effect_.clear();
    refusal_.clear();
    if (!other_) return;
    club_.call<api::rpc::MergeAccounts>(
        previews_, request(true),
        [this](const api::MergeAccountsResponse& answer) {
          effect_.set(fmt::to_string(fmt::join(client::merge_effects(leaving(), answer), "\n")),
                      answer.notes.empty() ? Tone::Info : Tone::Warning);
          ok_.enable();
        },
        refusal_.error_handler());
  }

  void merge() {
    club_.submit<api::rpc::MergeAccounts>(
        dialog_, request(false),
        [this](api::MergeAccountsResponse answer) { kept_ = std::move(answer.account); });
  }

  Club& club_;
  api::Account member_;
  std::vector<api::Account> members_;
  std::vector<AccountId> similar_;
  std::optional<api::Account> other_;
  std::optional<api::Account> kept_;
  Dialog dialog_;
  Tasks previews_;
  TextField search_;
  KeyedTable<api::Account> others_;
  Choice keep_;
  Banner effect_, refusal_;
  Button ok_;
};

}  // namespace

void ask_whether_member(Club& club, Dialog& form, Button ok,
                        const api::FindSimilarAccountsRequest& person,
                        std::function<void(std::optional<api::Account>)> go_on) {
  if (person.name.empty()) throw Error(Cause::BadInput, tr("The name is missing."));
  ok.enable(false);
  const ErrorHandler complain = form.error().error_handler();
  club.call<api::rpc::FindSimilarAccounts>(
      form.tasks(), person,
      [ok, complain, name = person.name,
       go_on = std::move(go_on)](const api::FindSimilarAccountsResponse& found) {
        std::optional<api::Account> same;
        const bool goes_on =
            found.similar.empty() || choose_among_similar(name, found.similar, same);
        ok.enable();
        if (goes_on) guarded([&] { go_on(same); }, complain);
      },
      [ok, complain](const Error& error) {
        ok.enable();
        complain(error);
      });
}

std::optional<api::Account> merge_member(Club& club, const api::Account& member) {
  return MergeDialog(club, member).run();
}

std::vector<Column> member_columns() {
  return {{tr("Name"), 150, false, true}, {tr("Club")}, {tr("Born"), 60, true}, {tr("Login")}};
}

std::vector<std::string> member_cells(const api::Account& member) {
  return {member.name, member.club, client::birth_year_caption(member.details), member.login};
}

bool member_matches(const api::Account& member, const std::string& wanted) {
  return wanted.empty() ||
         fold_accents(fmt::format("{} {} {}", member.name, member.club, member.login))
                 .find(wanted) != std::string::npos;
}

}  // namespace sakkok::gui
