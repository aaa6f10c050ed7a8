#pragma once

#include "api/championships.h"

namespace sakkok::server {

struct RowMatch {
  const api::Account* member = nullptr;  // none for somebody new
  // Whom to ask about. A row that has its answer keeps them, so that the answer can be changed.
  std::vector<const api::Account*> similar;
};

// The member whom each row means: by the row's answer, or its login, or else by its name, club and
// details. Where several fit, they are `similar` if the caller `can_ask`. Otherwise that is refused
// with the row's number, as is a person who is in two rows.
std::vector<RowMatch> match_roster(const std::vector<api::RosterRow>& rows,
                                   const std::vector<api::Account>& members, bool can_ask);

bool is_answered(const api::RosterRow& row);

// The member that the row would make.
api::Account described_by(const api::RosterRow& row);

// "Szűcs Éva (Tisza SC, 1987, szucs.eva)", with commas between several.
std::string members_text(const std::vector<const api::Account*>& members);

}  // namespace sakkok::server
