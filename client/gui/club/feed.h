#pragma once

#include <optional>
#include <vector>

#include "client/gui/club/club.h"

namespace sakkok::gui {

// Keeps what a screen shows up to date. It reads again after a reconnection and after a notice of
// the given kinds: one reading at a time, and only while the screen is in view.
//
//     feed_.follow([id](const Server& server) { return server.call<rpc::GetStandings>({id}); },
//                  [this](api::Standings standings) { show(standings); });
class Feed {
 public:
  enum class Lobby { Ignored, OwnTables, Everything };
  struct Triggers {
    std::vector<api::NoticeKind> kinds;
    // If set, notices about other championships are ignored.
    ChampionshipId championship{};
    // If set, it also reads this often.
    Millis period{};
    Lobby lobby = Lobby::Ignored;
  };

  // `errors` shows a refusal, and says whether the screen is in view. A Banner{} always reads.
  Feed(Club& club, Banner errors, Triggers triggers);

  // Reads now, and from then on. What an earlier follow() is still reading is dropped.
  template <typename Read, typename Show>
  void follow(Read read, Show show) {
    reading_tasks_.forget();
    start_ = [this, read, show] {
      reading_tasks_.run([read, server = club_.server()] { return read(server); },
                         [this, show](auto result) {
                           finish({});
                           show(std::move(result));
                         },
                         [this](const Error& error) { finish(error); });
    };
    is_reading_ = false;
    refresh();
  }

  void refresh();

 private:
  void read_if_due();
  void finish(const std::optional<Error>& error);

  Club& club_;
  Banner errors_;
  Action start_;
  bool is_stale_ = false;
  bool is_reading_ = false;
  bool has_complained_ = false;
  Tasks tasks_;
  Tasks reading_tasks_;
};

}  // namespace sakkok::gui
