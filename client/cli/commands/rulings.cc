#include <algorithm>

#include "api/disputes.h"
#include "client/cli/captions.h"
#include "client/cli/context.h"
#include "client/cli/deciding.h"
#include "client/cli/places.h"
#include "client/core/session/paging.h"
#include "documents/tables.h"
#include "engine/game/event_kinds.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kArmy{"ARMY", "The army that the player started with: red, white, green, dark"};
constexpr Parameter kDuration{"DURATION", "Such as 30s or 2m"};

Parameters ruling_parameters(const Parameters& own = {}) {
  return Parameters{kGame} + own +
         Parameters{kReasonUnlessPreview,
                    kPreview,
                    {"[--seen EVENT]", "Refuse it if play has moved on since this event"},
                    {"[--dispute DISPUTE]", "The ruling decides this dispute"}};
}

void decide_by_ruling(Context& context, const api::GameRuling& ruling) {
  const DisputeId id{context.get<std::int64_t>("--dispute")};
  if (context.call<rpc::GetDispute>({id}).dispute.game.game_id != context.game()) {
    throw Error(Cause::BadInput,
                tr("Dispute {0} is not about game {1}.", raw(id), raw(context.game())));
  }
  decide_dispute(context, id, {.ruling = ruling}, context.find<int>("--seen"));
}

void rule(Context& context, api::GameRuling ruling) {
  ruling.reason = reason_unless_preview(context);
  if (context.has("--dispute")) return decide_by_ruling(context, ruling);
  const auto preview = context.call<rpc::PreviewRuling>({context.game(), ruling});
  if (context.has("--preview")) return print_preview(context, preview);
  const api::RulingReceipt receipt = context.call<rpc::MakeRuling>(
      {.game_id = context.game(),
       .ruling = ruling,
       .seen_event = context.find<int>("--seen").value_or(preview.before.last_event)});
  if (context.show_json(receipt)) return;
  for (const std::string& effect : preview.effects) print(effect);
  if (receipt.replay_game_id != GameId{})
    print(tr("Game {} has started.", raw(receipt.replay_game_id)));
}

template <api::RulingKind kKind>
void rule_on_game(Context& context) {
  rule(context, {.kind = kKind});
}

template <api::RulingKind kKind>
void rule_on_player(Context& context) {
  rule(context, {.kind = kKind, .army = context.get<Army>("ARMY")});
}

template <int kSign>
void adjust_time(Context& context) {
  rule(context, {.kind = api::RulingKind::AdjustTime,
                 .army = context.get<Army>("ARMY"),
                 .amount_ms = kSign * context.get<Millis>("DURATION")});
}

void take_back(Context& context) {
  rule(context, {.kind = api::RulingKind::TakeBack, .moves_kept = context.get<int>("KEEP")});
}

void substitute(Context& context) {
  rule(context, {.kind = api::RulingKind::Substitute,
                 .army = context.get<Army>("ARMY"),
                 .substitute = context.occupant(context.text("PLAYER"))});
}

void set_result(Context& context) {
  const auto variant = [&] {
    return context.call<rpc::GetGame>({context.game()}).summary.settings.variant;
  };
  rule(context,
       {.kind = api::RulingKind::SetResult, .results = read_places(context, variant).seats});
}

void annul_game(Context& context) {
  rule(context, {.kind = api::RulingKind::Annul, .replay = context.has("--replay")});
}

template <api::RulingKind kKind>
void rule_on_round(Context& context) {
  const auto outcome = context.call<rpc::RuleOnRound>({.championship_id = context.championship(),
                                                       .round = context.round(),
                                                       .kind = kKind,
                                                       .reason = reason_unless_preview(context),
                                                       .preview = context.has("--preview")});
  if (context.show_json(outcome)) return;
  for (const std::string& effect : outcome.effects) print(effect);
  if (context.has("--preview")) print(tr("This is a preview: nothing was stored."));
}

void list_rulings(Context& context) {
  const api::ListRulingsResponse list{client::read_all<rpc::ListRulings>(
      context.connection(), {context.championship()}, &api::ListRulingsResponse::rulings)};
  if (context.show_json(list)) return;
  print_report_table(rulings_table(list.rulings, context.club().time_zone));
}

Commands commands_for(RulingKind kind) {
  using Api = api::RulingKind;
  switch (kind) {
    case RulingKind::Warn:
      return {
          {"rule warn", "Warn a player", ruling_parameters({kArmy}), rule_on_player<Api::Warn>}};
    case RulingKind::TakeBack:
      return {{"rule take-back", "Take moves back",
               ruling_parameters({{"KEEP", "How many moves stay, passes included"}}), take_back}};
    case RulingKind::AdjustTime:
      return {{"rule add-time", "Add time to a clock", ruling_parameters({kArmy, kDuration}),
               adjust_time<1>},
              {"rule take-time", "Take time away", ruling_parameters({kArmy, kDuration}),
               adjust_time<-1>}};
    case RulingKind::Pause:
      return {{"rule pause", "Stop the clocks", ruling_parameters(), rule_on_game<Api::Pause>}};
    case RulingKind::Resume:
      return {{"rule resume", "Let play go on", ruling_parameters(), rule_on_game<Api::Resume>}};
    case RulingKind::Adjourn:
      return {{"rule adjourn", "Put the game off to another day", ruling_parameters(),
               rule_on_game<Api::Adjourn>}};
    case RulingKind::Substitute:
      return {{"rule substitute", "Put someone else in a seat",
               ruling_parameters({kArmy, {"PLAYER", "A player, or computer:LEVEL"}}), substitute}};
    case RulingKind::Forfeit:
      return {{"rule forfeit", "Forfeit a player", ruling_parameters({kArmy}),
               rule_on_player<Api::Forfeit>}};
    case RulingKind::SetResult:
      return {{"rule result", "Set the result", ruling_parameters(place_parameters()), set_result}};
    case RulingKind::Annul: break;
  }
  return {{"rule annul", "Make the game count for nothing",
           ruling_parameters({{"[--replay]", "The same players start a new game"}}), annul_game}};
}

}  // namespace

Commands ruling_commands() {
  Commands commands{{"rule", "An arbiter's rulings on a game"}};
  for (const RulingKind kind : kRulingKinds)
    std::ranges::copy(commands_for(kind), std::back_inserter(commands));
  using Api = api::RulingKind;
  const Parameters of_round{kChampionship, kRound, kReasonUnlessPreview, kPreview};
  commands.insert(
      commands.end(),
      {{"rule log", "List a championship's rulings", {kChampionship}, list_rulings},
       {"round pause", "Stop the clocks at every table", of_round, rule_on_round<Api::Pause>},
       {"round adjourn", "Put every unfinished game off", of_round, rule_on_round<Api::Adjourn>},
       {"round resume", "Let play go on at every table", of_round, rule_on_round<Api::Resume>}});
  return commands;
}

}  // namespace sakkok::cli
