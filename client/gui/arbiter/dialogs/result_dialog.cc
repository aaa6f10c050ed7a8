#include <set>

#include "api/games.h"
#include "api/rounds.h"
#include "base/system/files.h"
#include "client/core/directing/typed_input.h"
#include "client/core/views/game_captions.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "client/gui/arbiter/dialogs/fields.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/game/record.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"

namespace sakkok::gui {
namespace {

// Each seat's choice has a blank first and "absent" last. Between them are the four places, or
// with partners a win, a draw and a loss.
class ResultForm {
 public:
  ResultForm(Box box, Variant game, const api::Table& table) : game_(game) {
    std::vector<std::string> options{"", tr("won"), tr("drew"), tr("lost")};
    if (!has_partners(game)) {
      options.resize(1);
      for (int place = 1; place <= 4; ++place) options.push_back(tr("place {}", place));
    }
    absent_ = static_cast<int>(options.size());
    options.push_back(tr("absent"));
    std::vector<api::SeatResult> known;
    for (const api::Seat& seat : table.seats) {
      const Box row = box.field(army_name(seat.army), 60);
      row.paragraph(person_caption(seat.person), Font::Strong);
      const int index = index_of(seat.army);
      places_[seat.army] =
          row.choice(fmt::format("result.place-{}", index), options, {.width = 150});
      places_[seat.army].on_change([this, army = seat.army] { follow_choice(army); });
      row.label(tr("Kings taken"));
      kings_[seat.army] = row.number_field(fmt::format("result.kings-{}", index), 0, 3, 0);
      if (seat.result) known.push_back(*seat.result);
    }
    effect_ = box.banner("result.effect");
    if (known.size() == kArmies.size()) set(known);
    places_[Army::Red].focus();
    show_effect();
  }

  void set(const std::vector<api::SeatResult>& results) const {
    for (const Army army : kArmies) {
      const api::SeatResult& own = results.at(index_of(army));
      const int theirs = results.at(index_of(next_army(army))).place;
      const int outcome = own.place < theirs ? 1 : own.place == theirs ? 2 : 3;
      places_[army].select(own.absent ? absent_ : has_partners(game_) ? outcome : own.place);
      kings_[army].set(own.kings_captured);
    }
    show_effect();
  }

  std::vector<api::SeatResult> value() const {
    std::vector<api::SeatResult> seats;
    seats.reserve(kArmies.size());
    for (const Army army : kArmies) {
      seats.push_back({places_[army].index(), kings_[army].value(), is_absent(army)});
    }
    seats = client::normalised_result(seats);
    if (!has_partners(game_)) return seats;
    // Partners have one place, also where one of them played both armies.
    const auto pair_place = [&](Army army) {
      return std::min(seats[index_of(army)].place, seats[index_of(partner_of(army))].place);
    };
    const PerArmy<int> best{{pair_place(Army::Red), pair_place(Army::White),
                             pair_place(Army::Green), pair_place(Army::Dark)}};
    for (const Army army : kArmies) {
      seats[index_of(army)].place = best[army] <= best[next_army(army)] ? 1 : 3;
    }
    return seats;
  }

 private:
  bool is_absent(Army army) const { return places_[army].index() == absent_; }

  // Three different places leave only one for the fourth player.
  void fill_in_last_place() const {
    std::set<int> left{1, 2, 3, 4};
    std::vector<Army> blank;
    for (const Army army : kArmies) {
      left.erase(places_[army].index());
      if (places_[army].index() == 0) blank.push_back(army);
    }
    if (blank.size() == 1 && left.size() == 1) places_[blank.front()].select(*left.begin());
  }

  // With partners, one player's outcome settles the others'.
  void follow_choice(Army chosen) const {
    const int outcome = places_[chosen].index();
    if (has_partners(game_) && outcome != 0 && !is_absent(chosen)) {
      for (const Army army : kArmies) {
        if (army == chosen || is_absent(army)) continue;
        places_[army].select(army == partner_of(chosen) ? outcome : absent_ - outcome);
      }
    }
    if (!has_partners(game_) && outcome != 0) fill_in_last_place();
    show_effect();
  }

  void show_effect() const {
    guarded([this] { effect_.set(result_caption(game_, from_api(value())), Tone::Good); },
            [this](const Error& error) { effect_.set(error.what()); });
  }

  Variant game_;
  int absent_ = 0;
  PerArmy<Choice> places_;
  PerArmy<NumberField> kings_;
  Banner effect_;
};

void take_result_from_file(const ResultForm& form, Variant game) {
  const auto path = choose_file_to_open(tr("Open a game"), tr("Games") + " (*.sakk)|*.sakk");
  if (!path) return;
  const std::vector<GameRecord> records = read_records(read_file(*path, kMaxRecordFileSize));
  const std::optional<GameResult>& result = records.front().game.result();
  if (records.size() != 1 || records.front().game.variant() != game || !result) {
    throw Error(Cause::BadInput,
                tr("The file must hold one finished game of {}.", variant_name(game)));
  }
  form.set(to_api(result->seats));
}

}  // namespace

bool enter_result(OpenChampionship& directed, const api::Round& round, const api::Table& table) {
  const Variant game = directed.settings().game.variant;
  const bool corrects = table.state == api::GameState::Finished;
  Dialog dialog(tr("{0}, table {1}", round_caption(round), table.number), 680);
  const Box body = dialog.body();
  if (corrects)
    body.paragraph(tr("This corrects the result. Standings, tie-breaks and ratings follow."));
  const ResultForm form(body, game, table);
  const TextField reason = corrects ? reason_field(body) : TextField();
  body.link("result.file", tr("Take the result from a game file…"), [&] {
    guarded([&] { take_result_from_file(form, game); }, dialog.error().error_handler());
  });

  int seen_event = 0;
  const Button save = dialog.accept(tr("Save the result"), [&] {
    if (!corrects) {
      return directed.submit<api::rpc::EnterResult>(
          dialog,
          {.round = round.number, .table = table.number, .results = form.value(), .brief = true});
    }
    directed.club.submit<api::rpc::MakeRuling>(
        dialog,
        {.game_id = table.game_id,
         .ruling = {.kind = api::RulingKind::SetResult,
                    .reason = reason.trimmed(),
                    .results = form.value()},
         .seen_event = seen_event},
        [&](const api::RulingReceipt&) { directed.refresh(); });
  });
  // A correction is refused if another arbiter changes the game while this dialog is open.
  if (corrects) {
    save.enable(false);
    directed.club.call<api::rpc::GetGame>(
        dialog.tasks(), {table.game_id},
        [&](const api::GameView& view) {
          seen_event = view.snapshot.last_event;
          save.enable();
        },
        dialog.error().error_handler());
  }
  return dialog.run();
}

void enter_missing_results(OpenChampionship& directed, int number) {
  const std::vector<api::Round> rounds = directed.championship().rounds;
  const auto round = std::ranges::find(rounds, number, &api::Round::number);
  if (round == rounds.end()) return;
  for (const api::Table& table : round->tables) {
    if (!client::is_over(table.state) && !enter_result(directed, *round, table)) return;
  }
}

}  // namespace sakkok::gui
