#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/core/roster/roster.h"

namespace sakkok::cli {
namespace {

std::string entry_remark(const api::Entry& entry) {
  if (entry.withdrawn) return tr("withdrawn");
  return entry.checked_in ? tr("checked in") : "";
}

void print_entries(const Context& context, const api::Championship& championship) {
  if (context.show_json(championship)) return;
  TextTable table({"#", tr("Name"), tr("Club"), tr("Rating"), tr("Pair"), tr("Kept apart"),
                   tr("Requested byes"), tr("Note")});
  for (const api::Entry& entry : championship.entries) {
    table.add({id_text(entry.person.account_id), entry.person.name, entry.person.club,
               client::rating_text(entry.rating), entry.pair, entry.apart,
               joined(entry.requested_byes, [](int round) { return std::to_string(round); }),
               entry_remark(entry)});
  }
  table.print();
}

void list_entries(Context& context) {
  print_entries(context, context.call<rpc::GetChampionship>({context.championship()}));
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
  api::UpdateEntryRequest request;
  (context.has("--cancel") ? request.cancel_byes : request.request_byes) =
      context.list<int>("ROUNDS");
  change_entry(context, request);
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
      {"entry list", "List the players", {kChampionship}, list_entries},
      {"entry add",
       "Enter players, also late; with none, sign yourself up",
       {kChampionship, {"[PLAYER...]", kPlayer.help}},
       add_entries},
      {"entry check-in",
       "Confirm that a player is here",
       {kChampionship, kPlayerOrSelf, {"[--cancel]", "Take the check-in back"}},
       [](Context& context) { change_entry(context, {.checked_in = !context.has("--cancel")}); }},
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
        {"[--rating N]", "Orders the first Swiss round"}},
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
