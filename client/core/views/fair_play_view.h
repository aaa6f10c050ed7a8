#pragma once

#include <functional>

#include "api/fair_play.h"
#include "client/core/net/connection.h"

// What the window and sakkctl show of the evidence on fair play.
namespace sakkok::client {

// Of one game, or else of all finished games of the championship.
struct FairPlayScope {
  ChampionshipId championship{};
  GameId game{};
};

// `on_progress` is told before each game how many are done, and how many there are.
api::FairPlayFindings fetch_fair_play(Connection& connection, FairPlayScope scope,
                                      const CallOptions& options,
                                      const std::function<void(int, int)>& on_progress);

// That it is evidence and no verdict.
std::string fair_play_caution();
// Who is marked, or that nobody is.
std::string fair_play_summary(const api::FairPlayFindings& findings);

// One figure of a row, such as the attacks in a member's dealings.
template <typename Row>
struct FairPlayColumn {
  std::string title;
  std::string meaning;
  api::FairPlayFigure Row::*figure;
  bool shows_chances = false;

  // With the usual in brackets: "4 (9.5)", or "3/5 (1.2)".
  std::string cell(const Row& row) const;
};
std::vector<FairPlayColumn<api::Dealings>> dealings_columns();
std::vector<FairPlayColumn<api::Conduct>> conduct_columns();

}  // namespace sakkok::client
