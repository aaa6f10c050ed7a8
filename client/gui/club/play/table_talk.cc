#include "client/gui/club/play/table_talk.h"

#include <wx/window.h>

#include <algorithm>

#include "base/translate.h"
#include "client/gui/common/layout.h"

namespace sakkok::gui {

void append_to_log(const TextField& log, const client::LogLine& line) {
  using Kind = client::LogLine::Kind;
  const Colour ink = line.kind == Kind::Chat      ? Colour::Text
                     : line.kind == Kind::Event   ? Colour::Muted
                     : line.kind == Kind::Turning ? Colour::Accent
                                                  : Colour::Danger;
  if (!log.value().empty()) log.append("\n", ink);
  if (!line.author.empty()) log.append(line.author + ": ", ink, Font::Strong);
  log.append(line.text, ink);
}

TableTalk::TableTalk(const Box& parent, Send send) : send_(std::move(send)) {
  const Box paper = parent.card({}, {.padding = 4});
  log_ = paper.text_field("table.log", TextKind::ReadOnlyLines, {.height = 88});
  entry_ = parent.row({.gap = 4});
  channel_ = entry_.choice("table.channel", {}, {.width = 110});
  field_ = entry_.text_field("table.chat");
  field_.set_hint(tr("Write a message, and press Enter"));
  field_.on_enter([this] { this->send(); });
}

std::vector<client::LogLine> TableTalk::show(const client::TableState& table, WallTime now) {
  std::vector<client::LogLine> news =
      client::table_log(table.game(), table.chat(), now - table.now().time_since_epoch(),
                        events_told_, chat_told_, client::seat_names_of(table.summary()));
  for (const client::LogLine& line : news) append_to_log(log_, line);
  events_told_ = table.game().last_event();
  chat_told_ = table.last_chat_line();

  channels_ = table.rights().may_write;
  std::vector<std::string> names;
  std::ranges::transform(channels_, std::back_inserter(names), client::channel_caption);
  channel_.set_options(names);
  // One who was out has been among the spectators, and is back at the table.
  if (!std::exchange(was_over_, table.game().is_over()) && was_over_) channel_.select(0);
  entry_.show(!channels_.empty());
  return news;
}

void TableTalk::add(const std::string& text) const {
  append_to_log(log_, {client::LogLine::Kind::Ruling, "", text});
}

void TableTalk::set_compact(bool is_compact) const {
  log_.window()->SetMinSize({wxDefaultCoord, dip(log_.window(), is_compact ? 38 : 88)});
  relayout(log_.window());
}

void TableTalk::send() {
  const std::string text = field_.trimmed();
  if (text.empty() || channel_.index() < 0) return;
  field_.set({});
  send_(channels_.at(channel_.index()), text);
}

void TableTalk::give_back(const std::string& text) const {
  if (field_.value().empty()) field_.set(text);
}

}  // namespace sakkok::gui
