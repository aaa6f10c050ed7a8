#pragma once

#include <map>
#include <set>
#include <vector>

#include "api/games.h"

namespace sakkok::client {

// Asks for the caller's games that are not over.
api::ListGamesRequest my_unfinished_games();

// Those that wait for the member first, and among them the nearest deadline.
void sort_by_urgency(std::vector<api::ListedGame>& games);

// Follows a member's unfinished games, and says once what deserves his attention.
class Agenda {
 public:
  // Invited is a friendly game that must not open by itself: he has not agreed to it, or is playing
  // another.
  enum class Call { TakeYourSeat, Invited, YourMove, DeadlineNear };
  struct Reminder {
    Call call;
    api::ListedGame game;
  };

  // `agreed` are the friendly games that he has said yes to.
  std::vector<Reminder> update(std::vector<api::ListedGame> games,
                               const std::vector<GameId>& agreed, WallTime now);
  // That game goes on without him, so it keeps him from no other.
  void set_out_of(GameId game, bool is_out);

  int moves_due() const;
  // He is in a game with a running clock, where the computer must not advise him.
  bool plays_live() const;

 private:
  struct Told {
    bool seat = false;
    bool move = false;
    bool deadline = false;
  };

  std::vector<api::ListedGame> games_;
  std::map<GameId, Told> told_;
  std::set<GameId> out_of_;
  bool is_first_look_ = true;
};

}  // namespace sakkok::client
