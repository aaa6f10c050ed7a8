#pragma once

#include <functional>

#include "client/core/views/table_view.h"
#include "client/gui/common/box.h"

namespace sakkok::gui {

void append_to_log(const TextField& log, const client::LogLine& line);

// A table's log of chat and events, and the field to write in.
class TableTalk {
 public:
  using Send = std::function<void(api::ChatChannel, std::string)>;
  TableTalk(const Box& parent, Send send);

  // Adds what is new, and returns it.
  std::vector<client::LogLine> show(const client::TableState& table, WallTime now);
  // A line that belongs to no event.
  void add(const std::string& text) const;
  void set_compact(bool is_compact) const;
  // Puts a line that was refused back into the field.
  void give_back(const std::string& text) const;

 private:
  void send();

  Send send_;
  TextField log_;
  Box entry_;
  Choice channel_;
  TextField field_;
  std::vector<api::ChatChannel> channels_;
  int events_told_ = 0;
  int chat_told_ = 0;
  bool was_over_ = false;
};

}  // namespace sakkok::gui
