#include "proto/fair_play/findings.h"

#include <algorithm>
#include <map>

#include "engine/fair_play/teaming.h"

namespace sakkok {
namespace {

// What a seat's earlier player did is not its substitute's doing.
PerArmy<int> first_moves_of_occupants(const Game& game) {
  PerArmy<int> first;
  for (const Event& event : game.events()) {
    if (!event.ruling || event.ruling->kind != RulingKind::Substitute) continue;
    first[event.ruling->player] = std::ranges::count_if(
        game.moves(), [&](const PlayedMove& played) { return played.event < event.number; });
  }
  return first;
}

api::FairPlayFigure figure_of(GameId game, const fair_play::Moves& moves, int chances,
                              double usual_rate = 0) {
  api::FairPlayFigure figure{.chances = chances, .usual = usual_rate * chances};
  for (const int index : moves) figure.moves.push_back({game, index + 1});
  return figure;
}

api::Dealings dealings_of(const api::GameSummary& game, const fair_play::Evidence& evidence,
                          const api::Seat& player, const api::Seat& rival) {
  const Variant variant = game.settings.variant;
  const fair_play::Dealings& done = evidence.dealings[player.army][rival.army];
  const fair_play::UsualRates usual = fair_play::usual_rates(variant);
  const auto captures = static_cast<int>(done.captures_taken.size() + done.captures_spared.size());
  const GameId id = game.game_id;
  return {.player = player.person,
          .rival = rival.person,
          .attacks = figure_of(id, done.attacks, done.moves, usual.attacks),
          .captures_spared = figure_of(id, done.captures_spared, captures, usual.captures_spared),
          .pieces_given = figure_of(id, done.pieces_given, done.moves, usual.pieces_given),
          .kings_given = figure_of(id, done.kings_given, done.moves, usual.kings_given),
          .weight = has_partners(variant) ? 0.0
                                          : fair_play::teaming_weight(
                                                done, evidence.dealings[rival.army][player.army])};
}

void add(api::FairPlayFigure& sum, const api::FairPlayFigure& part) {
  sum.moves.insert(sum.moves.end(), part.moves.begin(), part.moves.end());
  sum.chances += part.chances;
  sum.usual = sum.usual.value_or(0) + part.usual.value_or(0);
}

std::vector<api::Dealings> add_up_dealings(const std::vector<api::FairPlayFindings>& parts) {
  std::map<std::pair<AccountId, AccountId>, api::Dealings> by_pair;
  for (const api::FairPlayFindings& part : parts) {
    for (const api::Dealings& more : part.dealings) {
      api::Dealings& sum = by_pair[{more.player.account_id, more.rival.account_id}];
      sum.player = more.player;
      sum.rival = more.rival;
      sum.games += more.games;
      sum.weight += more.weight;
      sum.marked = sum.weight >= fair_play::kMarkedWeight;
      for (const auto figure : {&api::Dealings::attacks, &api::Dealings::captures_spared,
                                &api::Dealings::pieces_given, &api::Dealings::kings_given}) {
        add(sum.*figure, more.*figure);
      }
    }
  }
  std::vector<api::Dealings> all;
  all.reserve(by_pair.size());
  for (auto& [pair, dealings] : by_pair) all.push_back(std::move(dealings));
  // The two ways of a pair stand together.
  std::ranges::stable_sort(all, {}, [](const api::Dealings& one) {
    return std::tuple(-one.weight, std::min(one.player.account_id, one.rival.account_id),
                      std::max(one.player.account_id, one.rival.account_id));
  });
  return all;
}

void compare_with_the_others(std::vector<api::Conduct>& all,
                             api::FairPlayFigure api::Conduct::*member) {
  api::FairPlayFigure sum;
  for (const api::Conduct& conduct : all) add(sum, conduct.*member);
  for (api::Conduct& conduct : all) {
    api::FairPlayFigure& own = conduct.*member;
    own.usual.reset();
    if (const double chances = sum.chances - own.chances; chances > 0)
      own.usual = own.chances * static_cast<double>(sum.moves.size() - own.moves.size()) / chances;
  }
}

std::vector<api::Conduct> add_up_conduct(const std::vector<api::FairPlayFindings>& parts) {
  std::map<AccountId, api::Conduct> by_player;
  for (const api::FairPlayFindings& part : parts) {
    for (const api::Conduct& more : part.conduct) {
      api::Conduct& sum = by_player[more.player.account_id];
      sum.player = more.player;
      add(sum.computer_moves, more.computer_moves);
      add(sum.even_times, more.even_times);
    }
  }
  std::vector<api::Conduct> all;
  all.reserve(by_player.size());
  for (auto& [player, conduct] : by_player) all.push_back(std::move(conduct));
  compare_with_the_others(all, &api::Conduct::computer_moves);
  compare_with_the_others(all, &api::Conduct::even_times);
  std::ranges::stable_sort(all, std::greater(), [](const api::Conduct& one) {
    return static_cast<double>(one.computer_moves.moves.size()) / (one.computer_moves.chances + 1);
  });
  return all;
}

}  // namespace

fair_play::Evidence gather_evidence(const Game& game) {
  const std::vector<Position> positions = game.positions();
  std::vector<fair_play::TimedMove> moves;
  for (const PlayedMove& played : game.moves())
    moves.push_back({positions[moves.size()], played.move, played.used - played.lag_refunded});
  return fair_play::gather_evidence(moves, first_moves_of_occupants(game));
}

api::FairPlayFindings findings_of(const api::GameSummary& game,
                                  const fair_play::Evidence& evidence) {
  std::vector<api::Seat> members = game.seats;
  std::erase_if(members, [](const api::Seat& seat) { return seat.person.computer_level > 0; });
  api::FairPlayFindings by_seat{.games = {game}};
  for (const api::Seat& player : members) {
    const fair_play::Conduct& conduct = evidence.conduct[player.army];
    if (conduct.choices > 0) {
      by_seat.conduct.push_back({player.person,
                                 figure_of(game.game_id, conduct.computer_moves, conduct.choices),
                                 figure_of(game.game_id, conduct.even_times, conduct.timed)});
    }
    for (const api::Seat& rival : members) {
      if (evidence.dealings[player.army][rival.army].moves > 0)
        by_seat.dealings.push_back(dealings_of(game, evidence, player, rival));
    }
  }
  // One member may hold both seats of a pair.
  api::FairPlayFindings findings = add_up({by_seat});
  for (api::Dealings& dealings : findings.dealings) dealings.games = 1;
  return findings;
}

api::FairPlayFindings add_up(const std::vector<api::FairPlayFindings>& parts) {
  api::FairPlayFindings sum{.dealings = add_up_dealings(parts), .conduct = add_up_conduct(parts)};
  for (const api::FairPlayFindings& part : parts)
    sum.games.insert(sum.games.end(), part.games.begin(), part.games.end());
  return sum;
}

}  // namespace sakkok
