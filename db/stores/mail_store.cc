#include "db/stores/mail_store.h"

#include <fmt/core.h>

#include <algorithm>

namespace sakkok::db {
namespace {

constexpr auto kMailKinds = kKnownValues<api::MailKind, Labels<api::MailKind>::of>;

// `wanted` selects account_id, kind, championship_id, about and detail. $1 is the time.
std::string queueing(std::string_view wanted) {
  return fmt::format(
      R"(INSERT INTO mails (account_id, kind, championship_id, about, detail, queued_at, due_at)
         SELECT wanted.*, $1, $1
         FROM ({}) AS wanted (account_id, kind, championship_id, about, detail)
           JOIN accounts ON id = account_id LEFT JOIN mail_choices USING (account_id)
         WHERE (SELECT mail_on FROM club) AND mail <> '' AND NOT disabled
           AND kind <> ALL (coalesce(unwanted, '{{}}')))",
      wanted);
}

QueuedMail read_mail(const Row& row) {
  QueuedMail mail{.id = row.get<std::int64_t>("id"),
                  .member = row.get<AccountId>("account_id"),
                  .kind = row.get<api::MailKind>("kind"),
                  .championship = row.get<ChampionshipId>("championship_id"),
                  .about = row.get<std::int64_t>("about"),
                  .detail = row.text("detail"),
                  .queued_time = row.get<WallTime>("queued_at"),
                  .tries = row.get<int>("tries")};
  if (row.text("state") == "waiting") mail.due_time = row.get<WallTime>("due_at");
  if (const auto trouble = row.get<std::optional<MailTrouble>>("trouble"))
    mail.failure = MailFailure{*trouble, row.text("trouble_detail")};
  return mail;
}

}  // namespace

api::MailSettings mail_settings(Connection& db) {
  return api::from_json<api::MailSettings>(db.value<std::string>("SELECT mail FROM club"));
}

void save_mail_settings(Connection& db, const api::MailSettings& settings) {
  db.run("UPDATE club SET mail = $1, mail_on = $2", api::to_json(settings), settings.switched_on);
}

api::MailChoices mail_choices(Connection& db, AccountId member) {
  const api::MailSettings club = mail_settings(db);
  api::MailChoices choices{.language = db.value<std::string>(
                               "SELECT language FROM mail_choices WHERE account_id = $1", member),
                           .club_sends_mail = club.switched_on};
  if (choices.language.empty()) choices.language = club.language;
  const auto unwanted = db.column<api::MailKind>(
      "SELECT unnest(unwanted) FROM mail_choices WHERE account_id = $1", member);
  for (const api::MailKind kind : kMailKinds) {
    if (kind != api::MailKind::LoginSlip && std::ranges::count(unwanted, kind) == 0)
      choices.wanted.push_back(kind);
  }
  return choices;
}

void save_mail_choices(Connection& db, AccountId member, const api::MailChoices& choices) {
  std::vector<api::MailKind> unwanted;
  for (const api::MailKind kind : kMailKinds) {
    if (kind != api::MailKind::LoginSlip && std::ranges::count(choices.wanted, kind) == 0)
      unwanted.push_back(kind);
  }
  db.run(R"(INSERT INTO mail_choices (account_id, unwanted, language) VALUES ($1, $2, $3)
            ON CONFLICT (account_id) DO UPDATE SET unwanted = $2, language = $3)",
         member, unwanted, choices.language);
}

void queue_turn_mails(Connection& db, WallTime now, GameId game, AccountId mover) {
  db.run_later(R"(DELETE FROM mails WHERE account_id = $1 AND kind IN ('your move', 'deadline')
                                      AND about = $2 AND state = 'waiting')",
               mover, game);
  db.run_later(queueing(R"(SELECT $2::bigint, unnest(ARRAY['your move', 'deadline']), NULL::bigint,
                                  $3::bigint, ''::text)"),
               now, mover, game);
}

void queue_round_mails(Connection& db, WallTime now, ChampionshipId id, int round) {
  db.run_later(queueing(R"(
      SELECT * FROM (
        SELECT account_id, 'round'::text, championship_id, round,
               coalesce(bye, table_number || ' ' || min(army)) AS seat
        FROM placements LEFT JOIN drawn_seats USING (championship_id, round, account_id, table_number)
        WHERE championship_id = $2 AND round = $3
        GROUP BY championship_id, round, account_id, table_number, bye) AS placed
      WHERE seat IS DISTINCT FROM (
        SELECT detail FROM mails
        WHERE account_id = placed.account_id AND kind = 'round' AND championship_id = $2 AND about = $3
        ORDER BY id DESC LIMIT 1))"),
               now, id, round);
}

void queue_ruling_mails(Connection& db, WallTime now, ChampionshipId id,
                        const std::vector<AccountId>& members) {
  db.run_later(queueing(R"(SELECT DISTINCT unnest($3::bigint[]), 'ruling'::text, $2::bigint,
                                  (SELECT max(number) FROM acts), ''::text)"),
               now, id, members);
}

void queue_slip_mails(Connection& db, WallTime now, const std::vector<AccountId>& members,
                      const std::vector<std::string>& sealed_codes) {
  db.run(queueing(R"(SELECT member, 'login slip'::text, NULL::bigint, 0, code
                     FROM unnest($2::bigint[], $3::text[]) AS slip (member, code))"),
         now, members, sealed_codes);
}

std::vector<QueuedMail> due_mails(Connection& db, WallTime now, int limit) {
  return db.list(
      read_mail,
      "SELECT * FROM mails WHERE state = 'waiting' AND due_at <= $1 ORDER BY due_at, id LIMIT $2",
      now, limit);
}

std::vector<QueuedMail> failed_mails(Connection& db, int limit) {
  return db.list(read_mail,
                 "SELECT * FROM mails WHERE trouble IS NOT NULL ORDER BY id DESC LIMIT $1", limit);
}

int count_failed_mails(Connection& db) {
  return db.value<int>("SELECT count(*) FROM mails WHERE trouble IS NOT NULL");
}

int count_sent_mails(Connection& db) {
  return db.value<int>("SELECT count(*) FROM mails WHERE state = 'sent'");
}

void mark_mail_sent(Connection& db, std::int64_t id) {
  db.run(R"(UPDATE mails SET state = 'sent', trouble = NULL, trouble_detail = '',
                             detail = CASE kind WHEN 'login slip' THEN '' ELSE detail END
            WHERE id = $1)",
         id);
}

void mark_mail_failed(Connection& db, std::int64_t id, const MailFailure& failure,
                      std::optional<WallTime> next_try) {
  db.run(R"(UPDATE mails SET state = $2, due_at = coalesce($3, due_at), tries = tries + 1,
                             trouble = $4, trouble_detail = $5
            WHERE id = $1)",
         id, std::string_view(next_try ? "waiting" : "given up"), next_try, failure.trouble,
         failure.detail);
}

void postpone_mail(Connection& db, std::int64_t id, WallTime until) {
  db.run("UPDATE mails SET due_at = $2 WHERE id = $1", id, until);
}

void remove_mail(Connection& db, std::int64_t id) { db.run("DELETE FROM mails WHERE id = $1", id); }

void retry_failed_mails(Connection& db, WallTime now) {
  db.run("UPDATE mails SET state = 'waiting', due_at = $1, tries = 0 WHERE trouble IS NOT NULL",
         now);
}

bool forget_mails(Connection& db, WallTime before) {
  return db.run(R"(DELETE FROM mails WHERE id = ANY(ARRAY(
                     SELECT id FROM mails WHERE state <> 'waiting' AND due_at < $1 LIMIT 1000)))",
                before) > 0;
}

}  // namespace sakkok::db
