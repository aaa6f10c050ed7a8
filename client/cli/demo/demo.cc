#include "client/cli/demo/demo.h"

#include <algorithm>
#include <list>
#include <set>
#include <thread>

#include "api/rounds.h"
#include "api/web.h"
#include "base/club_files.h"
#include "base/system/files.h"
#include "base/unicode/text.h"
#include "client/cli/captions.h"
#include "client/cli/demo/invented_names.h"
#include "client/cli/following.h"
#include "client/cli/game_settings.h"
#include "client/core/computer/computer_player.h"
#include "client/core/exports/fetch.h"
#include "documents/web_address.h"
#include "proto/settings/settings.h"

namespace sakkok::cli {
namespace {

constexpr int kFewestPlayers = 4;
constexpr Millis kServerStart = std::chrono::minutes(2);
constexpr Millis kLookInterval{400};
// With a person at the table.
constexpr Millis kHumanPace{800};
constexpr Millis kHumanBreak = std::chrono::seconds(20);
constexpr Millis kHumanWaiting = std::chrono::hours(1);

// The server writes it when it is ready.
Invitation await_invitation(const std::filesystem::path& folder) {
  const std::filesystem::path file = folder / kInvitationFile;
  for (Millis waited{}; waited < kServerStart && !std::filesystem::exists(file);) {
    std::this_thread::sleep_for(kLookInterval);
    waited += kLookInterval;
  }
  return parse_invitation(read_file(file));
}

class Demo {
 public:
  Demo(const DemoPlan& plan, const Context& context)
      : plan_(plan),
        context_(context),
        host_(await_invitation(plan.server_folder)),
        following_(host_.connection()) {}

  void run() {
    found_club();
    id_ = call<rpc::CreateChampionship>({.settings = settings()}).championship_id;
    enter_players();
    call<rpc::StartRound>({.championship_id = id_, .round = 1});
    if (const std::string address = championship_address(call<rpc::GetWeb>({}).address, id_);
        !address.empty())
      say(tr("Follow it in a browser: {}", address));
    if (plan_.user_joins) client::save_login(host_.saved());
    while (tell_progress() != api::ChampionshipState::Finished) following_.wait_for(kLookInterval);
    publish_results();
  }

 private:
  template <typename Rpc>
  typename Rpc::Response call(typename Rpc::Request request) {
    return host_.connection().call<Rpc>(std::move(request));
  }

  void say(const std::string& line) const { (context_.wants_json() ? remark : print)(line); }

  void found_club() {
    if (!host_.greet().needs_setup) {
      throw Error(Cause::WrongState,
                  tr("This server has a club already. The demo needs a fresh one."));
    }
    const std::string password = client::new_request_id();
    write_file(plan_.server_folder / "demo-password.txt", password + '\n', Readers::OwnerOnly);
    host_.set_up({.code = tidy_text(read_file(plan_.server_folder / kSetupCodeFile)),
                  .login = "demo",
                  .name = tr("Demo Guest"),
                  .password = password,
                  .club_name = tr("Demo club")});
  }

  api::ChampionshipSettings settings() const {
    api::ChampionshipSettings settings{.name = tr("Demo with invented players"),
                                       .game = setting::usual_game(),
                                       .rounds = plan_.rounds,
                                       .seed = plan_.seed,
                                       .automatic_rounds = true,
                                       .is_public = true};
    settings.game.variant = plan_.variant;
    if (plan_.user_joins) {
      settings.break_ms = kHumanBreak;
      settings.game.waiting_ms = kHumanWaiting;
      if (plan_.players % kFewestPlayers != 0) settings.filler_level = plan_.level;  // no byes
    }
    say(settings.name + ": " + settings_caption(settings));
    return settings;
  }

  // Each gets a slip, and chooses a password, as a new member does.
  void enter_players() {
    api::ImportRosterRequest roster{.championship_id = id_};
    for (int row = 1; row <= plan_.players - (plan_.user_joins ? 1 : 0); ++row) {
      roster.rows.push_back({.row = row, .name = invented_name(row - 1), .club = tr("Invented")});
    }
    const client::ComputerOptions options{.level = plan_.level,
                                          .seed = static_cast<std::uint64_t>(plan_.seed),
                                          .pace = plan_.user_joins ? kHumanPace : Millis{},
                                          .longest_thought = kHumanPace};
    for (const api::LoginSlip& slip : call<rpc::ImportRoster>(roster).slips) {
      client::Session& session = sessions_.emplace_back(host_.connection().invitation());
      session.redeem_code(slip.account.login, slip.code, client::new_request_id());
      players_.emplace_back(session.connection(), pool_, options,
                            [this](const Error& error) { following_.end(error); });
    }
    if (plan_.user_joins) {
      call<rpc::AddPlayers>({.championship_id = id_, .account_ids = {host_.account().account_id}});
    }
    say(tr_count("{} computer player has logged in.", "{} computer players have logged in.",
                 std::ssize(players_)));
  }

  api::ChampionshipState tell_progress() {
    const api::Championship championship = call<rpc::GetChampionship>({id_});
    for (const api::Round& round : championship.rounds) {
      for (api::Table table : round.tables) {
        if (table.state != api::GameState::Finished || !told_.insert(table.game_id).second)
          continue;
        std::ranges::stable_sort(table.seats, {}, [](const api::Seat& seat) {
          return seat.result.value_or(api::SeatResult{}).place;
        });
        say(tr("Round {0}, table {1}: {2}", round.number, table.number,
               joined(table.seats,
                      [this](const api::Seat& seat) { return caption(seat, plan_.variant); })));
      }
    }
    return championship.state;
  }

  void publish_results() {
    const ChampionshipData record = client::fetch_record(host_.connection(), id_);
    if (!context_.show_json(record.standings)) {
      print();
      print_report_table(standings_table(record.standings));
    }
    if (!plan_.out) return;
    export_everything(record, *plan_.out);
    write_file(*plan_.out / "games.sakk",
               client::fetch_games(host_.connection(), record.championship, 0));
    say("\n" + tr("The exports are in {}.", path_to_utf8(*plan_.out)));
  }

  const DemoPlan& plan_;
  const Context& context_;
  client::Session host_;
  Following following_;
  ChampionshipId id_{};
  std::set<GameId> told_;
  client::ThinkingPool pool_;
  std::list<client::Session> sessions_;
  std::list<client::ComputerPlayer> players_;
};

}  // namespace

void run_demo(const DemoPlan& plan, const Context& context) {
  if (plan.players < kFewestPlayers || plan.players > kInventedNames) {
    refuse_value("--players", std::to_string(plan.players),
                 fmt::format("{}-{}", kFewestPlayers, kInventedNames));
  }
  if (plan.rounds < 1) refuse_value("--rounds", std::to_string(plan.rounds), "1, 2, 3…");
  if (plan.level < kWeakestLevel || plan.level > kStrongestLevel) {
    refuse_value("--level", std::to_string(plan.level),
                 fmt::format("{}-{}", kWeakestLevel, kStrongestLevel));
  }
  Demo(plan, context).run();
}

}  // namespace sakkok::cli
