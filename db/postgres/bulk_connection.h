#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct pg_conn;

namespace sakkok::db {

// A connection that moves whole tables with COPY, which libpqxx 6 and 7 offer in different ways.
// It throws an Error with Cause::BadInput for data that the database refuses, and otherwise an
// Outage.
class BulkConnection {
 public:
  explicit BulkConnection(const std::string& url);

  // The rows of the last statement. NULL reads as empty.
  std::vector<std::vector<std::string>> run(const std::string& sql);
  // Runs the statements that the query gives, one in each row.
  void run_each(const std::string& query);

  // `table` is SQL, such as "accounts (id, name)". A row is a line of COPY's text format.
  void read_table(const std::string& table, const std::function<void(std::string_view)>& on_row);
  void begin_table(const std::string& table);
  void add_row(std::string_view row);
  // Returns how many rows were stored.
  std::int64_t end_table();

 private:
  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
};

}  // namespace sakkok::db
