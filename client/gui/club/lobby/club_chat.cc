#include "client/gui/club/lobby/club_chat.h"

#include <algorithm>
#include <iterator>

#include "base/unicode/time_zone.h"

namespace sakkok::gui {

ClubChat::ClubChat(Club& club, const Box& card) : club_(club) {
  const Box head = card.row();
  head.paragraph(tr("Club chat"), Font::Heading);
  remove_ = head.link("lobby.remove", tr("Remove a line…"), [this] { remove_line(); });
  remove_.show(false);
  log_ = card.text_field("lobby.log", TextKind::ReadOnlyLines, kGrow);
  refusal_ = card.banner("lobby.chat-error");
  field_ = card.text_field("lobby.chat");
  field_.set_hint(tr("Write a message, and press Enter"));
  field_.on_enter([this] { send(); });
}

void ClubChat::show(std::vector<api::ClubChatLine> lines) {
  auto first_new = std::ranges::upper_bound(lines, lines_.empty() ? 0 : lines_.back().number, {},
                                            &api::ClubChatLine::number);
  if (!std::equal(lines.begin(), first_new, lines_.begin(), lines_.end())) {
    log_.set({});
    first_new = lines.begin();
  }
  std::for_each(first_new, lines.end(), [this](const api::ClubChatLine& line) { append(line); });
  lines_ = std::move(lines);
  remove_.show(!removable_lines().empty());
}

void ClubChat::append(const api::ClubChatLine& line) const {
  const std::string today = format_date(club_.now(), club_.info().time_zone);
  std::string time = club_.local_time(line.sent_time);
  if (time.starts_with(today)) time.erase(0, today.size() + 1);
  if (!log_.value().empty()) log_.append("\n", Colour::Text);
  log_.append(time + " ", Colour::Muted, Font::Small);
  log_.append(line.author.name + ": ", Colour::Text, Font::Strong);
  log_.append(line.text, Colour::Text);
}

void ClubChat::send() {
  const std::string text = field_.trimmed();
  if (text.empty()) return;
  field_.set({});
  refusal_.clear();
  club_.call<api::rpc::SendClubChat>(tasks_, {.text = text}, {}, [this, text](const Error& error) {
    refusal_.set(error.what(), Tone::Danger);
    if (field_.value().empty()) field_.set(text);
  });
}

// The latest first.
std::vector<api::ClubChatLine> ClubChat::removable_lines() const {
  std::vector<api::ClubChatLine> lines;
  std::copy_if(lines_.rbegin(), lines_.rend(), std::back_inserter(lines),
               [this](const api::ClubChatLine& line) {
                 return club_.is_arbiter() || line.author.account_id == club_.me().account_id;
               });
  return lines;
}

void ClubChat::remove_line() {
  const std::vector<api::ClubChatLine> lines = removable_lines();
  if (lines.empty()) return;
  Dialog dialog(tr("Club chat"), 620);
  const Table table =
      dialog.body().table("chat.lines", {{tr("Name"), 170}, {tr("Message")}}, {.height = 240});
  std::vector<Row> rows;
  rows.reserve(lines.size());
  for (const api::ClubChatLine& line : lines) rows.push_back({{line.author.name, line.text}});
  table.set_rows(std::move(rows));
  table.select(0);
  dialog.accept(tr("Remove this line"), [&] {
    const std::optional<std::size_t> row = table.selected();
    if (!row) throw Error(Cause::BadInput, tr("Choose a line first."));
    club_.submit<api::rpc::RemoveClubChat>(dialog, {.number = lines.at(*row).number});
  });
  dialog.run();
}

}  // namespace sakkok::gui
