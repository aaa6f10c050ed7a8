#include "db/stores/stationery_store.h"

#include "base/crypto/base64.h"

namespace sakkok::db {

api::Stationery stationery(Connection& db) {
  const Row row = db.select("SELECT logo, diploma_text FROM club").at(0);
  return {.logo = from_base64(row.text("logo")), .diploma_text = row.text("diploma_text")};
}

void save_logo(Connection& db, std::string_view png) {
  db.run("UPDATE club SET logo = $1", to_base64(png));
}

void save_diploma_text(Connection& db, std::string_view text) {
  db.run("UPDATE club SET diploma_text = $1", text);
}

}  // namespace sakkok::db
