#include "client/gui/club/member_alerts.h"

#include <algorithm>

#include "client/core/views/dispute_view.h"
#include "client/core/views/game_captions.h"
#include "client/gui/board/preferences.h"
#include "client/gui/club/connect/copy_dialogs.h"
#include "client/gui/club/places.h"

namespace sakkok::gui {

using api::NoticeKind;

namespace {

api::LobbyView read_own_tables(const Server& server) {
  try {
    return server.call<api::rpc::GetLobby>({.only_mine = true});
  } catch (const Error& error) {
    // A server of the first release has no lobby, yet its rounds must open the board.
    if (error.cause() != Cause::Outdated) throw;
    return {};
  }
}

}  // namespace

MemberAlerts::MemberAlerts(Club& club)
    : club_(club),
      games_(club, {},
             {.kinds = {NoticeKind::GameStarted, NoticeKind::GameChanged, NoticeKind::YourMove},
              .period = std::chrono::seconds(30),
              .lobby = Feed::Lobby::OwnTables}),
      queue_(club, {}, {{NoticeKind::DisputeChanged, NoticeKind::ChampionshipChanged}}) {
  club.note_being_out = [this](GameId game, bool is_out) { agenda_.set_out_of(game, is_out); };
  club.note_leaving_table = [this](std::int64_t table) { tables_.forget(table); };
  games_.follow(
      [](const Server& server) {
        // In this order, so that no game is listed before it is known to be agreed.
        auto games = server.read_all<api::rpc::ListGames>(client::my_unfinished_games(),
                                                          &api::ListGamesResponse::games);
        return std::pair(std::move(games), read_own_tables(server));
      },
      [this](auto news) {
        on_tables(news.second.tables);
        on_games(std::move(news.first), news.second.agreed_game_ids);
      });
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

MemberAlerts::~MemberAlerts() {
  club_.note_being_out = [](GameId, bool) {};
  club_.note_leaving_table = [](std::int64_t) {};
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

void MemberAlerts::on_tables(const std::vector<api::FriendlyTable>& tables) {
  using Kind = client::TableWatch::News::Kind;
  Shell& shell = club_.shell();
  const bool was_invited = invitations() > 0;
  const auto news = tables_.update(tables, club_.me().account_id);
  if (was_invited && invitations() == 0) shell.withdraw_announcement(kLobbyKey);
  for (const auto& [kind, table, text] : news) {
    if (kind == Kind::Gone) {
      shell.announce(text, Tone::Info);
    } else if (kind != Kind::Started) {
      const Action open = [&shell] { shell.show(kLobbyKey); };
      if (kind == Kind::Invited) play_sound(client::Sound::YourTurn);
      shell.announce_about(kLobbyKey, text, Tone::Info, open);
      shell.notify(tr("Lobby"), text, open);
    } else if (table.settings.time_control.kind == api::ClockKind::Correspondence) {
      // Any other opens by itself.
      shell.announce_about(table_key(table.game_id), text, Tone::Good,
                           [&club = club_, id = table.game_id] { open_table(club, id); });
    }
  }
}

void MemberAlerts::on_games(std::vector<api::ListedGame> games, const std::vector<GameId>& agreed) {
  using Call = client::Agenda::Call;
  Shell& shell = club_.shell();
  for (const GameId id : std::set(deadlines_told_)) {
    const auto is_due = [id](const api::ListedGame& game) {
      return game.summary.game_id == id && game.my_move;
    };
    if (std::ranges::any_of(games, is_due)) continue;
    shell.withdraw_announcement(table_key(id));
    deadlines_told_.erase(id);
  }
  for (const auto& [call, game] : agenda_.update(std::move(games), agreed, club_.now())) {
    const GameId id = game.summary.game_id;
    const Action open = [&club = club_, id] { open_table(club, id); };
    const std::string name = client::open_game_caption(game.summary, club_.me().account_id);
    std::string heading = tr("Your move");
    if (call == Call::TakeYourSeat) {
      heading = tr("Your game begins");
      open();
    } else if (call == Call::Invited) {
      heading = tr("A game is waiting for you");
      shell.announce_about(table_key(id), fmt::format("{}: {}", heading, name), Tone::Info, open);
    } else if (call == Call::DeadlineNear) {
      heading =
          tr("Time left for your move: {}",
             client::time_to_go_caption(game.deadline_time.value_or(club_.now()) - club_.now()));
      shell.announce_about(table_key(id), fmt::format("{} ({})", heading, name), Tone::Warning,
                           open);
      deadlines_told_.insert(id);
    }
    shell.notify(heading, name, open);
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
        client::dispute_kind_caption(dispute) + ": " + occasion_caption(dispute.game);
    play_sound(client::Sound::YourTurn);
    const Action open = [&club = club_, id = dispute.dispute_id] { open_case(club, id); };
    club_.shell().announce_about(kDisputesKey, heading, Tone::Info, open);
    club_.shell().notify(heading, dispute.claim.text, open);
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
  club_.shell().announce(heading + ": " + occasion_caption(game), Tone::Warning);
  club_.shell().notify(heading, occasion_caption(game), [&club = club_, id = game.championship_id] {
    club.direct_championship(id);
  });
}

void MemberAlerts::tell_verdict(const api::Dispute& dispute) {
  const bool is_mine = std::ranges::any_of(dispute.game.seats, [this](const api::Seat& seat) {
    return seat.person.account_id == club_.me().account_id;
  });
  if (!is_mine || dispute.state != api::DisputeState::Decided) return;
  if (!verdicts_told_.emplace(dispute.dispute_id, dispute.appeal.has_value()).second) return;
  const client::CaseEntry verdict = client::case_file(dispute).back();
  const Action open = [&club = club_, id = dispute.dispute_id] { open_case(club, id); };
  club_.shell().announce_about(
      table_key(dispute.game.game_id),
      fmt::format("{} – {} ({})", verdict.heading, verdict.text,
                  client::open_game_caption(dispute.game, club_.me().account_id)),
      Tone::Warning, open);
  club_.shell().notify(verdict.heading, verdict.text, open);
}

}  // namespace sakkok::gui
