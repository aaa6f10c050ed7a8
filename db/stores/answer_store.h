#pragma once

#include "db/postgres/connection.h"

// The first answer to each changing request, so that a repeat gets it again.
namespace sakkok::db {

struct RequestKey {
  AccountId caller{};
  std::string request_id;
  std::string method;
};

// Throws an Error when the id was used for another method.
std::optional<std::string> first_answer(Connection& db, const RequestKey& request);
void store_answer(Connection& db, const RequestKey& request, std::string_view answer, WallTime now);
// A part of them, to keep the job short. Returns whether more may be left.
bool forget_answers(Connection& db, WallTime before);

}  // namespace sakkok::db
