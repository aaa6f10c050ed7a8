#include "db/stores/answer_store.h"

#include "base/crypto/crypto.h"
#include "base/translate.h"

namespace sakkok::db {
namespace {

std::string secret_of(const RequestKey& request) {
  return fmt::format("{} {}", raw(request.caller), request.request_id);
}

}  // namespace

std::optional<std::string> first_answer(Connection& db, const RequestKey& request) {
  const std::string secret = secret_of(request);
  const auto stored = db.row<std::string, std::string>(
      "SELECT method, sealed FROM answers WHERE request_hash = $1", sha256_hex(secret));
  if (!stored) return std::nullopt;
  const auto& [method, sealed] = *stored;
  if (method != request.method) {
    throw Error(Cause::BadInput, tr("This request_id was already used for {}.", method));
  }
  return unseal(sealed, secret).value();
}

void store_answer(Connection& db, const RequestKey& request, std::string_view answer,
                  WallTime now) {
  const std::string secret = secret_of(request);
  db.run_later(
      "INSERT INTO answers (request_hash, method, sealed, made_at) VALUES ($1, $2, $3, $4)",
      sha256_hex(secret), request.method, seal(answer, secret), now);
}

bool forget_answers(Connection& db, WallTime before) {
  return db.run(R"(DELETE FROM answers WHERE request_hash = ANY(ARRAY(
                     SELECT request_hash FROM answers WHERE made_at < $1 LIMIT 1000)))",
                before) > 0;
}

}  // namespace sakkok::db
