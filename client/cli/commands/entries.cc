#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/sorted_list.h"
#include "client/core/directing/byes.h"
#include "client/core/roster/roster.h"

namespace sakkok::cli {
namespace {

std::string entry_remark(const api::Entry& entry) {
  if (entry.withdrawn) return tr("withdrawn");
  return entry.checked_in ? tr("checked in") : "";
}

ListColumns<api::Entry> entry_columns(const api::Championship& championship) {
  using One = const api::Entry&;
  return {{"number", "#", [](One one) { return id_text(one.person.account_id); }},
          {"name", tr("Name"), [](One one) { return one.person.name; }},
          {"club", tr("Club"), [](One one) { return one.person.club; }},
          {"rating", tr("Rating"), [](One one) { return client::rating_text(one.rating); }},
          {"pair", tr("Pair"), &api::Entry::pair},
          {"apart", tr("Kept apart"), &api::Entry::apart},
          {"byes", tr("Requested byes"),
           [shown = championship.shown_numbers](One one) {
             return client::byes_text(shown, one.requested_byes);
           }},
          {"note", tr("Note"), entry_remark}};
}

void print_entries(const Context& context, const api::Championship& championship) {
  if (!context.show_json(championship))
    print_list(entry_columns(championship), championship.entries);
}

void list_entries(Context& context) {
  api::Championship championship = context.call<rpc::GetChampionship>({context.championship()});
  sort_list(context, entry_columns(championship), championship.entries);
  print_entries(context, championship);
}

void add_entries(Context& context) {
  api::AddPlayersRequest request{.championship_id = context.championship()};
  for (const std::string& word : context.words("PLAYER")) {
    request.account_ids.push_back(context.find_account(word).account_id);
  }
  if (request.account_ids.empty())
    request.account_ids = {context.call<rpc::GetAccount>().account_id};
  print_entries(context, context.call<rpc::AddPlayers>(request));
}

void remove_entries(Context& context) {
  api::RemovePlayersRequest request{.championship_id = context.championship(),
                                    .with_new_members = context.has("--with-new-members")};
  for (const std::string& word : context.words("PLAYER"))
    request.account_ids.push_back(context.find_account(word).account_id);
  const api::RemovePlayersResponse answer = context.call<rpc::RemovePlayers>(request);
  context.report(
      answer, tr("Taken off the list: {0}. Members removed: {1}.", answer.players, answer.members));
}

void change_entry(Context& context, api::UpdateEntryRequest request) {
  request.championship_id = context.championship();
  request.account_id = context.player();
  request.brief = !context.wants_json();
  const api::Championship answer = context.call<rpc::UpdateEntry>(request);
  if (request.brief && answer.entries.empty())
    return print(tr("The player is taken off the list."));
  print_entries(context, answer);
}

void set_entry(Context& context) {
  change_entry(context, {.pair = context.find<std::string>("--pair"),
                         .apart = context.find<std::string>("--apart"),
                         .rating = context.find<double>("--rating")});
}

void ask_for_byes(Context& context) {
  const std::vector<int> shown = context.list<int>("ROUNDS");
  const api::Championship championship =
      context.call<rpc::GetChampionship>({context.championship()});
  api::UpdateEntryRequest request;
  (context.has("--cancel") ? request.cancel_byes : request.request_byes) =
      client::bye_rounds(championship.shown_numbers, shown);
  change_entry(context, request);
}

void reopen_check_in(Context& context) {
  context.report(context.call<rpc::ReopenCheckIn>({.championship_id = context.championship()}),
                 tr("Everybody is checked out. Only those who check in again are drawn."));
}

void deduct_points(Context& context) {
  const auto points = context.get<double>("POINTS");
  context.report(
      context.call<rpc::DeductPoints>({.championship_id = context.championship(),
                                       .account_id = context.player(),
                                       .points = context.has("--give-back") ? -points : points,
                                       .reason = context.reason()}),
      tr("The standings are changed."));
}

}  // namespace

Commands entry_commands() {
  return {
      {"entry", "The players of a championship"},
      {"entry list",
       "List the players",
       {kChampionship,
        {"[--sort COLUMN]", "number, name, club, rating, pair, apart, byes or note"},
        kReverse},
       list_entries},
      {"entry add",
       "Enter players, also late; with none, sign yourself up",
       {kChampionship, {"[PLAYER...]", kPlayer.help}},
       add_entries},
      {"entry remove",
       "Take players who were never drawn off the list (arbiter)",
       {kChampionship,
        {"PLAYER...", kPlayer.help},
        {"[--with-new-members]", "Also remove the members who were created for this championship"}},
       remove_entries},
      {"entry check-in",
       "Confirm that a player is here",
       {kChampionship, kPlayerOrSelf, {"[--cancel]", "Take the check-in back"}},
       [](Context& context) { change_entry(context, {.checked_in = !context.has("--cancel")}); }},
      {"entry reopen-check-in",
       "Check everybody out, for a new evening (arbiter)",
       {kChampionship},
       reopen_check_in},
      {"entry withdraw",
       "Leave the championship",
       {kChampionship, kPlayerOrSelf},
       [](Context& context) { change_entry(context, {.withdrawn = true}); }},
      {"entry return",
       "Come back after a withdrawal",
       {kChampionship, kPlayerOrSelf},
       [](Context& context) { change_entry(context, {.withdrawn = false}); }},
      {"entry bye",
       "Ask to sit rounds out",
       {kChampionship,
        {"ROUNDS", "Such as 2 or 2,5"},
        kPlayerOrSelf,
        {"[--cancel]", "Play them after all"}},
       ask_for_byes},
      {"entry set",
       "Change a player's pair, rating or group (arbiter)",
       {kChampionship,
        kPlayer,
        {"[--pair LABEL]", "Two with one label are a pair"},
        {"[--apart LABEL]", "Those with one label are kept at different tables"},
        {"[--rating N]",
         "Orders the first Swiss round, and carries over to the next championship"}},
       set_entry},
      {"entry deduct",
       "Take championship points away (arbiter)",
       {kChampionship,
        kPlayer,
        {"POINTS", "How many"},
        kReason,
        {"[--give-back]", "Return points that were taken"}},
       deduct_points},
  };
}

}  // namespace sakkok::cli
