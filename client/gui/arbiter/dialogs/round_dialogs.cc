#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/rounds.h"
#include "base/unicode/time_zone.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "documents/captions.h"

namespace sakkok::gui {
namespace {

// A date and time in the club's zone. The line below it says how it is understood.
class MomentField {
 public:
  MomentField(Box box, const std::string& name, const std::string& label, const Club& club,
              std::optional<WallTime> value)
      : zone_(club.info().time_zone),
        field_(text_line(box, name, label, value ? club.local_time(*value) : "")),
        note_(box.banner(name + ".note")) {
    field_.set_hint(tr("not set"));
    field_.on_change([*this] {
      guarded([this] { note_.set(explain_clock_change(read(), zone_), Tone::Warning); },
              [this](const Error&) { note_.clear(); });  // half typed
    });
  }

  void enable(bool enabled) const { field_.enable(enabled); }

  std::optional<WallTime> value() const {
    return field_.trimmed().empty() ? std::nullopt : std::optional(read().time);
  }

 private:
  LocalTime read() const { return parse_local_time(field_.value(), zone_); }

  std::string zone_;
  TextField field_;
  Banner note_;
};

}  // namespace

void schedule_round(OpenChampionship& directed, const api::Round& round) {
  Dialog dialog(round_caption(round), 560);
  const Box body = dialog.body();
  body.paragraph(
      tr("The players see both times. At the cut-off, games still going online are decided by "
         "kings and material. Either may be left empty."));
  const MomentField start(body, "schedule.start", tr_in("time", "Start"), directed.club,
                          round.start_time);
  const CheckBox by_itself =
      body.field("").check_box("schedule.by-itself", tr("The round starts by itself at this time"),
                               round.start_time ? !round.announced_only : !round.over_the_board);
  const MomentField cut_off(body, "schedule.cut-off", tr("Cut-off"), directed.club,
                            round.cut_off_time);
  start.enable(round.state != api::RoundState::Running);
  by_itself.enable(round.state != api::RoundState::Running);
  body.note(tr("Write it like this: {0}. The club's time zone is {1}.",
               directed.club.local_time(directed.club.now()), directed.club.info().time_zone));
  dialog.accept(tr("Save"), [&] {
    directed.submit<api::rpc::ScheduleRound>(dialog, {.round = round.number,
                                                      .start_time = start.value(),
                                                      .cut_off_time = cut_off.value(),
                                                      .announced_only = !by_itself.value()});
  });
  dialog.run();
}

void annul_round(OpenChampionship& directed, const api::Round& round) {
  Dialog dialog(tr("Annul the round"), 560);
  dialog.body()
      .banner("annul.effect")
      .set(tr("{}: every game and bye of it stops counting, for points and for ratings, and games "
              "still going are stopped. A new round is played under its number. This cannot be "
              "undone.",
              round_caption(round)),
           Tone::Warning);
  const TextField reason = reason_field(dialog.body());
  reason.focus();
  dialog.accept(tr("Annul the round"), [&] {
    directed.submit<api::rpc::AnnulRound>(dialog,
                                          {.round = round.number, .reason = reason.trimmed()});
  });
  dialog.run();
}

void hold_or_resume_round(OpenChampionship& directed, const api::Round& round) {
  constexpr std::array kKinds{api::RulingKind::Pause, api::RulingKind::Adjourn,
                              api::RulingKind::Resume};
  Dialog dialog(round_caption(round), 560);
  const Box body = dialog.body();
  const Choice kind =
      body.field(tr("Ruling"))
          .choice("hold.kind", {tr("Pause every game"), tr("Adjourn every game to another day"),
                                tr("Resume every game")});
  const auto has = [&](api::GameState state) {
    return std::ranges::count(round.tables, state, &api::Table::state) > 0;
  };
  if (!has(api::GameState::Running) && !has(api::GameState::Waiting)) kind.select(2);
  const TextField reason = reason_field(body);
  reason.focus();
  body.label(tr("What it will do"), Font::Strong);
  const TextField effect = body.text_field("hold.effect", TextKind::ReadOnlyLines, {.height = 110});
  const auto request = [&](bool preview) {
    return api::RuleOnRoundRequest{.championship_id = directed.id,
                                   .round = round.number,
                                   .kind = kKinds.at(kind.index()),
                                   .reason = reason.trimmed(),
                                   .preview = preview};
  };
  Tasks previews;
  const Action show_effect = [&] {
    previews.forget();
    directed.club.call<api::rpc::RuleOnRound>(
        previews, request(true),
        [&](const api::RoundRulingOutcome& outcome) {
          effect.set(fmt::to_string(fmt::join(outcome.effects, "\n")));
        },
        [&](const Error& error) { effect.set(error.what()); });
  };
  kind.on_change(show_effect);
  show_effect();
  dialog.accept(tr("Confirm"),
                [&] { directed.submit<api::rpc::RuleOnRound>(dialog, request(false)); });
  dialog.run();
}

}  // namespace sakkok::gui
