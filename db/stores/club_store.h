#pragma once

#include "api/club.h"
#include "db/postgres/connection.h"

// The club's own settings, and its notices.
namespace sakkok::db {

struct ClubSettings {
  std::string name;
  std::string time_zone;
  std::string public_address;
};

ClubSettings club_settings(Connection& db);
void save_club_settings(Connection& db, const ClubSettings& settings);

std::int64_t database_bytes(Connection& db);

// With no recipients it is for everyone. Returns its number.
std::int64_t add_notice(Connection& db, const api::Notice& notice,
                        const std::vector<AccountId>& recipients);
std::vector<api::Notice> notices_after(Connection& db, std::int64_t number, AccountId recipient);
std::int64_t last_notice_number(Connection& db);
// A part of them, to keep the job short. Returns whether more may be left.
bool forget_notices(Connection& db, WallTime before);

}  // namespace sakkok::db
