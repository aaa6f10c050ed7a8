#pragma once

#include <string>
#include <vector>

#include "api/championships.h"
#include "api/disputes.h"
#include "api/rounds.h"
#include "api/web.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/shell_user.h"
#include "tests/end_to_end/harness/test_club.h"
#include "tests/end_to_end/web/harness/http_client.h"

namespace sakkok::end_to_end {

namespace rpc = api::rpc;

// Public, and three rounds of QUAD on wooden boards.
api::ChampionshipSettings wooden_cup();

// A club whose web pages are on, with one championship that its administrator directs.
class WebClub : public testing::Test {
 protected:
  WebClub();

  // Makes `cup` a new championship of so many new, invented players.
  void hold(const api::ChampionshipSettings& settings, int players);
  void change(const std::function<void(api::ChampionshipSettings&)>& edit);
  api::Championship championship() { return admin.call<rpc::GetChampionship>({cup}); }
  // Makes `round` the next one, started.
  void start_round();
  void enter_results();

  std::string page(const std::string& name, const std::string& language = "en") const;
  // A new personal link: of a player, or of the one in that seat at the first table.
  std::string link_of(AccountId player);
  std::string link_of(Army army) { return link_of(seated(army).account_id); }
  const api::Person& seated(Army army) const {
    return round.tables.at(0).seats.at(index_of(army)).person;
  }
  // A form about the first table.
  HttpAnswer send(const std::string& link, const std::string& fields);

  TestClub club;
  Member& admin = club.admin();
  std::string site;
  ChampionshipId cup{};
  api::Round round;
};

// Of each QR code on the PDF's first page.
std::vector<std::string> qr_codes_in(const std::string& pdf);

}  // namespace sakkok::end_to_end
