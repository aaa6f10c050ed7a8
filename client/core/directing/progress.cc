#include "client/core/directing/progress.h"

#include <algorithm>

#include "base/translate.h"
#include "base/unicode/time_zone.h"
#include "documents/captions.h"
#include "proto/settings/round_numbers.h"

namespace sakkok::client {
namespace {

NextStep step_during(const api::Round& round) {
  const auto over = std::ranges::count_if(
      round.tables, [](const api::Table& table) { return is_over(table.state); });
  std::string advice = tr("{0} is in progress. Tables with a result: {1} of {2}.",
                          round_caption(round), over, round.tables.size());
  if (const auto reported = std::ranges::count_if(
          round.tables, [](const api::Table& table) { return table.reported.has_value(); }))
    advice += " " + tr("Entered on a phone, and not confirmed: {}.", reported);
  if (round.outdated)
    advice += " " + tr("Its draw rests on a result that has been corrected since.");
  return {std::ranges::any_of(round.tables, awaits_result) ? NextStep::Kind::EnterResults
                                                           : NextStep::Kind::Watch,
          round.number, advice};
}

// After an annulled round, or one on wooden boards, the server waits for the arbiter.
bool follows_by_itself(const api::Round& round, const api::Championship& championship) {
  const api::Round* before = latest_played_round(championship);
  return championship.settings.automatic_rounds && before != nullptr &&
         before->number == round.number - 1 && !before->over_the_board;
}

NextStep step_before(const api::Round& round, const api::Championship& championship,
                     std::string_view time_zone) {
  const api::ChampionshipSettings& settings = championship.settings;
  const int least = settings.filler_level > 0 || has_fixed_pairs(settings.format) ? 2 : 4;
  const auto entered = std::ranges::count(championship.entries, false, &api::Entry::withdrawn);
  const int available = players_available(championship);
  if (!is_pending(round.state) && available < least) {
    if (settings.check_in_required && entered >= least) {
      return {NextStep::Kind::CheckIn, round.number,
              tr("Checked in so far: {0} of {1}. Only they are drawn.", available, entered)};
    }
    return {NextStep::Kind::AddPlayers, round.number,
            tr("Add the players: a round needs at least {}.", least)};
  }
  const std::string name = round_caption(round);
  std::string advice = tr("{0} comes next. Players: {1}.", name, available);
  if (round.outdated) {
    advice = tr("{} was drawn before a result was corrected. Draw it again.", name);
  } else if (round.start_time && round.announced_only) {
    advice = tr("{0} is announced for {1}, and waits for you to start it.", name,
                format_local_time(*round.start_time, time_zone));
  } else if (round.start_time) {
    advice =
        tr("{0} starts by itself at {1}.", name, format_local_time(*round.start_time, time_zone));
  } else if (follows_by_itself(round, championship)) {
    advice = tr("{} starts by itself after the break.", name);
  } else if (round.state == api::RoundState::Draft) {
    advice = tr("{} is a draft, which only arbiters see.", name);
  }
  return {NextStep::Kind::StartRound, round.number, advice};
}

}  // namespace

bool can_be_moved(const api::Table& table) {
  if (table.state != api::GameState::Finished) return table.state != api::GameState::Annulled;
  return !table.over_the_board && std::ranges::count_if(table.seats, [](const api::Seat& seat) {
                                    return seat.result && seat.result->absent;
                                  }) > 1;
}

std::vector<api::Round> all_rounds(const api::Championship& championship) {
  std::vector<api::Round> rounds = championship.rounds;
  if (championship.next_round == 0) return rounds;

  std::vector<api::Stage> stages(championship.settings.rounds, api::Stage::Main);
  const api::Finals finals = championship.settings.finals;
  if (finals == api::Finals::SemiFinalsAndFinal) stages.push_back(api::Stage::SemiFinal);
  if (finals != api::Finals::None) stages.push_back(api::Stage::Final);

  // An annulled round stays in the list, and another is played in its place.
  const std::size_t annulled =
      std::ranges::count(rounds, api::RoundState::Annulled, &api::Round::state);
  for (std::size_t counted = rounds.size() - annulled; counted < stages.size(); ++counted) {
    api::Round round{.number = rounds.empty() ? 1 : rounds.back().number + 1,
                     .stage = stages[counted],
                     .over_the_board = championship.settings.over_the_board.value_or(false)};
    round.shown_number = shown_round(championship.shown_numbers, round.number);
    const auto& appointments = championship.appointments;
    const auto set = std::ranges::find(appointments, round.number, &api::Appointment::round);
    if (set != appointments.end()) {
      round.start_time = set->start_time;
      round.cut_off_time = set->cut_off_time;
      round.announced_only = set->announced_only;
    }
    rounds.push_back(std::move(round));
  }
  return rounds;
}

const api::Round* latest_played_round(const api::Championship& championship) {
  const api::Round* latest = nullptr;
  for (const api::Round& round : championship.rounds) {
    if (is_under_way_or_over(round.state)) latest = &round;
  }
  return latest;
}

int players_available(const api::Championship& championship) {
  return static_cast<int>(std::ranges::count_if(championship.entries, [&](const api::Entry& entry) {
    const bool rests = std::ranges::count(entry.requested_byes, championship.next_round) > 0;
    return !entry.withdrawn && !rests &&
           (entry.checked_in || !championship.settings.check_in_required);
  }));
}

NextStep next_step(const api::Championship& championship, std::string_view time_zone) {
  for (const api::Round& round : all_rounds(championship)) {
    if (round.state == api::RoundState::Running) return step_during(round);
    if (round.number == championship.next_round) return step_before(round, championship, time_zone);
  }
  return {NextStep::Kind::Export, 0,
          tr("The championship is over. Print or export the final result.")};
}

std::string report_caption(const api::ReportedResult& report) {
  return report.contested ? tr("The players disagree") : tr("To be confirmed");
}

}  // namespace sakkok::client
