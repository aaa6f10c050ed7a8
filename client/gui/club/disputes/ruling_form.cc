#include "client/gui/club/disputes/ruling_form.h"

#include "base/translate.h"
#include "client/core/views/dispute_view.h"
#include "client/gui/club/play/people.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {
namespace {

constexpr int kRulingLabelWidth = 130;
// A negative penalty gives points back, as an appeal may need.
constexpr std::array kPenalties{0.5, 1.0, 2.0, 3.0, 4.0, -0.5, -1.0, -2.0, -3.0, -4.0};
constexpr std::array<PerArmy<int>, 3> kPairOutcomes{
    {{{1, 3, 1, 3}}, {{1, 1, 1, 1}}, {{3, 1, 3, 1}}}};

std::vector<std::string> takeback_options(const Game& game) {
  std::vector<std::string> options;
  for (const std::string& move : client::move_captions(game)) {
    options.push_back(tr("Before {}", move));
  }
  options.push_back(tr("After the last move"));
  return options;
}

std::vector<std::string> penalty_options() {
  std::vector<std::string> options;
  options.reserve(kPenalties.size());
  for (const double points : kPenalties) {
    options.push_back((points > 0 ? "−" : "+") + number_caption(std::abs(points)));
  }
  return options;
}

}  // namespace

RulingForm::RulingForm(const Box& box, const api::GameView& view, std::vector<api::Person> people,
                       const std::optional<api::Dispute>& dispute, const Action& on_change)
    : game_(from_api(view)), seats_(view.summary.seats), people_(std::move(people)) {
  std::vector<std::string> kind_names;
  if (dispute) {
    kinds_.emplace_back();
    kind_names.push_back(tr("Leave the game as it is"));
  }
  for (const RulingKind kind : client::possible_rulings(game_)) {
    kinds_.emplace_back(kind);
    kind_names.push_back(ruling_caption(kind));
  }
  if (kinds_.empty()) throw Error(Cause::WrongState, tr("The game has been annulled."));
  std::vector<std::string> players;
  std::ranges::transform(seats_, std::back_inserter(players), army_and_name);
  const Action changed = [this, on_change] {
    show_fields();
    on_change();
  };
  const auto field = [&](std::string_view label) { return box.field(label, kRulingLabelWidth); };

  kind_ = field(tr("&Ruling")).choice("ruling.kind", kind_names);
  player_ = (player_row_ = field(tr("&Player"))).choice("ruling.player", players);
  time_row_ = box.row();
  direction_ = time_row_.choice("ruling.direction", {tr("Add time"), tr("Take time")},
                                {.width = kRulingLabelWidth});
  minutes_ = time_row_.number_field("ruling.minutes", 0, 99'999, 2);
  time_row_.label(tr("minutes"));
  seconds_ = time_row_.number_field("ruling.seconds", 0, 59, 0);
  time_row_.label(tr("seconds"));
  move_ = (move_row_ = field(tr("&Go on from"))).choice("ruling.move", takeback_options(game_));
  move_.select((dispute && dispute->move_number > 0 ? dispute->move_number : game_.move_count()) -
               1);
  substitute_row_ = field(tr("&Substitute"));
  substitute_ = substitute_row_.choice("ruling.substitute", people_options(people_));
  build_result_fields(box, changed);
  replay_ = box.check_box("ruling.replay", tr("The same players start a &new game"), true);
  has_penalty_ = box.check_box("ruling.penalty", tr("Change a player's &championship points"));
  has_penalty_.show(dispute && view.summary.championship_id != ChampionshipId{});
  penalty_row_ = field({});
  penalised_ = penalty_row_.choice("ruling.penalised", players);
  points_ = penalty_row_.choice("ruling.points", penalty_options(), {.width = 90});
  reason_ = field(tr("R&eason")).text_field("ruling.reason", TextKind::Lines, {.height = 60});

  for (const Choice& choice :
       {kind_, player_, direction_, move_, substitute_, penalised_, points_}) {
    choice.on_change(changed);
  }
  for (const NumberField& number : {minutes_, seconds_}) number.on_change(changed);
  for (const CheckBox& check : {replay_, has_penalty_}) check.on_change(changed);
  show_fields();
}

void RulingForm::build_result_fields(const Box& box, const Action& changed) {
  result_rows_ = box.column({.gap = 4});
  if (has_partners(game_.variant())) {
    std::vector<std::string> outcomes;
    outcomes.reserve(kPairOutcomes.size());
    for (const PerArmy<int>& outcome : kPairOutcomes) {
      outcomes.push_back(result_caption(game_.variant(),
                                        client::results_with_places(Game(game_.setup()), outcome)));
    }
    winners_ =
        result_rows_.field(tr("Result"), kRulingLabelWidth).choice("ruling.winners", outcomes);
    winners_.on_change(changed);
    return;
  }
  const auto& result = game_.result();
  for (const api::Seat& seat : seats_) {
    const Box row = result_rows_.field({}, kRulingLabelWidth);
    const Choice place = places_[seat.army] =
        row.choice(fmt::format("ruling.place{}", index_of(seat.army)),
                   {tr("Place {}", 1), tr("Place {}", 2), tr("Place {}", 3), tr("Place {}", 4)},
                   {.width = 110});
    row.paragraph(army_and_name(seat));
    place.select((result ? result->seats[seat.army].place : game_.place_of(seat.army)) - 1);
    place.on_change(changed);
  }
}

void RulingForm::show_fields() const {
  const std::optional<RulingKind> chosen = kind();
  const RulingDetail detail = chosen ? facts_of(*chosen).detail : RulingDetail::None;
  player_row_.show(chosen && names_player(*chosen));
  time_row_.show(detail == RulingDetail::Amount);
  move_row_.show(detail == RulingDetail::MovesKept);
  substitute_row_.show(detail == RulingDetail::Substitute);
  result_rows_.show(detail == RulingDetail::Results);
  replay_.show(detail == RulingDetail::Replay);
  penalty_row_.show(has_penalty_.value());
}

PerArmy<int> RulingForm::places() const {
  if (has_partners(game_.variant())) return kPairOutcomes.at(winners_.index());
  PerArmy<int> places;
  for (const Army army : kArmies) places[army] = places_[army].index() + 1;
  return places;
}

api::Decision RulingForm::decision() const {
  api::Decision decision{.reason = reason_.trimmed()};
  if (const std::optional<RulingKind> chosen = kind()) {
    const Millis amount =
        std::chrono::minutes(minutes_.value()) + std::chrono::seconds(seconds_.value());
    Ruling ruling{.kind = *chosen, .reason = decision.reason};
    if (names_player(*chosen)) ruling.player = kArmies.at(player_.index());
    switch (facts_of(*chosen).detail) {
      case RulingDetail::Amount: ruling.amount = direction_.index() == 0 ? amount : -amount; break;
      case RulingDetail::MovesKept: ruling.moves_kept = move_.index(); break;
      case RulingDetail::Substitute:
        ruling.substitute = from_api(people_.at(substitute_.index()));
        break;
      case RulingDetail::Results:
        ruling.results = client::results_with_places(game_, places());
        break;
      case RulingDetail::Replay: ruling.replay = replay_.value(); break;
      case RulingDetail::None: break;
    }
    decision.ruling = to_api(ruling);
  }
  if (has_penalty_.value()) {
    decision.penalty = {seats_.at(penalised_.index()).person.account_id,
                        kPenalties.at(points_.index())};
  }
  return decision;
}

}  // namespace sakkok::gui
