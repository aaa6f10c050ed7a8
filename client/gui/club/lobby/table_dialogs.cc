#include "client/gui/club/lobby/table_dialogs.h"

#include <algorithm>

#include "client/gui/club/lobby/clock_choice.h"
#include "client/gui/club/lobby/lobby.h"
#include "client/gui/club/places.h"
#include "client/gui/club/play/people.h"
#include "client/gui/common/settings.h"
#include "engine/rules/names.h"
#include "engine/rules/notation.h"
#include "proto/mapping/games.h"
#include "proto/settings/settings.h"

namespace sakkok::gui {
namespace {

constexpr int kTableLabelWidth = 90;

// Nobody comes first, for a free seat.
std::vector<api::Person> read_seat_takers(const Server& server) {
  std::vector<api::Person> people = read_people(server);
  people.insert(people.begin(), api::Person{});
  return people;
}

Choice seat_choice(const Box& form, Army army, const std::vector<api::Person>& people,
                   const api::Person& chosen) {
  std::vector<std::string> options = people_options(people);
  options.front() = tr("Free seat, for any member");
  const Choice choice = form.field(army_name(army), kTableLabelWidth)
                            .choice(fmt::format("friendly.seat{}", index_of(army)), options);
  choice.select(index_of_person(people, chosen));
  return choice;
}

// The last table's settings. Its seats hold only for the same member of the same club.
std::string seats_owner(const Club& club) {
  return fmt::format("{} {}", raw(club.me().account_id), club.info().name);
}

std::string seat_setting(std::string_view what, Army army) {
  return fmt::format("friendly/{}_{}", what, army_text(army));
}

void remember_table(const Club& club, const api::OpenTableRequest& table) {
  settings::set_text("friendly/game", variant_text(table.settings.variant));
  settings::set_text("friendly/clock", time_control_text(from_api(table.settings.time_control)));
  settings::set_flag("friendly/random", table.random_seats);
  settings::set_text("friendly/owner", seats_owner(club));
  for (const Army army : kArmies) {
    const api::Person& person = table.players.at(index_of(army));
    settings::set_number(seat_setting("member", army), static_cast<int>(raw(person.account_id)));
    settings::set_number(seat_setting("level", army), person.computer_level);
  }
}

TimeControl last_clock() {
  TimeControl clock = from_api(setting::usual_game().time_control);
  guarded([&] { clock = parse_time_control(settings::text("friendly/clock", "600+5")); },
          [](const Error&) { /* A damaged setting is forgotten. */ });
  return clock;
}

PerArmy<api::Person> first_seats(const Club& club, AccountId invited) {
  PerArmy<api::Person> seats{{{{club.me().account_id}, {invited}}}};
  if (invited != AccountId{} || settings::text("friendly/owner") != seats_owner(club)) return seats;
  for (const Army army : kArmies) {
    seats[army] = {.account_id = AccountId{settings::number(seat_setting("member", army), 0)},
                   .computer_level = settings::number(seat_setting("level", army), 0)};
  }
  return seats;
}

void ask_for_table(Club& club, const std::vector<api::Person>& people, AccountId invited) {
  Dialog dialog(tr("New friendly game"), 560);
  const Box body = dialog.body();
  std::vector<std::string> games;
  games.reserve(kVariants.size());
  for (const Variant game : kVariants)
    games.push_back(variant_name(game) + " – " + variant_summary(game));
  const Choice variant = body.field(tr("Game"), kTableLabelWidth).choice("friendly.variant", games);
  variant.select(raw(parse_variant(settings::text("friendly/game")).value_or(Variant::Quad)));
  const ClockChoice clock(body, kTableLabelWidth, last_clock());
  PerArmy<Choice> seats;
  const PerArmy<api::Person> first = first_seats(club, invited);
  for (const Army army : kArmies) seats[army] = seat_choice(body, army, people, first[army]);
  const CheckBox random = body.field({}, kTableLabelWidth)
                              .check_box("friendly.random", tr("Draw the seats at &random"),
                                         settings::flag("friendly/random", false));
  body.note(
      tr("The game starts when everyone has accepted. In DUAL and PAIR, Red and Green play "
         "against White and Dark, and one person may take both seats of a pair."));

  GameId started{};
  dialog.accept(tr("Open a table"), [&] {
    const TimeControl control = clock.value();
    api::OpenTableRequest request{
        .settings = {.variant = kVariants.at(variant.index()),
                     .time_control = to_api(control),
                     .waiting_ms = control.is_live() ? setting::usual_game().waiting_ms : Millis{}},
        .random_seats = random.value()};
    for (const Choice& seat : seats) request.players.push_back(people.at(seat.index()));
    club.submit<api::rpc::OpenTable>(dialog, request,
                                     [&, request](const api::FriendlyTable& table) {
                                       started = table.game_id;
                                       remember_table(club, request);
                                     });
  });
  if (!dialog.run()) return;
  if (started != GameId{}) return open_table(club, started);
  club.shell().show(kLobbyKey);
}

}  // namespace

std::vector<std::string> variant_options() {
  std::vector<std::string> names;
  names.reserve(kVariants.size());
  for (const Variant game : kVariants) names.push_back(variant_name(game));
  return names;
}

void start_friendly_game(Club& club, Tasks& tasks, AccountId invited) {
  tasks.run([server = club.server()] { return read_seat_takers(server); },
            [&club, invited](const std::vector<api::Person>& people) {
              if (!Dialog::any_open()) ask_for_table(club, people, invited);
            });
}

void change_seat(Club& club, Tasks& tasks, const api::FriendlyTable& table, Army army) {
  tasks.run([server = club.server()] { return read_seat_takers(server); },
            [&club, table, army](const std::vector<api::Person>& people) {
              if (Dialog::any_open()) return;
              Dialog dialog(tr("Change a seat"));
              const Choice seat =
                  seat_choice(dialog.body(), army, people, table.seats.at(index_of(army)).person);
              dialog.accept(tr("OK"), [&] {
                club.submit<api::rpc::SetSeat>(
                    dialog,
                    {.table_id = table.table_id, .army = army, .player = people.at(seat.index())});
              });
              dialog.run();
            });
}

}  // namespace sakkok::gui
