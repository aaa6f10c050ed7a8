// The club's mail: its settings, what each member wants, and the queue.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/mail.h"
#include "db/postgres/connection.h"

namespace sakkok::db {

template <>
struct Labels<api::MailKind> {
  static constexpr Label of(api::MailKind value) {
    using enum api::MailKind;
    switch (value) {
      case LoginSlip: return "login slip";
      case YourMove: return "your move";
      case Deadline: return "deadline";
      case Round: return "round";
      case Ruling: return "ruling";
      case Unspecified: break;
    }
    return std::nullopt;
  }
};

// Why a mail was not sent.
enum class MailTrouble {
  Unreachable,
  NoTls,
  Untrusted,
  LoginRefused,
  Deferred,
  Rejected,
  CodeLost
};

template <>
struct Labels<MailTrouble> {
  static constexpr Label of(MailTrouble value) {
    using enum MailTrouble;
    switch (value) {
      case Unreachable: return "unreachable";
      case NoTls: return "no tls";
      case Untrusted: return "untrusted";
      case LoginRefused: return "login refused";
      case Deferred: return "deferred";
      case Rejected: return "rejected";
      case CodeLost: return "code lost";
    }
    return std::nullopt;
  }
};

struct MailFailure {
  MailTrouble trouble{};
  std::string detail;
};

api::MailSettings mail_settings(Connection& db);
void save_mail_settings(Connection& db, const api::MailSettings& settings);

api::MailChoices mail_choices(Connection& db, AccountId member);
void save_mail_choices(Connection& db, AccountId member, const api::MailChoices& choices);

// These queue a mail, in the commit that causes it, for each member who has an address and wants
// it. While mail is off they do nothing.
//
// That it is his move, and of his deadline. Both replace those of his earlier turn.
void queue_turn_mails(Connection& db, WallTime now, GameId game, AccountId mover);
// For each player of the round who has not been told of the seat that he has now.
void queue_round_mails(Connection& db, WallTime now, ChampionshipId id, int round);
// About the act that was recorded last, which has a line in the ruling log.
void queue_ruling_mails(Connection& db, WallTime now, ChampionshipId id,
                        const std::vector<AccountId>& members);
void queue_slip_mails(Connection& db, WallTime now, const std::vector<AccountId>& members,
                      const std::vector<std::string>& sealed_codes);

struct QueuedMail {
  std::int64_t id = 0;
  AccountId member{};
  api::MailKind kind{};
  ChampionshipId championship{};
  std::int64_t about = 0;
  std::string detail;
  WallTime queued_time;
  int tries = 0;
  std::optional<WallTime> due_time;  // unset once it is given up
  std::optional<MailFailure> failure;
};
// The longest due first.
std::vector<QueuedMail> due_mails(Connection& db, WallTime now, int limit);
// Those whose last try failed, the newest first.
std::vector<QueuedMail> failed_mails(Connection& db, int limit);
int count_failed_mails(Connection& db);
int count_sent_mails(Connection& db);

void mark_mail_sent(Connection& db, std::int64_t id);
// Without a next try it is given up.
void mark_mail_failed(Connection& db, std::int64_t id, const MailFailure& failure,
                      std::optional<WallTime> next_try);
void postpone_mail(Connection& db, std::int64_t id, WallTime until);
void remove_mail(Connection& db, std::int64_t id);
void retry_failed_mails(Connection& db, WallTime now);
// Those that no longer wait. A part of them, to keep the job short; returns whether more may be
// left.
bool forget_mails(Connection& db, WallTime before);

}  // namespace sakkok::db
