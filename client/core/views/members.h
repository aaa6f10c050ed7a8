#pragma once

#include <string>
#include <vector>

#include "api/accounts.h"
#include "documents/captions.h"

// How members and their details are shown and typed.
namespace sakkok::client {

// Each is empty where the detail is not known.

std::string birth_year_caption(const api::MemberDetails& details);
std::string chess_rating_caption(const api::MemberDetails& details);
// "Born in 1987 · female · Chess rating: 1840 · eva@example.org"
std::string details_caption(const api::MemberDetails& details);

// "Szűcs Éva (DSE, 1987, szucs.eva)", with as much as is known.
std::string member_caption(const api::Account& member);

// For a list from which one is picked. A remark is the member's club, and for namesakes of one club
// also what tells them apart. An option is the name with its remark.
std::vector<std::string> member_remarks(const std::vector<api::Account>& members);
std::vector<std::string> member_options(const std::vector<api::Account>& members);

// 0 for a blank. Throws an Error that says how to write it.
int parse_birth_year(std::string_view text);

// Names only what differs, so that it undoes nobody else's change.
api::UpdateMemberDetailsRequest details_change(const api::Account& member,
                                               const api::MemberDetails& wanted);
// Names only what the member lacks.
api::UpdateMemberDetailsRequest details_addition(const api::Account& member,
                                                 const api::MemberDetails& more);

// The sentences on what a merge does, from its preview.
std::vector<std::string> merge_effects(const api::Account& duplicate,
                                       const api::MergeAccountsResponse& preview);

}  // namespace sakkok::client
