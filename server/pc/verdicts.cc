#include "server/pc/verdicts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "proto/invitation/search.h"
#include "proto/wire.h"
#include "server/data_folder/last_copy.h"

namespace sakkok::server {
namespace {

using api::PcPoint;

PcPoint fine(std::string finding) {
  return {.verdict = api::PcVerdict::Fine, .finding = std::move(finding)};
}

PcPoint wrong(std::string finding, std::string remedy) {
  return {
      .verdict = api::PcVerdict::Wrong, .finding = std::move(finding), .remedy = std::move(remedy)};
}

PcPoint cannot_tell(std::string finding, std::string remedy) {
  return {.verdict = api::PcVerdict::CannotTell,
          .finding = std::move(finding),
          .remedy = std::move(remedy)};
}

bool on_windows(const PcFacts& facts) { return facts.system == System::Windows; }

bool is_closed(const PcFacts& facts) { return facts.folder.state == Folder::State::Closed; }

PcPoint closed_folder(const PcFacts& facts) {
  return cannot_tell(tr("This account may not look into the club's folder."),
                     on_windows(facts) ? tr("Run the check as an administrator, or in the window.")
                                       : tr("Run the check with sudo, or in the window."));
}

std::string install_again() { return tr("Run NSAKK.EXE again. It keeps the club's data."); }

std::string how_to_start(const PcFacts& facts) {
  if (facts.autostart == Autostart::NotAService) return tr("Start sakk-server on this folder.");
  return on_windows(facts) ? tr("Open \"Club invitation\" in the Start menu. It starts the server, "
                                "or says why it "
                                "cannot.")
                           : tr("Run: {}", "sudo systemctl start sakkok-server");
}

PcPoint judge_server(const PcFacts& facts) {
  if (is_closed(facts)) return closed_folder(facts);
  if (!facts.is_running) {
    return cannot_tell(tr("The server has not noted where it listens."), tr("Restart the server."));
  }
  return *facts.is_running ? fine(tr("The server is running."))
                           : wrong(tr("The server is not running."), how_to_start(facts));
}

PcPoint judge_service(const PcFacts& facts) {
  if (!facts.autostart) {
    return cannot_tell(tr("The system does not say whether the server starts with the PC."),
                       tr("Restart the PC, and check again."));
  }
  switch (*facts.autostart) {
    case Autostart::On: return fine(tr("The server starts with the PC."));
    case Autostart::NotAService:
      return fine(
          tr("This club is not the installed service's. After a restart of the PC, start it "
             "in your usual way."));
    case Autostart::Off: break;
  }
  return wrong(tr("The server does not start with the PC."),
               on_windows(facts) ? install_again()
                                 : tr("Run: {}", "sudo systemctl enable --now sakkok-server"));
}

std::string how_to_listen_everywhere(const PcFacts& facts) {
  if (facts.autostart == Autostart::NotAService) {
    return tr("If players use other PCs, start the server with --listen 0.0.0.0:7255.");
  }
  return on_windows(facts) ? tr("If players use other PCs, run NSAKK.EXE again and tick \"Players "
                                "may connect from other PCs\".")
                           : tr("If players use other PCs, set SAKKOK_LISTEN to 0.0.0.0:7255 with: "
                                "sudo systemctl edit sakkok-server");
}

PcPoint judge_addresses(const PcFacts& facts) {
  if (is_closed(facts)) return closed_folder(facts);
  if (!facts.listen) {
    return cannot_tell(tr("The server has not noted where it listens."),
                       tr("Start the server, and check again."));
  }
  if (is_loopback(*facts.listen)) {
    return wrong(tr("Only this PC can reach the club, at {}.", *facts.listen),
                 how_to_listen_everywhere(facts));
  }
  const std::string_view host = host_of(*facts.listen);
  const bool everywhere = host == "0.0.0.0" || host == "[::]";
  if (!everywhere && !Ipv4::parse(host)) {
    return cannot_tell(tr("The server listens on {} alone.", *facts.listen),
                       tr("Try to connect from a player's PC."));
  }
  std::vector<std::string> addresses;
  bool only_virtual = true;
  for (const Adapter& adapter : facts.adapters) {
    if (!everywhere && adapter.address.text() != host) continue;
    addresses.push_back(fmt::format("{}{} ({})", adapter.address.text(),
                                    facts.listen->substr(host.size()), adapter.name));
    only_virtual = only_virtual && adapter.kind == AdapterKind::Virtual;
  }
  const std::string connect = tr("Connect this PC to the players' Wi-Fi or network cable.");
  if (addresses.empty()) {
    return everywhere ? wrong(tr("This PC is on no network."), connect)
                      : wrong(tr("The server listens on {}, which is no longer this PC's address.",
                                 *facts.listen),
                              how_to_listen_everywhere(facts));
  }
  const std::string list = fmt::to_string(fmt::join(addresses, ", "));
  if (only_virtual) {
    return cannot_tell(tr("This PC is only on a VPN or a virtual network: {}.", list), connect);
  }
  return fine(tr("Players reach the club at {}.", list));
}

PcPoint judge_profile(const FirewallProfile& profile) {
  const std::string network = profile.is_public ? tr("Windows calls this network public.")
                                                : tr("Windows calls this network private.");
  const auto and_that = [&](const std::string& finding) { return network + " " + finding; };
  if (!profile.is_on) return fine(and_that(tr("Its firewall is off.")));
  if (profile.blocks_everything) {
    return wrong(and_that(tr("Its firewall blocks all incoming connections.")),
                 tr("In Windows Security, open \"Firewall & network protection\" and the active "
                    "network, and untick the box that blocks all incoming connections."));
  }
  if (profile.has_blocking_rule) {
    return wrong(and_that(tr("A rule of its firewall blocks the server.")),
                 tr("Press Win+R, type wf.msc, and among the inbound rules delete the one with a "
                    "red sign that names sakk-server or its port."));
  }
  if (!profile.admits_players) {
    return wrong(and_that(tr("Its firewall keeps the players out.")), install_again());
  }
  if (!profile.admits_search) {
    return wrong(and_that(tr("Its firewall lets the players in, but they would not find the club "
                             "after a change of address.")),
                 install_again());
  }
  return fine(and_that(tr("Its firewall lets the players in.")));
}

PcPoint judge_firewall(const PcFacts& facts) {
  if (facts.listen && is_loopback(*facts.listen)) {
    return fine(tr("It does not matter while only this PC can reach the club."));
  }
  std::vector<PcPoint> points(facts.firewall.profiles.size());
  std::ranges::transform(facts.firewall.profiles, points.begin(), judge_profile);
  const auto fault = std::ranges::find(points, api::PcVerdict::Wrong, &PcPoint::verdict);
  if (fault != points.end()) return *fault;

  const std::string port = facts.listen ? facts.listen->substr(facts.listen->rfind(':') + 1)
                                        : std::to_string(api::kDefaultPort);
  const std::string advice =
      tr("Try to connect from a player's PC. If that fails, let TCP port {0} and UDP port {1} in.",
         port, kSearchPort);
  if (!facts.firewall.other.empty()) {
    return cannot_tell(tr("The rules of the firewall {} cannot be read.", facts.firewall.other),
                       advice);
  }
  if (!points.empty()) return points.back();
  return cannot_tell(on_windows(facts)
                         ? tr("The firewall of Windows does not answer.")
                         : tr("None of the usual firewalls is on, but other rules cannot be seen."),
                     advice);
}

PcPoint judge_web(const PcFacts& facts) {
  if (is_closed(facts)) return closed_folder(facts);
  if (!facts.web_listen) return fine(tr("They are switched off."));
  const std::string port = facts.web_listen->substr(facts.web_listen->rfind(':') + 1);
  if (facts.is_running == true && !facts.web_is_served) {
    return wrong(tr("They are switched on, but port {} is not free.", port),
                 tr("Choose another port for the web pages, under Club and server."));
  }
  if (is_loopback(*facts.web_listen))
    return fine(tr("Only this PC reaches them, at {}.", *facts.web_listen));
  const std::string advice = tr("Let TCP port {} in through the firewall.", port);
  const Firewall& firewall = facts.web_firewall;
  const bool keeps_out = std::ranges::any_of(firewall.profiles, [](const FirewallProfile& profile) {
    return profile.is_on &&
           (profile.blocks_everything || profile.has_blocking_rule || !profile.admits_players);
  });
  if (keeps_out) return wrong(tr("The firewall keeps phones out of port {}.", port), advice);
  if (firewall.profiles.empty() || !firewall.other.empty()) {
    return cannot_tell(tr("Whether phones get through to port {} cannot be seen from here.", port),
                       tr("Open the pages on a phone.") + " " + advice);
  }
  return fine(tr("The firewall lets phones in to port {}.", port));
}

PcPoint judge_folder(const PcFacts& facts) {
  const Folder& folder = facts.folder;
  if (is_closed(facts)) return closed_folder(facts);
  if (folder.state == Folder::State::Missing) {
    return wrong(tr("There is no folder {}.", folder.path),
                 tr("Check the name after --data-dir. A new club's folder is made when its server "
                    "first starts."));
  }
  std::string remedy = tr("In that folder, run: {}", "chmod -R o-rwx .");
  if (on_windows(facts)) {
    remedy = tr("In the folder's Properties, under Security, remove Users and Everyone.");
    if (facts.autostart != Autostart::NotAService) remedy = install_again();
  }
  if (!folder.exposed_secret.empty()) {
    return wrong(
        tr("Every user of this PC can open {0} in {1}.", folder.exposed_secret, folder.path),
        remedy);
  }
  if (!folder.others_write) {
    return cannot_tell(tr("The rights of {} cannot be read.", folder.path),
                       tr("Keep the club on this PC's own disk."));
  }
  return *folder.others_write
             ? wrong(tr("Every user of this PC can change {}.", folder.path), remedy)
             : fine(tr("The secrets in {} are closed to this PC's other users.", folder.path));
}

PcPoint judge_sleep(const PcFacts& facts) {
  const Power& power = facts.power;
  if (!power.sleep) {
    return cannot_tell(tr("This PC may go to sleep by itself, which would stop every game."),
                       tr("Turn automatic sleep off in its power settings, and leave a laptop's "
                          "lid open."));
  }
  if (power.sleep == Sleep::Never) return fine(tr("This PC never goes to sleep."));
  if (power.sleep == Sleep::ModernStandby && power.on_battery.value_or(false)) {
    return wrong(tr("On its battery this PC goes to sleep, although the server asks it not to."),
                 tr("Plug in its charger."));
  }
  std::string finding = tr("The server keeps this PC awake while anybody is connected.");
  if (power.lid_puts_to_sleep)
    finding += " " + tr("Leave its lid open: closing it stops the games.");
  return fine(finding);
}

PcPoint judge_battery(const PcFacts& facts) {
  const Power& power = facts.power;
  if (!power.on_battery) {
    return cannot_tell(tr("The system does not say where its power comes from."),
                       tr("If this is a laptop, plug in its charger."));
  }
  if (!*power.on_battery) return fine(tr("This PC runs on mains power."));
  return wrong(power.battery_percent
                   ? tr("This PC runs on its battery, which is at {}%.", *power.battery_percent)
                   : tr("This PC runs on its battery."),
               tr("Plug in its charger."));
}

PcPoint judge_disk(const PcFacts& facts) {
  // A restore and an upgrade each build a second club beside the first.
  constexpr std::uintmax_t kEnoughBytes = 1'000'000'000;
  if (!facts.free_bytes) {
    if (is_closed(facts)) return closed_folder(facts);
    return cannot_tell(tr("The free space cannot be read."), tr("See that 1 GB is free."));
  }
  if (*facts.free_bytes >= kEnoughBytes) {
    return fine(tr("{} GB is free.", *facts.free_bytes / 1'000'000'000));
  }
  return wrong(
      tr("Only {} MB is free. On a full disk the games stop.", *facts.free_bytes / 1'000'000),
      tr("Delete other files from this disk until 1 GB is free."));
}

PcPoint judge_clock(const PcFacts& facts) {
  using namespace std::chrono;
  // A PC whose clock battery is flat starts on a day from before this program.
  constexpr sys_days kEarliestDay = year(2025) / January / 1;
  constexpr minutes kTolerance(5);
  const std::string shown = tr("This PC's time is {0} ({1}).",
                               format_local_time(facts.now, facts.time_zone), facts.time_zone);
  const std::string remedy =
      tr("In the settings of date and time, correct the time and the time "
         "zone. Appointments and backups depend on them.");
  if (facts.now < kEarliestDay) return wrong(shown + " " + tr("That date is long past."), remedy);
  if (facts.caller_time && (*facts.caller_time < facts.now - kTolerance ||
                            *facts.caller_time > facts.now + kTolerance)) {
    return wrong(
        shown + " " + tr("The clock of your own PC disagrees, so one of the two is wrong."),
        remedy);
  }
  if (facts.clock_is_synchronised) return fine(shown + " " + tr("It is set automatically."));
  return cannot_tell(shown + " " + tr("It is not set automatically."),
                     tr("Compare it with your phone's."));
}

PcPoint judge_copy(const PcFacts& facts) {
  if (is_closed(facts)) return closed_folder(facts);
  const std::string remedy =
      tr("An administrator opens \"Club and server\", presses \"Save a copy\", and saves it to a "
         "USB stick.");
  if (!facts.last_copy) return wrong(tr("No copy of the club has left this PC."), remedy);
  const std::string finding =
      tr("The day of the last copy: {}", format_date(*facts.last_copy, facts.time_zone));
  return is_copy_old(*facts.last_copy, facts.now)
             ? wrong(tr("A new copy is due.") + " " + finding, remedy)
             : fine(finding);
}

}  // namespace

std::vector<PcPoint> judge(const PcFacts& facts) {
  using Subject = api::PcSubject;
  const auto about = [](Subject subject, std::string title, PcPoint point) {
    point.subject = subject;
    point.title = std::move(title);
    return point;
  };
  return {about(Subject::Server, tr("Server"), judge_server(facts)),
          about(Subject::Service, tr("Automatic start"), judge_service(facts)),
          about(Subject::Addresses, tr("Addresses"), judge_addresses(facts)),
          about(Subject::Firewall, tr("Firewall"), judge_firewall(facts)),
          about(Subject::Folder, tr("Folder rights"), judge_folder(facts)),
          about(Subject::Sleep, tr("Sleep"), judge_sleep(facts)),
          about(Subject::Battery, tr("Battery"), judge_battery(facts)),
          about(Subject::Disk, tr("Disk space"), judge_disk(facts)),
          about(Subject::Clock, tr("Date and time"), judge_clock(facts)),
          about(Subject::Copy, tr("Last copy"), judge_copy(facts)),
          about(Subject::Web, tr("Web pages"), judge_web(facts))};
}

}  // namespace sakkok::server
