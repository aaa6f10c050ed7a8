#include "server/pc/verdicts.h"

#include <gmock/gmock.h>

#include "base/translate.h"
#include "server/pc/firewall_rules.h"
#include "server/pc/wakefulness.h"

namespace sakkok::server {
namespace {

using namespace std::chrono_literals;
using Subject = api::PcSubject;
using Verdict = api::PcVerdict;
using testing::HasSubstr;

Adapter adapter(const char* name, const char* address, AdapterKind kind = AdapterKind::Routed) {
  return {.name = name, .address = Ipv4::parse(address).value_or(Ipv4{}), .kind = kind};
}

// A laptop that is ready for the evening, on a network that Windows 11 has just met.
PcFacts ready_laptop() {
  constexpr WallTime kNow{1'800'036'000s};
  return {.system = System::Windows,
          .folder = {.state = Folder::State::Open, .path = "C:\\Club", .others_write = false},
          .is_running = true,
          .autostart = Autostart::On,
          .listen = "0.0.0.0:7300",
          .adapters = {adapter("Wi-Fi", "192.168.1.20")},
          .firewall = {{{.is_public = true, .admits_players = true, .admits_search = true}}},
          .power = {.sleep = Sleep::ModernStandby, .lid_puts_to_sleep = true, .on_battery = false},
          .free_bytes = 1'000'000'000,
          .now = kNow,
          .time_zone = "Europe/Budapest",
          .clock_is_synchronised = true,
          .caller_time = kNow + 5min,
          .last_copy = kNow - 13 * 24h};
}

api::PcPoint point_about(Subject subject, const PcFacts& facts) {
  return judge(facts).at(raw(subject) - 1);
}

struct Mishap {
  const char* name;
  void (*change)(PcFacts&);
  Subject subject;
  Verdict verdict;
  // A part of the finding or of the remedy.
  const char* words;
};

const std::vector<Mishap> kMishaps{
    {"Stopped", [](PcFacts& pc) { pc.is_running = false; }, Subject::Server, Verdict::Wrong,
     "Club invitation"},
    {"StoppedOnLinux",
     [](PcFacts& pc) {
       pc.system = System::Linux;
       pc.is_running = false;
     },
     Subject::Server, Verdict::Wrong, "systemctl start"},
    {"Disabled", [](PcFacts& pc) { pc.autostart = Autostart::Off; }, Subject::Service,
     Verdict::Wrong, "NSAKK.EXE"},
    {"ServiceUnseen", [](PcFacts& pc) { pc.autostart.reset(); }, Subject::Service,
     Verdict::CannotTell, "does not say"},
    {"Loopback", [](PcFacts& pc) { pc.listen = "127.0.0.1:7255"; }, Subject::Addresses,
     Verdict::Wrong, "Players may connect"},
    {"NoNetwork", [](PcFacts& pc) { pc.adapters.clear(); }, Subject::Addresses, Verdict::Wrong,
     "no network"},
    {"HomeAddress", [](PcFacts& pc) { pc.listen = "10.0.0.5:7300"; }, Subject::Addresses,
     Verdict::Wrong, "no longer"},
    {"OnlyVpn",
     [](PcFacts& pc) { pc.adapters = {adapter("VPN", "10.8.0.2", AdapterKind::Virtual)}; },
     Subject::Addresses, Verdict::CannotTell, "10.8.0.2:7300 (VPN)"},
    {"NoRule", [](PcFacts& pc) { pc.firewall.profiles[0].admits_players = false; },
     Subject::Firewall, Verdict::Wrong, "public. Its firewall keeps the players out"},
    {"NoSearchRule", [](PcFacts& pc) { pc.firewall.profiles[0].admits_search = false; },
     Subject::Firewall, Verdict::Wrong, "change of address"},
    {"Shielded", [](PcFacts& pc) { pc.firewall.profiles[0].blocks_everything = true; },
     Subject::Firewall, Verdict::Wrong, "untick"},
    {"Blocked", [](PcFacts& pc) { pc.firewall.profiles[0].has_blocking_rule = true; },
     Subject::Firewall, Verdict::Wrong, "wf.msc"},
    {"SecondNetworkClosed", [](PcFacts& pc) { pc.firewall.profiles.emplace_back(); },
     Subject::Firewall, Verdict::Wrong, "private"},
    {"OtherFirewall", [](PcFacts& pc) { pc.firewall.other = "Scanner 9"; }, Subject::Firewall,
     Verdict::CannotTell, "TCP port 7300 and UDP port 7255"},
    {"FirewallSilent", [](PcFacts& pc) { pc.firewall = {}; }, Subject::Firewall,
     Verdict::CannotTell, "does not answer"},
    {"KeyExposed", [](PcFacts& pc) { pc.folder.exposed_secret = "key.pem"; }, Subject::Folder,
     Verdict::Wrong, "key.pem"},
    {"FolderWritable", [](PcFacts& pc) { pc.folder.others_write = true; }, Subject::Folder,
     Verdict::Wrong, "can change"},
    {"Unplugged",
     [](PcFacts& pc) {
       pc.power = {
           .sleep = Sleep::UnlessAskedToStayAwake, .on_battery = true, .battery_percent = 41};
     },
     Subject::Battery, Verdict::Wrong, "41%"},
    {"SleepUnseen", [](PcFacts& pc) { pc.power.sleep.reset(); }, Subject::Sleep,
     Verdict::CannotTell, "power settings"},
    {"DiskFull", [](PcFacts& pc) { pc.free_bytes = 999'999'999; }, Subject::Disk, Verdict::Wrong,
     "999 MB"},
    {"FlatClockBattery",
     [](PcFacts& pc) {
       pc.now = WallTime(1'262'304'000s);
       pc.last_copy = pc.caller_time = pc.now;
     },
     Subject::Clock, Verdict::Wrong, "2010-01-01"},
    {"ClocksDisagree", [](PcFacts& pc) { pc.caller_time = pc.now - 6min; }, Subject::Clock,
     Verdict::Wrong, "disagrees"},
    {"AbsurdCallerTime", [](PcFacts& pc) { pc.caller_time = WallTime::min(); }, Subject::Clock,
     Verdict::Wrong, "disagrees"},
    {"ClockSetByHand", [](PcFacts& pc) { pc.clock_is_synchronised = false; }, Subject::Clock,
     Verdict::CannotTell, "2027-01-15 19:00"},
    {"WebPortTaken", [](PcFacts& pc) { pc.web_listen = "0.0.0.0:80"; }, Subject::Web,
     Verdict::Wrong, "port 80 is not free"},
    {"WebPortShut",
     [](PcFacts& pc) {
       pc.web_listen = "0.0.0.0:8080";
       pc.web_is_served = true;
       pc.web_firewall.profiles.emplace_back();
     },
     Subject::Web, Verdict::Wrong, "TCP port 8080"},
    {"NoCopy", [](PcFacts& pc) { pc.last_copy.reset(); }, Subject::Copy, Verdict::Wrong,
     "Save a copy"},
    {"OldCopy", [](PcFacts& pc) { pc.last_copy = pc.now - 15 * 24h; }, Subject::Copy,
     Verdict::Wrong, "2026-12-31"}};

}  // namespace

TEST(PcVerdicts, AReadyLaptopIsFineInEveryPoint) {
  const std::vector<api::PcPoint> points = judge(ready_laptop());
  ASSERT_EQ(points.size(), raw(Subject::Web));
  for (const api::PcPoint& point : points) {
    EXPECT_EQ(point.verdict, Verdict::Fine) << point.finding;
    EXPECT_EQ(point.remedy, "");
  }
  EXPECT_THAT(point_about(Subject::Addresses, ready_laptop()).finding,
              HasSubstr("192.168.1.20:7300 (Wi-Fi)"));
  EXPECT_THAT(point_about(Subject::Sleep, ready_laptop()).finding, HasSubstr("lid open"));
}

TEST(PcVerdicts, EachMishapChangesItsOwnPointAndHasARemedyInBothLanguages) {
  for (const Mishap& mishap : kMishaps) {
    SCOPED_TRACE(mishap.name);
    PcFacts facts = ready_laptop();
    mishap.change(facts);
    for (const api::PcPoint& point : judge(facts)) {
      EXPECT_EQ(point.verdict, point.subject == mishap.subject ? mishap.verdict : Verdict::Fine)
          << point.finding;
    }
    const api::PcPoint english = point_about(mishap.subject, facts);
    EXPECT_THAT(english.finding + " " + english.remedy, HasSubstr(mishap.words));
    const LanguageScope language(Language::Hungarian);
    const api::PcPoint hungarian = point_about(mishap.subject, facts);
    EXPECT_NE(hungarian.finding, english.finding);
    EXPECT_NE(hungarian.remedy, english.remedy);
  }
}

TEST(PcVerdicts, ModernStandbyOnBatteryCannotBeKeptAwake) {
  PcFacts facts = ready_laptop();
  facts.power.on_battery = true;
  EXPECT_EQ(point_about(Subject::Sleep, facts).verdict, Verdict::Wrong);
}

TEST(PcVerdicts, WhatAClosedFolderHidesIsNotCalledWrong) {
  PcFacts facts = ready_laptop();
  facts.folder = {.state = Folder::State::Closed};
  facts.is_running.reset();
  facts.listen.reset();
  facts.last_copy.reset();
  for (const Subject subject :
       {Subject::Server, Subject::Addresses, Subject::Folder, Subject::Copy}) {
    EXPECT_EQ(point_about(subject, facts).verdict, Verdict::CannotTell);
    EXPECT_THAT(point_about(subject, facts).remedy, HasSubstr("as an administrator"));
  }
}

TEST(FirewallRules, CountOnlyForTheirProtocolPortsAndAddresses) {
  using Protocol = FirewallRule::Protocol;
  const auto under = [](const std::vector<FirewallRule>& rules) {
    FirewallProfile profile;
    apply_rules(profile, rules, 7300);
    return std::array{profile.admits_players, profile.admits_search, profile.has_blocking_rule};
  };
  using testing::ElementsAre;
  EXPECT_THAT(under({}), ElementsAre(false, false, false));
  EXPECT_THAT(under({{}}), ElementsAre(true, true, false));
  EXPECT_THAT(under({{true, Protocol::Tcp, "7300"}}), ElementsAre(true, false, false));
  EXPECT_THAT(under({{true, Protocol::Tcp, "80,7000-7300"}, {true, Protocol::Udp, "7255"}}),
              ElementsAre(true, true, false));
  EXPECT_THAT(under({{true, Protocol::Tcp, "73,7301-8000,RPC"}, {true, Protocol::Udp, "7300"}}),
              ElementsAre(false, false, false));
  EXPECT_THAT(under({{true, Protocol::Tcp, "*", false}}), ElementsAre(false, false, false));
  EXPECT_THAT(under({{}, {false, Protocol::Tcp, "*"}}), ElementsAre(true, true, true));
}

TEST(Wakefulness, LastsThroughAnEveningAndNoLonger) {
  auto request = std::make_shared<int>();
  const auto is_awake = [&] { return request.use_count() > 1; };
  Wakefulness wakefulness([&] { return request; });
  wakefulness.update(false, 0h);
  EXPECT_FALSE(is_awake());
  wakefulness.update(true, 1h);
  wakefulness.update(true, 7h);
  EXPECT_TRUE(is_awake());
  // A round on wooden boards, with every window closed.
  wakefulness.update(false, 9h + 59min);
  EXPECT_TRUE(is_awake());
  wakefulness.update(false, 10h);
  EXPECT_FALSE(is_awake());
  wakefulness.update(true, 30h);
  EXPECT_TRUE(is_awake());
}

}  // namespace sakkok::server
