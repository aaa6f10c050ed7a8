#include <fmt/format.h>

#include <algorithm>

#include "api/rounds.h"
#include "base/unicode/text.h"
#include "client/gui/arbiter/dialogs/dialogs.h"
#include "documents/captions.h"
#include "engine/rules/names.h"

namespace sakkok::gui {
namespace {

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

}  // namespace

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

}  // namespace sakkok::gui
