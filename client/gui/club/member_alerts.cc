#include "client/gui/club/member_alerts.h"

#include <algorithm>

#include "client/core/views/dispute_view.h"
#include "client/core/views/game_captions.h"
#include "client/gui/board/preferences.h"
#include "client/gui/club/connect/copy_dialogs.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {

using api::NoticeKind;

MemberAlerts::MemberAlerts(Club& club)
    : club_(club),
      games_(club, {},
             {.kinds = {NoticeKind::GameStarted, NoticeKind::GameChanged, NoticeKind::YourMove},
              .period = std::chrono::seconds(30)}),
      queue_(club, {}, {{NoticeKind::DisputeChanged, NoticeKind::ChampionshipChanged}}) {
  games_.follow(
      [](const Server& server) {
        return server.read_all<api::rpc::ListGames>(client::my_unfinished_games(),
                                                    &api::ListGamesResponse::games);
      },
      [this](std::vector<api::ListedGame> games) { on_games(std::move(games)); });
  queue_.follow(
      [](const Server& server) {
        return server.read_all<api::rpc::ListDisputes>({.undecided = true},
                                                       &api::ListDisputesResponse::disputes);
      },
      [this](const std::vector<api::Dispute>& queue) { on_queue(queue); });
  club.listen(tasks_, [this](const api::Notice& notice) { on_notice(notice); });
  remind_of_copy();
  tasks_.every(std::chrono::hours(12), [this] { remind_of_copy(); });
}

void MemberAlerts::remind_of_copy() {
  if (!club_.is_administrator()) return;
  club_.call<api::rpc::GetStatus>(
      tasks_, {},
      [this](const api::ServerStatus& status) {
        if (!status.copy_is_due) return;
        club_.shell().announce(
            copy_reminder(club_, status) + ' ' + tr("Save one under Club and server."),
            Tone::Warning);
      },
      [](const Error&) { /* Club and server shows it too. */ });
}

void MemberAlerts::on_games(std::vector<api::ListedGame> games) {
  using Call = client::Agenda::Call;
  for (const auto& [call, game] : agenda_.update(std::move(games), club_.now())) {
    const Action open = [&club = club_, id = game.summary.game_id] { open_table(club, id); };
    const std::string occasion = client::occasion_caption(game.summary);
    std::string heading = tr("Your move");
    if (call == Call::TakeYourSeat) {
      heading = tr("Your game begins");
      open();
    } else if (call == Call::Invited) {
      heading = tr("Another game is waiting for you");
      club_.shell().announce(heading + ": " + client::players_caption(game.summary), Tone::Info);
    } else if (call == Call::DeadlineNear) {
      heading =
          tr("Time left for your move: {}",
             client::time_to_go_caption(game.deadline_time.value_or(club_.now()) - club_.now()));
      club_.shell().announce(fmt::format("{} ({})", heading, occasion), Tone::Warning);
    }
    club_.shell().notify(heading, occasion, open);
  }
}

void MemberAlerts::on_queue(const std::vector<api::Dispute>& queue) {
  std::set<Hearing> cases;
  for (const api::Dispute& dispute : queue) {
    if (!client::needs_attention(dispute, club_.me())) continue;
    const Hearing hearing(dispute.dispute_id, dispute.appeal.has_value());
    cases.insert(hearing);
    if (cases_.contains(hearing)) continue;
    const std::string heading =
        client::dispute_kind_caption(dispute) + ": " + client::occasion_caption(dispute.game);
    play_sound(client::Sound::YourTurn);
    club_.shell().announce(heading, Tone::Info);
    club_.shell().notify(heading, dispute.claim.text,
                         [&club = club_, id = dispute.dispute_id] { open_case(club, id); });
  }
  cases_ = std::move(cases);
}

void MemberAlerts::on_notice(const api::Notice& notice) {
  if (notice.kind == NoticeKind::GameStarted) games_.refresh();
  if (notice.kind == NoticeKind::TableDeserted) {
    club_.call<api::rpc::GetGame>(
        tasks_, {notice.game_id},
        [this](const api::GameView& game) { tell_deserted(game.summary); },
        [](const Error&) { /* The championship's desk shows it too. */ });
  }
  if (notice.kind == NoticeKind::Announcement) {
    club_.shell().announce(tr("Announcement: {}", notice.text), Tone::Warning);
    club_.shell().notify(tr("Announcement"), notice.text, {});
  }
  if (notice.kind == NoticeKind::DisputeChanged && notice.dispute_id != DisputeId{}) {
    club_.call<api::rpc::GetDispute>(
        tasks_, {notice.dispute_id},
        [this](const api::DisputeCase& found) { tell_verdict(found.dispute); },
        [](const Error&) { /* The decision is still there under Disputes. */ });
  }
}

void MemberAlerts::tell_deserted(const api::GameSummary& game) {
  const std::string heading = tr("A table will soon be forfeited");
  play_sound(client::Sound::YourTurn);
  club_.shell().announce(heading + ": " + client::occasion_caption(game), Tone::Warning);
  club_.shell().notify(
      heading, client::occasion_caption(game),
      [&club = club_, id = game.championship_id] { club.direct_championship(id); });
}

void MemberAlerts::tell_verdict(const api::Dispute& dispute) {
  const bool is_mine = std::ranges::any_of(dispute.game.seats, [this](const api::Seat& seat) {
    return seat.person.account_id == club_.me().account_id;
  });
  if (!is_mine || dispute.state != api::DisputeState::Decided) return;
  if (!verdicts_told_.emplace(dispute.dispute_id, dispute.appeal.has_value()).second) return;
  const client::CaseEntry verdict = client::case_file(dispute).back();
  club_.shell().announce(verdict.heading + " – " + verdict.text, Tone::Warning);
  club_.shell().notify(verdict.heading, verdict.text,
                       [&club = club_, id = dispute.dispute_id] { open_case(club, id); });
}

}  // namespace sakkok::gui
