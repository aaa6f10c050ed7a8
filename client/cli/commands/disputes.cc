#include "client/cli/captions.h"
#include "client/cli/deciding.h"
#include "client/cli/game_text.h"
#include "client/core/exports/fetch.h"
#include "client/core/session/paging.h"
#include "documents/captions.h"
#include "engine/rules/names.h"

namespace sakkok::cli {
namespace {

constexpr Parameter kDispute{"DISPUTE", "The dispute's number"};
constexpr Parameter kGrounds{"--reason TEXT", "What is wrong"};

DisputeId dispute_id(const Context& context) {
  return DisputeId{context.get<std::int64_t>("DISPUTE")};
}

std::string seconds_text(Millis time) {
  return number_caption(std::chrono::duration<double>(time).count(), 2);
}

void print_evidence(Context& context, const api::Evidence& evidence) {
  TextTable moves({"#", tr("Army"), tr("Move"), tr("Used (s)"), tr("Lag (s)"), tr("Refunded (s)"),
                   tr("Left (s)")});
  for (const api::MoveTiming& move : evidence.moves) {
    moves.add({std::to_string(move.number), army_name(move.army), move.move,
               seconds_text(move.used_ms), seconds_text(move.lag_claimed_ms),
               seconds_text(move.lag_refunded_ms), seconds_text(move.left_ms)});
  }
  if (!evidence.moves.empty()) print("\n" + moves.text());
  TextTable presence({tr("When"), tr("Name"), "", tr("Moves played")});
  for (const api::PresenceChange& change : evidence.presence) {
    presence.add({format_iso_time(change.changed_time, context.club().time_zone),
                  change.person.name, presence_caption(change), std::to_string(change.move_count)});
  }
  if (!evidence.presence.empty()) print(presence.text());
  for (const api::ChatLine& line : evidence.game.chat) print(chat_text(line));
}

void show_evidence(Context& context) {
  api::Evidence evidence = context.call<rpc::GetEvidence>({context.game()});
  client::complete_chat(context.connection(), evidence);
  if (context.show_json(evidence)) return;
  print(game_title(evidence.game.summary));
  print_evidence(context, evidence);
}

void list_disputes(Context& context) {
  api::ListDisputesRequest request{.undecided = !context.has("--all")};
  if (context.has("CHAMPIONSHIP")) request.championship_id = context.championship();
  request.game_id = GameId{context.find<std::int64_t>("--game").value_or(0)};
  const api::ListDisputesResponse list{client::read_all<rpc::ListDisputes>(
      context.connection(), request, &api::ListDisputesResponse::disputes)};
  if (context.show_json(list)) return;
  TextTable table({"#", tr("When"), tr("Game number"), tr("Name"), tr("State"), tr("Reason")});
  for (const api::Dispute& dispute : list.disputes) {
    table.add({id_text(dispute.dispute_id), context.time_text(dispute.claim.made_time),
               id_text(dispute.game.game_id), dispute.claim.author.name,
               dispute_state_text(dispute), dispute.claim.text});
  }
  table.print();
}

void show_dispute(Context& context) {
  api::DisputeCase file = context.call<rpc::GetDispute>({dispute_id(context)});
  if (file.evidence) client::complete_chat(context.connection(), *file.evidence);
  if (context.show_json(file)) return;
  print_dispute(context, file.dispute);
  if (file.evidence) print_evidence(context, *file.evidence);
}

void open_dispute(Context& context) {
  print_dispute(context, context.call<rpc::OpenDispute>(
                             {.game_id = context.game(),
                              .reason = context.reason(),
                              .move_number = context.find<int>("--move").value_or(0)}));
}

void make_statement(Context& context) {
  print_dispute(context, context.call<rpc::MakeStatement>(
                             {.dispute_id = dispute_id(context), .text = context.text("TEXT")}));
}

void withdraw_dispute(Context& context) {
  print_dispute(context, context.call<rpc::WithdrawDispute>({.dispute_id = dispute_id(context)}));
}

void appeal_dispute(Context& context) {
  print_dispute(context, context.call<rpc::AppealDispute>(
                             {.dispute_id = dispute_id(context), .reason = context.reason()}));
}

void take_dispute(Context& context) {
  print_dispute(context, context.call<rpc::TakeDispute>({.dispute_id = dispute_id(context),
                                                         .give_back = context.has("--give-back")}));
}

void penalise(Context& context) {
  const auto points = context.get<double>("POINTS");
  decide_dispute(context, dispute_id(context),
                 {.penalty = api::PointsPenalty{context.player(),
                                                context.has("--give-back") ? -points : points}});
}

}  // namespace

Commands dispute_commands() {
  return {
      {"game evidence",
       "Show each move's time and lag, who left when, and all chat (arbiter)",
       {kGame},
       show_evidence},
      {"dispute", "Calls for the arbiter, and protests; `rule ... --dispute` also decides one"},
      {"dispute open",
       "Call the arbiter, or protest a finished game",
       {kGame, kGrounds, {"[--move N]", "The move in question"}},
       open_dispute},
      {"dispute state",
       "Give your account of it",
       {kDispute, {"TEXT...", "The statement"}},
       make_statement},
      {"dispute withdraw", "Take your claim back", {kDispute}, withdraw_dispute},
      {"dispute appeal", "Appeal to the chief arbiter", {kDispute, kGrounds}, appeal_dispute},
      {"dispute list",
       "Show the queue",
       {{"[CHAMPIONSHIP]", "Only its disputes"},
        {"[--game GAME]", "Only this game's"},
        {"[--all]", "The decided ones too"}},
       list_disputes},
      {"dispute show",
       "Show a dispute, and to its arbiters the evidence",
       {kDispute},
       show_dispute},
      {"dispute take",
       "Take the case (arbiter)",
       {kDispute, {"[--give-back]", "Put it back in the queue"}},
       take_dispute},
      {"dispute dismiss",
       "Dismiss the claim or the appeal (arbiter)",
       {kDispute, kReasonUnlessPreview, kPreview},
       [](Context& context) { decide_dispute(context, dispute_id(context), {}); }},
      {"dispute deduct",
       "Decide it by taking championship points away (arbiter)",
       {kDispute,
        kPlayer,
        {"POINTS", "How many"},
        kReasonUnlessPreview,
        kPreview,
        {"[--give-back]", "Return points that were taken"}},
       penalise},
  };
}

}  // namespace sakkok::cli
