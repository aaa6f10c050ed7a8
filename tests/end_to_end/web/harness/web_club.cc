#include "tests/end_to_end/web/harness/web_club.h"

#include <sstream>

#include "base/system/ports.h"

namespace sakkok::end_to_end {

api::ChampionshipSettings wooden_cup() {
  return {.name = "Őszi kupa",
          .game = {.time_control = {api::ClockKind::Increment, std::chrono::minutes(5)}},
          .rounds = 3,
          .seed = 7,
          .venue = "Minta ház",
          .over_the_board = true,
          .is_public = true};
}

WebClub::WebClub()
    : site(
          admin.call<rpc::UpdateWeb>({.switched_on = true, .port = free_loopback_port()}).address) {
}

void WebClub::hold(const api::ChampionshipSettings& settings, int players) {
  constexpr std::array kNames{
      "Szűcs Győző", "Őri Éva",   "Nagy Pál",    "Szentgyörgyi-Kovács Erzsébet",
      "Kiss Ödön",   "Bíró Béla", "Fehér Ilona", "Tóth Árpád",
      "Varga Anna"};
  cup = admin.call<rpc::CreateChampionship>({.settings = settings}).championship_id;
  api::ImportRosterRequest roster{.championship_id = cup};
  for (int row = 0; row < players; ++row) {
    const std::string name = kNames.at(row % kNames.size());
    roster.rows.push_back(
        {.row = row + 1,
         .name = row < std::ssize(kNames) ? name : fmt::format("{} {}", name, row),
         .club = fmt::format("{} SK {}", row % 2 == 0 ? "Minta" : "Példa", raw(cup))});
  }
  if (players > 0) admin.call<rpc::ImportRoster>(roster);
}

void WebClub::change(const std::function<void(api::ChampionshipSettings&)>& edit) {
  api::ChampionshipSettings settings = championship().settings;
  edit(settings);
  admin.call<rpc::UpdateChampionship>({.championship_id = cup, .settings = settings});
}

void WebClub::start_round() {
  round = admin.call<rpc::StartRound>({.championship_id = cup, .round = championship().next_round});
}

void WebClub::enter_results() {
  for (const api::Table& table : round.tables) {
    admin.call<rpc::EnterResult>({.championship_id = cup,
                                  .round = round.number,
                                  .table = table.number,
                                  .results = {{1}, {2}, {3}, {4}},
                                  .brief = true});
  }
}

std::string WebClub::page(const std::string& name, const std::string& language) const {
  return fmt::format("{}{}/{}/{}", site, language, raw(cup), name);
}

std::string WebClub::link_of(AccountId player) {
  return admin.call<rpc::MakePersonalLinks>({.championship_id = cup, .account_ids = {player}})
      .links.at(0)
      .address;
}

HttpAnswer WebClub::send(const std::string& link, const std::string& fields) {
  return post_form(link, fmt::format("round={}&game={}&{}", round.number,
                                     raw(round.tables.at(0).game_id), fields));
}

std::vector<std::string> qr_codes_in(const std::string& pdf) {
  run_command({"/usr/bin/pdftoppm", {"-r", "200", "-singlefile", "-png", pdf, pdf}});
  std::istringstream lines(
      run_command({"/usr/bin/zbarimg",
                   {"--nodbus", "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", pdf + ".png"}})
          .output);
  std::vector<std::string> codes;
  for (std::string line; std::getline(lines, line);) codes.push_back(line);
  return codes;
}

}  // namespace sakkok::end_to_end
