#pragma once

#include <string_view>

#include "api/papers.h"
#include "db/postgres/connection.h"

// What the club puts on its papers.
namespace sakkok::db {

api::Stationery stationery(Connection& db);
void save_logo(Connection& db, std::string_view png);
void save_diploma_text(Connection& db, std::string_view text);

}  // namespace sakkok::db
