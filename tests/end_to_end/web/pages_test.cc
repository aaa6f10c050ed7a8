#include <csignal>
#include <future>
#include <regex>

#include "base/system/ports.h"
#include "tests/end_to_end/harness/server_command.h"
#include "tests/end_to_end/web/harness/mailbox.h"
#include "tests/end_to_end/web/harness/web_club.h"
#include "tests/paths/paths.h"

namespace sakkok::end_to_end {
namespace {

using testing::HasSubstr;
using WebPages = WebClub;

TEST(WebSwitch, ThePagesAreOffUntilAnAdministratorTurnsThemOn) {
  TestClub club;
  const ShellUser admin(club, "admin");
  const std::filesystem::path file = club.folder().path() / "web.txt";
  EXPECT_THAT(admin("web show"), HasSubstr("are off"));
  EXPECT_FALSE(exists(file));
  const std::string& own = club.invitation().addresses.front();
  EXPECT_THAT(admin.refusal("web set --on yes --port " + own.substr(own.find(':') + 1)),
              HasSubstr("Another program"));
  EXPECT_THAT(admin.refusal("web set --address 'sakk.example.org'"), HasSubstr("looks like"));

  const std::string site = fmt::format(
      "http://127.0.0.1:{}/",
      admin.json<api::WebStatus>(fmt::format("web set --port {}", free_loopback_port())).port);
  EXPECT_EQ(read_file(file), site + "\n");
  EXPECT_EQ(
      fetch(site, {.headers = {"Accept-Language: hu-HU,hu;q=0.9,en;q=0.8"}}).headers["location"],
      "hu/index.html");
  admin("championship create Kupa");
  EXPECT_THAT(admin.refusal("web link Kupa"), HasSubstr("not public"));
  admin("championship set Kupa --public yes");
  EXPECT_EQ(admin("web link Kupa"), site + "1\n");
  admin("championship copy Kupa Másolat");
  EXPECT_EQ(fetch(site + "en/2/index.html").status, 404);

  admin("web set --on no");
  EXPECT_EQ(fetch(site).status, 0);
  EXPECT_FALSE(exists(file));
}

TEST(WebSwitch, TheFlagServesThemOnAnyFreePort) {
  const ClubFolder folder;
  ChildProcess server(
      server_command(folder.path(), {"--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"}),
      folder.path() / "errors.log");
  ASSERT_TRUE(server.read_line());
  std::string site = read_file(folder.path() / "web.txt");
  site.pop_back();
  EXPECT_THAT(fetch(site + "en/index.html").body, HasSubstr("no public championship"));
  server.signal(SIGTERM);
  EXPECT_EQ(server.wait(), 0);
  EXPECT_FALSE(exists(folder.path() / "web.txt"));
}

TEST_F(WebPages, UsersTextStaysTextInPagesAndInTheCalendar) {
  const std::string odd =
      R"(<b>"Ő"; a,\ & {0} )" + std::string(30, 'x') + "őőőőőőőőőőőőőőőőőőőőőőőőő";
  api::ChampionshipSettings settings = wooden_cup();
  settings.name = odd;
  settings.venue = odd;
  hold(settings, 4);
  const AccountId player = championship().entries[0].person.account_id;
  admin.call<rpc::UpdateAccount>({.account_id = player, .name = odd, .club = odd});
  admin.call<rpc::ScheduleRound>({.championship_id = cup,
                                  .round = 2,
                                  .start_time = club.wall_time() + std::chrono::hours(24)});
  start_round();
  for (const std::string& url :
       {page("index.html"), page("seating.html?name=%22%3E%3Cb%3E"), page("crosstable.html"),
        page(fmt::format("player-{}.html", raw(player))), link_of(player)}) {
    EXPECT_THAT(fetch(url).body, testing::AllOf(HasSubstr("&lt;b&gt;&quot;Ő&quot;; a,\\ &amp; {0}"),
                                                testing::Not(HasSubstr("<b>"))))
        << url;
  }

  const std::string calendar = fetch(page("rounds.ics")).body;
  EXPECT_FALSE(std::regex_search(calendar, std::regex("[^\r\n]{76}")));
  const Outcome read = run_command(
      {.program = "/usr/bin/python3",
       .arguments =
           {"-X", "utf8", "-c",
            "import icalendar, sys\n"
            "for e in icalendar.Calendar.from_ical(sys.stdin.buffer.read()).walk('VEVENT'):\n"
            "  print(e.decoded('DTSTART'), e['SUMMARY'])"},
       .input = calendar});
  EXPECT_EQ(
      read.output,
      fmt::format(
          "2027-01-15 18:00:00+00:00 {0}: Round 1\n2027-01-16 18:00:00+00:00 {0}: Round 2\n", odd))
      << read.errors;
}

TEST_F(WebPages, AThousandPlayersComeInPartsThatAreLight) {
  hold(wooden_cup(), 1000);
  start_round();
  const std::size_t shared =
      fetch(site + "site.css").body.size() + fetch(site + "site.js").body.size();
  EXPECT_LT(fetch(page("seating.html")).body.size() + shared, 150'000);
  for (const std::string name : {"index", "crosstable"}) {
    std::size_t players = 0;
    for (int part = 0;; ++part) {
      const HttpAnswer answer =
          fetch(page(name + (part == 0 ? "" : fmt::format("-{}", part)) + ".html"));
      if (answer.status != 200) break;
      EXPECT_LT(answer.body.size() + shared, 150'000);
      for (std::size_t at = 0; (at = answer.body.find("player-", at + 1)) != std::string::npos;)
        ++players;
    }
    EXPECT_EQ(players, 1000) << name;
  }
  EXPECT_LT(fetch(page("seating.html"), {.headers = {"Accept-Encoding: gzip"}}).body.size(),
            20'000);
}

TEST_F(WebPages, ASavedSiteHasEveryLinkedFileAndLosesWhatIsNoLongerPublic) {
  hold(wooden_cup(), 5);
  start_round();
  enter_results();
  const ShellUser secretary(club, "admin");
  const std::filesystem::path folder = secretary.file("site");
  secretary("export site " + folder.string());
  int links = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() != ".html") continue;
    const std::string text = read_file(file);
    EXPECT_THAT(text, testing::Not(HasSubstr("data-live")));
    const std::regex link(R"re((href|src)="([^"]*)")re");
    for (std::sregex_iterator each(text.begin(), text.end(), link); each != std::sregex_iterator();
         ++each, ++links)
      EXPECT_TRUE(exists(file.path().parent_path() / each->str(2))) << file << each->str(2);
  }
  EXPECT_GT(links, 100);

  write_file(folder / "own.html", "The club's own");
  change([](api::ChampionshipSettings& settings) { settings.is_public = false; });
  secretary("export site " + folder.string());
  EXPECT_FALSE(exists(folder / "hu/1/index.html"));
  EXPECT_TRUE(exists(folder / "own.html"));
  std::filesystem::remove(folder / "sakkok-files.txt");
  EXPECT_THAT(secretary.refusal("export site " + folder.string()), HasSubstr("another site"));
}

// With the very lines of docs/web.md.
TEST_F(WebPages, TheyWorkBehindTheDocumentedNginx) {
  const TemporaryFolder folder;
  make_loopback_certificate(folder.path());
  const int port = free_loopback_port();
  const std::string guide = read_file(source_file("docs/web.md"));
  const std::size_t start = guide.find("    server {");
  std::string server = guide.substr(start, guide.find("\n    }\n", start) + 6 - start);
  for (const auto& [documented, here] :
       std::vector<std::pair<std::string, std::string>>{{"443", fmt::format("127.0.0.1:{}", port)},
                                                        {"/etc/ssl/sakk", folder.path()},
                                                        {"http://127\\.0\\.0\\.1:7256/", site}})
    server = std::regex_replace(server, std::regex(documented), here);
  write_file(folder.path() / "nginx.conf",
             "daemon off; master_process off; pid pid; events {} http { access_log access.log; "
             "client_body_temp_path .; "
             "proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;\n" +
                 server + "}");
  const ChildProcess nginx(
      {"/usr/sbin/nginx", {"-p", folder.path(), "-c", "nginx.conf", "-e", "error.log"}},
      folder.path() / "log");

  site =
      admin.call<rpc::UpdateWeb>({.public_address = fmt::format("https://127.0.0.1:{}/sakk", port)})
          .address;
  hold(wooden_cup(), 4);
  HttpAsk ask{.trusted_certificate = folder.path() / "cert.pem"};
  ASSERT_TRUE(eventually([&] { return fetch(site + "1", ask).status == 303; }))
      << read_file(folder.path() / "log");
  EXPECT_EQ(fetch(site + "1", ask).headers["location"], "en/1/index.html");
  const std::string link = link_of(championship().entries[0].person.account_id);
  ASSERT_THAT(link, testing::StartsWith(site + "p/"));
  auto change =
      std::async(std::launch::async,
                 [link, waiting = ask, version = fetch(link, ask).headers["etag"]]() mutable {
                   waiting.headers = {"Prefer: wait=25", "If-None-Match: " + version};
                   return fetch(link, waiting).body;
                 });
  start_round();
  EXPECT_THAT(change.get(), HasSubstr("Table 1"));
  ask.method = "POST";
  ask.body = "do=check-in";
  EXPECT_EQ(fetch(link, ask).status, 303);

  club.kill_server();
  EXPECT_EQ(fetch(link, ask).status, 502);
  EXPECT_EQ(run_command({"/bin/grep", {"-rqF", link.substr(link.rfind('/') + 1), folder.path()}})
                .exit_code,
            1);
}

}  // namespace
}  // namespace sakkok::end_to_end
