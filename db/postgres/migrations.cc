#include "db/postgres/migrations.h"

#include "base/embedded_file.h"
#include "base/translate.h"
#include "base/version.h"

namespace sakkok {
std::span<const EmbeddedFile> migration_files();
}

namespace sakkok::db {
namespace {

int number_of(const EmbeddedFile& file) {
  return static_cast<int>(parse_integer(file.name.substr(0, 4)));
}

}  // namespace

int newest_schema_version() { return number_of(migration_files().back()); }

int schema_version(Connection& db) {
  if (!db.value<bool>("SELECT to_regclass('migrations') IS NOT NULL")) return 0;
  const auto last = db.row<int, std::string, std::string>(
      "SELECT number, name, release FROM migrations ORDER BY number DESC LIMIT 1");
  if (!last) return 0;
  const auto& [number, name, release] = *last;
  refuse_newer_migration(number, name, release);
  return number;
}

bool holds_club(Connection& db) {
  return db.value<bool>(
      "SELECT to_regclass('migrations') IS NOT NULL AND to_regclass('accounts') IS NOT NULL");
}

bool is_blank(Connection& db) {
  if (holds_club(db)) return db.value<bool>("SELECT NOT EXISTS (SELECT FROM accounts)");
  return db.value<bool>("SELECT NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = 'public')");
}

void migrate(Connection& db) {
  const int present = schema_version(db);
  require_utf8(db.value<std::string>("SHOW server_encoding"));
  db.script("BEGIN;" + migration_sql(present, newest_schema_version()) + "COMMIT");
}

std::string migration_sql(int after, int last) {
  std::string sql = R"(
      CREATE TABLE IF NOT EXISTS migrations (
        number integer PRIMARY KEY,
        name text NOT NULL,
        release text NOT NULL,
        applied_at timestamptz NOT NULL DEFAULT now());)";
  for (const EmbeddedFile& file : migration_files()) {
    if (number_of(file) <= after || number_of(file) > last) continue;
    sql += fmt::format(
        "\n{}\n;INSERT INTO migrations (number, name, release) VALUES ({}, '{}', '{}');",
        file.content, number_of(file), file.name, version());
  }
  return sql;
}

void refuse_newer_migration(int number, std::string_view name, std::string_view release) {
  if (number <= newest_schema_version()) return;
  throw Error(Cause::Outdated, tr("The database was written by Sakkok {0} (migration {1}), which "
                                  "is newer than this server, {2}. Install {0} or later.",
                                  release, name, version()));
}

void require_utf8(std::string_view server_encoding) {
  if (server_encoding != "UTF8")
    throw Error(Cause::BadInput, tr("The database's encoding must be UTF8."));
}

}  // namespace sakkok::db
