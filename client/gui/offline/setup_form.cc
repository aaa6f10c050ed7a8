#include "client/gui/offline/setup_form.h"

#include <algorithm>
#include <chrono>

#include "base/translate.h"
#include "client/gui/analysis/analysis.h"
#include "client/gui/common/settings.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"
#include "engine/search/player.h"

namespace sakkok::gui {
namespace {

constexpr int kSetupLabelWidth = 70;
// A seat's options are a person, the computer's levels by their numbers, and then this one.
constexpr int kPartnerOption = kStrongestLevel + 1;
constexpr int kUsualLevel = 2;

std::vector<std::string> seat_options(Variant game, Army army) {
  std::vector<std::string> options{tr("A person"),           tr("Computer 1: beginner"),
                                   tr("Computer 2: easy"),   tr("Computer 3: medium"),
                                   tr("Computer 4: strong"), tr("Computer 5: full strength")};
  if (has_partners(game) && army >= Army::Green) {
    options.push_back(tr("Whoever plays {}", army_name(partner_of(army))));
  }
  return options;
}

std::string seat_key(std::string_view prefix, Army army) {
  return std::string(prefix) + std::string(army_text(army));
}

}  // namespace

SetupForm::SetupForm(const Box& parent) {
  const Box whole = parent.row({.grow = 1, .gap = kWideGap, .padding = kWideGap});
  const Box form = whole.column({.width = 540, .gap = kGap});
  form.title(tr("Play on this computer"));
  add_game(form.card());
  add_seats(form.card());
  add_clocks(form.card());
  foot_ = form.column();
  preview_ = LiveBoard(whole, "setup.board");
  change_variant();
  for (const Army army : kArmies) {
    const int last =
        settings::number(seat_key("offline_seat_", army), army == Army::Red ? 0 : kUsualLevel);
    const int count = static_cast<int>(seat_options(variant(), army).size());
    occupants_[army].select(std::clamp(last, 0, count - 1));
  }
  refresh();
}

void SetupForm::add_game(const Box& card) {
  std::vector<std::string> games;
  games.reserve(kVariants.size());
  for (const Variant game : kVariants)
    games.push_back(variant_name(game) + ": " + variant_summary(game));
  variant_ = card.field(tr_in("one of the four", "&Game"), kSetupLabelWidth)
                 .choice("setup.variant", games);
  variant_.select(
      static_cast<int>(parse_variant(settings::text("offline_game")).value_or(Variant::Quad)));
  variant_.on_change([this] { change_variant(); });

  const Box links = card.field({}, kSetupLabelWidth);
  links.link("setup.edit", tr("Edit the start position…"), [this] {
    start_ = edit_position(start_).value_or(start_);
    refresh();
  });
  usual_start_ = links.link("setup.usual", tr("Usual start"), [this] { change_variant(); });
}

void SetupForm::add_seats(const Box& card) {
  for (const Army army : kArmies) {
    const Box row = card.field(army_name(army), kSetupLabelWidth);
    occupants_[army] = row.choice(seat_key("setup.seat.", army), {}, {.width = 250});
    occupants_[army].on_change([this] { refresh(); });
    names_[army] = row.text_field(seat_key("setup.name.", army));
    names_[army].set_hint(tr("Name, if you like"));
    names_[army].set(settings::text(seat_key("offline_name_", army)));
  }
}

void SetupForm::add_clocks(const Box& card) {
  has_clocks_ = card.check_box("setup.clocks", tr("Play with &clocks"),
                               settings::flag("offline_clocks", false));
  has_clocks_.on_change([this] { refresh(); });
  clock_fields_ = card.column();
  minutes_ = clock_fields_.field(tr("&Minutes for each player"), 260)
                 .number_field("setup.minutes", 1, 180, settings::number("offline_minutes", 10));
  increment_ =
      clock_fields_.field(tr("Seconds &added for each move"), 260)
          .number_field("setup.increment", 0, 120, settings::number("offline_increment", 5));
}

void SetupForm::change_variant() {
  start_ = Position::start(variant());
  for (const Army army : kArmies) occupants_[army].set_options(seat_options(variant(), army));
  refresh();
}

void SetupForm::refresh() {
  for (const Army army : kArmies) names_[army].show(occupants_[army].index() == 0);
  clock_fields_.show(has_clocks_.value());
  usual_start_.show(start_ != Position::start(variant()));
  preview_.set(start_);
}

client::OfflineSetup SetupForm::setup() const {
  client::OfflineSetup setup{.start = start_};
  for (const Army army : kArmies) {
    const int option = occupants_[army].index();
    setup.seats[army] = {.name = names_[army].trimmed(),
                         .computer_level = option == kPartnerOption ? 0 : option,
                         .is_partners = option == kPartnerOption};
  }
  if (has_clocks_.value()) {
    setup.time_control = {ClockKind::Increment, std::chrono::minutes(minutes_.value()),
                          std::chrono::seconds(increment_.value())};
  }
  return setup;
}

void SetupForm::remember() const {
  settings::set_text("offline_game", variant_text(variant()));
  for (const Army army : kArmies) {
    settings::set_number(seat_key("offline_seat_", army), occupants_[army].index());
    settings::set_text(seat_key("offline_name_", army), names_[army].trimmed());
  }
  settings::set_flag("offline_clocks", has_clocks_.value());
  settings::set_number("offline_minutes", minutes_.value());
  settings::set_number("offline_increment", increment_.value());
}

}  // namespace sakkok::gui
