#pragma once

#include <string>
#include <vector>

#include "api/accounts.h"
#include "client/cli/context.h"

// For a newcomer whose name nearly matches a member's.
namespace sakkok::cli {

enum class IfSimilar { Ask, Create, Refuse };

// What --if-similar says. By default a terminal asks and a script creates. Nobody can be asked
// while standard input carries a file.
IfSimilar if_similar(const Context& context, bool input_is_taken = false);

// Each with its number, on standard error.
void remark_members(const std::vector<api::Account>& members);
// One of them, or null for somebody new. Throws `if_unanswered` as an Error when the input ends.
const api::Account* ask_which_member(const std::vector<api::Account>& members,
                                     const std::string& if_unanswered);

}  // namespace sakkok::cli
