#include "db/stores/club_store.h"

namespace sakkok::db {

ClubSettings club_settings(Connection& db) {
  const Row row = db.select("SELECT name, time_zone, public_address FROM club").at(0);
  return {.name = row.text("name"),
          .time_zone = row.text("time_zone"),
          .public_address = row.text("public_address")};
}

void save_club_settings(Connection& db, const ClubSettings& settings) {
  db.run("UPDATE club SET name = $1, time_zone = $2, public_address = $3", settings.name,
         settings.time_zone, settings.public_address);
}

std::int64_t database_bytes(Connection& db) {
  return db.value<std::int64_t>("SELECT pg_database_size(current_database())");
}

std::int64_t add_notice(Connection& db, const api::Notice& notice,
                        const std::vector<AccountId>& recipients) {
  return db.value<std::int64_t>(
      R"(INSERT INTO notices (recipients, notice, made_at)
         VALUES (nullif($1::bigint[], '{}'), $2, $3) RETURNING number)",
      recipients, api::to_json(notice), notice.sent_time);
}

std::vector<api::Notice> notices_after(Connection& db, std::int64_t number, AccountId recipient) {
  std::vector<api::Notice> notices;
  for (const Row& row : db.select(
           R"(SELECT number, notice FROM notices
              WHERE number > $1 AND (recipients IS NULL OR $2 = ANY(recipients)) ORDER BY number)",
           number, recipient)) {
    notices.push_back(api::from_json<api::Notice>(row.text("notice")));
    notices.back().number = row.get<std::int64_t>("number");
  }
  return notices;
}

std::int64_t last_notice_number(Connection& db) {
  return db.value<std::int64_t>("SELECT max(number) FROM notices");
}

// The last one stays, as the mark of where the numbers stand.
bool forget_notices(Connection& db, WallTime before) {
  return db.run(R"(DELETE FROM notices
                   WHERE number = ANY(ARRAY(SELECT number FROM notices ORDER BY number LIMIT 1000))
                     AND made_at < $1 AND number < (SELECT max(number) FROM notices))",
                before) > 0;
}

}  // namespace sakkok::db
