#pragma once

#include "api/championships.h"
#include "client/core/roster/roster.h"

// Between a roster as it was read, and the server's import.
namespace sakkok::client {

inline api::RosterRow roster_row(const RosterEntry& entry) {
  const api::Sex sex = entry.sex == RosterSex::Female ? api::Sex::Female
                       : entry.sex == RosterSex::Male ? api::Sex::Male
                                                      : api::Sex::Unspecified;
  return {.row = entry.row,
          .name = entry.name,
          .club = entry.club,
          .rating = entry.rating,
          .pair = entry.pair,
          .login = entry.login,
          .details = {.birth_year = entry.birth_year, .sex = sex, .mail = entry.mail}};
}

// The answer to "is it he?": the member, or nobody for somebody new.
inline void answer_row(api::RosterRow& row, AccountId member) {
  row.account_id = member;
  row.new_member = member == AccountId{};
}

inline bool awaits_answer(const api::ImportedRow& imported) {
  return !imported.similar.empty() && !imported.row.new_member &&
         imported.row.account_id == AccountId{};
}

}  // namespace sakkok::client
