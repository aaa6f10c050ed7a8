#include "client/gui/arbiter/dialogs/settings_form.h"

#include <algorithm>

#include "base/numbers.h"
#include "base/translate.h"
#include "client/core/directing/typed_input.h"
#include "client/gui/analysis/analysis.h"
#include "documents/captions.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"
#include "proto/settings/dispute_rules.h"
#include "proto/settings/settings.h"

namespace sakkok::gui {
namespace {

Box settings_row(Box page, const std::string& label) { return page.field(label, kFormLabelWidth); }

CheckBox settings_switch(Box page, std::string_view name, const std::string& text, bool checked) {
  return page.check_box(fmt::format("settings.{}", name), text, checked);
}

std::string format_advice(api::Format format, bool partners) {
  switch (format) {
    case api::Format::Swiss:
      return tr("Players with near scores sit together. Best for many players and few rounds.");
    case api::Format::PairsRoundRobin: return tr("Each pair meets every other pair.");
    case api::Format::PairsSwiss: return tr("Pairs with near scores meet.");
    default:
      return partners ? tr("Partners change each round, so that all play with and against all.")
                      : tr("Nobody meets anyone twice, for as long as that is possible.");
  }
}

template <auto kField>
NumberField ranged_field(Box row, std::string_view name, int value) {
  const auto range = setting::of<kField>().limits;
  return row.number_field(name, range.least, range.most, value);
}

// In full, so that saving the form does not round a figure that was set elsewhere.
std::string exact_points(double points) { return with_decimal_mark(fmt::format("{}", points)); }

Millis usual_protest_window(api::ClockKind clock, Millis move_period) {
  return DisputeRules::of({.time_control = {clock, move_period}}).protest_window;
}

}  // namespace

SettingsForm::SettingsForm(Box box, const api::ChampionshipSettings& settings, bool is_drawn)
    : before_(settings), start_position_(settings.game.start_position) {
  const Tabs tabs = box.tabs("settings.tabs", {.height = 460});
  build_general(tabs.add(tr("General")));
  build_clock(tabs.add(tr("Clock")));
  build_scoring(tabs.add(tr("Scoring")));
  build_running(tabs.add(tr("Entries and rounds")));
  build_table(tabs.add(tr("At the table")));
  show_variant();
  show_clock();
  for (const Control& fixed : std::initializer_list<Control>{variant_, format_, seed_}) {
    fixed.enable(!is_drawn);
  }
  name_.focus();
}

void SettingsForm::build_general(Box page) {
  name_ = settings_row(page, tr("Name")).text_field("settings.name");
  name_.set(before_.name);
  const auto game_caption =
      +[](Variant game) { return variant_name(game) + " – " + variant_summary(game); };
  variant_ = settings_row(page, tr_in("variant", "Game"))
                 .choice("settings.variant", captions_of(game_caption, 4));
  variant_.select(raw(before_.game.variant));
  variant_.on_change([this] {
    start_position_.clear();
    show_variant();
  });
  format_ = settings_row(page, tr_in("championship", "Format"))
                .choice("settings.format", captions_of(format_caption, 4));
  format_.select(raw(before_.format));
  format_.on_change([this] { show_variant(); });
  format_note_ = settings_row(page, "").note("");
  rounds_ = ranged_field<&api::ChampionshipSettings::rounds>(settings_row(page, tr("Rounds")),
                                                             "settings.rounds", before_.rounds);
  finals_ = settings_row(page, tr("After the rounds"))
                .choice("settings.finals", captions_of(finals_caption, 3));
  finals_.select(raw(before_.finals));
  settings_row(page, "").note(tr("The leaders play the finals, which decide the first places."));
  season_ = settings_row(page, tr("Counts towards the season")).choice("settings.season", {"…"});
  way_ = settings_row(page, tr("Usually played"))
             .choice("settings.way", {tr("Online"), tr("On wooden boards")});
  way_.select(setting::value<&api::ChampionshipSettings::over_the_board>(before_) ? 1 : 0);

  venue_ = settings_row(page, tr("Venue")).text_field("settings.venue");
  venue_.set(setting::value<&api::ChampionshipSettings::venue>(before_));
  const Box days = settings_row(page, tr("First and last day"));
  first_day_ = days.text_field("settings.first-day");
  first_day_.set(setting::value<&api::ChampionshipSettings::first_day>(before_));
  days.label("–");
  last_day_ = days.text_field("settings.last-day");
  last_day_.set(setting::value<&api::ChampionshipSettings::last_day>(before_));
  for (const TextField& day : {first_day_, last_day_}) day.set_hint(tr("year-month-day"));
}

void SettingsForm::build_clock(Box page) {
  const api::TimeControl& control = before_.game.time_control;
  const bool by_post = control.kind == api::ClockKind::Correspondence;
  const api::TimeControl& by_days = by_post ? control : setting::kUsualCorrespondence;
  clock_ = settings_row(page, tr("Clock"))
               .choice("settings.clock", {tr("No clock"), tr("With an increment"),
                                          tr("With a delay"), tr("Correspondence")});
  clock_.select(raw(control.kind));
  clock_.on_change([this] {
    const api::ClockKind before = std::exchange(shown_clock_, clock_kind());
    if (protest_.value() == usual_protest_window(before, move_period_.value())) {
      protest_.set(usual_protest_window(shown_clock_, move_period_.value()));
    }
    show_clock();
  });
  shown_clock_ = control.kind;
  base_ = {page, "settings.base", tr("Time for each player"),
           by_post || control.base_ms == Millis{} ? setting::kUsualClock.base_ms : control.base_ms};
  bonus_ = {page, "settings.bonus", tr("Increment or delay for each move"), control.bonus_ms};
  move_period_ = {page, "settings.period", tr("Time for each move"), by_days.base_ms};
  leave_row_ = settings_row(page, tr("Days of leave"));
  leave_days_ = leave_row_.number_field("settings.leave", 0, kMostLeaveDays, by_days.leave_days);
  waiting_ = {page, "settings.waiting", tr("Wait for absent players"), before_.game.waiting_ms};
  correspondence_note_ = page.banner("settings.correspondence");
}

void SettingsForm::build_scoring(Box page) {
  const auto points_field = [&](std::string_view name, const std::string& label,
                                std::optional<double> points) {
    const TextField field =
        settings_row(page, label).text_field(name, TextKind::Line, {.width = 150});
    field.set(points ? exact_points(*points) : "");
    return field;
  };
  const api::Scoring& scoring = before_.scoring;
  const Box places = settings_row(page, tr("Points at a table"));
  for (std::size_t at = 0; at < places_.size(); ++at) {
    const Box cell = places.column({.width = 80, .gap = 2});
    places_[at] = {cell, cell.label("", Font::Small, Colour::Muted),
                   cell.text_field(fmt::format("settings.place-{}", at + 1))};
  }
  show_places(scoring.places);
  draw_note_ = settings_row(page, "").note("");
  forced_bye_ = points_field("settings.forced-bye", tr("Points for a bye"), scoring.forced_bye);
  forced_bye_.set_hint(tr("a table's average"));
  requested_bye_ =
      points_field("settings.requested-bye", tr("For a requested bye"), scoring.requested_bye);
  missed_round_ =
      points_field("settings.missed", tr("For a round before a late entry"), scoring.missed_round);

  page.label(tr("Tie-breaks, in order"), Font::Strong);
  std::vector<std::string> options = captions_of(tie_break_caption, 7);
  options.front() = "–";
  Box row;
  for (std::size_t at = 0; at < tie_breaks_.size(); ++at) {
    if (at % 3 == 0) row = page.row();
    row.label(fmt::format("{}.", at + 1));
    tie_breaks_[at] = row.choice(fmt::format("settings.tie-break-{}", at + 1), options);
    if (at < before_.tie_breaks.size()) tie_breaks_[at].select(raw(before_.tie_breaks[at]));
    tie_break_order_[at] = tie_breaks_[at].index();
    tie_breaks_[at].on_change([this, at] { move_tie_break(at); });
  }
  page.note(
      tr("Buchholz is the sum of the opponents' scores; cut leaves the weakest out. Kings "
         "are the kings that the player captured."));
}

void SettingsForm::build_running(Box page) {
  sign_up_ =
      settings_switch(page, "sign-up", tr("Members may sign up themselves"), before_.open_sign_up);
  check_in_ = settings_switch(page, "check-in", tr("Draw only players who have checked in"),
                              before_.check_in_required);
  std::vector<std::string> fillers{tr("Some players get a bye")};
  for (int level = kWeakestLevel; level <= kStrongestLevel; ++level) {
    fillers.push_back(tr("Computer players of level {} fill the table", level));
  }
  filler_ =
      settings_row(page, tr("When a table would not be full")).choice("settings.filler", fillers);
  filler_.select(before_.filler_level);
  automatic_ = settings_switch(page, "automatic", tr("Later rounds start by themselves"),
                               before_.automatic_rounds);
  break_ = {page, "settings.break", tr("Break between rounds"), before_.break_ms};
  break_.show(before_.automatic_rounds);
  automatic_.on_change([this] { break_.show(automatic_.value()); });
  seed_ = settings_row(page, tr("Seed of the draw")).text_field("settings.seed");
  seed_.set(before_.seed == 0 ? "" : std::to_string(before_.seed));
  settings_row(page, "").note(tr(
      "The same number and the same players give the same draw. Leave it empty for a random one."));
}

void SettingsForm::build_table(Box page) {
  const api::GameSettings& game = before_.game;
  const DisputeRules rules = DisputeRules::of(game);
  king_warning_ = settings_switch(page, "king-warning", tr("Warn players of an attacked king"),
                                  !game.no_king_warning);
  partner_chat_ = settings_switch(page, "partner-chat", tr("Partners may chat in private"),
                                  !game.no_partner_chat);
  delay_ = {page, "settings.delay", tr("Spectators see moves late by"), game.spectator_delay_ms};
  calls_ = ranged_field<&api::GameSettings::arbiter_calls>(
      settings_row(page, tr("Calls for the arbiter in a game")), "settings.calls", rules.calls);
  call_timeout_ = {page, "settings.call-timeout", tr("An unanswered call lapses after"),
                   rules.call_timeout};
  protest_ = {page, "settings.protest", tr("Time to protest a finished game"),
              rules.protest_window};
  const Box position = settings_row(page, tr("Start position"));
  position_note_ = position.paragraph("");
  position.button("settings.position", tr("Edit…"), [this] { edit_start_position(); });
}

void SettingsForm::offer_seasons(std::vector<api::Season> seasons) {
  seasons_ = std::move(seasons);
  seasons_.insert(seasons_.begin(), {.name = tr("No season")});
  if (std::ranges::count(seasons_, before_.season_id, &api::Season::season_id) == 0)
    seasons_.push_back({.season_id = before_.season_id, .name = tr("A removed season")});
  std::vector<std::string> names(seasons_.size());
  std::ranges::transform(seasons_, names.begin(), &api::Season::name);
  season_.set_options(names);
  season_.select(static_cast<int>(
      std::ranges::find(seasons_, before_.season_id, &api::Season::season_id) - seasons_.begin()));
}

void SettingsForm::show_variant() {
  const bool partners = has_partners(variant());
  format_.set_options(captions_of(format_caption, partners ? 4 : 2));
  format_note_.set(format_advice(static_cast<api::Format>(format_.index()), partners));
  if (shows_partners_ != partners) show_places({});
  draw_note_.set(partners ? tr("A draw gives both pairs the average.")
                          : tr("Players who finish level share the points of their places."));
  partner_chat_.show(partners);
  position_note_.set(start_position_.empty() ? tr("The usual one") : tr("A position of your own"));
}

// With partners only the first field and the last are used. No points means the usual ones.
void SettingsForm::show_places(std::vector<double> points) {
  shows_partners_ = has_partners(variant());
  if (points.empty()) points = setting::usual_points(variant());
  if (shows_partners_) points = {points.front(), 0, 0, points.back()};
  for (std::size_t at = 0; at < places_.size(); ++at) {
    places_[at].cell.show(uses_place(at));
    places_[at].caption.set(!shows_partners_ ? tr("place {}", at + 1)
                            : at == 0        ? tr("won")
                                             : tr("lost"));
    places_[at].points.set(exact_points(points.at(at)));
  }
}

// One that is in the list already changes places with the one that it replaces.
void SettingsForm::move_tie_break(std::size_t to) {
  const int chosen = tie_breaks_[to].index();
  const int replaced = std::exchange(tie_break_order_[to], chosen);
  for (std::size_t at = 0; at < tie_breaks_.size(); ++at) {
    if (at == to || chosen == 0 || tie_break_order_[at] != chosen) continue;
    tie_break_order_[at] = replaced;
    tie_breaks_[at].select(replaced);
  }
}

void SettingsForm::show_clock() {
  const api::ClockKind kind = clock_kind();
  const bool by_post = kind == api::ClockKind::Correspondence;
  base_.show(!by_post && kind != api::ClockKind::None);
  bonus_.show(!by_post && kind != api::ClockKind::None);
  waiting_.show(!by_post);
  move_period_.show(by_post);
  leave_row_.show(by_post);
  correspondence_note_.set(
      by_post ? tr("Correspondence games last for weeks. They need a server that is always on and "
                   "that members can reach from home: a small rented host, or a club PC with a "
                   "forwarded port. Ask your administrator before you start. While the server is "
                   "off, nobody can move, and deadlines wait.")
              : "",
      Tone::Warning);
}

void SettingsForm::edit_start_position() {
  const std::optional<Position> edited =
      edit_position(start_position_of({.variant = variant(), .start_position = start_position_}));
  if (!edited) return;
  start_position_ = edited->text() == Position::start(variant()).text() ? "" : edited->text();
  show_variant();
}

api::GameSettings SettingsForm::game_value() const {
  api::TimeControl control{.kind = clock_kind()};
  const bool by_post = control.kind == api::ClockKind::Correspondence;
  if (by_post) {
    control.base_ms = move_period_.value();
    control.leave_days = leave_days_.value();
  } else if (control.kind != api::ClockKind::None) {
    control.base_ms = base_.value();
    control.bonus_ms = bonus_.value();
  }
  return {.variant = variant(),
          .start_position = start_position_,
          .time_control = control,
          .waiting_ms = by_post ? Millis{} : waiting_.value(),
          .spectator_delay_ms = delay_.value(),
          .no_king_warning = !king_warning_.value(),
          .no_partner_chat = !partner_chat_.value(),
          .arbiter_calls = calls_.value(),
          .call_timeout_ms = call_timeout_.value(),
          .protest_window_ms = protest_.value()};
}

api::Scoring SettingsForm::scoring_value() const {
  using client::parse_number;
  api::Scoring scoring{
      .forced_bye = parse_number(forced_bye_.value(), tr("Points for a bye")),
      .requested_bye = parse_number(requested_bye_.value(), tr("For a requested bye")).value_or(0),
      .missed_round =
          parse_number(missed_round_.value(), tr("For a round before a late entry")).value_or(0)};
  for (std::size_t at = 0; at < places_.size(); ++at) {
    if (!uses_place(at)) continue;
    scoring.places.push_back(
        parse_number(places_[at].points.value(), tr("Points at a table")).value_or(0));
  }
  return scoring;
}

api::ChampionshipSettings SettingsForm::value() const {
  api::ChampionshipSettings settings{
      .name = name_.trimmed(),
      .game = game_value(),
      .format = static_cast<api::Format>(format_.index()),
      .rounds = rounds_.value(),
      .finals = static_cast<api::Finals>(finals_.index()),
      .scoring = scoring_value(),
      .automatic_rounds = automatic_.value(),
      .break_ms = break_.value(),
      .filler_level = filler_.index(),
      .open_sign_up = sign_up_.value(),
      .check_in_required = check_in_.value(),
      .season_id = seasons_.empty() ? before_.season_id : seasons_.at(season_.index()).season_id,
      .venue = venue_.trimmed(),
      .over_the_board = way_.index() == 1,
      .first_day = first_day_.trimmed(),
      .last_day = last_day_.trimmed()};
  for (const Choice& choice : tie_breaks_) {
    if (choice.index() > 0)
      settings.tie_breaks.push_back(static_cast<api::TieBreak>(choice.index()));
  }
  const std::string seed = seed_.trimmed();
  const auto number = seed.empty() ? 0 : to_number<std::int64_t>(seed);
  if (!number) throw Error(Cause::BadInput, tr("The seed must be a whole number."));
  settings.seed = *number;
  return settings;
}

}  // namespace sakkok::gui
