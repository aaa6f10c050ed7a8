#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "api/rounds.h"
#include "base/unicode/text.h"
#include "base/unicode/time_zone.h"
#include "client/core/directing/progress.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "documents/captions.h"
#include "engine/rules/names.h"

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

std::vector<std::string> start_warnings(const api::Championship& championship,
                                        const api::Round& round) {
  std::vector<std::string> warnings = round.warnings;
  std::vector<std::string> awaited;
  for (const api::Entry& entry : championship.entries) {
    if (championship.settings.check_in_required && !entry.checked_in && !entry.withdrawn) {
      awaited.push_back(entry.person.name);
    }
  }
  if (!awaited.empty()) {
    warnings.push_back(tr("Not checked in: {}.", fmt::to_string(fmt::join(awaited, ", "))));
  }
  return warnings;
}

// Offers a new draw, and returns whether the arbiter keeps the old one instead.
bool keeps_outdated_draw(OpenChampionship& directed, const api::Round& round) {
  Dialog dialog(round_caption(round), 560);
  dialog.body()
      .banner("start.outdated")
      .set(fmt::to_string(fmt::join(round.warnings, "\n")), Tone::Warning);
  bool keeps = false;
  dialog.body().link("start.keep", tr("Start with this seating all the same…"), [&] {
    keeps = true;
    dialog.close();
  });
  dialog
      .accept(tr("Draw again"),
              [&] { directed.submit<api::rpc::DrawRound>(dialog, {.round = round.number}); })
      .focus();
  dialog.run();
  return keeps;
}

// Those who may take a seat: by a forced bye, or in the finals as they have not qualified.
std::vector<api::Person> without_a_seat(const api::Championship& championship,
                                        const api::Round& round) {
  std::vector<api::Person> people;
  if (round.stage == api::Stage::Main) {
    for (const api::Bye& bye : round.byes) {
      if (!bye.requested) people.push_back(bye.person);
    }
    return people;
  }
  for (const api::Entry& entry : championship.entries) {
    if (!entry.withdrawn) people.push_back(entry.person);
  }
  for (const api::Table& table : round.tables) {
    for (const api::Seat& seat : table.seats)
      std::erase_if(people, [&](const api::Person& person) {
        return person.account_id == seat.person.account_id;
      });
  }
  return people;
}

void ask_to_start(OpenChampionship& directed, int number) {
  const std::vector<api::Round> rounds = client::all_rounds(directed.championship());
  const auto round = std::ranges::find(rounds, number, &api::Round::number);
  if (round == rounds.end() || (round->outdated && !keeps_outdated_draw(directed, *round))) return;
  Dialog dialog(round_caption(*round), 560);
  const Box body = dialog.body();
  body.paragraph(client::is_pending(round->state)
                     ? tr("The round starts at once, with the seating that you see.")
                     : tr("The round is drawn and starts at once. To see the seating first, cancel "
                          "and press Draw."));
  const std::vector<std::string> warnings = start_warnings(directed.championship(), *round);
  if (!warnings.empty()) {
    body.label(tr("Warnings"), Font::Strong, Colour::Warning);
    body.text_field("start.warnings", TextKind::ReadOnlyLines, {.height = 120})
        .set(fmt::to_string(fmt::join(warnings, "\n")));
  }
  std::string faults;
  for (const api::PcPoint& fault : directed.pc->faults()) faults += "\n• " + fault.finding;
  if (!faults.empty()) {
    body.banner("start.faults").set(tr("On the server's PC:") + faults, Tone::Warning);
  }
  const CheckBox wooden = body.check_box(
      "start.wooden", tr("On wooden boards: I will type in the results"), round->over_the_board);
  body.note(tr("Otherwise each player's table opens on his screen."));
  for (const api::Table& table : round->tables) {
    if (table.over_the_board == round->over_the_board) continue;
    body.note(tr("A table that you have moved by itself stays where it is."));
    break;
  }
  dialog
      .accept(tr("Start the round"),
              [&] {
                directed.submit<api::rpc::StartRound>(dialog,
                                                      {.round = number,
                                                       .over_the_board = wooden.value(),
                                                       .online = !wooden.value(),
                                                       .although_outdated = round->outdated});
              })
      .focus();
  dialog.run();
}

}  // namespace

void start_round(OpenChampionship& directed, int number) {
  directed.if_allowed({.action = api::DeskAction::StartRound, .round = number},
                      [&directed, number] { ask_to_start(directed, number); });
}

void move_table(OpenChampionship& directed, const api::Round& round, const api::Table& table) {
  const bool to_wood = !table.over_the_board;
  const bool is_forfeited = table.state == api::GameState::Finished;
  if (to_wood && table.state != api::GameState::Unspecified &&
      table.state != api::GameState::Waiting &&
      !confirm(tr("Table {}", table.number),
               is_forfeited ? tr("The forfeit is withdrawn, and you will type in the result from "
                                 "the wooden board.")
                            : tr("The game on the screen stops, and you will type in the result "
                                 "from the wooden board."),
               tr("To a wooden board"))) {
    return;
  }
  directed.change<api::rpc::MoveTable>(
      {.round = round.number, .table = table.number, .over_the_board = to_wood});
}

void swap_players(OpenChampionship& directed, const api::Round& round) {
  std::vector<std::pair<std::string, api::Spot>> spots;
  for (const api::Table& table : round.tables) {
    for (const api::Seat& seat : table.seats) {
      spots.emplace_back(fmt::format("{} – {}, {}", person_caption(seat.person),
                                     tr("Table {}", table.number), army_name(seat.army)),
                         api::Spot{table.number, seat.army});
    }
  }
  for (const api::Person& person : without_a_seat(directed.championship(), round)) {
    spots.emplace_back(
        person.name + " – " + (round.stage == api::Stage::Main ? tr("bye") : tr("no seat")),
        api::Spot{.account_id = person.account_id});
  }
  std::ranges::sort(spots, [](const auto& one, const auto& other) {
    return compare_names(one.first, other.first) < 0;
  });
  std::vector<std::string> texts(spots.size());
  std::ranges::transform(spots, texts.begin(), [](const auto& spot) { return spot.first; });

  Dialog dialog(tr("Swap two players"), 560);
  const Choice first = dialog.body().field(tr("Player")).choice("swap.first", texts);
  const Choice second = dialog.body().field(tr("Changes places with")).choice("swap.second", texts);
  second.select(1);
  first.focus();
  dialog.accept(tr("Swap"), [&] {
    directed.submit<api::rpc::SwapSeats>(dialog, {.round = round.number,
                                                  .first = spots.at(first.index()).second,
                                                  .second = spots.at(second.index()).second,
                                                  .revision = round.revision});
  });
  dialog.run();
}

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

void announce_to_players(OpenChampionship& directed) {
  Dialog dialog(tr("Announcement"), 560);
  const Box body = dialog.body();
  body.paragraph(tr("It appears at once on the players' screens and on the projector."));
  const TextField text = body.text_field("announce.text", TextKind::Lines);
  text.focus();
  std::string earlier;
  for (const api::Announcement& each : directed.championship().announcements) {
    earlier.insert(0, fmt::format("{}  {}\n", directed.club.local_time(each.made_time), each.text));
  }
  if (!earlier.empty()) {
    body.label(tr("Earlier announcements"), Font::Strong);
    body.text_field("announce.earlier", TextKind::ReadOnlyLines, {.height = 100}).set(earlier);
  }
  dialog.accept(tr("Send"),
                [&] { directed.submit<api::rpc::Announce>(dialog, {.text = text.trimmed()}); });
  dialog.run();
}

}  // namespace sakkok::gui
