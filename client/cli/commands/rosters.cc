#include <algorithm>

#include "base/unicode/text.h"
#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/roster_file.h"
#include "client/cli/similar_members.h"
#include "client/cli/slips.h"
#include "client/core/directing/roster_rows.h"
#include "client/core/views/members.h"

namespace sakkok::cli {
namespace {

void check_roster(Context& context) {
  const client::Roster roster = roster_in_file(context);
  for (const std::string& warning : client::lone_pair_warnings(roster)) remark(warning);
  for (const client::RosterEntry& entry : roster.entries) {
    context.report(client::roster_row(entry), client::roster_line(entry));
  }
}

// "5=szucs.eva" or "7=new". The second player of a row goes by his name.
void take_answer(Context& context, const std::string& item, std::vector<api::RosterRow>& rows) {
  const std::size_t sign = item.rfind('=');
  if (sign == std::string::npos || sign + 1 == item.size())
    refuse_value("--same", item, "ROW=PLAYER, ROW=new");
  const std::string who = fold_case(item.substr(0, sign));
  const auto row = std::ranges::find_if(rows, [&](const api::RosterRow& each) {
    return std::to_string(each.row) == who || fold_case(each.name) == who;
  });
  if (row == rows.end())
    throw Error(Cause::BadInput, tr("The roster has no player in row {}.", item.substr(0, sign)));
  const std::string member = item.substr(sign + 1);
  client::answer_row(*row, member == "new" ? AccountId{} : context.find_account(member).account_id);
}

AccountId ask_about_row(const api::ImportedRow& imported) {
  remark(
      tr("Row {0}: {1}", imported.row.row, tr("{} may be a member already:", imported.row.name)));
  remark_members(imported.similar);
  const api::Account* same = ask_which_member(imported.similar, tr("Nothing is imported."));
  return same != nullptr ? same->account_id : AccountId{};
}

// One answer may settle another row's question, so the server is asked again after each.
void ask_about_rows(Context& context, api::ImportRosterRequest& request) {
  while (true) {
    api::ImportRosterRequest trial = request;
    trial.preview = true;
    const std::vector<api::ImportedRow> rows = context.call<rpc::ImportRoster>(trial).rows;
    const auto open = std::ranges::find_if(rows, client::awaits_answer);
    if (open == rows.end()) return;
    client::answer_row(request.rows.at(open - rows.begin()), ask_about_row(*open));
  }
}

void print_imported_rows(const std::vector<api::ImportedRow>& rows) {
  TextTable table({tr("Row"), tr("Name"), tr("Club"), tr("Rating"), tr("Pair"), tr("Year of birth"),
                   tr("Sex"), tr("Mail address"), tr("Login"), "", tr("May be")});
  for (const api::ImportedRow& imported : rows) {
    const api::RosterRow& row = imported.row;
    table.add(
        {std::to_string(row.row), row.name, row.club, client::rating_text(row.rating), row.pair,
         client::birth_year_caption(row.details), sex_caption(row.details.sex), row.details.mail,
         row.login, caption(imported.outcome),
         client::awaits_answer(imported) ? joined(imported.similar, client::member_caption) : ""});
  }
  table.print();
}

void import_roster(Context& context) {
  check_slips_file(context);
  const IfSimilar policy = if_similar(context, context.text("FILE") == "-");
  api::ImportRosterRequest request{.preview = context.has("--preview"),
                                   .ask_about_similar = policy != IfSimilar::Create};
  for (const client::RosterEntry& entry : roster_in_file(context).entries) {
    request.rows.push_back(client::roster_row(entry));
  }
  request.championship_id = context.championship();
  for (const std::string& item : context.list<std::string>("--same"))
    take_answer(context, item, request.rows);
  if (policy == IfSimilar::Ask && !request.preview) ask_about_rows(context, request);
  const api::ImportRosterResponse imported = context.call<rpc::ImportRoster>(request);
  if (!context.show_json(imported)) {
    print_imported_rows(imported.rows);
    print(request.preview ? tr("This is a preview: nothing was stored.") : "");
  }
  for (const std::string& warning : imported.warnings) remark(warning);
  if (!imported.slips.empty()) hand_out_slips(context, imported.slips);
}

// A code is shown only once, so slips that were lost are replaced, not printed again.
void renew_slips(Context& context) {
  check_slips_file(context);
  api::ImportRosterResponse renewed;
  for (const api::Entry& entry :
       context.call<rpc::GetChampionship>({context.championship()}).entries) {
    const api::Account account = context.call<rpc::GetAccount>({entry.person.account_id});
    if (account.has_password || account.disabled || account.anonymous) continue;
    renewed.slips.push_back(context.call<rpc::ResetPassword>({.account_id = account.account_id}));
  }
  if (renewed.slips.empty()) return context.report(renewed, tr("Every player has a password."));
  context.show_json(renewed);
  hand_out_slips(context, renewed.slips);
}

}  // namespace

Commands roster_commands() {
  return {
      {"roster", "Lists of players from a spreadsheet"},
      {"roster check",
       "Offline: print name, club, rating and pair as understood, separated by tabs",
       roster_file_parameters(), check_roster},
      {"roster show",
       "Offline: print the sheet, what each column holds, and which rows are left out",
       roster_file_parameters(), show_roster_sheet},
      {"roster import", "Enter all its players or none, and create the missing accounts (arbiter)",
       Parameters{kChampionship} + roster_file_parameters() +
           Parameters{{"[--preview]", "Show what would happen, and store nothing"},
                      {"[--if-similar WHAT]",
                       "If a row nearly matches a member: ask, create or refuse; by default a "
                       "terminal asks and a script creates"},
                      {"[--same LIST]", "Who such rows are, such as 5=szucs.eva,7=new"},
                      kSlipsFile,
                      kMailSlips},
       import_roster},
      {"roster slips",
       "Give new one-time codes to the players who have no password yet (arbiter)",
       {kChampionship, kSlipsFile, kMailSlips},
       renew_slips},
  };
}

}  // namespace sakkok::cli
