#include <algorithm>

#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/input.h"
#include "client/cli/keywords.h"
#include "client/cli/similar_members.h"
#include "client/cli/slips.h"
#include "client/cli/sorted_list.h"
#include "client/core/session/paging.h"
#include "client/core/views/members.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kRole{"[--role ROLE]", "player, arbiter or administrator"};
constexpr Parameter kHomeClub{"[--club NAME]", "The member's own club"};

Parameters detail_parameters() {
  return {{"[--birth-year YEAR]", "Such as 1987; none takes it away"},
          {"[--sex SEX]", "female, male or none"},
          {"[--mail ADDRESS]", "The mail address, or none"},
          {"[--rating NUMBER]", "The chess rating, with which a new entry starts, or none"}};
}

// Those that were given.
api::UpdateMemberDetailsRequest given_details(const Context& context) {
  const auto number = [&]<typename Number>(std::string_view name, std::optional<Number>& field) {
    field = context.text(name) == "none" ? Number{} : context.find<Number>(name);
  };
  api::UpdateMemberDetailsRequest given;
  number("--birth-year", given.birth_year);
  number("--rating", given.chess_rating);
  context.update("--mail", given.mail);
  if (given.mail == "none") given.mail = "";
  if (context.has("--sex")) given.sex = read_sex("--sex", context.text("--sex"), "none");
  return given;
}

std::string account_remark(const api::Account& account) {
  if (account.kept_account_id != AccountId{})
    return tr("merged into number {}", raw(account.kept_account_id));
  if (account.anonymous) return tr("anonymous");
  if (account.disabled) return tr("disabled");
  return account.has_password ? "" : tr("no password yet");
}

ListColumns<api::Account> account_columns() {
  using One = const api::Account&;
  return {
      {"number", "#", [](One one) { return id_text(one.account_id); }},
      {"login", tr("Login"), &api::Account::login},
      {"name", tr("Name"), &api::Account::name},
      {"club", tr("Club"), &api::Account::club},
      {"birth-year", tr("Born"), [](One one) { return client::birth_year_caption(one.details); }},
      {"sex", tr("Sex"), [](One one) { return sex_caption(one.details.sex); }},
      {"rating", tr("Chess rating"),
       [](One one) { return client::chess_rating_caption(one.details); }},
      {"mail", tr("Mail address"), [](One one) { return one.details.mail; }},
      {"role", tr("Role"), [](One one) { return caption(one.role); }},
      {"note", tr("Note"), account_remark}};
}

void print_accounts(const std::vector<api::Account>& accounts) {
  print_list(account_columns(), accounts);
}

void print_account(const Context& context, const api::Account& account) {
  if (!context.show_json(account)) print_accounts({account});
}

void list_accounts(Context& context) {
  api::ListAccountsResponse list{
      client::read_all<rpc::ListAccounts>(context.connection(), {.search = context.text("SEARCH")},
                                          &api::ListAccountsResponse::accounts)};
  sort_list(context, account_columns(), list.accounts);
  if (!context.show_json(list)) print_accounts(list.accounts);
}

void show_account(Context& context) {
  print_account(context, context.call<rpc::GetAccount>({.account_id = context.player()}));
}

// The member whom the user takes the newcomer for, or nothing if an account is to be created.
std::optional<api::Account> same_member(Context& context, const api::CreateAccountRequest& wanted) {
  const IfSimilar choice = if_similar(context);
  const std::vector<api::SimilarAccount> similar =
      context.call<rpc::FindSimilarAccounts>({wanted.name, wanted.club, wanted.details}).similar;
  if (similar.empty()) return std::nullopt;

  std::vector<api::Account> members(similar.size());
  std::ranges::transform(similar, members.begin(), &api::SimilarAccount::account);
  remark(tr("{} may be a member already:", wanted.name));
  remark_members(members);
  if (choice == IfSimilar::Refuse) throw Error(Cause::Duplicate, tr("Nobody was created."));
  if (choice == IfSimilar::Create) {
    remark(tr("If it is the same person, run: sakkctl account merge KEEP OTHER"));
    return std::nullopt;
  }
  if (const api::Account* same = ask_which_member(members, tr("Nobody was created."))) return *same;
  if (wanted.login.empty() &&
      std::ranges::any_of(similar, &api::SimilarAccount::indistinguishable)) {
    throw Error(Cause::Duplicate, tr("A namesake needs something that tells the two apart, such as "
                                     "--club, --birth-year or --login."));
  }
  return std::nullopt;
}

void create_account(Context& context) {
  check_slips_file(context);
  const api::UpdateMemberDetailsRequest given = given_details(context);
  api::CreateAccountRequest request{.login = context.text("--login"),
                                    .name = context.text("NAME"),
                                    .club = context.text("--club"),
                                    .details = {.birth_year = given.birth_year.value_or(0),
                                                .sex = given.sex.value_or(api::Sex::Unspecified),
                                                .mail = given.mail.value_or(""),
                                                .chess_rating = given.chess_rating.value_or(0)}};
  context.update("--role", request.role);
  if (const std::optional<api::Account> same = same_member(context, request)) {
    const api::Account known =
        context.call<rpc::UpdateMemberDetails>(client::details_addition(*same, request.details));
    remark(tr("{} is a member already, so nobody was created.", known.name));
    if (!context.show_json(api::LoginSlip{.account = known})) print_accounts({known});
    return;
  }
  if (context.has("--with-password")) request.password = read_new_password();
  const api::LoginSlip slip = context.call<rpc::CreateAccount>(request);
  if (!context.show_json(slip) && slip.code.empty()) print_accounts({slip.account});
  if (!slip.code.empty()) hand_out_slips(context, {slip});
}

void update_account(Context& context) {
  api::UpdateAccountRequest request{.account_id = context.player()};
  context.update("--name", request.name);
  context.update("--club", request.club);
  context.update("--role", request.role);
  api::UpdateMemberDetailsRequest details = given_details(context);
  const bool changes_details = details != api::UpdateMemberDetailsRequest{};
  details.account_id = request.account_id;
  api::Account account;
  // This one comes first, so that one who may not make it changes nothing.
  if (request.name || request.club || request.role || !changes_details)
    account = context.call<rpc::UpdateAccount>(request);
  if (changes_details) account = context.call<rpc::UpdateMemberDetails>(details);
  print_account(context, account);
}

void merge_accounts(Context& context) {
  const api::Account kept = context.find_account(context.text("KEEP"));
  const api::Account duplicate = context.find_account(context.text("OTHER"));
  const api::MergeAccountsResponse answer =
      context.call<rpc::MergeAccounts>({.kept_account_id = kept.account_id,
                                        .duplicate_account_id = duplicate.account_id,
                                        .preview = context.has("--preview")});
  if (context.show_json(answer)) return;
  for (const std::string& sentence : client::merge_effects(duplicate, answer)) print(sentence);
  print(context.has("--preview")
            ? tr("This was a preview, so nobody was merged.")
            : tr("The two are now one member: {}.", client::member_caption(answer.account)));
}

template <bool kDisabled>
void set_disabled(Context& context) {
  print_account(context, context.call<rpc::UpdateAccount>(
                             {.account_id = context.player(), .disabled = kDisabled}));
}

void reset_password(Context& context) {
  check_slips_file(context);
  const api::LoginSlip slip = context.call<rpc::ResetPassword>({.account_id = context.player()});
  context.show_json(slip);
  hand_out_slips(context, {slip});
}

void anonymise_account(Context& context) {
  const api::Account account = context.find_account(context.text("PLAYER"));
  if (!context.has("--yes")) {
    throw UsageError(
        tr("This removes the name of {} for good. Add --yes to go ahead.", account.name));
  }
  print_account(context, context.call<rpc::AnonymiseAccount>({.account_id = account.account_id}));
}

}  // namespace

Commands account_commands() {
  return {
      {"account", "The club's members"},
      {"account list",
       "List the members",
       {{"[SEARCH]", "A part of a name or a club"},
        {"[--sort COLUMN]",
         "number, login, name, club, birth-year, sex, rating, mail, role or note"},
        kReverse},
       list_accounts},
      {"account show", "Show a member", {kPlayerOrSelf}, show_account},
      {"account create", "Create an account, with a one-time code (arbiter)",
       Parameters{{"NAME", "The full name"},
                  {"[--login LOGIN]", "By default made from the name"},
                  kHomeClub,
                  kRole,
                  {"[--with-password]", "Read a password instead of giving a code"},
                  {"[--if-similar WHAT]",
                   "If the name nearly matches a member's: ask, create or refuse; by default a "
                   "terminal asks and a script creates"},
                  kSlipsFile,
                  kMailSlips} +
           detail_parameters(),
       create_account},
      {"account set",
       "Change name, club or role (administrator), or the details (arbiter, or the member)",
       Parameters{kPlayer, {"[--name NAME]", "The full name"}, kHomeClub, kRole} +
           detail_parameters(),
       update_account},
      {"account merge",
       "Join a duplicate into the member who is kept, for good (administrator, or an arbiter if "
       "the duplicate has no password)",
       {{"KEEP", "The member who stays: a login, an account's number or a full name"},
        {"OTHER", "The duplicate"},
        {"[--preview]", "Show the effect, and change nothing"}},
       merge_accounts},
      {"account disable", "Lock a member out (administrator)", {kPlayer}, set_disabled<true>},
      {"account enable", "Let a member in again (administrator)", {kPlayer}, set_disabled<false>},
      {"account reset",
       "End the password, and give a new one-time code",
       {kPlayer, kSlipsFile, kMailSlips},
       reset_password},
      {"account anonymise",
       "Remove name, club, login and details for good; the games stay (administrator)",
       {kPlayer, {"[--yes]", "Confirms it"}},
       anonymise_account},
  };
}

}  // namespace sakkok::cli
