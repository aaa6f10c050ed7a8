#pragma once

#include "api/accounts.h"
#include "base/error.h"
#include "base/translate.h"

namespace sakkok::server {

// The least that a caller must be. A handler checks the rest, such as whose table it is.
enum class Access { Anyone, Member, Arbiter, Administrator };

struct Caller {
  AccountId id{};  // nobody under Access::Anyone
  api::Role role{};
  std::string token_hash;
  std::string address;  // without the port
  Language language = Language::English;

  bool is_arbiter() const { return role >= api::Role::Arbiter; }
  bool is_administrator() const { return role == api::Role::Administrator; }
  // A request that names no member is about the caller.
  AccountId member_meant(AccountId named) const { return named == AccountId{} ? id : named; }
};

inline Error only_for_administrators() {
  return {Cause::Forbidden, tr("Only an administrator may do this.")};
}

}  // namespace sakkok::server
