#include "db/postgres/bulk_connection.h"

#include <libpq-fe.h>

#include <array>

#include "base/translate.h"
#include "db/postgres/connection.h"

namespace sakkok::db {
namespace {

using OwnedResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

[[noreturn]] void report_lost(PGconn* connection) {
  const std::string_view text = PQerrorMessage(connection);
  throw Outage(tr("The database cannot be reached: {}", text.substr(0, text.find('\n'))));
}

OwnedResult succeeded(PGconn* connection, PGresult* answer) {
  OwnedResult result(answer, PQclear);
  if (PQresultStatus(answer) != PGRES_FATAL_ERROR) return result;
  const char* state = PQresultErrorField(answer, PG_DIAG_SQLSTATE);
  const char* message = PQresultErrorField(answer, PG_DIAG_MESSAGE_PRIMARY);
  if (state == nullptr || message == nullptr) report_lost(connection);
  // The classes of wrong values and of broken constraints.
  const std::string_view kind(state, 2);
  if (kind == "22" || kind == "23") throw Error(Cause::BadInput, message);
  throw Outage(tr("The database refused: {}", message));
}

OwnedResult end_of_copy(PGconn* connection) {
  OwnedResult result = succeeded(connection, PQgetResult(connection));
  while (PGresult* rest = PQgetResult(connection)) PQclear(rest);
  return result;
}

PGconn* connect_in_bulk(const std::string& url) {
  // libpq's own message for a malformed address would quote the password.
  const Destination destination = split_password(url);
  constexpr std::array<const char*, 5> kNames{"connect_timeout", "application_name", "dbname",
                                              "password"};
  const std::array<const char*, 5> values{"10", "sakk-server backup",
                                          destination.without_password.c_str(),
                                          destination.password.c_str()};
  return PQconnectdbParams(kNames.data(), values.data(), 1);
}

}  // namespace

BulkConnection::BulkConnection(const std::string& url)
    : connection_(connect_in_bulk(url), PQfinish) {
  if (PQstatus(connection_.get()) != CONNECTION_OK) report_lost(connection_.get());
  run(R"(SET client_encoding = 'UTF8'; SET timezone = 'UTC'; SET datestyle = 'ISO';
         SET intervalstyle = 'postgres'; SET extra_float_digits = 3; SET statement_timeout = 0;
         SET idle_in_transaction_session_timeout = 0; SET client_min_messages = error)");
}

std::vector<std::vector<std::string>> BulkConnection::run(const std::string& sql) {
  const OwnedResult result = succeeded(connection_.get(), PQexec(connection_.get(), sql.c_str()));
  std::vector<std::vector<std::string>> rows(PQntuples(result.get()));
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < PQnfields(result.get()); ++column)
      rows[row].emplace_back(PQgetvalue(result.get(), row, column));
  }
  return rows;
}

void BulkConnection::run_each(const std::string& query) {
  for (const std::vector<std::string>& row : run(query)) run(row.front());
}

void BulkConnection::read_table(const std::string& table,
                                const std::function<void(std::string_view)>& on_row) {
  run("COPY " + table + " TO STDOUT");
  char* row = nullptr;
  for (int size = 0; (size = PQgetCopyData(connection_.get(), &row, 0)) > 0;) {
    const std::unique_ptr<char, decltype(&PQfreemem)> owner(row, PQfreemem);
    on_row({row, static_cast<std::size_t>(size) - 1});
  }
  end_of_copy(connection_.get());
}

void BulkConnection::begin_table(const std::string& table) { run("COPY " + table + " FROM STDIN"); }

void BulkConnection::add_row(std::string_view row) {
  if (PQputCopyData(connection_.get(), (std::string(row) + '\n').c_str(),
                    static_cast<int>(row.size()) + 1) != 1) {
    report_lost(connection_.get());
  }
}

std::int64_t BulkConnection::end_table() {
  if (PQputCopyEnd(connection_.get(), nullptr) != 1) report_lost(connection_.get());
  return parse_integer(PQcmdTuples(end_of_copy(connection_.get()).get()));
}

}  // namespace sakkok::db
