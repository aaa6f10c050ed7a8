#include <fmt/core.h>

#include <utility>

#include "engine/game/event_text.h"
#include "engine/game/record.h"
#include "engine/game/record_tags.h"
#include "engine/game/words.h"
#include "engine/rules/notation.h"

namespace sakkok {
namespace {

std::string written_tags(const GameRecord& record) {
  std::string text;
  const auto tag = [&](std::string_view name, std::string_view value) {
    if (!value.empty()) text += fmt::format("[{} {}]\n", name, in_quotes(value));
  };
  const GameSetup& setup = record.game.setup();
  tag("Game", variant_text(record.game.variant()));
  tag("Rules", kRuleSet);
  for (const auto& [name, value] : record.tags) tag(name, value);
  for (const Army seat : kArmies) tag(record_tags::kSeats[seat], record.names[seat]);
  for (const Army seat : kArmies) {
    const auto [account, level] = setup.seats[seat];
    const std::string name(record_tags::kSeats[seat]);
    if (account != AccountId{}) tag(name + "Account", std::to_string(raw(account)));
    if (level != 0) tag(name + "Level", std::to_string(level));
  }
  tag("Clock", time_control_text(setup.time_control));
  std::string options(setup.partner_covers_absence ? record_tags::kPartnerCovers : "");
  if (setup.refunds_lag)
    options += (options.empty() ? "" : " ") + std::string(record_tags::kRefundsLag);
  tag("Options", options);
  tag("Position", setup.start.text());
  tag("Result", record_tags::result_of(record.game));
  return text;
}

// A line for each turn of the four armies, and one for each event that is no move.
class MoveTextWriter {
 public:
  void move(int moves_before, const std::string& text) {
    const int place_in_turn = moves_before % kArmies.size();
    if (place_in_turn == 0) end_line();
    if (!is_in_line_) {
      text_ +=
          fmt::format("{}{}", moves_before / kArmies.size() + 1, place_in_turn == 0 ? "." : "...");
    }
    text_ += " " + text;
    is_in_line_ = true;
  }
  void event(const std::string& text) {
    end_line();
    text_ += text + "\n";
  }
  std::string finish() {
    end_line();
    return text_;
  }

 private:
  void end_line() {
    if (std::exchange(is_in_line_, false)) text_ += "\n";
  }

  std::string text_;
  bool is_in_line_ = false;
};

std::string timing_comment(Millis gap, Millis lag) {
  if (lag > Millis{}) return fmt::format(" {{+{} lag {}}}", seconds_text(gap), seconds_text(lag));
  return gap > Millis{} ? fmt::format(" {{+{}}}", seconds_text(gap)) : "";
}

std::string written_moves(const Game& whole) {
  MoveTextWriter out;
  Game game(whole.setup());
  for (const Event& event : whole.events()) {
    const Millis gap = game.events().empty() ? Millis{} : event.at - game.events().back().at;
    if (event.kind == EventKind::Move) {
      out.move(game.move_count(),
               move_text(game.variant(), event.move) + timing_comment(gap, event.duration));
    } else {
      out.event("<" + event_text(game.variant(), event) + ">" + timing_comment(gap, {}));
    }
    game.apply(event);
    for (int passes = record_tags::passes_after_last_event(game); passes > 0; --passes) {
      out.move(game.move_count() - passes, "pass");
    }
  }
  return out.finish();
}

}  // namespace

std::string write_record(const GameRecord& record) {
  return written_tags(record) + "\n" + written_moves(record.game);
}

std::string write_records(std::span<const GameRecord> records) {
  std::string text;
  for (const GameRecord& record : records)
    text += (text.empty() ? "" : "\n") + write_record(record);
  return text;
}

}  // namespace sakkok
