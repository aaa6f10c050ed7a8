// Who gets what from the web pages, and what the server does not put up with.
#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <future>

#include "api/games.h"
#include "api/results.h"
#include "tests/end_to_end/web/harness/web_club.h"

namespace sakkok::end_to_end {
namespace {

class WebGuards : public WebClub {
 protected:
  std::int64_t count_stored_rows() {
    return club.sql()->value<std::int64_t>(
        R"(SELECT (SELECT count(*) FROM acts) + (SELECT count(*) FROM notices)
                + (SELECT count(*) FROM reported_results) + (SELECT count(*) FROM game_events))");
  }

  std::vector<std::string> routes() {
    return {"index.html",
            "seating.html",
            "seating-1.html",
            "boards.html",
            "crosstable.html",
            "rankings.html",
            "announcements.html",
            "season.html",
            "rounds.ics",
            fmt::format("player-{}.html", raw(seated(Army::Red).account_id)),
            fmt::format("game-{}.html", raw(round.tables[0].game_id))};
  }

  void hold_with_everything(const std::string& name, bool is_public, SeasonId season) {
    api::ChampionshipSettings settings = wooden_cup();
    settings.name = name;
    settings.is_public = is_public;
    settings.season_id = season;
    settings.prizes = {.team_size = 2};
    hold(settings, 8);
    start_round();
  }
};

TEST_F(WebGuards, NobodyReadsOnlyWhatIsPublicAndChangesNothing) {
  const SeasonId season = admin.call<rpc::CreateSeason>({.name = "2027"}).season_id;
  hold_with_everything("Secret cup", false, season);
  const GameId private_game = round.tables[0].game_id;
  for (const std::string& route : routes()) EXPECT_EQ(fetch(page(route)).status, 404) << route;

  hold_with_everything("Open cup", true, season);
  const std::string link = link_of(Army::Red);
  admin.call<rpc::UpdateMemberDetails>({.account_id = seated(Army::Red).account_id,
                                        .birth_year = 1987,
                                        .mail = "hidden@example.org"});
  send(link, "do=call&reason=Whispering");
  admin.call<rpc::SendChat>(
      {.game_id = round.tables[0].game_id, .channel = api::ChatChannel::Table, .text = "Psst"});
  enter_results();
  admin.call<rpc::DrawRound>({.championship_id = cup, .round = 2});

  const std::int64_t stored = count_stored_rows();
  std::string everything = fetch(site + "en/index.html").body + fetch(link + "?do=check-in").body;
  for (const std::string& route : routes()) {
    HttpAnswer answer = fetch(page(route));
    EXPECT_EQ(answer.status, 200) << route;
    EXPECT_THAT(answer.headers["content-security-policy"],
                testing::StartsWith("default-src 'none'"));
    EXPECT_EQ(fetch(page(route), {.method = "HEAD"}).status, 200);
    for (const char* method : {"POST", "PUT", "DELETE"})
      EXPECT_EQ(fetch(page(route), {.method = method}).status, 405);
    everything += answer.body;
  }
  EXPECT_EQ(count_stored_rows(), stored);
  EXPECT_THAT(everything, mentions("Open cup", "Only the public championships"));
  for (const char* secret :
       {"Secret cup", "SK 1", "1987", "hidden@", "Whispering", "Psst", "seating-2", "<h2>Round 2"})
    EXPECT_THAT(everything, testing::Not(testing::HasSubstr(secret)));
  for (const std::string& route : std::vector<std::string>{
           "seating-2.html", fmt::format("game-{}.html", raw(private_game)), "game.html",
           "player-2.html", "index-1.html", "index--1.html", "../../../key.pem"})
    EXPECT_EQ(fetch(page(route)).status, 404) << route;

  admin.call<rpc::RemoveChampionship>({.championship_id = cup});
  EXPECT_EQ(fetch(page("index.html")).status, 404);
  EXPECT_EQ(fetch(link).status, 404);
}

TEST_F(WebGuards, EachFormAdmitsExactlyThoseWhoMaySendIt) {
  hold_with_everything("Other cup", false, {});
  const AccountId in_both = seated(Army::Red).account_id;
  const std::string other_cup = link_of(in_both);
  EXPECT_THAT(fetch(other_cup).body, testing::Not(testing::HasSubstr("index.html")));
  hold_with_everything("Open cup", true, {});
  const std::string other_table = link_of(round.tables[1].seats[0].person.account_id);
  const std::string reporter = link_of(Army::Red);
  const std::string opponent = link_of(Army::White);

  // Nobody, a link of another Championship, one of another Table, the Reporter, and an Opponent.
  const std::vector<std::string> links{site + "p/" + std::string(32, '0'), other_cup, other_table,
                                       reporter, opponent};
  const auto admitted = [&](const std::string& fields, std::size_t callers = 5) {
    std::string seen = std::string("NCTRO").substr(0, callers);
    for (std::size_t at = 0; at < callers; ++at) {
      const long status = send(links[at], fields).status;
      if (status == 403 || status == 404) seen[at] = '-';
      if (status >= 500) seen[at] = '!';
    }
    return seen;
  };
  // These four are about the link's own entry.
  for (const char* act : {"do=check-in", "do=check-out", "do=ask-bye", "do=cancel-bye"})
    EXPECT_EQ(admitted(act), "-CTRO");
  EXPECT_EQ(admitted("do=call"), "---RO");
  EXPECT_EQ(admitted("do=report&place-0=1&place-1=2&place-2=3&place-3=4", 4), "---R");
  EXPECT_EQ(admitted("do=confirm&seen=10203040", 4), "----");
  EXPECT_EQ(admitted("do=contest&seen=10203040"), "----O");

  admin.call<rpc::MoveTable>(
      {.championship_id = cup, .round = 1, .table = 1, .over_the_board = false});
  EXPECT_EQ(admitted("do=report&place-0=1&place-1=2&place-2=3&place-3=4"), "-----");
  // A link is no login.
  client::Connection stranger = club.connect();
  stranger.set_token(reporter.substr(reporter.rfind('/') + 1));
  EXPECT_THAT([&] { stranger.call<rpc::GetChampionship>({cup}); },
              is_refused(Cause::NotLoggedIn, ""));
}

TEST_F(WebGuards, WhatIsTooLargeTooSlowOrTooOftenIsStopped) {
  hold(wooden_cup(), 4);
  start_round();
  const std::string link = link_of(Army::Red);
  EXPECT_EQ(post_form(link, "do=check-in&more=" + std::string(9000, 'x')).status, 413);
  EXPECT_NE(fetch(page("index.html"), {.headers = {"X-Long: " + std::string(20'000, 'x')}}).status,
            200);
  for (int sent = 0; sent < 20; ++sent) ASSERT_EQ(post_form(link, "do=check-in").status, 303);
  EXPECT_EQ(post_form(link, "do=check-in").status, 429);
  EXPECT_EQ(post_form(link_of(Army::White), "do=check-in").status, 303);

  const int slow = ::socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in server{
      AF_INET, htons(admin.call<rpc::GetWeb>().port), {htonl(INADDR_LOOPBACK)}};
  ASSERT_EQ(::connect(slow, reinterpret_cast<const sockaddr*>(&server), sizeof server), 0);
  ASSERT_EQ(::send(slow, "GET / HT", 8, 0), 8);
  const std::string version = fetch(page("index.html")).headers["etag"];
  auto waiting = std::async(std::launch::async, [&] {
    return fetch(page("index.html"), {.headers = {"Prefer: wait=25", "If-None-Match: " + version}})
        .status;
  });
  EXPECT_TRUE(eventually([&] {
    club.advance(std::chrono::seconds(5));
    char byte = 0;
    return ::recv(slow, &byte, 1, MSG_DONTWAIT) == 0;
  }));
  ::close(slow);
  club.advance(std::chrono::minutes(1));
  EXPECT_TRUE(eventually([&] {
    club.advance(std::chrono::seconds(1));
    return waiting.wait_for(Millis(0)) == std::future_status::ready;
  }));
  EXPECT_EQ(waiting.get(), 304);
  EXPECT_EQ(post_form(link, "do=check-in").status, 303);
}

}  // namespace
}  // namespace sakkok::end_to_end
