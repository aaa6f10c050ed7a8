#pragma once

#include <string>

#include "client/core/messages/message_board.h"
#include "client/gui/common/box.h"

namespace sakkok::gui {

// The window's lasting alert and its latest announcement. They stand in the sidebar, because a bar
// above the screen would move the board under a player's hand as it came and went.
class Messages {
 public:
  explicit Messages(const Box& place);
  Messages(const Messages&) = delete;
  Messages& operator=(const Messages&) = delete;

  // For the time when the sidebar is hidden.
  void move_to(const Box& place) const;

  // An empty text clears it.
  void set_alert(const std::string& text, Tone tone) const;
  void announce(const std::string& text, Tone tone, const std::string& subject, Action open);
  // A screen has shown the latest, so it is only kept among the recent ones.
  void dismiss();
  void withdraw(const std::string& subject);
  void clear();
  // As a dialog.
  void show_recent() const;

 private:
  std::string shortened(const std::string& text) const;
  void show();

  Box whole_;
  Banner alert_;
  Box card_;
  Banner announcement_;
  Box links_;
  Button open_, read_all_, dismiss_;
  client::MessageBoard board_;
  Tasks tasks_;
};

}  // namespace sakkok::gui
