#pragma once

#include "api/results.h"
#include "api/rounds.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/test_club.h"

namespace sakkok::end_to_end {

namespace rpc = api::rpc;

// QUAD, five minutes each, with clocks that start at once.
api::ChampionshipSettings usual_settings(int rounds, Variant variant = Variant::Quad);

// A championship that the club's administrator directs, among members who never log in.
struct Contest {
  Contest(TestClub& host, const api::ChampionshipSettings& settings, int player_count);

  AccountId enter(const std::string& name);
  api::Championship get() const;
  api::Standings standings() const;
  api::StandingsRow row_of(AccountId player) const;

  api::Round draw() const;
  api::Round start(bool over_the_board = false) const;
  // Red wins, then White, Green and Dark, unless other places are given.
  api::Round enter_result(int round, int table, std::vector<int> places = {},
                          const std::string& reason = {}) const;
  // Starts the next round on wooden boards, and types every result in.
  api::Round play_round() const;
  api::Table table(int round, int number) const;

  TestClub& club;
  ChampionshipId id{};
  std::vector<AccountId> players;
};

std::vector<AccountId> seated(const api::Round& round);
std::vector<AccountId> with_a_bye(const api::Round& round);

}  // namespace sakkok::end_to_end
