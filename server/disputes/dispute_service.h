#pragma once

#include "server/championships/services.h"
#include "server/disputes/case_file.h"
#include "server/games/live_games.h"

namespace sakkok::server {

// The calls of disputes.proto. All its state is in the database, but for the timers of calls.
class DisputeService {
 public:
  explicit DisputeService(Championships& championships);

  // Puts a call into the queue that stops no clock. The caller has checked that the player may.
  DisputeId call_to_wooden_table(Transaction& tx, GameId game, AccountId player,
                                 const std::string& reason);

 private:
  api::Dispute open(const Caller& caller, Transaction& tx, const api::OpenDisputeRequest& request);
  api::Dispute state(const Caller& caller, Transaction& tx,
                     const api::MakeStatementRequest& request);
  api::Dispute withdraw(const Caller& caller, Transaction& tx,
                        const api::WithdrawDisputeRequest& request);
  api::Dispute appeal(const Caller& caller, Transaction& tx,
                      const api::AppealDisputeRequest& request);
  api::Dispute take(const Caller& caller, Transaction& tx, const api::TakeDisputeRequest& request);
  api::RulingPreview preview(const Caller& caller, Transaction& tx,
                             const api::PreviewDecisionRequest& request);
  api::Dispute decide(const Caller& caller, Transaction& tx,
                      const api::DecideDisputeRequest& request);

  bool decide_contest(const Caller& caller, Transaction& tx, GameId game, api::GameRuling result);

  // Stores the step, lets play go on if nothing holds it any more, and tells everyone.
  void advance(Transaction& tx, CaseFile& file, const db::DisputeStep& step);
  api::Dispute answer(Transaction& tx, CaseFile& file, const db::DisputeStep& step);
  void time_call(Transaction& tx, const CaseFile& file);
  void deduct(const Caller& caller, Transaction& tx, const CaseFile& file,
              const api::PointsPenalty& penalty, const std::string& reason);

  Championships& championships_;
  LiveGames& games_;
};

}  // namespace sakkok::server
