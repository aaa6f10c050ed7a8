#include "server/mail/letters.h"

#include <fmt/format.h>

#include <algorithm>

#include "api/disputes.h"
#include "base/crypto/crypto.h"
#include "base/unicode/time_zone.h"
#include "db/stores/account_store.h"
#include "db/stores/championship_store.h"
#include "db/stores/club_store.h"
#include "db/stores/game_list_store.h"
#include "db/stores/game_store.h"
#include "db/stores/web_store.h"
#include "documents/captions.h"
#include "documents/web_address.h"
#include "engine/rules/names.h"
#include "server/accounts/credentials.h"
#include "server/championships/view.h"

namespace sakkok::server {
namespace {

Letter letter_of(std::string subject, std::vector<std::string> paragraphs) {
  std::erase(paragraphs, "");
  return {.subject = std::move(subject), .body = fmt::to_string(fmt::join(paragraphs, "\n\n"))};
}

std::string seats_text(const std::vector<api::Seat>& seats) {
  std::vector<std::string> lines(seats.size());
  std::ranges::transform(seats, lines.begin(), [](const api::Seat& seat) {
    return fmt::format("{}: {}", army_name(seat.army), person_caption(seat.person));
  });
  return fmt::to_string(fmt::join(lines, "\n"));
}

// One queued mail, while it is put into words.
struct Occasion {
  const LetterWriter& writer;
  Snapshot& snapshot;
  const db::QueuedMail& mail;
  const api::Account& member;
  db::ClubSettings club = db::club_settings(snapshot.db);

  std::string local(WallTime time) const { return format_local_time(time, club.time_zone); }

  Draft login_slip() const {
    const std::optional<std::string> code = unseal(mail.detail, writer.secrets.key());
    if (!code) return db::MailFailure{db::MailTrouble::CodeLost};
    const db::Secrets secrets = db::secrets(snapshot.db, member.account_id);
    if (secrets.code_hash != code_hash(*code)) return Obsolete();
    return letter_of(tr("Your login for Sakkok"),
                     {fmt::format("{}: {}\n{}: {}\n{}: {}", tr("Invitation"), writer.invitation(),
                                  tr("Login"), member.login, tr("One-time code"), *code),
                      tr("Start Sakkok, enter the invitation, and log in with the one-time code. "
                         "You then choose "
                         "a password of your own. The code is good until {}. Show it to nobody.",
                         local(secrets.code_expiry.value_or(WallTime())))});
  }

  Draft turn() const {
    const GameId id{mail.about};
    const Game game = db::fold(db::stored_game(snapshot.db, id));
    if (!game.accepts_moves() || game.occupant(game.player_to_move()).account != member.account_id)
      return Obsolete();
    const Millis period = game.setup().time_control.base;
    const Millis left = game.clocks().deadline().value_or(snapshot.now + period) - snapshot.now;
    const bool is_reminder = mail.kind == api::MailKind::Deadline;
    const Millis warning = std::min<Millis>(period / 3, std::chrono::days(1));
    // A leave that is ended, or a penalty, can bring the deadline nearer.
    if (is_reminder && left > warning)
      return NotYet{snapshot.wall_now + std::min(left - warning, warning / 2)};

    const api::GameSummary summary = db::game_summary(snapshot.db, id);
    const std::string occasion = occasion_caption(summary);
    return letter_of(
        is_reminder ? tr("Your time is running out: {}", occasion) : tr("Your move: {}", occasion),
        {tr("It is your move. Make it in Sakkok by {}.", local(snapshot.wall_now + left)),
         seats_text(summary.seats)});
  }

  Draft round() const {
    const int number = static_cast<int>(mail.about);
    const auto table =
        db::table_in_round(snapshot.db, mail.championship, number, member.account_id);
    if (!table) return Obsolete();
    const api::Round round = round_view(snapshot.db, mail.championship, number, *table);
    const api::Championship championship =
        outline_view(ChampionshipOutline::load(snapshot.db, mail.championship));
    const bool is_to_be_played =
        round.state == api::RoundState::Published || round.state == api::RoundState::Running;
    if (!is_to_be_played || championship.removed) return Obsolete();
    return letter_of(
        championship.settings.name + ": " + round_caption(round),
        {*table == 0 ? tr("You have a bye in this round.") : tr("You play at table {}.", *table),
         *table == 0 ? "" : seats_text(round.tables.at(0).seats),
         round.start_time ? tr("Start: {}", local(*round.start_time)) : "",
         venue_and_days_caption(championship.settings),
         championship_address(writer.web_address(), if_public(championship))});
  }

  Draft ruling() const {
    // A page's token is the number of the act before it.
    const auto lines = writer.router.look_up<api::rpc::ListRulings>(
        snapshot, {mail.championship, {.size = 1, .token = std::to_string(mail.about - 1)}});
    if (lines.rulings.empty()) return Obsolete();
    const api::LoggedRuling& line = lines.rulings.front();
    return letter_of(
        tr("A ruling that concerns you: {}",
           db::championship_settings(snapshot.db, mail.championship).name),
        {line.table == 0 ? "" : tr("{0}, table {1}", tr("Round {}", line.shown_round), line.table),
         line.description,
         fmt::format("{}: {}\n{}: {}", tr("Reason"), line.reason, tr("Arbiter"),
                     line.arbiter.name)});
  }

  Draft draft() const {
    switch (mail.kind) {
      case api::MailKind::LoginSlip: return login_slip();
      case api::MailKind::YourMove:
      case api::MailKind::Deadline: return turn();
      case api::MailKind::Round: return round();
      case api::MailKind::Ruling: return ruling();
      case api::MailKind::Unspecified: break;
    }
    return Obsolete();
  }
};

}  // namespace

Draft LetterWriter::write(Snapshot& snapshot, const db::QueuedMail& mail) const {
  const api::Account member = db::account(snapshot.db, mail.member);
  const api::MailChoices choices = db::mail_choices(snapshot.db, mail.member);
  const bool is_wanted =
      mail.kind == api::MailKind::LoginSlip || std::ranges::count(choices.wanted, mail.kind) > 0;
  if (!is_wanted || member.disabled || member.details.mail.empty()) return Obsolete();

  const LanguageScope language(language_from_tag(choices.language));
  const Occasion occasion{*this, snapshot, mail, member};
  Draft draft = occasion.draft();
  if (Letter* const letter = std::get_if<Letter>(&draft)) {
    letter->sender_name = occasion.club.name;
    letter->recipient_name = member.name;
    letter->recipient = member.details.mail;
    letter->time = snapshot.wall_now;
    letter->id = fmt::format("sakkok.{}.{}", mail.id, mail.queued_time.time_since_epoch().count());
    letter->body += fmt::format("\n\n-- \n{}\n{}\n", occasion.club.name,
                                tr("To stop these mails, open the Club menu in Sakkok and choose "
                                   "\"Mail to me\", or ask an arbiter."));
  }
  return draft;
}

Letter test_letter(Snapshot& snapshot, const std::string& recipient) {
  return {
      .sender_name = db::club_settings(snapshot.db).name,
      .recipient = recipient,
      .subject = tr("A test from Sakkok"),
      .body =
          tr("The club's mail works. This is a single mail that an administrator has asked for.") +
          "\n",
      .time = snapshot.wall_now,
      .id = "sakkok." + random_hex(12)};
}

}  // namespace sakkok::server
