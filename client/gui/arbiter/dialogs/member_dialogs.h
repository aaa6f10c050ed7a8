#pragma once

#include "client/gui/club/club.h"

// Keeping one person from becoming two members, and mending it when he has.
namespace sakkok::gui {

// For the main button `ok` of a form that creates somebody. If he nearly matches members, it asks
// whether he is one of them. `go_on` gets that member, or nothing for somebody new, and ends the
// form. It is not called if the user goes back to the form.
void ask_whether_member(Club& club, Dialog& form, Button ok,
                        const api::FindSimilarAccountsRequest& person,
                        std::function<void(std::optional<api::Account>)> go_on);

// Asks who else is this person, and which of the two stays. Returns that one, after a merge.
std::optional<api::Account> merge_member(Club& club, const api::Account& member);

// For lists in which namesakes must be told apart.
std::vector<Column> member_columns();
std::vector<std::string> member_cells(const api::Account& member);
// By name, club or login. `wanted` has been through fold_accents.
bool member_matches(const api::Account& member, const std::string& wanted);

}  // namespace sakkok::gui
