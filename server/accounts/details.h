#pragma once

#include "api/accounts.h"
#include "base/time.h"

// A member's year of birth, sex, mail address and chess rating.
namespace sakkok::server {

// Tidied. Throws an Error that names the detail that cannot be right. `now` bounds the year of
// birth.
api::MemberDetails checked_details(api::MemberDetails details, WallTime now);

// `known`, with what it lacks taken from `more`.
api::MemberDetails completed(api::MemberDetails known, const api::MemberDetails& more);

// Both are given, and are not the same.
template <typename Detail>
bool known_to_differ(Detail left, Detail right) {
  return left != Detail{} && right != Detail{} && left != right;
}

}  // namespace sakkok::server
