#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"
#include "client/gui/club/play/people.h"
#include "documents/captions.h"
#include "engine/game/describe.h"
#include "engine/rules/names.h"
#include "proto/mapping/games.h"
#include "proto/settings/settings.h"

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

void ask_for_friendly_game(Club& club, const std::vector<api::Person>& people) {
  Dialog dialog(tr("New friendly game"), 500);
  const Box body = dialog.body();
  std::vector<std::string> games;
  games.reserve(kVariants.size());
  for (const Variant game : kVariants)
    games.push_back(variant_name(game) + " – " + variant_summary(game));
  const Choice variant = body.field(tr("Game"), 90).choice("friendly.variant", games);
  std::vector<std::string> clocks;
  clocks.reserve(kFriendlyClocks.size());
  for (const TimeControl& control : kFriendlyClocks)
    clocks.push_back(time_control_caption(control));
  const Choice clock = body.field(tr("&Clock"), 90).choice("friendly.clock", clocks);
  body.rule();
  PerArmy<Choice> seats;
  for (const Army army : kArmies) {
    seats[army] =
        body.field(army_name(army), 90)
            .choice(fmt::format("friendly.seat{}", index_of(army)), people_options(people));
    seats[army].select(index_of_person(people, army == Army::Red
                                                   ? api::Person{club.me().account_id}
                                                   : api::Person{.computer_level = 2}));
  }
  body.note(
      tr("In DUAL and PAIR, Red and Green play against White and Dark, and one person may "
         "take both seats of a pair. The board opens at once for those who are connected."));

  GameId created{};
  dialog.accept(tr("Start the game"), [&] {
    const TimeControl& control = kFriendlyClocks.at(clock.index());
    api::CreateFriendlyGameRequest request{
        .settings = {
            .variant = kVariants.at(variant.index()),
            .time_control = to_api(control),
            .waiting_ms = control.is_live() ? setting::usual_game().waiting_ms : Millis{}}};
    for (const Choice& seat : seats) request.players.push_back(people.at(seat.index()));
    club.submit<api::rpc::CreateFriendlyGame>(
        dialog, request, [&](const api::GameSummary& game) { created = game.game_id; });
  });
  if (dialog.run()) open_table(club, created);
}

}  // namespace

std::vector<std::string> variant_options() {
  std::vector<std::string> names;
  names.reserve(kVariants.size());
  for (const Variant game : kVariants) names.push_back(variant_name(game));
  return names;
}

void start_friendly_game(Club& club, Tasks& tasks) {
  tasks.run([server = club.server()] { return read_people(server); },
            [&club](const std::vector<api::Person>& people) {
              if (!Dialog::any_open()) ask_for_friendly_game(club, people);
            });
}

}  // namespace sakkok::gui
