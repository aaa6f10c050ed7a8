#pragma once

#include <set>

#include "api/disputes.h"
#include "client/core/views/agenda.h"
#include "client/core/views/lobby_view.h"
#include "client/gui/club/feed.h"

namespace sakkok::gui {

// Looks after the member whatever screen he is on: opens his board when a round starts, and tells
// him of an invitation, his turn, a deadline, an announcement, a new case and a decision. It alerts
// an arbiter to a deserted table, and reminds an administrator to save a copy.
class MemberAlerts {
 public:
  explicit MemberAlerts(Club& club);
  ~MemberAlerts();
  MemberAlerts(const MemberAlerts&) = delete;
  MemberAlerts& operator=(const MemberAlerts&) = delete;

  const client::Agenda& agenda() const { return agenda_; }
  int invitations() const { return tables_.invitations(); }
  int cases_waiting() const { return static_cast<int>(cases_.size()); }

 private:
  void on_games(std::vector<api::ListedGame> games, const std::vector<GameId>& agreed);
  void on_tables(const std::vector<api::FriendlyTable>& tables);
  void on_queue(const std::vector<api::Dispute>& queue);
  void on_notice(const api::Notice& notice);
  void tell_verdict(const api::Dispute& dispute);
  void tell_deserted(const api::GameSummary& game);
  void remind_of_copy();

  // A dispute is news once when it is raised, and again when it is appealed.
  using Hearing = std::pair<DisputeId, bool>;

  Club& club_;
  client::Agenda agenda_;
  client::TableWatch tables_;
  std::set<GameId> deadlines_told_;
  std::set<Hearing> cases_;
  std::set<Hearing> verdicts_told_;
  Tasks tasks_;
  Feed games_;
  Feed queue_;
};

}  // namespace sakkok::gui
