#include "client/gui/club/lobby/clock_choice.h"

#include <algorithm>
#include <array>

#include "base/translate.h"
#include "engine/game/describe.h"

namespace sakkok::gui {
namespace {

constexpr TimeControl with_increment(int minutes, int seconds) {
  return {ClockKind::Increment, std::chrono::minutes(minutes), std::chrono::seconds(seconds)};
}
constexpr TimeControl days_a_move(int days) {
  return {.kind = ClockKind::Correspondence, .base = std::chrono::days(days), .leave_days = 14};
}
constexpr std::array kFriendlyClocks{
    with_increment(10, 5),  with_increment(3, 2),   with_increment(5, 3),
    with_increment(15, 10), with_increment(30, 20), TimeControl{},
    days_a_move(1),         days_a_move(3),         days_a_move(7)};
constexpr std::array kOwnClockKinds{ClockKind::Increment, ClockKind::Delay,
                                    ClockKind::Correspondence};

}  // namespace

ClockChoice::ClockChoice(const Box& form, int label_width, const TimeControl& first) {
  using namespace std::chrono_literals;
  std::vector<std::string> captions(kFriendlyClocks.size());
  std::ranges::transform(kFriendlyClocks, captions.begin(), time_control_caption);
  captions.push_back(tr("Another clock…"));
  usual_ = form.field(tr("&Clock"), label_width).choice("friendly.clock", captions);
  usual_.select(
      static_cast<int>(std::ranges::find(kFriendlyClocks, first) - kFriendlyClocks.begin()));

  fields_ = form.column();
  kind_ = fields_.field(tr("Its kind"), label_width)
              .choice("friendly.kind",
                      {tr("Time is added for each move"), tr("The clock waits before each move"),
                       tr("Days for each move")});
  kind_.select(
      static_cast<int>(std::ranges::find(kOwnClockKinds, first.kind) - kOwnClockKinds.begin()));
  const Box numbers = fields_.field(tr("Time"), label_width);
  const bool is_by_post = first.kind == ClockKind::Correspondence;
  base_ = numbers.number_field(
      "friendly.base", 1, 24 * 60,
      std::max(1, static_cast<int>(first.base / (is_by_post ? 1440min : 1min))));
  base_unit_ = numbers.label({});
  bonus_ = numbers.number_field("friendly.bonus", 0, 3600, static_cast<int>(first.bonus / 1s));
  bonus_unit_ = numbers.label(tr("seconds"));
  for (const Choice& choice : {usual_, kind_}) choice.on_change([this] { show_fields(); });
  show_fields();
}

void ClockChoice::show_fields() const {
  const bool is_by_post = kOwnClockKinds.at(kind_.index()) == ClockKind::Correspondence;
  fields_.show(usual_.index() == std::ssize(kFriendlyClocks));
  base_unit_.set(is_by_post ? tr("days") : tr("minutes"));
  bonus_.show(!is_by_post);
  bonus_unit_.show(!is_by_post);
}

TimeControl ClockChoice::value() const {
  if (usual_.index() < std::ssize(kFriendlyClocks)) return kFriendlyClocks.at(usual_.index());
  const ClockKind kind = kOwnClockKinds.at(kind_.index());
  if (kind == ClockKind::Correspondence) return days_a_move(base_.value());
  return {kind, std::chrono::minutes(base_.value()), std::chrono::seconds(bonus_.value())};
}

}  // namespace sakkok::gui
