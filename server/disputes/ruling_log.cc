#include "server/disputes/ruling_log.h"

#include <algorithm>

#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/game_store.h"
#include "engine/game/describe.h"
#include "engine/tournament/points.h"
#include "server/championships/record.h"
#include "server/disputes/case_view.h"
#include "server/games/ruling_text.h"
#include "server/rpc/fields.h"

namespace sakkok::server {
namespace {

// A dispute's step that decided it. What it did is in acts of the same moment.
struct MadeDecision {
  DisputeId dispute{};
  GameId game{};
  int step_number = 0;
  db::DisputeStep step;
  api::Decision decision;
  bool on_appeal = false;
};

// Turns some of a championship's acts into lines of its log.
class LogReader {
 public:
  LogReader(db::Connection& db, ChampionshipId id, const std::vector<db::RecordedAct>& acts)
      : db_(db), championship_(ChampionshipOutline::load(db, id)) {
    std::vector<GameId> games = db::column_of(acts, &db::RecordedAct::game);
    for (const db::StoredDispute& dispute :
         db::disputes_decided_at(db, id, db::column_of(acts, &db::RecordedAct::time))) {
      add_decisions(dispute);
      games.push_back(dispute.game);
    }
    std::erase(games, GameId{});
    std::ranges::sort(games);
    games.erase(std::unique(games.begin(), games.end()), games.end());
    for (api::GameSummary& game : db::game_summaries(db, games))
      games_[game.game_id] = std::move(game);
    std::vector<AccountId> named = db::column_of(acts, &db::RecordedAct::actor);
    for (const db::RecordedAct& recorded : acts) named.push_back(recorded.subject);
    people_ = db::people(db, named);
  }

  std::optional<api::LoggedRuling> line_of(const db::RecordedAct& recorded) {
    return std::visit(
        [&]<typename Act>(const Act& what) -> std::optional<api::LoggedRuling> {
          if constexpr (Act::kKind.in_ruling_log == act::InRulingLog::Yes)
            return line_of(recorded, what);
          return std::nullopt;
        },
        act::from_text(recorded.text));
  }

 private:
  void add_decisions(const db::StoredDispute& dispute) {
    bool on_appeal = false;
    for (int number = 0; const db::DisputeStep& step : dispute.steps) {
      ++number;
      on_appeal = on_appeal || step.kind == db::StepKind::Appealed;
      if (step.decision)
        decisions_.push_back({dispute.id, dispute.game, number, step,
                              api::from_json<api::Decision>(*step.decision), on_appeal});
    }
  }

  const MadeDecision* find_decision(const auto& matches) const {
    const auto found = std::ranges::find_if(decisions_, matches);
    return found == decisions_.end() ? nullptr : &*found;
  }

  api::LoggedRuling line(const db::RecordedAct& recorded, std::string description,
                         const MadeDecision* made = nullptr) {
    const GameId game = made != nullptr ? made->game : recorded.game;
    return {.made_time = recorded.time,
            .round = games_[game].round,
            .table = games_[game].table,
            .game_id = game,
            .dispute_id = made != nullptr ? made->dispute : DisputeId{},
            .arbiter = people_.at(recorded.actor),
            .description = made != nullptr && made->on_appeal &&
                                   (made->decision.ruling || made->decision.penalty)
                               ? tr("On appeal: {}", description)
                               : std::move(description),
            .reason = recorded.reason,
            .shown_round = games_[game].shown_round};
  }

  // What the game's result was before a ruling changed it or took it away.
  std::optional<PerArmy<SeatResult>> result_undone(GameId id, const act::RulingMade& what) {
    if (facts_of(what.ruling.kind).changes != Changes::Play) return std::nullopt;
    if (stored_.facts.id != id) stored_ = db::stored_game(db_, id);
    try {
      Game game = db::fold(stored_, what.event - 1);
      const std::optional<GameResult> before = game.result();
      game.append(Event::of(what.ruling), {});
      if (before && !(game.result() && game.result()->seats == before->seats)) return before->seats;
    } catch (const Error&) {
      // The audit names a damaged game. The rest of the log is still of use.
    }
    return std::nullopt;
  }

  api::LoggedRuling line_of(const db::RecordedAct& recorded, const act::RulingMade& what) {
    const api::GameSummary& game = games_.at(recorded.game);
    std::string sentence =
        describe_game_ruling(db_, game, what.ruling, people_.at(recorded.subject).name);
    if (const auto old = result_undone(recorded.game, what)) {
      sentence +=
          " " + tr("It was: {}.", result_caption(game.settings.variant, *old, seat_names(game)));
      const bool plays = std::ranges::any_of(game.seats, [&](const api::Seat& seat) {
        return seat.person.account_id == people_.at(recorded.actor).account_id;
      });
      if (plays && what.ruling.kind == RulingKind::SetResult)
        sentence += " " + tr("The arbiter played in this game.");
    }
    return line(recorded, sentence, find_decision([&](const MadeDecision& made) {
                  return made.game == recorded.game && made.step.event_number == what.event;
                }));
  }

  api::LoggedRuling line_of(const db::RecordedAct& recorded, const act::PointsDeducted& what) {
    using tournament::Points;
    return line(recorded, describe_penalty(db_, {recorded.subject, what.points}),
                find_decision([&](const MadeDecision& made) {
                  const std::optional<api::PointsPenalty>& penalty = made.decision.penalty;
                  return penalty && penalty->account_id == recorded.subject &&
                         Points::from_double(penalty->points) == Points::from_double(what.points) &&
                         made.step.time == recorded.time && made.step.actor == recorded.actor &&
                         made.decision.reason == recorded.reason;
                }));
  }

  api::LoggedRuling line_of(const db::RecordedAct& recorded, const act::RoundAnnulled& what) {
    api::LoggedRuling entry =
        line(recorded, tr("Round {} is annulled.", championship_.shown_number(what.round)));
    entry.round = what.round;
    entry.shown_round = championship_.shown_number(what.round);
    return entry;
  }

  api::LoggedRuling line_of(const db::RecordedAct& recorded, const act::ResultConfirmed& what) {
    const api::GameSummary& game = games_.at(recorded.game);
    PerArmy<SeatResult> results;
    for (const Army army : kArmies) results[army].place = what.places.at(index_of(army));
    api::LoggedRuling entry =
        line(recorded, tr("Result: {0}. Entered by {1}, confirmed by {2}.",
                          result_caption(game.settings.variant, results, seat_names(game)),
                          people_.at(recorded.subject).name, people_.at(recorded.actor).name));
    entry.arbiter = {};
    return entry;
  }

  // Its words are for the game's players and arbiters alone.
  api::LoggedRuling line_of(const db::RecordedAct& recorded, const act::DisputeAppealed& what) {
    api::LoggedRuling entry =
        line(recorded, tr("{} appeals against the decision.", people_.at(recorded.actor).name));
    entry.dispute_id = what.dispute;
    entry.arbiter = {};
    return entry;
  }

  // Only a dismissal has no line of its own yet.
  std::optional<api::LoggedRuling> line_of(const db::RecordedAct& recorded,
                                           const act::DisputeDecided& what) {
    const MadeDecision* made = find_decision([&](const MadeDecision& one) {
      return one.dispute == what.dispute && one.step_number == what.step;
    });
    if (made == nullptr || made->decision.ruling || made->decision.penalty) return std::nullopt;
    api::LoggedRuling entry = line(recorded, describe_dismissal(made->on_appeal), made);
    entry.reason = made->decision.reason;
    return entry;
  }

  db::Connection& db_;
  ChampionshipOutline championship_;
  std::vector<MadeDecision> decisions_;
  std::unordered_map<GameId, api::GameSummary> games_;
  db::StoredGame stored_;  // the last that was read
  db::People people_;
};

}  // namespace

api::ListRulingsResponse list_rulings(const Caller&, Snapshot& snapshot,
                                      const api::ListRulingsRequest& request) {
  // Each line with its act's number, which is the token of a page that ends with it.
  using Line = std::pair<std::int64_t, api::LoggedRuling>;
  std::vector<Line> lines;
  const int wanted = page_size(request.page) + 1;
  for (std::int64_t after = page_token(request.page); std::ssize(lines) < wanted;) {
    const int missing = wanted - static_cast<int>(lines.size());
    const auto acts =
        db::ruling_log_acts_after(snapshot.db, request.championship_id, after, missing);
    LogReader reader(snapshot.db, request.championship_id, acts);
    for (const db::RecordedAct& recorded : acts) {
      if (auto line = reader.line_of(recorded))
        lines.emplace_back(recorded.number, std::move(*line));
    }
    if (std::ssize(acts) < missing) break;
    after = acts.back().number;
  }
  const std::string token = drop_extra_item(lines, request.page, &Line::first);
  return {.rulings = db::column_of(lines, &Line::second), .next_page_token = token};
}

}  // namespace sakkok::server
