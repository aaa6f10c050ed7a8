#include "tests/end_to_end/faults/run/fault_run.h"

#include <csignal>

#include "api/audit.h"
#include "api/results.h"
#include "api/rounds.h"
#include "engine/rules/random.h"
#include "proto/mapping/games.h"
#include "tests/end_to_end/faults/run/witness.h"
#include "tests/end_to_end/harness/checks.h"
#include "tests/end_to_end/harness/held_writer.h"
#include "tests/end_to_end/harness/shell_user.h"

namespace sakkok::end_to_end {
namespace {

namespace rpc = api::rpc;

enum class Fault {
  KillServer,
  CrashDatabase,
  CrashBoth,
  FreezeServer,
  Cut,
  LoseAnswers,
  Stall,
  HoldWriter
};
constexpr std::array<std::string_view, kFaultKinds> kFaultNames{
    "server killed",   "database crashed", "both at once",    "server frozen",
    "connections cut", "answers lost",     "network stalled", "writer held up"};

constexpr int kPlayers = 8;
constexpr int kRounds = 2;
constexpr int kMostMovesBetweenFaults = 20;
// Only the run moves the server's time. An outage lasts longer than any clock, so that a player who
// was charged for one would lose on time.
constexpr Millis kClock = std::chrono::minutes(10);
constexpr Millis kOutage = std::chrono::hours(3);
// It outlasts the countdown, so the clocks really run.
constexpr Millis kPlayBetweenFaults = std::chrono::seconds(6);
// The server is awake meanwhile, so this time counts for all who are not kept waiting.
constexpr Millis kHoldUp = std::chrono::seconds(20);

class FaultRun {
 public:
  explicit FaultRun(std::uint64_t seed) : random_(seed), club_({.external_database = true}) {
    const std::vector<Member*> players = club_.add_players(kPlayers);
    // The outages of a long run add up to months, which no login outlasts.
    club_.sql()->script("UPDATE sessions SET expires_at = expires_at + interval '100 years'");
    club_.restart_server();
    for (const Member* member : players) {
      accounts_.push_back(member->id());
      witnesses_.emplace_back(club_.invitation(), member->token(), member->id(), progress_);
    }
  }

  std::string play(int faults) {
    start_championship();
    for (int count = 0; count < faults; ++count) {
      club_.advance(kPlayBetweenFaults);
      wait_for_moves(1 + random_.below(kMostMovesBetweenFaults));
      const WallTime before = club_.wall_time();
      inject(next_fault());
      if (club_.wall_time() != before) start_overdue_round();
    }
    while (!is_finished(championships_.back())) wait_for_move_or_end();
    check(faults);
    return report();
  }

 private:
  void start_championship() {
    const api::ChampionshipSettings settings{
        .name = fmt::format("Cup {}", championships_.size() + 1),
        .game = {.variant = kVariants.at(championships_.size() % kVariants.size()),
                 .time_control = {api::ClockKind::Increment, kClock},
                 .waiting_ms = kClock},
        .rounds = kRounds,
        .seed = 1 + random_.below(1000),
        .automatic_rounds = true};
    Member& admin = club_.admin();
    const ChampionshipId id =
        admin.call<rpc::CreateChampionship>({.settings = settings}).championship_id;
    admin.call<rpc::AddPlayers>({.championship_id = id, .account_ids = accounts_});
    admin.call<rpc::StartRound>({.championship_id = id, .round = 1});
    championships_.push_back(id);
  }

  // An outage that falls between two rounds makes the next one late, so it waits for the arbiter.
  void start_overdue_round() {
    const auto cup = club_.admin().call<rpc::GetChampionship>({championships_.back()});
    if (cup.next_round == 0 || cup.rounds.back().state != api::RoundState::Finished) return;
    try {
      club_.admin().call<rpc::StartRound>(
          {.championship_id = cup.championship_id, .round = cup.next_round});
      ++rounds_started_by_hand_;
    } catch (const Error& refusal) {
      // It was not late, and has just started by itself.
      if (refusal.cause() != Cause::Duplicate && refusal.cause() != Cause::Stale) throw;
    }
  }

  bool is_finished(ChampionshipId id) {
    return club_.admin().call<rpc::GetChampionship>({id}).state == api::ChampionshipState::Finished;
  }

  void wait_for_move_or_end() {
    const int before = progress_.moves;
    const bool goes_on = eventually([&] {
      return progress_.moves > before || progress_.has_failed || is_finished(championships_.back());
    });
    if (!goes_on || progress_.has_failed) throw std::runtime_error("Play has stopped.");
  }

  void wait_for_moves(int count) {
    for (const int goal = progress_.moves + count; progress_.moves < goal;) {
      wait_for_move_or_end();
      if (progress_.moves < goal && is_finished(championships_.back())) start_championship();
    }
  }

  // Drawn from a bag, so that even a short run has every kind.
  Fault next_fault() {
    if (bag_.empty()) {
      for (int kind = 0; kind < kFaultKinds; ++kind) bag_.push_back(static_cast<Fault>(kind));
    }
    std::swap(bag_.at(random_.below(bag_.size())), bag_.back());
    const Fault fault = bag_.back();
    bag_.pop_back();
    ++injected_.at(raw(fault));
    return fault;
  }

  void inject(Fault fault) {
    switch (fault) {
      case Fault::KillServer:
        club_.kill_server();
        club_.advance(kOutage);
        return club_.start_server();
      case Fault::CrashDatabase:
        club_.crash_database();
        club_.advance(kOutage);
        return club_.start_database();
      case Fault::CrashBoth:
        club_.crash_database();
        club_.kill_server();
        club_.advance(kOutage);
        club_.start_database();
        return club_.start_server();
      case Fault::FreezeServer:
        club_.server().signal(SIGSTOP);
        linger();
        club_.server().signal(SIGCONT);
        return club_.sleep_machine(kOutage);
      case Fault::Cut: return disturb(LoopbackProxy::Flow::Down, true);
      case Fault::LoseAnswers: return disturb(LoopbackProxy::Flow::AnswersHeld, true);
      case Fault::Stall: return disturb(LoopbackProxy::Flow::Stalled, random_.below(2) == 0);
      case Fault::HoldWriter: return hold_writer();
    }
  }

  void hold_writer() {
    HeldWriter held(club_, HeldWriter::kAtOnce);
    held.wait_until_caught();
    linger();
    club_.jump(kHoldUp);
    held.release();
    club_.wait_until_idle();
  }

  // It hits about half of the players.
  void disturb(LoopbackProxy::Flow flow, bool then_cut) {
    std::vector<LoopbackProxy*> hit;
    for (Witness& witness : witnesses_) {
      if (random_.below(2) == 0) hit.push_back(&witness.proxy());
    }
    for (LoopbackProxy* proxy : hit) proxy->set_flow(flow);
    linger();
    for (LoopbackProxy* proxy : hit) {
      if (then_cut) proxy->cut();
      proxy->set_flow(LoopbackProxy::Flow::Open);
    }
  }

  void linger() { std::this_thread::sleep_for(Millis{50 + random_.below(250)}); }

  void check(int faults) {
    int stored_moves = 0;
    for (const ChampionshipId championship : championships_) {
      EXPECT_TRUE(is_finished(championship));
      const auto listed = club_.admin().call<rpc::ListGames>({.championship_id = championship});
      EXPECT_EQ(listed.games.size(), kRounds * kPlayers / 4);
      for (const api::ListedGame& entry : listed.games) {
        const GameId id = entry.summary.game_id;
        const Game game = from_api(club_.admin().call<rpc::GetGame>({id}));
        stored_[id].assign(game.events().begin(), game.events().end());
        stored_moves += std::ranges::count(game.events(), EventKind::Move, &Event::kind);
        refunds_ += std::ranges::count_if(game.events(), [](const Event& event) {
          return event.kind == EventKind::CountDown && event.duration == Millis{};
        });
        EXPECT_EQ(std::ranges::count(game.events(), EventKind::Flag, &Event::kind), 0) << raw(id);
        EXPECT_EQ(game.events().front().absent, PerArmy<bool>{}) << raw(id);
        EXPECT_LE(game.events().back().at, Instant{faults * kPlayBetweenFaults +
                                                   injected_.at(raw(Fault::HoldWriter)) * kHoldUp})
            << raw(id);
      }
    }

    for (Witness& witness : witnesses_) check_notes(witness.finish());
    // Each acknowledged move has an event of its own, so with equal counts none is stored twice.
    EXPECT_EQ(stored_moves, progress_.moves);

    const auto audit = ShellUser(club_, "admin").json<api::AuditReport>("audit verify");
    EXPECT_TRUE(audit.intact) << audit.difference;
    EXPECT_EQ(audit.games, std::ssize(stored_));
  }

  void check_notes(const Witness::Notes& notes) {
    EXPECT_EQ(notes.games.size(), kRounds * championships_.size());
    for (const auto& [id, events] : notes.games) {
      EXPECT_TRUE(events == stored_.at(id)) << "A watcher saw another game " << raw(id);
    }
    for (const Witness::Acknowledged& noted : notes.moves) {
      const Event& stored = stored_.at(noted.game).at(noted.event - 1);
      EXPECT_TRUE(stored.kind == EventKind::Move && stored.move == noted.move)
          << "Event " << noted.event << " of game " << raw(noted.game);
    }
  }

  std::string report() const {
    std::string text;
    for (int kind = 0; kind < kFaultKinds; ++kind) {
      text += fmt::format("{:4} {}\n", injected_.at(kind), kFaultNames.at(kind));
    }
    return text + fmt::format(
                      "{} championships, {} games, {} acknowledged moves, {} rounds started by the "
                      "arbiter, {} delays given back\n",
                      championships_.size(), stored_.size(), progress_.moves.load(),
                      rounds_started_by_hand_, refunds_);
  }

  SeededRandom random_;
  TestClub club_;
  Witness::Progress progress_;
  std::vector<AccountId> accounts_;
  std::deque<Witness> witnesses_;
  std::vector<ChampionshipId> championships_;
  std::vector<Fault> bag_;
  std::array<int, kFaultKinds> injected_{};
  int rounds_started_by_hand_ = 0;
  int refunds_ = 0;
  std::map<GameId, std::vector<Event>> stored_;
};

}  // namespace

std::string play_through_faults(int faults, std::uint64_t seed) {
  return FaultRun(seed).play(faults);
}

}  // namespace sakkok::end_to_end
