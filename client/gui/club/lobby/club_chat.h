#pragma once

#include <vector>

#include "api/lobby.h"
#include "client/gui/club/club.h"

namespace sakkok::gui {

// The lobby's chat. The UI map has lobby.log, lobby.chat and lobby.remove.
class ClubChat {
 public:
  ClubChat(Club& club, const Box& card);
  ClubChat(const ClubChat&) = delete;
  ClubChat& operator=(const ClubChat&) = delete;

  void show(std::vector<api::ClubChatLine> lines);

 private:
  void append(const api::ClubChatLine& line) const;
  void send();
  std::vector<api::ClubChatLine> removable_lines() const;
  void remove_line();

  Club& club_;
  Button remove_;
  TextField log_;
  Banner refusal_;
  TextField field_;
  std::vector<api::ClubChatLine> lines_;
  Tasks tasks_;
};

}  // namespace sakkok::gui
